//! A program that is ready to run.

use std::ffi::OsString;
use std::path::Path;

use tempfile::TempDir;

use super::child::Launch;
use super::language::{Allowance, Language};
use super::{command, environment};

pub struct Program {
    pub words: Vec<OsString>,
    /// A file runs in a temporary folder. A command has none, and runs in the user's.
    pub folder: Option<TempDir>,
    /// Only a source file has this.
    pub source: Option<Source>,
    /// The arguments that give this program to another subcommand.
    pub arguments: Vec<String>,
}

/// How a source file was built.
pub struct Source {
    pub language: &'static Language,
    /// The compiler's name and version.
    pub built_with: String,
    /// The compiler's first warnings.
    pub warnings: Vec<String>,
}

impl Program {
    pub fn of_command(words: &[OsString]) -> Self {
        let mut arguments = vec!["--".to_owned()];
        arguments.extend(command::lossy(words));
        Self { words: words.to_vec(), folder: None, source: None, arguments }
    }

    pub fn is_command(&self) -> bool {
        self.folder.is_none()
    }

    pub fn launch(&self) -> Launch<'_> {
        let folder = self.folder.as_ref().map(TempDir::path);
        // We cannot know what a command or an executable file needs, so they keep the user's variables.
        let environment =
            if self.source.is_some() { folder.map(environment::for_folder) } else { None };
        Launch { words: &self.words, folder, environment }
    }

    pub fn language(&self) -> Option<&'static Language> {
        Some(self.source.as_ref()?.language)
    }

    /// The language whose runtime the first word starts, as in `java Main`.
    pub fn runtime(&self) -> Option<&'static Language> {
        Language::of_command(Path::new(self.words.first()?))
    }

    pub fn allowance(&self) -> Allowance {
        self.language().map_or(Allowance::NONE, |language| language.allowance)
    }
}
