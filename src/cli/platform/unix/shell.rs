//! What a POSIX shell does for us, and how to write for one.

use std::path::PathBuf;

use crate::escape::is_unsafe;

pub const PYTHON: &str = "python3";

/// The shell has expanded any patterns.
pub fn expand_patterns(paths: &[PathBuf]) -> Vec<PathBuf> {
    paths.to_vec()
}

/// Runs a program on a file. Both are quoted already.
pub fn with_input(program: &str, file: &str) -> String {
    format!("{program} < {file}")
}

/// A word as a POSIX shell reads it, with no control character left in it.
pub fn quoted(word: &str) -> String {
    match shlex::try_quote(word) {
        Ok(quoted) if !word.contains(is_unsafe) => quoted.into_owned(),
        _ => format!("$'{}'", word.as_bytes().escape_ascii()),
    }
}
