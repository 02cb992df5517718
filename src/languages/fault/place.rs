//! Finds the places in the student's files that a text speaks of.

use std::fs;

use crate::languages::sources::{SourceFile, Sources};

#[derive(Clone, Copy)]
pub struct SourcePlace<'a> {
    pub file: &'a SourceFile,
    /// It counts from 1.
    pub line: usize,
}

impl SourcePlace<'_> {
    pub fn code(self) -> Vec<u8> {
        let bytes = fs::read(&self.file.path).unwrap_or_default();
        bytes.split(|&byte| byte == b'\n').nth(self.line - 1).unwrap_or_default().to_vec()
    }

    /// Whether the file has that line, and every tool counts its lines as we do.
    fn is_sure(self) -> bool {
        let bytes = fs::read(&self.file.path).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
        let has_other_line_ends = text.contains(['\r', '\u{2028}', '\u{2029}']);
        self.line <= text.lines().count() && !has_other_line_ends
    }

    fn is_same(self, other: Self) -> bool {
        self.file.name == other.file.name && self.line == other.line
    }
}

/// The places that `text` names, in its order. Those in libraries are left out.
pub fn all_in<'a>(text: &str, sources: &'a Sources) -> Vec<SourcePlace<'a>> {
    let place_in = |line: &str| {
        let line = line.replace('\\', "/").replace("file://", "").replace(" ./", " ");
        let in_file = |file: &'a SourceFile| {
            Some(SourcePlace { file, line: line_number(&line, &file.name)? })
        };
        // Java names no folders, so two files may fit.
        let mut places = sources.files().filter_map(in_file);
        places.next().filter(|place| places.next().is_none() && place.is_sure())
    };
    // A student may call a file `Stack.java` too.
    let is_in_java = |line: &&str| line.trim_start().starts_with("at java.");
    text.lines().filter(|line| !is_in_java(line)).filter_map(place_in).collect()
}

/// The place that comes most often. In a recursion, that is the call.
pub fn most_frequent<'a>(places: &[SourcePlace<'a>]) -> Option<SourcePlace<'a>> {
    let count = |place: &SourcePlace| places.iter().filter(|other| other.is_same(*place)).count();
    places.iter().copied().max_by_key(count)
}

/// The number in `main.c:7`, or in Python's `"main.py", line 7`.
fn line_number(line: &str, name: &str) -> Option<usize> {
    // Java leaves out the folders.
    let name = if name.ends_with(".java") { name.rsplit('/').next()? } else { name };
    line.match_indices(name).find_map(|(start, _)| {
        let is_whole_name = start == 0 || line[..start].ends_with([' ', '(', '"']);
        let after = &line[start + name.len()..];
        let number = after.strip_prefix(':').or(after.strip_prefix("\", line "))?;
        first_number(number).filter(|&number| is_whole_name && number > 0)
    })
}

/// The number with which a text begins.
pub fn first_number(text: &str) -> Option<usize> {
    text.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
}

/// What stands after the first `start`, up to the next `end`.
pub fn between<'t>(text: &'t str, start: &str, end: &str) -> Option<&'t str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}
