//! Help for a command after `--` that does not do what the user meant.

use std::ffi::OsString;
use std::path::Path;

use super::offer::{path_word, shell_line};
use super::platform::quoted;
use crate::languages::table::Language;

/// For words that were taken for files.
pub const NEEDS_DASHES: &str = "help: if this is a command, put `--` before it";

/// What to type instead, if the command names a source file or a program in this folder, or is a
/// whole command line in quotes.
pub fn probably_meant(words: &[OsString]) -> Option<String> {
    let words = lossy(words);
    let (first, arguments) = words.split_first()?;
    let path = Path::new(first);
    if first.trim().contains(' ') && !path.exists() {
        let mut meant = shlex::split(first)?;
        meant.extend_from_slice(arguments);
        Some(format!("end the command with `-- {}`, with no quotes around it", shell_line(&meant)))
    } else if Language::of_file(path).is_some() {
        Some(format!("a source file needs no `--`: end the command with `{}`", quoted(first)))
    } else if is_bare_name_of_file_here(path) {
        Some(format!("end the command with `-- ./{}`", shell_line(&words)))
    } else {
        None
    }
}

/// A note for `-- test`, which runs the system's `test` even if the student has built one.
pub fn about_namesake(words: &[OsString]) -> Option<String> {
    let name = Path::new(words.first()?);
    if !is_bare_name_of_file_here(name) {
        return None;
    }
    let on_path = which::which(name).ok()?;
    if on_path.canonicalize().ok() == name.canonicalize().ok() {
        return None;
    }
    let other = quoted(&path_word(&on_path));
    let here = quoted(&path_word(&Path::new(".").join(name)));
    Some(format!("note: this runs {other}; for the one in this folder, write {here}"))
}

fn is_bare_name_of_file_here(path: &Path) -> bool {
    path.components().count() == 1 && path.is_file()
}

pub fn lossy(words: &[OsString]) -> Vec<String> {
    words.iter().map(|word| word.to_string_lossy().into_owned()).collect()
}
