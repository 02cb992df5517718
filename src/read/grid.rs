//! A board that shows every cell, read row by row.
//!
//! Once a row has shown how rows are written, the kernel packs those that follow straight from the
//! input's buffer.

use std::io::Read;

use super::ahead::Stretch;
use super::error::{Cause, ReadError};
use super::lines::{Loan, TextLines};
use super::pattern::Pattern;
use crate::board::bits::BLOCK_ROWS;
use crate::board::{Board, Row};
use crate::problem::{Rules, is_blank};
use crate::threads;

/// Fewer bytes than this are not worth a second thread.
const MIN_STRETCH: usize = 1 << 20;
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

/// Whether `text` is a row of so many cells, with blank space between all of them or none.
pub fn is_row(text: &str, rules: &Rules, columns: usize) -> bool {
    let words = text.split(is_blank).filter(|word| !word.is_empty()).count();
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
            self.read_two_stretches(pattern, lines)?;
        }
        Ok(())
    }

    /// Reads the next line, if it is a row in this pattern.
    fn read_row(
        &mut self,
        pattern: &Pattern,
        lines: &mut TextLines<impl Read>,
    ) -> Result<bool, ReadError> {
        let is_taken = lines.take_if(pattern.length(), |text| pattern.pack(text, &mut self.row))?;
        if is_taken {
            self.push(lines)?;
        }
        Ok(is_taken)
    }

    fn push(&mut self, lines: &TextLines<impl Read>) -> Result<(), ReadError> {
        let pushed = self.board.push(&self.row);
        pushed.map_err(|error| ReadError::at(lines.taken(), "", 0, Cause::Size(error)))
    }

    /// Reads a stretch of rows, while a second thread reads the stretch after it.
    /// Does nothing unless the input is a large file.
    fn read_two_stretches(
        &mut self,
        pattern: &Pattern,
        lines: &mut TextLines<impl Read>,
    ) -> Result<(), ReadError> {
        // A board with walls takes far longer to solve than to read.
        let has_walls = pattern.has_walls() || self.board.has_walls();
        let rows_left = self.rows.map_or(0, |rows| rows - self.board.rows());
        if has_walls || rows_left * pattern.length() < MIN_STRETCH {
            return Ok(());
        }
        let (ours, theirs) =
            share_rows(self.board.rows(), rows_left, MAX_STRETCH / pattern.length());
        if theirs * pattern.length() < MIN_STRETCH {
            return Ok(());
        }
        let Some(Loan { file, offset, line_end }) = lines.lend_file()? else { return Ok(()) };
        let columns = self.row.columns;
        let mut stretch =
            Stretch { start: offset, rows: theirs, columns, pattern: pattern.clone(), line_end };
        stretch.start += (ours * stretch.line_bytes()) as u64;

        let read_ours = || {
            for _ in 0..ours {
                if !self.read_row(pattern, lines)? {
                    return Ok(false);
                }
            }
            Ok::<_, ReadError>(true)
        };
        let (were_regular, below) = threads::join(read_ours, || stretch.read(&file));
        // After a lost bet the file is not handed back, so no more are made.
        if let (true, Some(below)) = (were_regular?, below)
            && lines.skip(file, stretch.start, theirs, stretch.line_bytes())?
        {
            self.board.append(below);
        }
        Ok(())
    }
}

/// How many of the next rows this thread reads, and how many after those the second one reads.
///
/// The second thread hands over whole blocks, so its rows must begin where a block begins. With 2
/// of 10,000 rows read, the middle is row 5,001 and the nearest block begins at row 5,120:
///
/// ```text
/// | 2 read | 5,118 for this thread | 4,880 for the second |
/// ```
fn share_rows(read: usize, left: usize, longest: usize) -> (usize, usize) {
    let middle = read + (left / 2).min(longest);
    let nearest_block = (middle + BLOCK_ROWS / 2) / BLOCK_ROWS * BLOCK_ROWS;
    let border = nearest_block.max(read.next_multiple_of(BLOCK_ROWS));
    let ours = border - read;
    (ours, (read + left).saturating_sub(border).min(ours + BLOCK_ROWS))
}
