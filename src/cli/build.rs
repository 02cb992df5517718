//! Builds the program that the command line names.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::flags::ProgramArgs;
use super::messages::note;
use super::offer::{Offer, path_word, shell_line};
use super::{command_help, input};
use crate::escape::escaped;
use crate::languages::builder::Builder;
use crate::languages::program::{BuildResult, Program};
use crate::languages::sources::Sources;
use crate::languages::table::Language;
use crate::submissions::names::name_of;
use crate::submissions::project;

/// Builds a `file`. With none, the program is the command after `--`.
pub fn program(builder: &Builder, args: &ProgramArgs, file: Option<&Path>) -> Result<BuildResult> {
    let Some(path) = file else {
        if let Some(message) = command_help::about_namesake(&args.command) {
            note(message);
        }
        return Ok(Ok(Program::of_command(&args.command)));
    };
    let name = input::name(path);
    ensure!(
        !path.is_dir(),
        "{name} is a folder\nhelp: if it is one program, put --project before it; if it is a class, use `{}`",
        Offer::new("judge").file(path)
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
    if let Some(folder) = &args.project {
        return vec!["--project".to_owned(), path_word(folder)];
    }
    match file {
        Some(path) => vec![path_word(path)],
        None => [vec!["--".to_owned()], command_help::lossy(&args.command)].concat(),
    }
}

/// A sentence for a `file` whose failure, by its `messages`, may be for want of another file.
pub fn about_neighbour(args: &ProgramArgs, file: &Path, messages: &str) -> Option<String> {
    let neighbour = project::missing_neighbour(file, args.language_of(file)?, messages)?;
    let flag = shell_line(&["--project".to_owned(), path_word(&project::folder_of(file))]);
    Some(format!(
        "it may need {}, but a file that you name is built alone; `{flag}` in its place builds its whole folder",
        escaped(name_of(&neighbour))
    ))
}

/// The arguments that name a program in the student's own folder.
pub fn arguments_at_home(sources: &Sources, is_alone: bool) -> Vec<String> {
    let name = &sources.main.name;
    let has_true_name = !name.contains("\\x") && !name.contains(char::REPLACEMENT_CHARACTER);
    let mut arguments = Vec::new();
    let usual = Language::of_file(Path::new(name));
    if usual.is_none_or(|usual| usual.name != sources.language.name) {
        arguments.extend(["--language".to_owned(), sources.language.name.to_owned()]);
    }
    if is_alone && has_true_name {
        arguments.push(path_word(Path::new(name)));
    } else {
        arguments.extend(["--project".to_owned(), ".".to_owned()]);
    }
    arguments
}
