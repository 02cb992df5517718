//! What the reader took a paste for, as a sentence.

use std::fmt;

use super::decide::{Frame, Look};
use crate::board::{Board, Size, counted};
use crate::escape::clipped;
use crate::formats::read::text::LineRange;

/// The most runs of skipped lines that are named.
const MOST_RUNS: usize = 4;

/// A board, and how it was read.
pub struct Pasted {
    pub board: Board,
    pub guess: Guess,
}

impl Pasted {
    /// A board on these `lines`, with nothing else to tell yet.
    pub fn new(board: Board, lines: LineRange) -> Self {
        Self { guess: Guess { size: board.size(), lines, ..Guess::default() }, board }
    }
}

#[derive(Default)]
pub struct Guess {
    pub size: Size,
    pub lines: LineRange,
    /// Whether all of those lines are in a judge's layout.
    pub is_in_layout: bool,
    /// What its rows look like, if it has no size or could pass for a row.
    pub look: Option<Look>,
    pub frame: Frame,
    /// The comment marks before each row.
    pub marks: String,
    /// The lines that were skipped, in order.
    pub skipped: Vec<u64>,
    /// The answers that were pasted below it: one for each board since the last such answers.
    pub answers: Vec<usize>,
}

impl Guess {
    /// Whether anything was guessed at all.
    pub fn is_worth_telling(&self) -> bool {
        !self.is_in_layout || !self.skipped.is_empty() || !self.answers.is_empty()
    }

    /// Whether something that could be cells was taken for something else.
    pub fn may_lose_cells(&self) -> bool {
        let is_row_taken_for_size = self.look.is_some_and(|look| look.size != self.size);
        let has_skipped = !self.skipped.is_empty() || !self.marks.is_empty();
        is_row_taken_for_size || has_skipped || self.frame.is_table()
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "read {} as a {} board", named(&[self.lines]), self.size)?;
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
        let mut skipped = self.skipped.clone();
        skipped.retain(|&line| Some(line) != self.frame.header);
        let runs = skipped.chunk_by(|line, next| line + 1 == *next);
        let runs: Vec<_> =
            runs.map(|run| LineRange { first: run[0], last: run[run.len() - 1] }).collect();
        if !runs.is_empty() {
            let more = if runs.len() > MOST_RUNS { " and more" } else { "" };
            write!(f, "; skipped {}{more}", named(&runs[..runs.len().min(MOST_RUNS)]))?;
        }
        Ok(())
    }
}

/// "line 1", or "lines 1-3, 7".
fn named(runs: &[LineRange]) -> String {
    let name = |&LineRange { first, last }: &LineRange| {
        if first == last { format!("{first}") } else { format!("{first}-{last}") }
    };
    let names = runs.iter().map(name).collect::<Vec<_>>().join(", ");
    let is_one_line = matches!(runs, [only] if only.first == only.last);
    format!("{} {names}", if is_one_line { "line" } else { "lines" })
}
