//! Command lines for the user to copy.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use super::language::Language;
use crate::cli::platform::quoted;
use crate::cli::report::note;

/// For words that were taken for files.
pub const NEEDS_DASHES: &str = "help: if this is a command, put `--` before it";

/// A command line of `bishops`.
pub fn offered(subcommand: &str, parts: &[&[String]]) -> String {
    format!("bishops {subcommand} {}", line(&parts.concat()))
}

/// A name that begins with `-` would be taken for a flag.
pub fn path_word(path: &Path) -> String {
    let path = path.to_string_lossy();
    if path.starts_with('-') { format!("./{path}") } else { path.into_owned() }
}

/// What to type instead, if the command names a source file or a program in this folder, or is a
/// whole command line in quotes.
pub fn probably_meant(words: &[OsString]) -> Option<String> {
    let words = lossy(words);
    let (name, path) = (words.first()?, Path::new(words.first()?));
    if name.trim().contains(' ') && !path.exists() {
        let words = line(&[&shlex::split(name)?, &words[1..]].concat());
        Some(format!("end the command with `-- {words}`, with no quotes around it"))
    } else if Language::of_file(path).is_some() {
        Some(format!("a source file needs no `--`: end the command with `{}`", quoted(name)))
    } else {
        is_bare_and_here(path).then(|| format!("end the command with `-- ./{}`", line(&words)))
    }
}

/// `-- test` runs the system's `test`, even if the student has built one.
pub fn note_namesake(words: &[OsString]) {
    let Some(name) = words.first().map(Path::new).filter(|it| is_bare_and_here(it)) else { return };
    let folders = env::var_os("PATH").unwrap_or_default();
    let found = env::split_paths(&folders).map(|folder| folder.join(name)).find(|it| it.is_file());
    if let Some(other) = found.filter(|it| it.canonicalize().ok() != name.canonicalize().ok()) {
        let [other, ours] = [&other, &Path::new(".").join(name)].map(|it| quoted(&path_word(it)));
        note(format_args!("note: this runs {other}; for the one in this folder, write {ours}"));
    }
}

fn is_bare_and_here(path: &Path) -> bool {
    path.components().count() == 1 && path.is_file()
}

pub fn lossy(words: &[OsString]) -> Vec<String> {
    words.iter().map(|word| word.to_string_lossy().into_owned()).collect()
}

fn line(words: &[String]) -> String {
    words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" ")
}
