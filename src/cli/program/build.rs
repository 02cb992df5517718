//! Turns a user's file into a program that is ready to run. The work is done in a temporary folder.

use std::ffi::OsString;
use std::path::{self, Path};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::child::{self, CannotStart, Exit, Launch, Limits, MEGABYTE};
use super::command;
use super::language::{Language, Tool, java};
use super::ready::Program;
use crate::cli::offer::path_word;
use crate::cli::{input, platform};
use crate::escape::first_lines;

const BUILD_LIMITS: Limits = Limits {
    processor: Duration::from_secs(30),
    asleep: Duration::from_secs(30),
    memory_bytes: Some(2048 * MEGABYTE),
    output_bytes: 256 * MEGABYTE,
};

/// The two ways in which a build may end. Any other trouble is not the student's fault, and is an error.
pub enum Built {
    Program(Program),
    CompileError(CompileError),
}

pub struct CompileError {
    pub sentence: &'static str,
    /// What the compiler has printed.
    pub messages: String,
}

/// `language` replaces the one of the file's ending. `megabytes` is the limit before the allowance.
pub fn build(path: &Path, language: Option<&'static Language>, megabytes: u64) -> Result<Built> {
    let name = input::name(path);
    ensure!(!path.is_dir(), "{name} is a folder\nhelp: name the files in it, as in {name}/*");
    ensure!(path.exists(), "there is no file {name}\n{}", command::NEEDS_DASHES);
    if let Some(language) = language.or_else(|| Language::of_file(path)) {
        return build_source(path, language, megabytes)
            .with_context(|| format!("cannot build {name}"));
    }
    ensure!(
        platform::is_executable(path),
        "{name} is no program of a known kind\nhelp: if it is source code, name its --language"
    );
    let words = vec![path::absolute(path)?.into()];
    Ok(Built::Program(Program {
        words,
        folder: Some(temporary_folder()?),
        language: None,
        arguments: vec![path_word(path)],
    }))
}

fn build_source(path: &Path, language: &'static Language, megabytes: u64) -> Result<Built> {
    let folder = temporary_folder()?;
    let text = input::text(path)?;
    let ending = language.ending_of(path).unwrap_or(language.endings[0]);
    let tool = language.tool;
    let stems =
        if tool == Tool::Java { java::class_names(path, &text) } else { vec!["main".to_owned()] };

    let no_class = || CompileError {
        sentence: "compile error: no class is called Main, or after the file",
        messages: String::new(),
    };
    let mut last_error = None;
    for stem in &stems {
        let source = format!("{stem}.{ending}");
        fs::write(folder.path().join(&source), &text)?;
        last_error = compile(tool, folder.path(), &source)?;
        let entry = match tool {
            Tool::Java => stems.iter().find_map(|class| java::full_name(folder.path(), class)),
            _ => Some(source),
        };
        if last_error.is_none()
            && let Some(entry) = entry
        {
            let words =
                tool.run_command(folder.path(), &entry, language.allowance.megabytes(megabytes));
            let arguments = vec![path_word(path)];
            return Ok(Built::Program(Program {
                words,
                folder: Some(folder),
                language: Some(language),
                arguments,
            }));
        }
    }
    Ok(Built::CompileError(last_error.unwrap_or_else(no_class)))
}

fn compile(tool: Tool, folder: &Path, source: &str) -> Result<Option<CompileError>> {
    let chosen = tool.variable().and_then(|name| shlex::split(&env::var(name).ok()?));
    let compiler = chosen.filter(|words| !words.is_empty()).unwrap_or(vec![tool.compiler().into()]);
    let mut words: Vec<_> = compiler.into_iter().map(OsString::from).collect();
    words.extend(tool.build_arguments(source));

    let or_set = tool.variable().map_or(String::new(), |name| format!(", or set {name}"));
    let help = format!("help: install it, and put it on the PATH{or_set}");
    let with_help = |error: anyhow::Error| {
        if error.is::<CannotStart>() { anyhow!("{error}\n{help}") } else { error }
    };
    let run = child::run(&Launch { words: &words, folder: Some(folder) }, &[], &BUILD_LIMITS)
        .map_err(with_help)?;
    let messages = run.stderr();
    let sentence = match run.exit {
        Exit::Status(status) if status.success() => return Ok(None),
        // A script ends with 127 if the compiler that it should start is missing.
        Exit::Status(status) if status.code() == Some(127) => {
            bail!("{}\n{help}", first_lines(&messages, 1).concat())
        }
        Exit::Status(_) => "compile error",
        _ => "compile error: the compiler was stopped at its limits of 30 s and 2 GB",
    };
    Ok(Some(CompileError { sentence, messages }))
}

fn temporary_folder() -> Result<tempfile::TempDir> {
    tempfile::tempdir().context("cannot create a temporary folder")
}
