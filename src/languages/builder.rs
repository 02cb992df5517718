//! Builds the programs of one run. It finds each language's compiler once.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Result, anyhow, bail, ensure};

use super::compiler::Compiler;
use super::program::{BuildResult, Program};
use super::sources::Sources;
use super::table::{LANGUAGES, Language};
use super::tool::Tool;
use super::{diagnostics, self_test};
use crate::escape::shown_path;
use crate::sandbox::{isolation, scratch, signals};

const OFFER_OF_TRUST: &str =
    "help: if you trust every program, add --trust; they then run with all your rights";

pub struct Builder {
    /// The limit on memory, before the allowance.
    megabytes: u64,
    /// Whether programs run with all the user's rights, even where there is a sandbox.
    is_trusted: bool,
    compilers: BTreeMap<&'static str, KnownCompiler>,
}

/// What we know of one language's compiler. Each step is taken once, and may end with a message.
#[derive(Default)]
struct KnownCompiler {
    found: OnceLock<Result<Compiler, String>>,
    tested: OnceLock<Result<Compiler, String>>,
}

impl Builder {
    pub fn new(megabytes: u64, is_trusted: bool) -> Result<Self> {
        // If this fails, it should fail now, and not look like the fault of a compiler.
        scratch::folder()?;
        let untried = LANGUAGES.iter().map(|language| (language.name, KnownCompiler::default()));
        Ok(Self { megabytes, is_trusted, compilers: untried.collect() })
    }

    /// Why source files get no sandbox, although the user has not said that they trust them.
    pub fn why_no_sandbox(&self) -> Option<&'static str> {
        isolation::why_not().filter(|_| !self.is_trusted)
    }

    /// Fails if the programs of a class would get no sandbox.
    pub fn ensure_sandbox(&self) -> Result<()> {
        match self.why_no_sandbox() {
            Some(reason) => {
                bail!("a class needs the sandbox, so nothing was run: {reason}\n{OFFER_OF_TRUST}")
            }
            None => Ok(()),
        }
    }

    /// Fails if a sandboxed program in one of these `languages` could read one of the `secrets`.
    pub fn ensure_hidden(
        &self,
        secrets: &[PathBuf],
        languages: &[&'static Language],
    ) -> Result<()> {
        let compilers = languages.iter().flat_map(|language| self.compiler(language));
        for rights in compilers.filter_map(Compiler::rights) {
            if let Some(exposed) = rights.first_exposed(secrets) {
                let secret = shown_path(exposed.secret);
                let folder = shown_path(&exposed.folder);
                bail!(
                    "the sandbox cannot hide {secret}, so nothing was run: it lies in {folder}, which programs must be able to read\n\
                 help: move it to another folder\n{OFFER_OF_TRUST}"
                );
            }
        }
        Ok(())
    }

    pub fn build(&self, sources: &Sources) -> Result<BuildResult> {
        let built = self.build_as_given(sources)?;
        // To GCC a `.C` file is C++. But Windows does not tell it from `.c`, so it may be C all the same.
        let may_be_c = built.is_err() && sources.main.name.ends_with(".C");
        if may_be_c && let Some(language) = Language::of_file(Path::new("main.c")) {
            let as_c = self.build_as_given(&Sources { language, ..sources.clone() })?;
            if as_c.is_ok() {
                return Ok(as_c);
            }
        }
        Ok(built)
    }

    fn build_as_given(&self, sources: &Sources) -> Result<BuildResult> {
        let language = sources.language;
        let megabytes = language.allowance.megabytes(self.megabytes);
        let untested = self.compiler(language)?;
        let mut built = untested.compile(sources, megabytes)?;
        if built.is_ok() {
            return Ok(built);
        }
        let compiler = self.tested_compiler(language)?;
        if compiler.flags != untested.flags {
            built = compiler.compile(sources, megabytes)?;
        }
        if let Err(error) = &built {
            let is_cpp = matches!(language.tool, Tool::Cpp { .. });
            let misses_header = is_cpp && diagnostics::misses_header_of_gcc(&error.messages);
            ensure!(
                !misses_header || self_test::has_header_of_gcc(compiler)?,
                "this machine's compiler lacks bits/stdc++.h, which judges have; that is no fault of the program\n\
                 help: install GCC and set CXX to its g++, or include the standard headers one by one"
            );
        }
        Ok(built)
    }

    /// Builds some `sources` with more `flags`. `None` if that cannot be done here.
    pub fn build_with(&self, sources: &Sources, flags: &[&'static str]) -> Option<Program> {
        let mut compiler = self.compiler(sources.language).ok()?.clone();
        compiler.flags.extend(flags);
        let megabytes = sources.language.allowance.megabytes(self.megabytes);
        compiler.compile(sources, megabytes).ok()?.ok()
    }

    /// Fails if this machine cannot run any program in the language of this one.
    pub fn ensure_language_works(&self, program: &Program) -> Result<()> {
        if let Some(language) = program.language() {
            self.tested_compiler(language)?;
        }
        Ok(())
    }

    /// The tested compiler if there is one by now, and otherwise the untested one.
    fn compiler(&self, language: &'static Language) -> Result<&Compiler> {
        let known = &self.compilers[language.name];
        if known.tested.get().is_some() {
            return self.tested_compiler(language);
        }
        self.found_compiler(language)
    }

    fn found_compiler(&self, language: &'static Language) -> Result<&Compiler> {
        once(&self.compilers[language.name].found, || {
            let is_sandboxed = !self.is_trusted && isolation::why_not().is_none();
            Compiler::of(language, is_sandboxed)
                .map_err(|cause| self_test::not_installed(language, &cause))
        })
    }

    fn tested_compiler(&self, language: &'static Language) -> Result<&Compiler> {
        let found = self.found_compiler(language)?;
        once(&self.compilers[language.name].tested, || self_test::tested(found))
    }
}

/// Takes a `step`, unless its result is `known`.
fn once(
    known: &OnceLock<Result<Compiler, String>>,
    step: impl FnOnce() -> Result<Compiler>,
) -> Result<&Compiler> {
    let result = known.get_or_init(|| step().map_err(|error| format!("{error:#}")));
    // After Ctrl-C, a failure says nothing about the tools.
    signals::check()?;
    result.as_ref().map_err(|message| anyhow!("{message}"))
}
