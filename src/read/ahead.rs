//! A second thread that reads rows further down a file.
//!
//! It only bets that they look like the last row. Where it loses, the rows are read as usual,
//! so results and errors are the same with and without it.

use std::fs::File;
use std::io;

use super::lines::CHUNK;
use super::pattern::Pattern;
use crate::board::{Board, Row};

/// Some rows that may stand in a file.
pub struct Stretch {
    /// The offset of the first.
    pub start: u64,
    pub rows: usize,
    pub columns: usize,
    pub pattern: Pattern,
    pub line_end: &'static [u8],
}

impl Stretch {
    pub fn line_bytes(&self) -> usize {
        self.pattern.length() + self.line_end.len()
    }

    /// The rows, if all of them are there and have the pattern.
    pub fn read(&self, file: &File) -> Option<Board> {
        let (mut board, mut row) = (Board::without_rows(self.columns), Row::new(self.columns));
        let lines_at_once = CHUNK.div_ceil(self.line_bytes());
        let mut buffer = vec![0; lines_at_once * self.line_bytes()];
        while board.rows() < self.rows {
            let chunk =
                &mut buffer[..lines_at_once.min(self.rows - board.rows()) * self.line_bytes()];
            read_at(file, chunk, self.start + (board.rows() * self.line_bytes()) as u64).ok()?;
            for line in chunk.chunks(self.line_bytes()) {
                self.pattern.pack(line.strip_suffix(self.line_end)?, &mut row).then_some(())?;
                board.push(&row).ok()?;
            }
        }
        Some(board)
    }
}

#[cfg(unix)]
fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<()> {
    std::os::unix::fs::FileExt::read_exact_at(file, buffer, offset)
}

/// Elsewhere, reading at an offset would move the first thread's position.
#[cfg(not(unix))]
fn read_at(_: &File, _: &mut [u8], _: u64) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
