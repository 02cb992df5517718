//! Tells whether a program may have crashed because the sandbox refused it something.
//!
//! The kernel does not tell us what it has refused. So we go by the program's last words, or for C
//! and C++ by its source. If this is wrong, a person looks at a program that would have got a zero.

use std::fs;

use super::program::Program;
use crate::escape::shown_line;

/// How the runtimes name the two errors that the sandbox gives.
const MESSAGES: [&str; 9] = [
    "Permission denied",
    "permission denied",
    "PermissionDenied",
    "AccessDeniedException",
    "EACCES",
    "Function not implemented",
    "function not implemented",
    "ENOSYS",
    "Invalid cross-device link",
];

/// In the sandbox these give a null pointer, and C crashes on that without a word.
const REFUSED_IN_C: [&str; 6] =
    ["tmpfile(", "tmpnam(", "popen(", "shm_open(", "sem_open(", "\"/tmp/"];

/// What a program that has crashed was refused, in its own words.
pub fn find(program: &Program, stderr: &str) -> Option<String> {
    let sources = &program.build().filter(|_| program.is_sandboxed())?.sources;
    let is_refusal = |line: &&str| MESSAGES.iter().any(|message| line.contains(message));
    if let Some(line) = stderr.lines().find(is_refusal) {
        return Some(shown_line(line.trim()));
    }
    if !sources.language.tool.has_sanitizers() {
        return None;
    }
    sources.files().find_map(|file| {
        let bytes = fs::read(&file.path).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        let used = REFUSED_IN_C.iter().find(|call| text.contains(*call))?;
        Some(format!("it uses `{}`", used.trim_matches(['(', '"'])))
    })
}
