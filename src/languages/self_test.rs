//! Proves that this machine can build and run a language, before any student is blamed.
//!
//! A compiler may be missing, or be a stub that only says "not installed". We do not guess that from
//! its messages. It must build a tiny program of ours, and that program must print its word.
//!
//! That takes as long as building the student's program. So it is done only once something has failed.

use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail};

use super::compiler::Compiler;
use super::diagnostics::first_line;
use super::program::BuildResult;
use super::sources::Sources;
use super::table::Language;
use super::tool::TOOL_LIMITS;
use crate::escape::shown_path;
use crate::sandbox::pool::Stop;
use crate::sandbox::process::FullDisk;
use crate::sandbox::scratch;

/// What every tiny program prints.
const WORD: &str = "works";

/// The tiny program gets this much memory.
const MEGABYTES: u64 = 256;

/// Some systems forbid programs in the folder for temporary files.
#[derive(Debug, thiserror::Error)]
#[error("what is built in {0} does not start (TMPDIR chooses another folder)")]
struct CannotRunHere(String);

/// The same compiler with the first flags that work. The error says what to do.
pub fn tested(untested: &Compiler) -> Result<Compiler> {
    let language = untested.language;
    let mut compiler = untested.clone();
    let Err(cause) = try_tiny_program(&mut compiler) else { return Ok(compiler) };
    if cause.is::<FullDisk>() {
        return Err(cause);
    }
    if cause.is::<CannotRunHere>() {
        bail!("{}: {cause:#}", cannot_build(language));
    }
    // Our own tiny program needs no sandbox, so it can show whether that is the cause.
    let is_sandboxed = compiler.needs.take().is_some();
    if is_sandboxed && try_tiny_program(&mut compiler).is_ok() {
        bail!(
            "{} needs something that the sandbox does not allow: {cause:#}\n\
             help: name the real tool and not a wrapper, or add --trust to run programs with all your rights",
            language.tool.compiler()
        );
    }
    Err(not_installed(language, &cause))
}

/// Whether C++ can include `bits/stdc++.h`. A message cannot tell: the student may have mistyped it.
pub fn has_header_of_gcc(compiler: &Compiler) -> Result<bool> {
    Ok(compile_text(compiler, "#include <bits/stdc++.h>\nint main() {}")?.is_ok())
}

fn cannot_build(language: &Language) -> String {
    format!("this machine cannot build and run even a tiny {} program", language.name)
}

pub fn not_installed(language: &Language, cause: &anyhow::Error) -> anyhow::Error {
    let tool = language.tool;
    let or_set = tool.variable().map_or(String::new(), |name| format!(", or set {name}"));
    let help = format!("install {}, and put it on the PATH{or_set}", tool.package());
    anyhow!("{}: {cause:#}\nhelp: {help}", cannot_build(language))
}

/// Leaves the compiler with the first flags that work.
fn try_tiny_program(compiler: &mut Compiler) -> Result<()> {
    let tool = compiler.language.tool;
    let mut complaint = None;
    for flags in tool.flags_to_try() {
        compiler.flags = flags.to_vec();
        match compile_text(compiler, &tool.tiny_program(WORD))? {
            Ok(program) => {
                let run = program
                    .run(&[], &TOOL_LIMITS, &Stop::default())
                    .with_context(|| CannotRunHere(shown_path(&env::temp_dir())))?;
                if run.stdout.trim_ascii() != WORD.as_bytes() {
                    let text = run.all_text();
                    run.rule_out_full_disk(&text)?;
                    bail!("it was built, but does not run: {}", first_line(&text));
                }
                return Ok(());
            }
            Err(error) => complaint.get_or_insert(first_line(&error.messages)),
        };
    }
    bail!("the compiler fails: {}", complaint.unwrap_or_default())
}

fn compile_text(compiler: &Compiler, text: &str) -> Result<BuildResult> {
    let folder = scratch::folder()?;
    let file = folder.path().join("tiny");
    fs::write(&file, text)?;
    compiler.compile(&Sources::of_file(&file, compiler.language), MEGABYTES)
}
