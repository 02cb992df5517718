//! Two threads that read the next rows of a file, at their offsets.
//!
//! They expect those to look like the last row. From the first that does not, the rows are read as
//! usual, so results and errors are the same with and without the threads.

use std::fs::File;
use std::io;
use std::sync::Mutex;

use super::lines::{CHUNK, RestOfFile};
use super::pattern::Pattern;
use crate::kernel::Packed;
use crate::threads::{self, lock};

/// Packs rows of this many `columns` into `words`. Returns how many had the pattern.
pub fn read_rows(rest: &RestOfFile, pattern: &Pattern, columns: usize, words: &mut [u64]) -> usize {
    let (stride, line_bytes) = (columns.div_ceil(64), pattern.length() + rest.line_end.len());
    let (rows, rows_at_once) = (words.len() / stride, CHUNK.div_ceil(line_bytes));
    // Whichever thread is free takes the next chunk, so neither waits for the other.
    let chunks = Mutex::new(words.chunks_mut(rows_at_once * stride).enumerate());
    let next_chunk = || lock(&chunks).next();
    let read_chunks = || {
        let (mut buffer, mut walls) = (vec![0; rows_at_once * line_bytes], vec![0; stride]);
        while let Some((index, words)) = next_chunk() {
            let (top, text) =
                (index * rows_at_once, &mut buffer[..words.len() / stride * line_bytes]);
            let pack = |(line, open): (&[u8], &mut [u64])| {
                let mut row = Packed { columns, open, walls: &mut walls };
                line.strip_suffix(rest.line_end).is_some_and(|text| pattern.pack(text, &mut row))
            };
            let is_regular = read_at(&rest.file, text, rest.offset + (top * line_bytes) as u64)
                .is_ok()
                && text.chunks(line_bytes).zip(words.chunks_mut(stride)).all(pack);
            if !is_regular {
                // The other thread need not go on either.
                while next_chunk().is_some() {}
                return top;
            }
        }
        rows
    };
    let [one, other] = threads::join(read_chunks, read_chunks);
    one.min(other)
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
