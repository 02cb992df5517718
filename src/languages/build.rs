//! Turns a user's file into a program that is ready to run.

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::{self, Path};
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::compiler::{CompileError, Compiled};
use super::diagnostics;
use super::program::{Build, Origin, Program};
use super::sources::{Project, Sources};
use super::table::{LANGUAGES, Language};
use super::tool::Tool;
use super::toolchain::Toolchain;
use crate::cli::messages::note;
use crate::cli::offer::{Offer, path_word};
use crate::cli::{command_help, input, platform};
use crate::sandbox::{isolation, scratch, signals};

const OFFER_OF_TRUST: &str =
    "help: if you trust every program, add --trust; they then run with all your rights";

/// The two ways in which a build may end. Any other trouble is not the student's fault, and is an error.
pub enum Built {
    Program(Program),
    CompileError(Build, CompileError),
}

pub struct Builder {
    /// The limit on memory, before the allowance.
    megabytes: u64,
    /// Whether the user has given `--trust`.
    is_trusted: bool,
    /// Each language is tried once. It then has its toolchain, or a message on why it has none.
    toolchains: BTreeMap<&'static str, OnceLock<Result<Toolchain, String>>>,
}

/// A command needs no building.
pub fn of_command(words: &[OsString]) -> Built {
    if let Some(message) = command_help::about_namesake(words) {
        note(message);
    }
    Built::Program(Program::of_command(words))
}

impl Builder {
    pub fn new(megabytes: u64, is_trusted: bool) -> Result<Self> {
        // If this fails, it should fail now, and not look like the fault of a compiler.
        scratch::folder()?;
        let untried = LANGUAGES.iter().map(|language| (language.name, OnceLock::new()));
        Ok(Self { megabytes, is_trusted, toolchains: untried.collect() })
    }

    /// Fails if a program in one of these `languages` could read a class's `folder`, unless the
    /// user trusts them all.
    pub fn ensure_hidden(&self, folder: &Path, languages: &[&'static Language]) -> Result<()> {
        if self.is_trusted {
            return Ok(());
        }
        let refusal = format!(
            "the programs in {} cannot be confined, so nothing was run",
            input::name(folder)
        );
        if let Some(reason) = isolation::why_not() {
            bail!("{refusal}: {reason}\n{OFFER_OF_TRUST}");
        }
        let mut readable = isolation::system();
        for toolchain in languages.iter().flat_map(|language| self.toolchain(language)) {
            readable.extend(toolchain.compiler.readable.iter().flatten().cloned());
        }
        // The folder for temporary files has copies of the programs.
        for hidden in [folder, &env::temp_dir()] {
            let real = hidden.canonicalize()?;
            let mut open = readable.iter().flat_map(|path| path.canonicalize());
            if let Some(above) = open.find(|open| real.starts_with(open)) {
                let [hidden, above] = [hidden, &above].map(input::name);
                bail!(
                    "{refusal}: {hidden} lies in {above}, which they must be able to read\n{OFFER_OF_TRUST}"
                );
            }
        }
        Ok(())
    }

    /// `language` replaces the one of the file's ending.
    pub fn build_file(&self, path: &Path, language: Option<&'static Language>) -> Result<Built> {
        let name = input::name(path);
        let judge_all = Offer::new("judge").file(path);
        ensure!(
            !path.is_dir(),
            "{name} is a folder\nhelp: name one file in it, or judge them all with `{judge_all}`"
        );
        ensure!(path.exists(), "there is no file {name}\n{}", command_help::NEEDS_DASHES);
        if let Some(language) = language.or_else(|| Language::of_file(path)) {
            return self
                .build(&Sources::of_file(path, language))
                .with_context(|| format!("cannot build {name}"));
        }
        ensure!(
            platform::is_executable(path),
            "{name} is no program of a known kind\nhelp: if it is source code, name its --language"
        );
        let words = vec![path::absolute(path)?.into()];
        let arguments = vec![path_word(path)];
        Ok(Built::Program(Program { words, origin: Origin::Executable, arguments }))
    }

    pub fn build(&self, sources: &Sources) -> Result<Built> {
        let built = self.build_as_given(sources)?;
        // To GCC a `.C` file is C++. But Windows does not tell it from `.c`, so it may be C all the same.
        let may_be_c =
            matches!(built, Built::CompileError(..)) && sources.main.name.ends_with(".C");
        if may_be_c && let Some(language) = Language::of_file(Path::new("main.c")) {
            let as_c = self.build_as_given(&Sources { language, ..sources.clone() })?;
            if matches!(as_c, Built::Program(_)) {
                return Ok(as_c);
            }
        }
        Ok(built)
    }

    fn build_as_given(&self, sources: &Sources) -> Result<Built> {
        let language = sources.language;
        let mut project = sources.read()?;
        let toolchain = self.toolchain(language)?;
        let mut build =
            Build { language, built_with: toolchain.version.clone(), warnings: Vec::new() };
        let mut first_error = None;
        for linked in &sources.lists_to_try {
            project.linked.clone_from(linked);
            match toolchain
                .compiler
                .compile(&mut project, language.allowance.megabytes(self.megabytes))?
            {
                Compiled::Ready { product, words, messages } => {
                    build.warnings = diagnostics::first_warnings(&messages);
                    let origin = Origin::Source(build, product);
                    return Ok(Built::Program(Program {
                        words,
                        origin,
                        arguments: sources.arguments.clone(),
                    }));
                }
                Compiled::Refused(error) => first_error.get_or_insert(error),
            };
        }

        let error = first_error.context("there is nothing to build")?;
        let is_cpp = matches!(language.tool, Tool::Cpp { .. });
        let misses_header = is_cpp && diagnostics::misses_header_of_gcc(&error.messages);
        ensure!(
            !misses_header || toolchain.has_header_of_gcc()?,
            "this machine's compiler lacks bits/stdc++.h, which judges have; that is no fault of the program\n\
             help: install GCC and set CXX to its g++, or include the standard headers one by one"
        );
        Ok(Built::CompileError(build, error))
    }

    /// The same program, built to find its faults. `None` if that cannot be done here.
    pub fn with_sanitizers(&self, program: &Program) -> Option<Program> {
        let build = program.build()?.clone();
        let mut project = Project { has_sanitizers: true, ..program.project()?.clone() };
        let compiled =
            self.toolchain(build.language).ok()?.compiler.compile(&mut project, self.megabytes);
        let Ok(Compiled::Ready { product, words, .. }) = compiled else { return None };
        Some(Program { words, origin: Origin::Source(build, product), arguments: Vec::new() })
    }

    fn toolchain(&self, language: &'static Language) -> Result<&Toolchain> {
        let tried = self.toolchains[language.name].get_or_init(|| {
            let is_confined = !self.is_trusted && isolation::why_not().is_none();
            Toolchain::prove(language, is_confined).map_err(|error| format!("{error:#}"))
        });
        // After Ctrl-C, the failure says nothing about the tools.
        signals::check()?;
        tried.as_ref().map_err(|message| anyhow!("{message}"))
    }
}
