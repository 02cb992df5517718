//! What a POSIX shell does for us, and how to write for one.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use rustix::fs::{Access, access};

use crate::escape::is_unsafe;

pub const PYTHON: &str = "python3";
/// The stack is raised when a program starts, not when it is linked.
pub const STACK_FLAG: &str = "";

/// The shell has expanded any patterns.
pub fn expand_patterns(paths: &[PathBuf]) -> Vec<PathBuf> {
    paths.to_vec()
}

/// On some disks every file may be executed, so it must also be a script with `#!`, or no text.
pub fn is_executable(path: &Path) -> bool {
    let mut start = [1; 16];
    let is_read = File::open(path).and_then(|mut file| file.read(&mut start)).is_ok();
    is_read
        && access(path, Access::EXEC_OK).is_ok()
        && (start.starts_with(b"#!") || start.contains(&0))
}

/// A word as a POSIX shell reads it, with no control character left in it.
pub fn quoted(word: &str) -> String {
    match shlex::try_quote(word) {
        Ok(quoted) if !word.contains(is_unsafe) => quoted.into_owned(),
        _ => format!("$'{}'", word.as_bytes().escape_ascii()),
    }
}
