//! What the reader took a paste for, as a sentence.

use std::fmt;

use super::decide::{Frame, Look};
use crate::board::{Size, counted};
use crate::escape::clipped;

/// The most runs of passed-over lines that are named.
const MOST_RUNS: usize = 4;

#[derive(Default)]
pub struct Guess {
    pub size: Size,
    /// The board's first line and its last.
    pub lines: [u64; 2],
    /// Whether all of those are in a judge's layout.
    pub is_in_layout: bool,
    /// What its rows look like, if it has no size or could pass for a row.
    pub look: Option<Look>,
    pub frame: Frame,
    /// The comment marks before each row.
    pub marks: String,
    /// The lines that were passed over, in order.
    pub passed: Vec<u64>,
    /// The answers that were pasted below it: one for each board since the last such answers.
    pub answers: Vec<usize>,
}

impl Guess {
    pub fn new(size: Size, lines: [u64; 2]) -> Self {
        Self { size, lines, ..Self::default() }
    }

    pub fn has_news(&self) -> bool {
        !self.is_in_layout || !self.passed.is_empty() || !self.answers.is_empty()
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "read {} as a {} board", named(&[&self.lines]), self.size)?;
        // `1 0` looks like a row of two, but was read as a size and one cell.
        if self.look.is_some_and(|look| look.size == self.size) {
            write!(f, " with no size")?;
        }
        if let Some(line) = self.frame.header {
            write!(f, "; line {line} is a header")?;
        }
        if self.frame.has_index {
            write!(f, "; the first column is an index")?;
        }
        if !self.marks.is_empty() {
            write!(f, "; `{}` before each row is a comment mark", clipped(&self.marks, 8))?;
        }
        if !self.answers.is_empty() {
            write!(f, "; found {} below it", counted(self.answers.len(), "answer"))?;
        }
        let mut passed = self.passed.clone();
        passed.retain(|&line| Some(line) != self.frame.header);
        let runs: Vec<_> = passed.chunk_by(|line, next| line + 1 == *next).collect();
        if !runs.is_empty() {
            let more = if runs.len() > MOST_RUNS { " and more" } else { "" };
            write!(f, "; passed over {}{more}", named(&runs[..runs.len().min(MOST_RUNS)]))?;
        }
        Ok(())
    }
}

/// "line 1", or "lines 1-3, 7".
fn named(runs: &[&[u64]]) -> String {
    let name = |run: &&[u64]| match (run[0], run[run.len() - 1]) {
        (first, last) if first == last => format!("{first}"),
        (first, last) => format!("{first}-{last}"),
    };
    let names = runs.iter().map(name).collect::<Vec<_>>().join(", ");
    format!("{} {names}", if names.contains([',', '-']) { "lines" } else { "line" })
}
