//! A program that is ready to run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use tempfile::TempDir;

use super::allowance::Allowance;
use super::environment;
use super::sources::Project;
use super::table::Language;
use crate::cli::command_help;
use crate::sandbox::pool::Stop;
use crate::sandbox::process::{self, Launch, Limits, Run};
use crate::sandbox::scratch;

pub struct Program {
    pub words: Vec<OsString>,
    pub origin: Origin,
    /// The arguments that give this program to another subcommand.
    pub arguments: Vec<String>,
}

/// What the user has named. A command and an executable file are the user's own, and we cannot know
/// what they need. So they keep the user's variables and rights.
pub enum Origin {
    Command,
    Executable,
    Source(Build, Box<Product>),
}

/// How a source file was built.
#[derive(Clone)]
pub struct Build {
    pub language: &'static Language,
    /// The compiler's name and version.
    pub built_with: String,
    /// The compiler's first warnings.
    pub warnings: Vec<String>,
}

/// What a compiler has made.
pub struct Product {
    pub folder: TempDir,
    /// What it was made from.
    pub project: Project,
    /// What it may read beside the system and the folder of a run. `None` if it is not confined.
    pub readable: Option<Vec<PathBuf>>,
}

impl Product {
    /// Runs it in a fresh folder, so that no run can leave anything for the next.
    pub fn run(
        &self,
        words: &[OsString],
        input: &[u8],
        limits: &Limits,
        stop: &Stop,
    ) -> Result<Run> {
        let folder = scratch::folder()?;
        let launch = Launch {
            words,
            folder: Some(folder.path()),
            environment: Some(environment::for_folder(folder.path())),
            readable: self.readable.as_deref(),
            may_change_modes: false,
        };
        process::run(&launch, input, limits, stop)
    }
}

impl Program {
    pub fn of_command(words: &[OsString]) -> Self {
        let mut arguments = vec!["--".to_owned()];
        arguments.extend(command_help::lossy(words));
        Self { words: words.to_vec(), origin: Origin::Command, arguments }
    }

    pub fn is_command(&self) -> bool {
        matches!(self.origin, Origin::Command)
    }

    pub fn run(&self, input: &[u8], limits: &Limits, stop: &Stop) -> Result<Run> {
        let as_the_user = Launch::as_the_user(&self.words);
        match &self.origin {
            Origin::Command => process::run(&as_the_user, input, limits, stop),
            Origin::Executable => {
                let folder = scratch::folder()?;
                process::run(
                    &Launch { folder: Some(folder.path()), ..as_the_user },
                    input,
                    limits,
                    stop,
                )
            }
            Origin::Source(_, product) => product.run(&self.words, input, limits, stop),
        }
    }

    /// A `text` of the program's, in which its files have their names alone, as the student knows them.
    pub fn without_our_folder(&self, text: String) -> String {
        let Origin::Source(_, product) = &self.origin else { return text };
        // Joining nothing adds the separator.
        text.replace(&*product.folder.path().join("").to_string_lossy(), "")
    }

    pub fn build(&self) -> Option<&Build> {
        match &self.origin {
            Origin::Source(build, _) => Some(build),
            Origin::Command | Origin::Executable => None,
        }
    }

    pub fn project(&self) -> Option<&Project> {
        let Origin::Source(_, product) = &self.origin else { return None };
        Some(&product.project)
    }

    pub fn language(&self) -> Option<&'static Language> {
        Some(self.build()?.language)
    }

    /// Its language, or for a command the one whose runtime it starts, as in `java Main`.
    pub fn runtime(&self) -> Option<&'static Language> {
        self.language().or_else(|| Language::of_command(Path::new(self.words.first()?)))
    }

    pub fn allowance(&self) -> Allowance {
        self.language().map_or(Allowance::NONE, |language| language.allowance)
    }
}
