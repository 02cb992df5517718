//! From a source file to a command, in a temporary folder.

use std::ffi::OsString;
use std::path::{self, Path};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, bail, ensure};
use tempfile::TempDir;
use walkdir::WalkDir;

use super::child::{self, Exit, Limits};
use super::language::{AS_IT_IS, Language};
use super::{MEGABYTE, command, show};
use crate::cli::marking::{Failure, Verdict};
use crate::cli::{input, platform};

const BUILD_LIMITS: Limits = Limits {
    processor: Duration::from_secs(30),
    waiting: Duration::from_secs(30),
    memory_bytes: Some(2048 * MEGABYTE),
    output_bytes: 256 * MEGABYTE,
};
/// What a virtual machine needs beside its heap, and the largest heap that it gets.
const BESIDE_HEAP: u64 = 64;
const LARGEST_HEAP: u64 = 4096;
const COMPILER_LINES: usize = 10;

/// A program that is ready to run.
pub struct Program {
    pub words: Vec<OsString>,
    /// Where it runs, if not in the user's folder.
    pub folder: Option<TempDir>,
    pub language: &'static Language,
    /// The words that give it to another subcommand.
    pub typed: Vec<String>,
}

impl Program {
    pub fn of_command(words: &[OsString]) -> Self {
        command::note_namesake(words);
        let typed = [vec!["--".to_owned()], command::lossy(words)].concat();
        Self { words: words.to_vec(), folder: None, language: &AS_IT_IS, typed }
    }

    /// The program of a file, or its compile error. `megabytes` is the limit before the allowance.
    pub fn of_file(
        path: &Path,
        language: Option<&'static Language>,
        megabytes: u64,
    ) -> anyhow::Result<Result<Self, Failure>> {
        let name = input::name(path);
        ensure!(!path.is_dir(), "{name} is a folder\nhelp: name the files in it, as in {name}/*");
        ensure!(path.exists(), "there is no file {name}\n{}", command::NEEDS_DASHES);
        let folder = tempfile::tempdir().context("cannot create a temporary folder")?;
        let mut words = vec![path::absolute(path)?.into()];
        let language = language.or_else(|| Language::of_file(path));
        if let Some(language) = language {
            let build = Build { language, folder: folder.path(), megabytes };
            match build.run(path).with_context(|| format!("cannot build {name}"))? {
                Ok(built) => words = built,
                Err(failure) => return Ok(Err(failure)),
            }
        } else if !platform::is_executable(path) {
            bail!(
                "{name} is no program of a known kind\nhelp: if it is source code, name its --language"
            );
        }
        let (language, typed) = (language.unwrap_or(&AS_IT_IS), vec![command::path_word(path)]);
        Ok(Ok(Self { words, folder: Some(folder), language, typed }))
    }
}

struct Build<'a> {
    language: &'a Language,
    folder: &'a Path,
    megabytes: u64,
}

impl Build<'_> {
    /// Returns the command that runs the program, or the compile error.
    fn run(&self, path: &Path) -> anyhow::Result<Result<Vec<OsString>, Failure>> {
        let (language, text) = (self.language, input::text(path)?);
        let ending = language.ending_of(path).unwrap_or(language.endings[0]);
        let (has_class, stem) = (language.run.contains("CLASS"), path.file_stem());
        // A public class must be in a file of its name, and only the compiler knows which is public.
        let mut names = vec![if has_class { "Main" } else { "main" }];
        let is_declared =
            |stem| text.split("class").any(|rest| rest.trim_start().starts_with(stem));
        names.extend(stem.and_then(|it| it.to_str()).filter(|&it| has_class && is_declared(it)));

        names.dedup();
        let mut failure = Failure::default();
        for name in &names {
            let source = format!("{name}.{ending}");
            fs::write(self.folder.join(&source), &text)?;
            match (self.compile(&source)?, names.iter().find_map(|name| self.class(name))) {
                (Some(error), _) => failure = error,
                (None, None) if has_class => {
                    let sentence = "compile error: no class is called Main, or after the file";
                    failure = Verdict::CompileError.because(sentence);
                }
                (None, class) => {
                    return Ok(Ok(self.words(language.run, &source, &class.unwrap_or_default())));
                }
            }
        }
        Ok(Err(failure))
    }

    fn compile(&self, source: &str) -> anyhow::Result<Option<Failure>> {
        let mut words = self.words(self.language.build, source, "");
        let chosen = self.language.variable.and_then(|name| shlex::split(&env::var(name).ok()?));
        if let Some(chosen) = chosen.filter(|chosen| !chosen.is_empty()) {
            words.splice(..1, chosen.into_iter().map(OsString::from));
        }
        let or_set =
            self.language.variable.map_or(String::new(), |name| format!(", or set {name}"));
        let help = format!("install it, and put it on the PATH{or_set}");
        let run = child::run(&words, Some(self.folder), &[], &BUILD_LIMITS, Some(&help))?;
        let stderr = run.stderr();
        let sentence = match run.exit {
            Exit::Status(status) if status.success() => return Ok(None),
            // So says a script that stands in for a compiler which is not there.
            Exit::Status(status) if status.code() == Some(127) => {
                bail!("{}\nhelp: {help}", show::first_lines(&stderr, 1).concat())
            }
            Exit::Status(_) => "compile error",
            _ => "compile error: the compiler was stopped at its limits of 30 s and 2 GB",
        };
        let stderr = show::first_lines(&stderr, COMPILER_LINES);
        Ok(Some(Failure { stderr, ..Verdict::CompileError.because(sentence) }))
    }

    /// The full name of a class that was built. Its folders are its package.
    fn class(&self, name: &str) -> Option<String> {
        let mut files = WalkDir::new(self.folder).into_iter().flatten();
        let file = files.find(|file| *file.file_name() == *format!("{name}.class"))?;
        let class = file.path().strip_prefix(self.folder).ok()?.with_extension("");
        Some(class.to_str()?.replace(path::is_separator, "."))
    }

    fn words(&self, template: &str, source: &str, class: &str) -> Vec<OsString> {
        // Garbage is collected when the heap is full, so that must come before the limit.
        let limit = self.language.megabytes(self.megabytes);
        let heap = limit.saturating_sub(BESIDE_HEAP).max(limit / 2).min(LARGEST_HEAP);
        let filled = |word| match word {
            "PROGRAM" => self.folder.join("main").with_extension(env::consts::EXE_EXTENSION).into(),
            "SOURCE" => source.into(),
            "CLASS" => class.into(),
            "HEAP" => format!("-Xmx{heap}m").into(),
            "PYTHON" => platform::PYTHON.into(),
            "STACK" => platform::STACK_FLAG.into(),
            _ => OsString::from(word),
        };
        template.split(' ').map(filled).filter(|word| !word.is_empty()).collect()
    }
}
