//! Runs a language's compiler on one source text, in a new temporary folder.

use std::ffi::OsString;
use std::path::{self, Path};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::child::{self, Exit, Launch, Limits, MEGABYTE, Run};
use super::environment;
use super::language::Language;
use crate::cli::pool::Stop;

/// The limits of a compiler, and of the tiny program that proves it.
const LIMITS: Limits = Limits {
    processor: Duration::from_secs(30),
    asleep: Duration::from_secs(30),
    memory_bytes: 2048 * MEGABYTE,
    stack_bytes: 128 * MEGABYTE,
    reserved_bytes: 8192 * MEGABYTE,
    output_bytes: 256 * MEGABYTE,
};

pub struct Compiler {
    pub language: &'static Language,
    /// The command that starts it.
    pub words: Vec<OsString>,
    /// Flags that only this compiler needs.
    pub flags: &'static [&'static str],
}

pub enum Compiled {
    Ready {
        folder: TempDir,
        /// The command that runs the program in that folder.
        words: Vec<OsString>,
        /// What the compiler has printed.
        messages: String,
    },
    Refused(CompileError),
}

pub struct CompileError {
    pub sentence: &'static str,
    /// What the compiler has printed.
    pub messages: String,
}

impl Compiler {
    /// The language's usual compiler, or the one that a variable such as `CC` names.
    pub fn of(language: &'static Language) -> Self {
        let chosen = language.tool.variable().and_then(|name| env::var(name).ok());
        let words = chosen.and_then(|value| command_in(&value));
        Self { language, words: words.unwrap_or(vec![language.tool.compiler().into()]), flags: &[] }
    }

    /// Builds `source` as a file with this `ending`. The program will get this many `megabytes`.
    pub fn compile(&self, source: &[u8], ending: &str, megabytes: u64) -> Result<Compiled> {
        let tool = self.language.tool;
        let folder = temporary_folder()?;
        tool.prepare_folder(folder.path())?;
        let mut file = format!("{}.{ending}", tool.file_stem());
        let mut run = self.compile_file(folder.path(), &file, source)?;
        let mut messages = run.stderr();
        if let Some(demanded) = tool.demanded_file_name(&messages) {
            fs::remove_file(folder.path().join(&file))?;
            file = demanded;
            run = self.compile_file(folder.path(), &file, source)?;
            messages = run.stderr();
        }

        let entry = match run.exit {
            Exit::Status(status) if status.success() => tool.entry(folder.path(), &file),
            Exit::Status(_) => Err("compile error"),
            _ => Err("compile error: the compiler was stopped at its limits of 30 s and 2 GB"),
        };
        Ok(match entry {
            Ok(entry) => Compiled::Ready {
                words: tool.run_command(folder.path(), &entry, megabytes),
                folder,
                messages,
            },
            Err(sentence) => Compiled::Refused(CompileError { sentence, messages }),
        })
    }

    fn compile_file(&self, folder: &Path, file: &str, source: &[u8]) -> Result<Run> {
        fs::write(folder.join(file), source)?;
        let mut words = self.words.clone();
        words.extend(self.flags.iter().map(OsString::from));
        words.extend(self.language.tool.build_arguments(file));
        run_tool(&words, folder)
    }
}

/// Runs a command with no input, in the environment of source files.
pub fn run_tool(words: &[OsString], folder: &Path) -> Result<Run> {
    let launch =
        Launch { words, folder: Some(folder), environment: Some(environment::for_folder(folder)) };
    child::run(&launch, &[], &LIMITS, &Stop::default())
}

pub fn temporary_folder() -> Result<TempDir> {
    tempfile::tempdir().context("cannot create a temporary folder")
}

/// The command in the value of `CC`: the path of a file, or some words with quotes as in a shell.
fn command_in(value: &str) -> Option<Vec<OsString>> {
    if is_path_of_file(value) {
        return Some(vec![from_any_folder(value)]);
    }
    // A backslash is part of a path on Windows, so it must not escape anything.
    let words = shlex::split(&value.replace('\\', r"\\"))?;
    (!words.is_empty()).then(|| words.iter().map(|word| from_any_folder(word)).collect())
}

/// A word such as `tools/cc`, made to work from the temporary folder too.
fn from_any_folder(word: &str) -> OsString {
    match path::absolute(word) {
        Ok(path) if is_path_of_file(word) => path.into(),
        _ => word.into(),
    }
}

fn is_path_of_file(word: &str) -> bool {
    word.contains(path::is_separator) && Path::new(word).is_file()
}
