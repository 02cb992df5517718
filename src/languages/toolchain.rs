//! Proves that this machine can build and run a language, before any student is blamed.
//!
//! A compiler may be missing, or be a stub that only says "not installed". We do not guess that from
//! its messages. It must build a tiny program of ours, and that program must print its word.

use std::env;

use anyhow::{Context, Result, anyhow, bail};

use super::compiler::{Compiled, Compiler};
use super::diagnostics::first_line;
use super::sources::Project;
use super::table::Language;
use crate::escape::escaped;
use crate::sandbox::pool::Stop;
use crate::sandbox::process::TOOL_LIMITS;
use crate::sandbox::scratch;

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
    /// The error says what to do.
    pub fn prove(language: &'static Language, is_confined: bool) -> Result<Self> {
        let cannot =
            format!("this machine cannot build and run even a tiny {} program", language.name);
        let tool = language.tool;
        let or_set = tool.variable().map_or(String::new(), |name| format!(", or set {name}"));
        let install = format!("help: install {}, and put it on the PATH{or_set}", tool.package());
        let mut compiler = Compiler::of(language, is_confined)
            .map_err(|cause| anyhow!("{cannot}: {cause:#}\n{install}"))?;

        let Err(cause) = try_tiny_program(&mut compiler) else {
            let run = compiler.run(scratch::folder()?.path(), vec![tool.version_flag().into()])?;
            return Ok(Self { compiler, version: first_line(&run.all_text()) });
        };
        if cause.is::<CannotRunHere>() {
            bail!("{cannot}: {cause:#}");
        }
        // Our own tiny program needs no confinement, so it can show whether that is the cause.
        compiler.readable = None;
        if is_confined && try_tiny_program(&mut compiler).is_ok() {
            bail!(
                "{} needs files that a confined program may not read: {cause:#}\n\
                 help: name the real tool and not a wrapper, or add --trust to run programs with all your rights",
                tool.compiler()
            );
        }
        bail!("{cannot}: {cause:#}\n{install}")
    }

    /// Whether C++ can include `bits/stdc++.h`. A message cannot tell: the student may have mistyped it.
    pub fn has_header_of_gcc(&self) -> Result<bool> {
        let source = b"#include <bits/stdc++.h>\nint main() {}".to_vec();
        let mut project = Project::of_one(source, self.compiler.language.tool, "cpp");
        Ok(matches!(self.compiler.compile(&mut project, MEGABYTES)?, Compiled::Ready { .. }))
    }
}

/// Some systems forbid programs in the folder for temporary files.
#[derive(Debug, thiserror::Error)]
#[error("what is built in {0} does not start (TMPDIR chooses another folder)")]
struct CannotRunHere(String);

/// Leaves the compiler with the first flags that work.
fn try_tiny_program(compiler: &mut Compiler) -> Result<()> {
    let language = compiler.language;
    let source = language.tool.tiny_program(WORD).into_bytes();
    let mut project = Project::of_one(source, language.tool, language.endings[0]);
    let mut complaint = None;
    for flags in language.tool.flags_to_try() {
        compiler.flags = flags;
        match compiler.compile(&mut project, MEGABYTES)? {
            Compiled::Ready { product, words, .. } => {
                let run = product
                    .run(&words, &[], &TOOL_LIMITS, &Stop::default())
                    .with_context(|| CannotRunHere(escaped(env::temp_dir().display())))?;
                if run.stdout.trim_ascii() != WORD.as_bytes() {
                    bail!("it was built, but does not run: {}", first_line(&run.all_text()));
                }
                return Ok(());
            }
            Compiled::Refused(error) => complaint.get_or_insert(first_line(&error.messages)),
        };
    }
    bail!("the compiler fails: {}", complaint.unwrap_or_default())
}
