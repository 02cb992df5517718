//! Turns a user's file into a program that is ready to run.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path};

use anyhow::{Context, Result, ensure};

use super::compiler::{CompileError, Compiled, temporary_folder};
use super::language::{Language, Tool};
use super::ready::{Program, Source};
use super::{command, messages, toolchain};
use crate::cli::messages::note;
use crate::cli::offer::{Offer, path_word};
use crate::cli::{input, platform};
use crate::read::text::whole_text;

/// The two ways in which a build may end. Any other trouble is not the student's fault, and is an error.
pub enum Built {
    Program(Program),
    CompileError(Source, CompileError),
}

/// A command needs no building.
pub fn of_command(words: &[OsString]) -> Built {
    if let Some(message) = command::about_namesake(words) {
        note(message);
    }
    Built::Program(Program::of_command(words))
}

/// `language` replaces the one of the file's ending. `megabytes` is the limit before the allowance.
pub fn build(path: &Path, language: Option<&'static Language>, megabytes: u64) -> Result<Built> {
    let name = input::name(path);
    let judge_all = Offer::new("judge").file(path);
    ensure!(
        !path.is_dir(),
        "{name} is a folder\nhelp: name one file in it, or judge them all with `{judge_all}`"
    );
    ensure!(path.exists(), "there is no file {name}\n{}", command::NEEDS_DASHES);
    if let Some(language) = language.or_else(|| Language::of_file(path)) {
        return build_source_or_as_c(path, language, megabytes)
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
        source: None,
        arguments: vec![path_word(path)],
    }))
}

/// To GCC a `.C` file is C++. But Windows does not tell it from `.c`, so it may be C all the same.
fn build_source_or_as_c(path: &Path, language: &'static Language, megabytes: u64) -> Result<Built> {
    let built = build_source(path, language, megabytes)?;
    let may_be_c = path.extension() == Some("C".as_ref()) && language.tool != Tool::C;
    if may_be_c
        && matches!(built, Built::CompileError(..))
        && let Some(c) = Language::of_file(&path.with_extension("c"))
        && let as_c @ Built::Program(_) = build_source(path, c, megabytes)?
    {
        return Ok(as_c);
    }
    Ok(built)
}

fn build_source(path: &Path, language: &'static Language, megabytes: u64) -> Result<Built> {
    let bytes = bytes_for_compiler(path, language.tool)?;
    let toolchain = toolchain::of(language)?;
    let mut source =
        Source { language, built_with: toolchain.version.clone(), warnings: Vec::new() };
    let ending = language.ending_of(path).unwrap_or(language.endings[0]);
    match toolchain.compiler.compile(&bytes, ending, language.allowance.megabytes(megabytes))? {
        Compiled::Ready { folder, words, messages } => {
            source.warnings = messages::first_warnings(&messages);
            let arguments = vec![path_word(path)];
            Ok(Built::Program(Program {
                words,
                folder: Some(folder),
                source: Some(source),
                arguments,
            }))
        }
        Compiled::Refused(error) => {
            let is_cpp = matches!(language.tool, Tool::Cpp { .. });
            let misses_header = is_cpp && messages::misses_header_of_gcc(&error.messages);
            ensure!(
                !misses_header || toolchain.has_header_of_gcc()?,
                "this machine's compiler lacks bits/stdc++.h, which judges have; that is no fault of the program\n\
                 help: install GCC and set CXX to its g++, or include the standard headers one by one"
            );
            Ok(Built::CompileError(source, error))
        }
    }
}

/// The file's own bytes, unless the compiler would refuse them for their encoding.
///
/// A student pastes the text into a judge's page, so how their editor saved it must not matter.
fn bytes_for_compiler(path: &Path, tool: Tool) -> Result<Vec<u8>> {
    let bytes = fs::read(path)?;
    let is_utf_16 = bytes.starts_with(b"\xFF\xFE") || bytes.starts_with(b"\xFE\xFF");
    if !is_utf_16 && !tool.needs_utf_8(&bytes) {
        return Ok(bytes);
    }
    Ok(whole_text(&bytes[..])?.into_bytes())
}
