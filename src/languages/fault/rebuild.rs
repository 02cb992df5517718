//! Builds a program again, in a way that makes it name its faulty line. `None` if that cannot be done.

use std::fs;
use std::time::Duration;

use crate::languages::builder::Builder;
use crate::languages::program::Program;
use crate::languages::sources::Sources;
use crate::languages::tool::{TOOL_LIMITS, Tool};
use crate::sandbox::limits::{Limits, MEGABYTE};
use crate::sandbox::scratch;

/// The sanitizers make a program several times slower and larger.
pub const LIMITS: Limits = Limits {
    cpu_time: Duration::from_secs(10),
    stack_bytes: 512 * MEGABYTE,
    memory_bytes: 1536 * MEGABYTE,
    ..TOOL_LIMITS
};

/// These check only what is a fault in any program. Right ones may let a hash overflow.
const SANITIZERS: [&str; 5] = [
    "-O0",
    "-g1",
    "-D_GLIBCXX_DEBUG",
    "-fno-sanitize-recover=all",
    "-fsanitize=address,bounds,integer-divide-by-zero,return",
];

/// Rust aborts with no stack trace when its stack is full. This code makes it print one.
const TRACE_FOR_RUST: &str = include_str!("trace_for_rust.txt");

/// For C and C++.
pub fn with_sanitizers(builder: &Builder, program: &Program) -> Option<Program> {
    let sources = &program.build()?.sources;
    let mut sanitized = build_changed(builder, sources, &SANITIZERS, |_, code| true_lines(&code))?;
    // The sanitizers of clang start this program to find the lines.
    if let Ok(symbolizer) = which::which("llvm-symbolizer") {
        sanitized.allow_to_run(symbolizer);
    }
    Some(sanitized)
}

/// For Java and Rust. An endless recursion then fills a stack of these `megabytes`, and prints its
/// calls. Rust must get that size from the limits of the run.
pub fn with_short_stack(builder: &Builder, program: &Program, megabytes: u64) -> Option<Program> {
    let sources = &program.build()?.sources;
    match sources.language.tool {
        Tool::Java => {
            let mut again = builder.build_with(sources, &[])?;
            let flag =
                again.words.iter_mut().find(|word| word.to_string_lossy().starts_with("-Xss"))?;
            *flag = format!("-Xss{megabytes}m").into();
            Some(again)
        }
        Tool::Rust if cfg!(target_os = "linux") => {
            build_changed(builder, sources, &["-Cdebuginfo=1"], |name, mut code| {
                if name == sources.main.name {
                    code.extend(TRACE_FOR_RUST.bytes());
                }
                code
            })
        }
        _ => None,
    }
}

/// `change` gets the name and the code of each file.
fn build_changed(
    builder: &Builder,
    sources: &Sources,
    flags: &[&'static str],
    change: impl Fn(&str, Vec<u8>) -> Vec<u8>,
) -> Option<Program> {
    let folder = scratch::folder().ok()?;
    let copies = sources.copy_into(folder.path(), &sources.main.name).ok()?;
    for file in copies.files() {
        fs::write(&file.path, change(&file.name, fs::read(&file.path).ok()?)).ok()?;
    }
    builder.build_with(&copies, flags)
}

/// Bundling tools write `#line 7 "a.cpp"` or `# 7`, after which a compiler counts the lines wrongly.
/// Each such line becomes empty.
fn true_lines(code: &[u8]) -> Vec<u8> {
    let mut result = Vec::new();
    for line in code.split_inclusive(|&byte| byte == b'\n') {
        let without_mark = line.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(line);
        let directive = without_mark.trim_ascii_start().strip_prefix(b"#").unwrap_or_default();
        let directive = directive.trim_ascii_start();
        let sets_line =
            directive.starts_with(b"line") || directive.first().is_some_and(u8::is_ascii_digit);
        result.extend(if sets_line { b"\n" } else { line });
    }
    result
}
