//! Runs a language's compiler on some sources, in a new temporary folder.

use std::env;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};

use super::locate::{self, locate};
use super::program::{Build, BuildResult, CompileError, Origin, Program};
use super::sources::Sources;
use super::table::Language;
use super::tool::{FileNames, TOOL_LIMITS};
use super::{diagnostics, environment};
use crate::sandbox::pool::Stop;
use crate::sandbox::process::{self, Exit, Launch, Run};
use crate::sandbox::scratch;

#[derive(Clone)]
pub struct Compiler {
    pub language: &'static Language,
    /// The command that starts it.
    words: Vec<OsString>,
    /// Flags that only this compiler needs.
    pub flags: Vec<&'static str>,
    /// The first line of what it says about itself.
    pub version: String,
    /// The command that runs what it builds. It is empty if that is an executable file.
    runtime: Vec<OsString>,
    /// What the two may read beside the system. `None` if they have no sandbox.
    pub readable: Option<Vec<PathBuf>>,
}

impl Compiler {
    /// The language's usual compiler, or the one that a variable such as `CC` names.
    pub fn of(language: &'static Language, is_sandboxed: bool) -> Result<Self> {
        let tool = language.tool;
        let chosen = tool.variable().and_then(|name| command_in(&env::var(name).ok()?));
        let compiler = locate(tool, chosen.unwrap_or(vec![tool.compiler().into()]))?;
        let mut readable = compiler.readable;
        let mut runtime = Vec::new();
        if tool.runtime() == Some(tool.compiler()) {
            runtime.clone_from(&compiler.words);
        } else if let Some(name) = tool.runtime() {
            let located = locate(tool, vec![name.into()])?;
            readable.extend(located.readable);
            runtime = located.words;
        }
        readable.extend(tool.linker().iter().flat_map(|name| locate::of_program(&name.into())));
        readable.extend(locate::named_by_variables());
        // Whatever names it, the user's whole home is no tool.
        if let Some(home) = env::home_dir().and_then(|home| home.canonicalize().ok()) {
            readable.retain(|path| path.canonicalize().is_ok_and(|path| !home.starts_with(path)));
        }
        let readable = is_sandboxed.then_some(readable);
        let flags = tool.flags_to_try()[0].to_vec();
        let mut found = Self {
            language,
            words: compiler.words,
            flags,
            version: String::new(),
            runtime,
            readable,
        };
        found.version = match tool.version_in(&compiler.answer) {
            Some(version) => diagnostics::first_line(&version),
            None => found.ask_for_version()?,
        };
        Ok(found)
    }

    fn ask_for_version(&self) -> Result<String> {
        let run = self.run(scratch::folder()?.path(), vec!["--version".into()])?;
        Ok(diagnostics::first_line(&run.all_text()))
    }

    /// Builds a program that will get this many `megabytes`. If no list of files builds, the error
    /// is that of the first.
    pub fn compile(&self, sources: &Sources, megabytes: u64) -> Result<BuildResult> {
        let (first, others) =
            sources.lists_to_try.split_first().context("there is nothing to build")?;
        let first_result = self.compile_with(sources, first, megabytes)?;
        if first_result.is_err() {
            for linked in others {
                if let Ok(program) = self.compile_with(sources, linked, megabytes)? {
                    return Ok(Ok(program));
                }
            }
        }
        Ok(first_result)
    }

    /// Compiles the main file with those that are `linked`.
    fn compile_with(
        &self,
        sources: &Sources,
        linked: &[String],
        megabytes: u64,
    ) -> Result<BuildResult> {
        let tool = self.language.tool;
        let mut folder = scratch::folder()?;
        let mut copies = self.prepare(folder.path(), sources, &sources.name_for_main())?;
        let mut run = self.run(folder.path(), self.arguments(&copies, linked))?;
        let mut messages = run.stderr();
        if let Some(demanded) = tool.demanded_file_name(&copies.main.name, &messages) {
            folder = scratch::folder()?;
            copies = self.prepare(folder.path(), sources, &demanded)?;
            run = self.run(folder.path(), self.arguments(&copies, linked))?;
            messages = run.stderr();
        }

        let compiler_version = self.version.clone();
        let entry = match run.exit {
            Exit::Status(status) if status.success() => {
                tool.entry(folder.path(), &copies.main.name)
            }
            Exit::Status(_) => Err("compile error"),
            _ => Err("compile error: the compiler was stopped at its limits of 30 s and 2 GB"),
        };
        let entry = match entry {
            Ok(entry) => entry,
            Err(sentence) => {
                let language = self.language;
                return Ok(Err(CompileError { language, compiler_version, sentence, messages }));
            }
        };

        let mut words = self.runtime.clone();
        words.extend(tool.run_arguments(folder.path(), &entry, megabytes));
        let mut readable = self.readable.clone();
        if let Some(readable) = &mut readable {
            readable.push(folder.path().to_owned());
        }
        copies.lists_to_try = vec![linked.to_vec()];
        let warnings = diagnostics::first_warnings(&messages);
        let build = Build { folder, sources: copies, compiler_version, warnings, readable };
        Ok(Ok(Program { words, origin: Origin::Source(Box::new(build)) }))
    }

    /// Fills an empty `folder`, and returns the copies in it.
    fn prepare(&self, folder: &Path, sources: &Sources, main_name: &str) -> Result<Sources> {
        self.language.tool.prepare_folder(folder)?;
        sources.copy_into(folder, main_name)
    }

    fn arguments(&self, sources: &Sources, linked: &[String]) -> Vec<OsString> {
        let others = sources.others.iter().map(|file| file.name.as_str()).collect();
        let files = FileNames { main: &sources.main.name, linked, others };
        self.language.tool.build_arguments(&files)
    }

    /// Runs the compiler in a `folder`, which is all that it may write.
    fn run(&self, folder: &Path, arguments: Vec<OsString>) -> Result<Run> {
        let mut words = self.words.clone();
        words.extend(arguments);
        // Of two flags that disagree, the later one counts.
        words.extend(self.flags.iter().map(OsString::from));
        let launch = Launch {
            words: &words,
            folder: Some(folder),
            environment: Some(environment::for_folder(folder)),
            readable: self.readable.as_deref(),
            may_change_modes: true,
        };
        process::run(&launch, &[], &TOOL_LIMITS, &Stop::default())
    }
}

/// The command in the value of `CC`: the path of a file, or some words with quotes as in a shell.
fn command_in(value: &str) -> Option<Vec<OsString>> {
    if is_path_of_file(value) {
        return Some(vec![from_any_folder(value)]);
    }
    // A backslash is part of a path on Windows, so it must not escape anything.
    let words = shlex::split(&value.replace('\\', r"\\"))?;
    (!words.is_empty()).then(|| words.iter().map(|word| from_any_folder(word)).collect())
}

/// A word such as `tools/cc`, made to work from the temporary folder too.
fn from_any_folder(word: &str) -> OsString {
    match path::absolute(word) {
        Ok(path) if is_path_of_file(word) => path.into(),
        _ => word.into(),
    }
}

fn is_path_of_file(word: &str) -> bool {
    word.contains(path::is_separator) && Path::new(word).is_file()
}
