//! One file's line in the table of a class. Every format prints it from here.

use std::path::Path;

use super::marks::Judged;
use crate::cli::marking::Verdict;
use crate::cli::platform::Usage;

pub struct Row {
    pub program: String,
    pub verdict: Verdict,
    /// The first case that failed.
    pub case: Option<String>,
    /// The most that any case used.
    pub usage: Usage,
}

impl Row {
    pub fn of(path: &Path, judged: &Judged) -> Self {
        let program = path.to_string_lossy().into_owned();
        let mut row =
            Self { program, verdict: judged.verdict(), case: None, usage: Usage::default() };
        if let Judged::Ran(marks) = judged {
            row.case = marks.failures().next().map(|first| first.case.name());
            row.usage = marks.most_used();
        }
        row
    }
}
