//! Runs a language's compiler on a project, in a new temporary folder.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::{env, fs};

use anyhow::Result;
use tempfile::TempDir;

use super::environment;
use super::locate::{self, locate};
use super::program::Product;
use super::sources::Project;
use super::table::Language;
use super::tool::FileNames;
use crate::sandbox::pool::Stop;
use crate::sandbox::process::{self, Exit, Launch, Run, TOOL_LIMITS};
use crate::sandbox::scratch;

/// These check only what is a fault in any program. Right ones may let a hash overflow.
const SANITIZERS: &str = "-O0 -g1 -D_GLIBCXX_DEBUG -fno-sanitize-recover=all \
    -fsanitize=address,bounds,integer-divide-by-zero,return";

pub struct Compiler {
    pub language: &'static Language,
    /// The command that starts it.
    pub words: Vec<OsString>,
    /// Flags that only this compiler needs.
    pub flags: &'static [&'static str],
    /// The command that runs what it builds. It is empty if that is an executable file.
    runtime: Vec<OsString>,
    /// What the two may read beside the system. `None` if they are not confined.
    pub readable: Option<Vec<PathBuf>>,
}

pub enum Compiled {
    Ready {
        product: Box<Product>,
        /// The command that runs the product.
        words: Vec<OsString>,
        /// What the compiler has printed.
        messages: String,
    },
    Refused(CompileError),
}

pub struct CompileError {
    pub sentence: &'static str,
    /// What the compiler has printed.
    pub messages: String,
}

impl Compiler {
    /// The language's usual compiler, or the one that a variable such as `CC` names.
    pub fn of(language: &'static Language, is_confined: bool) -> Result<Self> {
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
        let readable = is_confined.then_some(readable);
        Ok(Self { language, words: compiler.words, flags: &[], runtime, readable })
    }

    /// Builds a project, whose main file may get another name. The program will get this many `megabytes`.
    pub fn compile(&self, project: &mut Project, megabytes: u64) -> Result<Compiled> {
        let tool = self.language.tool;
        let mut folder = self.folder_with(project)?;
        let mut run = self.run(folder.path(), self.arguments(project))?;
        let mut messages = run.stderr();
        if let Some(demanded) = tool.demanded_file_name(&project.main.name, &messages) {
            project.main.name = demanded;
            folder = self.folder_with(project)?;
            run = self.run(folder.path(), self.arguments(project))?;
            messages = run.stderr();
        }

        let entry = match run.exit {
            Exit::Status(status) if status.success() => {
                tool.entry(folder.path(), &project.main.name)
            }
            Exit::Status(_) => Err("compile error"),
            _ => Err("compile error: the compiler was stopped at its limits of 30 s and 2 GB"),
        };
        let entry = match entry {
            Ok(entry) => entry,
            Err(sentence) => return Ok(Compiled::Refused(CompileError { sentence, messages })),
        };
        let mut words = self.runtime.clone();
        words.extend(tool.run_arguments(folder.path(), &entry, megabytes));
        let mut readable = self.readable.clone();
        if let Some(readable) = &mut readable {
            readable.push(folder.path().to_owned());
        }
        Ok(Compiled::Ready {
            product: Box::new(Product { folder, project: project.clone(), readable }),
            words,
            messages,
        })
    }

    fn arguments(&self, project: &Project) -> Vec<OsString> {
        let others = project.others.iter().map(|text| text.name.as_str()).collect();
        let files = FileNames { main: &project.main.name, linked: &project.linked, others };
        let mut arguments = self.language.tool.build_arguments(&files);
        if project.has_sanitizers {
            arguments.extend(SANITIZERS.split_whitespace().map(OsString::from));
        }
        arguments
    }

    /// A new folder with a copy of each file.
    fn folder_with(&self, project: &Project) -> Result<TempDir> {
        let folder = scratch::folder()?;
        self.language.tool.prepare_folder(folder.path())?;
        for text in project.texts() {
            let path = folder.path().join(&text.name);
            fs::create_dir_all(path.parent().unwrap_or(&path))?;
            fs::write(path, &text.bytes)?;
        }
        Ok(folder)
    }

    /// Runs the compiler in a `folder`, which is all that it may write.
    pub fn run(&self, folder: &Path, arguments: Vec<OsString>) -> Result<Run> {
        let mut words = self.words.clone();
        words.extend(self.flags.iter().map(OsString::from));
        words.extend(arguments);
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
