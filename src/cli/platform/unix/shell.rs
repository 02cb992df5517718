//! What a POSIX shell does for us, and how to write for one.

use std::path::PathBuf;

use crate::escape::is_unsafe;

/// The shell has expanded any patterns.
pub fn expand_patterns(paths: &[PathBuf]) -> Vec<PathBuf> {
    paths.to_vec()
}

/// A word as a POSIX shell reads it, with no control character left in it.
pub fn quoted(word: &str) -> String {
    match shlex::try_quote(word) {
        Ok(quoted) if !word.contains(is_unsafe) => quoted.into_owned(),
        _ => format!("$'{}'", word.as_bytes().escape_ascii()),
    }
}

/// A command that prints these lines.
pub fn printing(lines: &[String]) -> String {
    let words: Vec<_> = lines.iter().map(|line| quoted(line)).collect();
    format!(r"printf '%s\n' {}", words.join(" "))
}
