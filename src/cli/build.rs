//! Builds the program that the command line names.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::flags::ProgramArgs;
use super::messages::note;
use super::offer::{Offer, path_word};
use super::{command_help, input};
use crate::languages::builder::Builder;
use crate::languages::program::{BuildResult, Program};
use crate::languages::sources::Sources;
use crate::languages::table::Language;

/// Builds a `file`. With none, the program is the command after `--`.
pub fn program(builder: &Builder, args: &ProgramArgs, file: Option<&Path>) -> Result<BuildResult> {
    let Some(path) = file else {
        if let Some(message) = command_help::about_namesake(&args.command) {
            note(message);
        }
        return Ok(Ok(Program::of_command(&args.command)));
    };
    let name = input::name(path);
    let judge_all = Offer::new("judge").file(path);
    ensure!(
        !path.is_dir(),
        "{name} is a folder\nhelp: name one file in it, or judge them all with `{judge_all}`"
    );
    ensure!(path.exists(), "there is no file {name}\n{}", command_help::NEEDS_DASHES);
    if let Some(language) = args.language_of(path) {
        let built = builder.build(&Sources::of_file(path, language));
        return built.with_context(|| format!("cannot build {name}"));
    }
    let program = Program::of_executable(path).ok_or_else(|| {
        anyhow!(
            "{name} is no program of a known kind\nhelp: if it is source code, name its --language"
        )
    })?;
    Ok(Ok(program))
}

/// The arguments that give the same program to another subcommand.
pub fn arguments(args: &ProgramArgs, file: Option<&Path>) -> Vec<String> {
    match file {
        Some(path) => vec![path_word(path)],
        None => [vec!["--".to_owned()], command_help::lossy(&args.command)].concat(),
    }
}

/// The arguments that name a program in the student's own folder. There are none if no command can.
pub fn arguments_at_home(sources: &Sources) -> Vec<String> {
    let name = &sources.main.name;
    let has_true_name = !name.contains("\\x") && !name.contains(char::REPLACEMENT_CHARACTER);
    if !has_true_name || !sources.others.is_empty() {
        return Vec::new();
    }
    let mut arguments = Vec::new();
    let usual = Language::of_file(Path::new(name));
    if usual.is_none_or(|usual| usual.name != sources.language.name) {
        arguments.extend(["--language".to_owned(), sources.language.name.to_owned()]);
    }
    arguments.push(path_word(Path::new(name)));
    arguments
}
