//! What a POSIX shell does for us, and how to write for one.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use rustix::fs::{Access, access};

use crate::escape::is_unsafe;

pub const PYTHON: &str = "python3";
/// Linux raises the stack when a program starts. macOS allows only 64 MB that way, but 512 MB when
/// the program is linked.
pub const STACK_FLAG: Option<&str> =
    if cfg!(target_os = "macos") { Some("-Wl,-stack_size,0x20000000") } else { None };
/// The same for `rustc`, as sets of flags to try.
pub const RUST_STACK_FLAGS: &[&[&str]] =
    if cfg!(target_os = "macos") { &[&["-Clink-arg=-Wl,-stack_size,0x20000000"]] } else { &[&[]] };

/// The shell has expanded any patterns.
pub fn expand_patterns(paths: &[PathBuf]) -> Vec<PathBuf> {
    paths.to_vec()
}

/// On some disks every file may be executed. So it must also be a script with `#!`, or be binary.
pub fn is_executable(path: &Path) -> bool {
    let mut buffer = [0; 16];
    let Ok(length) = File::open(path).and_then(|mut file| file.read(&mut buffer)) else {
        return false;
    };
    let is_script = buffer.starts_with(b"#!");
    let is_binary = buffer[..length].contains(&0);
    (is_script || is_binary) && access(path, Access::EXEC_OK).is_ok()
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
