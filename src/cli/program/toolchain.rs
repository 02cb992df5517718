//! Proves that this machine can build and run a language, before any student is blamed.
//!
//! A compiler may be missing, or be a stub that only says "not installed". We do not guess that from
//! its messages. It must build a tiny program of ours, and that program must print its word.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use anyhow::{Result, anyhow, bail};

use super::child::Run;
use super::compiler::{Compiled, Compiler, run_tool, temporary_folder};
use super::language::Language;
use crate::cli::signals;
use crate::escape::shown_line;
use crate::threads::lock;

/// What every tiny program prints.
const WORD: &str = "works";
/// The tiny program gets this much memory.
const MEGABYTES: u64 = 256;

/// A compiler that is known to work.
pub struct Toolchain {
    pub compiler: Compiler,
    /// The first line of what it says about itself.
    pub version: String,
}

impl Toolchain {
    /// Whether C++ can include `bits/stdc++.h`. A message cannot tell: the student may have mistyped it.
    pub fn has_header_of_gcc(&self) -> Result<bool> {
        let source = b"#include <bits/stdc++.h>\nint main() {}";
        Ok(matches!(self.compiler.compile(source, "cpp", MEGABYTES)?, Compiled::Ready { .. }))
    }
}

/// Each language is tried once. It then has its toolchain, or a message on why it has none.
static TRIED: Mutex<BTreeMap<&str, Result<Arc<Toolchain>, String>>> = Mutex::new(BTreeMap::new());

pub fn of(language: &'static Language) -> Result<Arc<Toolchain>> {
    let mut tried = lock(&TRIED);
    let toolchain = tried.entry(language.name).or_insert_with(|| {
        prove(language).map(Arc::new).map_err(|cause| what_to_install(language, &cause))
    });
    // After Ctrl-C, the failure says nothing about the tools.
    signals::check()?;
    toolchain.clone().map_err(|message| anyhow!(message))
}

fn what_to_install(language: &Language, cause: &anyhow::Error) -> String {
    let tool = language.tool;
    let or_set = tool.variable().map_or(String::new(), |name| format!(", or set {name}"));
    format!(
        "this machine cannot build and run even a tiny {} program: {cause:#}\n\
         help: install {}, and put it on the PATH{or_set}",
        language.name,
        tool.package()
    )
}

fn prove(language: &'static Language) -> Result<Toolchain> {
    let mut compiler = Compiler::of(language);
    let source = language.tool.tiny_program(WORD);
    let mut complaint = String::new();
    for flags in language.tool.flags_to_try() {
        compiler.flags = flags;
        match compiler.compile(source.as_bytes(), language.endings[0], MEGABYTES)? {
            Compiled::Ready { folder, words, .. } => {
                let run = run_tool(&words, folder.path())?;
                if run.stdout.trim_ascii() != WORD.as_bytes() {
                    bail!("it was built, but does not run: {}", first_line_of(&run));
                }
                return Ok(Toolchain { version: version(&compiler)?, compiler });
            }
            Compiled::Refused(error) if complaint.is_empty() => {
                complaint = first_line(&error.messages)
            }
            Compiled::Refused(_) => {}
        }
    }
    bail!("the compiler fails: {complaint}")
}

fn version(compiler: &Compiler) -> Result<String> {
    let mut words = compiler.words.clone();
    words.push(compiler.language.tool.version_flag().into());
    Ok(first_line_of(&run_tool(&words, temporary_folder()?.path())?))
}

/// Some tools speak on stdout, and others on stderr.
fn first_line_of(run: &Run) -> String {
    first_line(&format!("{}\n{}", String::from_utf8_lossy(&run.stdout), run.stderr()))
}

fn first_line(text: &str) -> String {
    shown_line(text.trim().lines().next().unwrap_or("(no message)"))
}
