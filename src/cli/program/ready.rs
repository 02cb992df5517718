//! A program that is ready to run.

use std::ffi::OsString;
use std::time::Duration;

use tempfile::TempDir;

use super::child::Launch;
use super::command;
use super::language::{Allowance, Language};

pub struct Program {
    pub words: Vec<OsString>,
    /// A file runs in a temporary folder. A command has none, and runs in the user's.
    pub folder: Option<TempDir>,
    /// Only a source file has this.
    pub language: Option<&'static Language>,
    /// The arguments that give this program to another subcommand.
    pub arguments: Vec<String>,
}

impl Program {
    pub fn of_command(words: &[OsString]) -> Self {
        let mut arguments = vec!["--".to_owned()];
        arguments.extend(command::lossy(words));
        Self { words: words.to_vec(), folder: None, language: None, arguments }
    }

    pub fn is_command(&self) -> bool {
        self.folder.is_none()
    }

    pub fn launch(&self) -> Launch<'_> {
        Launch { words: &self.words, folder: self.folder.as_ref().map(TempDir::path) }
    }

    pub fn allowance(&self) -> Allowance {
        self.language.map_or(Allowance::NONE, |language| language.allowance)
    }

    /// A sentence on what the stated limits come to, if this program gets more.
    pub fn about_allowance(&self, time: Duration, megabytes: Option<u64>) -> Option<String> {
        let Language { name, allowance, .. } = self.language?;
        if *allowance == Allowance::NONE {
            return None;
        }
        let mut limits = format!("{} s", allowance.time(time).as_secs_f64());
        if let Some(stated) = megabytes {
            limits += &format!(" and {} MB", allowance.megabytes(stated));
        }
        Some(format!("With Baekjoon's allowance for {name}, the limits came to {limits}."))
    }
}
