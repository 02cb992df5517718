//! The fast path. Once a row has shown how rows are written, the kernel packs those that follow
//! straight from the input's buffer. Any other line goes back to the lexer, which alone finds
//! errors.

use std::io::Read;

use super::ahead::Stretch;
use super::paste::lex::{Phrase, Phrases};
use super::paste::rows::Rows;
use super::pattern::Pattern;
use crate::board::Cell;
use crate::board::bits::BLOCK_ROWS;
use crate::read::error::{Cause, ReadError};
use crate::read::lines::{Loan, TextReader};
use crate::threads;

/// Fewer bytes than this are not worth a second thread.
const MIN_STRETCH: usize = 1 << 20;
/// Stretches are long, as a new thread takes a while to get a core of its own,
/// but not so long that progress would go unseen.
const MAX_STRETCH: usize = 256 << 20;

/// Reads the row `first` and those after it that are written like it, up to `most` rows in all.
pub fn read_like(
    first: Phrase,
    rows: &mut Rows,
    phrases: &mut Phrases<impl Read>,
    most: usize,
) -> Result<(), ReadError> {
    let pattern = Pattern::of(first.line.text.as_bytes(), rows.rules, &mut rows.row);
    let is_whole_line = first.span.start == 0 && !rows.has_index;
    rows.read(first)?;
    let Some(mut pattern) = pattern.filter(|_| is_whole_line && phrases.is_between_lines()) else {
        return Ok(());
    };
    let reader = &mut phrases.reader;
    while rows.count() < most {
        if read_one(&pattern, rows, reader)? {
            if rows.has_size {
                read_two_stretches(&pattern, rows, reader, most)?;
            }
            continue;
        }
        // With a size to check against, blank lines and the spaces around a row do not matter.
        let adapt = |text: &[u8]| {
            let Some(other) = Pattern::of(text, rows.rules, &mut rows.row) else {
                return text.is_empty();
            };
            pattern = other;
            true
        };
        if !(rows.has_size && reader.next_line_is(adapt)?) {
            break;
        }
        // An empty line is passed over here. A row stays for the next round.
        reader.take_if(0, |_| true)?;
    }
    Ok(())
}

/// Reads the next line, if it is a row in this pattern.
fn read_one(
    pattern: &Pattern,
    rows: &mut Rows,
    reader: &mut TextReader<impl Read>,
) -> Result<bool, ReadError> {
    let is_taken = reader.take_if(pattern.length(), |text| pattern.pack(text, &mut rows.row))?;
    if is_taken && let Err(error) = rows.board.push(&rows.row) {
        return Err(reader.error_at_last(pattern.length(), Cause::Size(error)));
    }
    Ok(is_taken)
}

/// Reads a stretch of rows, while a second thread reads the stretch after it.
/// Does nothing unless the input is a large file.
fn read_two_stretches(
    pattern: &Pattern,
    rows: &mut Rows,
    reader: &mut TextReader<impl Read>,
    most: usize,
) -> Result<(), ReadError> {
    let (ours, theirs) = share_rows(rows.count(), most, MAX_STRETCH / pattern.length());
    // A board with walls takes far longer to solve than to read.
    if theirs * pattern.length() < MIN_STRETCH || rows.rules.allows(Cell::Wall) {
        return Ok(());
    }
    let Some(Loan { file, offset, line_end }) = reader.take_file()? else { return Ok(()) };
    let columns = rows.row.columns;
    let mut stretch =
        Stretch { start: offset, rows: theirs, columns, pattern: pattern.clone(), line_end };
    stretch.start += (ours * stretch.line_bytes()) as u64;

    let read_ours = || {
        for _ in 0..ours {
            if !read_one(pattern, rows, reader)? {
                return Ok(false);
            }
        }
        Ok::<_, ReadError>(true)
    };
    let (were_regular, below) = threads::join(read_ours, || stretch.read(&file));
    // After a lost bet the file is not handed back, so no more are made.
    if let (true, Some(below)) = (were_regular?, below)
        && reader.skip(file, stretch.start, theirs, stretch.line_bytes())?
    {
        rows.board.append(below);
    }
    Ok(())
}

/// How many of the next rows this thread reads, and how many after those the second one reads.
///
/// The second thread hands over whole blocks, so its rows must begin where a block begins. With 2
/// of 10,000 rows read, the middle is row 5,001 and the nearest block begins at row 5,120:
///
/// ```text
/// | 2 read | 5,118 for this thread | 4,880 for the second |
/// ```
fn share_rows(read: usize, total: usize, longest: usize) -> (usize, usize) {
    let middle = read + ((total - read) / 2).min(longest);
    let nearest_block = (middle + BLOCK_ROWS / 2) / BLOCK_ROWS * BLOCK_ROWS;
    let border = nearest_block.max(read.next_multiple_of(BLOCK_ROWS));
    let ours = border - read;
    (ours, total.saturating_sub(border).min(ours + BLOCK_ROWS))
}
