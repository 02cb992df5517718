//! A board that shows every cell, read row by row.
//!
//! Once a row has shown how rows are written, the kernel packs those that follow straight from the
//! input's buffer.

use std::io::Read;

use super::ahead;
use super::error::{Cause, ReadError};
use super::lines::{TextLines, words};
use super::pattern::Pattern;
use crate::board::{Board, Row};
use crate::problem::{Rules, is_blank};

/// Fewer bytes than this are not worth a second thread.
const MIN_STRETCH: usize = 2 << 20;
/// Stretches are long, as a new thread takes a while to get a core of its own,
/// but not so long that progress would go unseen.
const MAX_STRETCH: usize = 256 << 20;

pub struct Grid {
    pub board: Board,
    /// The row that is being read.
    pub row: Row,
    /// How many rows the board has, if a size has told it.
    pub rows: Option<usize>,
}

/// Whether `text` is a row of this many cells, with blank space between all of them or none.
pub fn is_row(text: &str, rules: &Rules, columns: usize) -> bool {
    let words = words(text).count();
    (words == 1 || words == columns)
        && symbols(text).count() == columns
        && symbols(text).all(|symbol| rules.cell(symbol).is_some())
}

fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&character| !is_blank(character))
}

impl Grid {
    pub fn new(rows: Option<usize>, columns: usize) -> Self {
        Self { board: Board::without_rows(columns), row: Row::new(columns), rows }
    }

    pub fn is_whole(&self) -> bool {
        self.rows == Some(self.board.rows())
    }

    /// Reads rows, as long as the lines hold only cells and blank space.
    pub fn read_plain_rows(
        &mut self,
        lines: &mut TextLines<impl Read>,
        rules: &Rules,
    ) -> Result<(), ReadError> {
        while !self.is_whole() && lines.skip_blanks(false)? {
            let Some(text) = lines.peek()? else { break };
            let pattern = Pattern::of(text.as_bytes(), b" \t", rules, &mut self.row);
            if pattern.is_none() {
                if !is_row(text, rules, self.row.columns) {
                    break;
                }
                for (column, cell) in symbols(text).filter_map(|it| rules.cell(it)).enumerate() {
                    self.row.set(column, cell);
                }
            }
            let length = text.len();
            lines.take(length);
            self.push(lines)?;
            if let Some(pattern) = pattern {
                self.read_rows_like(&pattern, lines)?;
            }
        }
        Ok(())
    }

    /// Reads rows, as long as the lines have this pattern.
    pub fn read_rows_like(
        &mut self,
        pattern: &Pattern,
        lines: &mut TextLines<impl Read>,
    ) -> Result<(), ReadError> {
        while !self.is_whole() && self.read_row(pattern, lines)? {
            self.read_stretch(pattern, lines)?;
        }
        Ok(())
    }

    /// Reads the next line, if it is a row in this pattern.
    fn read_row(
        &mut self,
        pattern: &Pattern,
        lines: &mut TextLines<impl Read>,
    ) -> Result<bool, ReadError> {
        let is_taken =
            lines.take_if(pattern.length(), |text| pattern.pack(text, &mut self.row.packed()))?;
        if is_taken {
            self.push(lines)?;
        }
        Ok(is_taken)
    }

    fn push(&mut self, lines: &TextLines<impl Read>) -> Result<(), ReadError> {
        let pushed = self.board.push(&self.row);
        pushed.map_err(|error| ReadError::at(lines.taken(), "", 0, Cause::Size(error)))
    }

    /// Reads a stretch of rows like the last, with two threads. Does nothing unless the input is a large file.
    fn read_stretch(
        &mut self,
        pattern: &Pattern,
        lines: &mut TextLines<impl Read>,
    ) -> Result<(), ReadError> {
        // A board with walls takes far longer to solve than to read.
        let has_walls = pattern.has_walls() || self.board.has_walls();
        let Some(height) = self.rows.filter(|_| !has_walls) else { return Ok(()) };
        let bytes_left = (height - self.board.rows()) * pattern.length();
        if bytes_left < MIN_STRETCH {
            return Ok(());
        }
        // The whole board gets its memory now, so a size must not be a mere claim.
        let Some(rest) = lines.rest_of_file(bytes_left as u64)? else { return Ok(()) };
        let rows = bytes_left.min(MAX_STRETCH) / pattern.length();
        let read = |words: &mut _| ahead::read_rows(&rest, pattern, self.row.columns, words);
        let regular = self.board.push_rows(rows, height, read);
        lines.skip(&rest, regular, pattern.length())?;
        // A file with one irregular row may have many, and each would waste the threads' work.
        if regular < rows {
            lines.file = None;
        }
        Ok(())
    }
}
