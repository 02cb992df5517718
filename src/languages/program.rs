//! A program that is ready to run, or the reason why there is none.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

use anyhow::Result;

use super::allowance::Allowance;
use super::sources::Sources;
use super::table::Language;
use super::{environment, platform};
use crate::sandbox::isolation::Rights;
use crate::sandbox::limits::Limits;
use crate::sandbox::pool::Stop;
use crate::sandbox::process::{self, Launch, Run};
use crate::sandbox::scratch;

/// The two ways in which a build may end. Any other trouble is not the student's fault, and is an
/// error around this.
pub type BuildResult = Result<Program, CompileError>;

pub struct Program {
    /// The command that runs it.
    pub words: Vec<OsString>,
    pub origin: Origin,
}

/// What the user has named. A command and an executable file are the user's own, and we cannot know
/// what they need. So they keep the user's variables and rights.
pub enum Origin {
    Command,
    Executable,
    Source(Box<Build>),
}

/// What a compiler has made of some sources.
pub struct Build {
    pub folder: scratch::Folder,
    /// Our copies of the sources, in that folder, with the names that the student knows.
    pub sources: Sources,
    /// What the compiler and the runtime call the main file.
    pub name_of_copy: String,
    pub compiler_version: String,
    /// The compiler's first warnings.
    pub warnings: Vec<String>,
    /// Its rights in the sandbox. `None` if it has all the user's.
    pub rights: Option<Rights>,
}

pub struct CompileError {
    pub language: &'static Language,
    pub compiler_version: String,
    pub sentence: &'static str,
    /// What the compiler has printed.
    pub messages: String,
}

impl Program {
    pub fn of_command(words: &[OsString]) -> Self {
        Self { words: words.to_vec(), origin: Origin::Command }
    }

    /// `None` unless the system can run this file as it is.
    pub fn of_executable(file: &Path) -> Option<Self> {
        let absolute = path::absolute(file).ok().filter(|file| platform::is_executable(file))?;
        Some(Self { words: vec![absolute.into()], origin: Origin::Executable })
    }

    pub fn is_command(&self) -> bool {
        matches!(self.origin, Origin::Command)
    }

    pub fn is_sandboxed(&self) -> bool {
        self.build().is_some_and(|build| build.rights.is_some())
    }

    /// Lets it start one more program, if it is sandboxed.
    pub fn allow_to_run(&mut self, other: PathBuf) {
        if let Origin::Source(build) = &mut self.origin
            && let Some(Rights { executable: Some(programs), .. }) = &mut build.rights
        {
            programs.push(other);
        }
    }

    /// A file runs in a fresh folder, so that no run can leave anything for the next.
    pub fn run(&self, input: &[u8], limits: &Limits, stop: &Stop) -> Result<Run> {
        let mut launch = Launch::as_the_user(&self.words);
        if self.is_command() {
            return process::run(&launch, input, limits, stop);
        }
        let folder = scratch::folder()?;
        launch.folder = Some(folder.path());
        if let Some(build) = self.build() {
            launch.rights = build.rights.as_ref();
            launch.environment = Some(match launch.rights {
                Some(_) => environment::of_program(folder.path()),
                None => environment::of_compiler(folder.path()),
            });
        }
        process::run(&launch, input, limits, stop)
    }

    /// A `text` of the program's, in which its files have their names alone, as the student knows them.
    pub fn with_sent_names(&self, text: String) -> String {
        let Some(build) = self.build() else { return text };
        // Joining nothing adds the separator.
        let text = text.replace(&*build.folder.path().join("").to_string_lossy(), "");
        build.sources.with_sent_name(&text, &build.name_of_copy)
    }

    pub fn build(&self) -> Option<&Build> {
        match &self.origin {
            Origin::Source(build) => Some(build),
            Origin::Command | Origin::Executable => None,
        }
    }

    pub fn language(&self) -> Option<&'static Language> {
        Some(self.build()?.sources.language)
    }

    /// Its language, or for a command the one whose runtime it starts, as in `java Main`.
    pub fn runtime(&self) -> Option<&'static Language> {
        self.language().or_else(|| Language::of_command(Path::new(self.words.first()?)))
    }

    pub fn allowance(&self) -> Allowance {
        self.language().map_or(Allowance::NONE, |language| language.allowance)
    }
}
