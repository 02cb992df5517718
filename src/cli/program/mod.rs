//! A user's program on trial. `judge` and `stress` share this.

pub mod build;
pub mod child;
pub mod command;
pub mod hint;
pub mod language;
pub mod show;
pub mod trial;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use build::Program;
use language::LANGUAGES;

use super::marking::Failure;

/// A megabyte, as judges count it.
pub const MEGABYTE: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct ProgramArgs {
    /// The problem asks for the pieces too, so a bare count is unreadable
    #[arg(long)]
    pub placement: bool,
    /// The language of the files [default: by their endings]
    #[arg(long, value_name = "NAME", conflicts_with = "command", value_parser = LANGUAGES.each_ref().map(|it| it.name))]
    language: Option<String>,
    /// Source files, or executable files
    #[arg(value_name = "FILE", conflicts_with = "command")]
    pub files: Vec<PathBuf>,
    /// In place of files: a program and its arguments, run without a shell in this folder
    #[arg(last = true, required_unless_present = "files")]
    command: Vec<OsString>,
}

impl ProgramArgs {
    /// The program of a file, or else of the command. A compile error is no error of ours.
    pub fn program(
        &self,
        file: Option<&PathBuf>,
        megabytes: u64,
    ) -> anyhow::Result<Result<Program, Failure>> {
        let language = LANGUAGES.iter().find(|it| self.language.as_deref() == Some(it.name));
        match file {
            Some(path) => Program::of_file(path, language, megabytes),
            None => Ok(Ok(Program::of_command(&self.command))),
        }
    }
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}

pub fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / MEGABYTE as f64
}
