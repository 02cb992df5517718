//! Runs a language's compiler on some sources, in a new temporary folder.

use std::ffi::OsString;
use std::path::{self, Path};
use std::{env, mem};

use anyhow::{Context, Result};

use super::installation::Needs;
use super::locate::locate;
use super::program::{Build, BuildResult, CompileError, Origin, Program};
use super::sources::Sources;
use super::table::Language;
use super::tool::{FileNames, TOOL_LIMITS};
use super::{diagnostics, environment};
use crate::sandbox::isolation::Rights;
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
    /// What the two need in the sandbox. `None` if they run without it.
    pub needs: Option<Needs>,
}

impl Compiler {
    /// The language's usual compiler, or the one that a variable such as `CC` names.
    pub fn of(language: &'static Language, is_sandboxed: bool) -> Result<Self> {
        let tool = language.tool;
        let chosen = tool.variable().and_then(|name| command_in(&env::var(name).ok()?));
        let mut needs = Needs::named_by_variables();
        let compiler = locate(tool, chosen.unwrap_or(vec![tool.compiler().into()]), &mut needs)?;
        let runtime = match tool.runtime() {
            Some(name) if name == tool.compiler() => compiler.words.clone(),
            Some(name) => locate(tool, vec![name.into()], &mut needs)?.words,
            None => Vec::new(),
        };
        if let Some(linker) = tool.linker() {
            needs.add_tool(linker.as_ref());
        }
        needs.drop_home();
        let needs = is_sandboxed.then_some(needs);
        let flags = tool.flags_to_try()[0].to_vec();
        let mut found =
            Self { language, words: compiler.words, flags, version: String::new(), runtime, needs };
        found.version = match tool.version_in(&compiler.answer) {
            Some(version) => diagnostics::first_line(&version),
            None => found.ask_for_version()?,
        };
        Ok(found)
    }

    /// Its rights in the sandbox. They include all that its programs may read.
    pub fn rights(&self) -> Option<Rights> {
        let needs = self.needs.as_ref()?;
        Some(Rights::of_compiler(&[&needs.of_program[..], &needs.of_compiler].concat()))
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

        if !run.exit.is_success() {
            run.rule_out_full_disk(&messages)?;
        }
        let name_of_copy = mem::replace(&mut copies.main.name, sources.main.name.clone());
        let messages = sources.with_sent_name(&messages, &name_of_copy);
        let compiler_version = self.version.clone();
        let entry = match run.exit {
            Exit::Status(status) if status.success() => tool.entry(folder.path(), &name_of_copy),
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
        let rights = self.needs.as_ref().map(|needs| {
            let readable = [&needs.of_program[..], &[folder.path().to_owned()]].concat();
            Rights::of_program(&readable, Vec::from_iter(which::which(&words[0])))
        });
        copies.lists_to_try = vec![linked.to_vec()];
        let warnings = diagnostics::first_warnings(&messages);
        let build =
            Build { folder, sources: copies, name_of_copy, compiler_version, warnings, rights };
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
        let rights = self.rights();
        let launch = Launch {
            words: &words,
            folder: Some(folder),
            environment: Some(environment::of_compiler(folder)),
            rights: rights.as_ref(),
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
