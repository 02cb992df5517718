//! Lets two threads read the next rows of a large file, at their offsets.
//!
//! They expect those rows to look like the last one. From the first that does not, rows are read as
//! usual. So results and errors are the same with and without the threads.
//!
//! The usual reader and this one have the same open file, and so one position in it. Reading at an
//! offset leaves that position alone. Afterwards `skip` moves it, and the usual reader goes on there.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::Mutex;

use super::error::{Cause, ReadError};
use super::pattern::Pattern;
use super::text::{CHUNK, TextLines};
use crate::kernel::Packed;
use crate::threads::{self, lock};

/// The part of a file after the last row that was read.
pub struct RowsAhead<'a> {
    file: &'a File,
    /// Where the next row begins.
    offset: u64,
    /// How the last row was written, and how its line ended.
    pattern: &'a Pattern,
    line_end: &'static [u8],
    columns: usize,
}

impl<'a> RowsAhead<'a> {
    /// Call this right after `lines` has given a row. `None` if we cannot tell where that ended.
    pub fn find(
        file: &'a File,
        lines: &mut TextLines<impl Read>,
        pattern: &'a Pattern,
        columns: usize,
    ) -> Result<Option<Self>, ReadError> {
        let line_end = lines.finish_line_end()?;
        let read_so_far = (&*file).stream_position().ok();
        let offset = read_so_far.and_then(|bytes| bytes.checked_sub(lines.buffered() as u64));
        Ok(offset.map(|offset| Self { file, offset, pattern, line_end, columns }))
    }

    /// Whether the file really has this many more bytes.
    pub fn has(&self, bytes: usize) -> bool {
        self.file.metadata().is_ok_and(|file| file.len() >= self.offset + bytes as u64)
    }

    /// Fills `words` with rows. Returns how many of the first rows are sure to be right.
    pub fn read(&self, words: &mut [u64]) -> usize {
        let words_per_row = self.columns.div_ceil(64);
        let rows = words.len() / words_per_row;
        let rows_per_chunk = CHUNK.div_ceil(self.line_bytes());
        // Whichever thread is free takes the next chunk, so neither waits for the other.
        let chunks = Mutex::new(words.chunks_mut(rows_per_chunk * words_per_row).enumerate());
        let next_chunk = || lock(&chunks).next();
        let read_chunks = || {
            let mut buffer = vec![0; rows_per_chunk * self.line_bytes()];
            while let Some((index, words)) = next_chunk() {
                let first_row = index * rows_per_chunk;
                if !self.read_chunk(first_row, &mut buffer, words) {
                    // The other thread need not go on either.
                    while next_chunk().is_some() {}
                    return first_row;
                }
            }
            rows
        };
        let [one, other] = threads::join(read_chunks, read_chunks);
        one.min(other)
    }

    /// Moves `lines` past some `rows` that were read here.
    pub fn skip(&self, rows: usize, lines: &mut TextLines<impl Read>) -> Result<(), ReadError> {
        if rows == 0 {
            return Ok(());
        }
        // The last byte is read again, because it may be the CR of a CRLF.
        let last_byte = self.offset_of(rows) - 1;
        (&*self.file).seek(SeekFrom::Start(last_byte)).map_err(Cause::Io)?;
        lines.go_on_after(rows)
    }

    /// Fills `words` with the rows from `first_row` on. Tells whether they all have the pattern.
    fn read_chunk(&self, first_row: usize, buffer: &mut [u8], words: &mut [u64]) -> bool {
        let words_per_row = self.columns.div_ceil(64);
        let text = &mut buffer[..words.len() / words_per_row * self.line_bytes()];
        if read_at(self.file, text, self.offset_of(first_row)).is_err() {
            return false;
        }
        // The pattern has no walls, so these stay empty.
        let mut walls = vec![0; words_per_row];
        for (line, open) in text.chunks(self.line_bytes()).zip(words.chunks_mut(words_per_row)) {
            let Some(cells) = line.strip_suffix(self.line_end) else { return false };
            let mut row = Packed { columns: self.columns, open, walls: &mut walls };
            if !self.pattern.pack(cells, &mut row) {
                return false;
            }
        }
        true
    }

    fn line_bytes(&self) -> usize {
        self.pattern.length() + self.line_end.len()
    }

    fn offset_of(&self, row: usize) -> u64 {
        self.offset + (row * self.line_bytes()) as u64
    }
}

#[cfg(unix)]
fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<()> {
    std::os::unix::fs::FileExt::read_exact_at(file, buffer, offset)
}

/// Elsewhere, reading at an offset would move the file's position.
#[cfg(not(unix))]
fn read_at(_: &File, _: &mut [u8], _: u64) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
