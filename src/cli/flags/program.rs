//! The arguments that name a user's programs.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::grader::marker::Asked;
use crate::languages::table::{LANGUAGES, Language};

#[derive(clap::Args)]
pub struct ProgramArgs {
    /// The problem asks for the pieces too, so a bare count is unreadable
    #[arg(long)]
    pub placement: bool,
    /// The language of the files [default: by their extensions]
    #[arg(long, value_name = "NAME", conflicts_with = "command")]
    #[arg(value_parser = LANGUAGES.each_ref().map(|language| language.name))]
    language: Option<String>,
    /// Use no sandbox: build and run source files with all your rights
    #[arg(long, conflicts_with = "command")]
    pub trust: bool,
    /// In place of files: one program of several source files, built as for a class
    #[arg(long, value_name = "DIR", conflicts_with_all = ["files", "command"])]
    pub project: Option<PathBuf>,
    /// Source files, or executable files; `judge` takes folders too
    #[arg(value_name = "FILE", conflicts_with = "command")]
    pub files: Vec<PathBuf>,
    /// In place of files: a program and its arguments, run without a shell in this folder
    #[arg(last = true, required_unless_present_any = ["files", "project"])]
    pub command: Vec<OsString>,
}

impl ProgramArgs {
    pub fn asked(&self) -> Asked {
        if self.placement { Asked::Placement } else { Asked::Count }
    }

    /// Whether `path` is a file in a language that we can build.
    pub fn is_source(&self, path: &Path) -> bool {
        path.is_file() && self.language_of(path).is_some()
    }

    pub fn language_of(&self, file: &Path) -> Option<&'static Language> {
        self.language().or(Language::of_file(file))
    }

    /// The language that `--language` names.
    pub fn language(&self) -> Option<&'static Language> {
        LANGUAGES.iter().find(|language| self.language.as_deref() == Some(language.name))
    }
}
