//! Cuts an input into numbered lines. A line ends with LF, CRLF or CR.
//!
//! After a CR we do not look for an LF at once, because a person at a terminal may not have typed
//! any more. That LF is skipped when the next line is asked for.

use std::io::Read;

use memchr::memchr2;

use super::buffer::Buffer;
use super::line::TextLine;
use crate::formats::read::error::{Cause, ReadError};

/// A longer line cannot be peeked at, and may be taken in pieces.
const LONG_LINE: usize = 256 << 10;
/// A longer line is an error, unless it is taken in pieces.
const LONGEST_LINE: usize = 16 << 20;

/// A value, and the number of bytes that it was written with.
pub struct Parsed<T> {
    pub value: T,
    pub length: usize,
}

pub struct TextLines<R> {
    buffer: Buffer<R>,
    /// The number of the last line that was taken.
    taken: u64,
    /// Whether that line ended with a CR, and we have not looked at the next byte yet.
    is_after_cr: bool,
    /// The characters of the current line that were given in earlier pieces.
    columns_given: usize,
}

impl<R: Read> TextLines<R> {
    pub fn new(input: R) -> Self {
        Self { buffer: Buffer::new(input), taken: 0, is_after_cr: false, columns_given: 0 }
    }

    pub fn next(&mut self) -> Result<Option<TextLine>, ReadError> {
        self.next_piece(|_, _| None)
    }

    /// The next line, or a piece of it if it is long.
    ///
    /// `cut(line, from)` may give the length of that piece, by looking at the bytes from `from` on.
    pub fn next_piece(
        &mut self,
        cut: impl Fn(&[u8], usize) -> Option<usize>,
    ) -> Result<Option<TextLine>, ReadError> {
        let length = self.find_line_end(cut)?;
        let unused = self.buffer.unused();
        if unused.is_empty() {
            return Ok(None);
        }
        // The strict check is by far the quicker, so it comes first.
        let text = match str::from_utf8(&unused[..length]) {
            Ok(text) => text.to_owned(),
            Err(_) => String::from_utf8_lossy(&unused[..length]).into_owned(),
        };
        let line = TextLine { number: self.taken + 1, text, columns_before: self.columns_given };
        let is_last_piece = matches!(unused.get(length), None | Some(b'\n' | b'\r'));
        if is_last_piece {
            self.take(length);
        } else {
            self.buffer.consume(length);
            self.columns_given += line.text.chars().count();
        }
        Ok(Some(line))
    }

    /// The next line, unless it is long or is not UTF-8. It is not taken.
    pub fn peek(&mut self) -> Result<Option<&str>, ReadError> {
        let length = self.find_line_end(cut_at_once)?;
        let unused = self.buffer.unused();
        if unused.is_empty() || length >= LONG_LINE {
            return Ok(None);
        }
        Ok(str::from_utf8(&unused[..length]).ok())
    }

    /// Takes the next line, which has `length` bytes, and the first byte of its line end.
    pub fn take(&mut self, length: usize) {
        self.is_after_cr = self.buffer.unused().get(length) == Some(&b'\r');
        self.buffer.consume(length + 1);
        self.taken += 1;
        self.columns_given = 0;
    }

    /// Takes the next line if it has `length` bytes and `accept` agrees. `accept` must refuse any
    /// line end. This spares regular rows the search for their end, and a copy.
    pub fn take_if(
        &mut self,
        length: usize,
        accept: impl FnOnce(&[u8]) -> bool,
    ) -> Result<bool, ReadError> {
        self.finish_line_end()?;
        if self.buffer.unused().len() <= length {
            self.find_line_end(cut_at_once)?;
        }
        let unused = self.buffer.unused();
        let ends_there = matches!(unused.get(length), Some(b'\n' | b'\r'));
        let is_accepted = ends_there && accept(&unused[..length]);
        if is_accepted {
            self.take(length);
        }
        Ok(is_accepted)
    }

    /// Takes the next line if `read` finds a value that fills it, and returns that value. `read` gets
    /// the bytes that are at hand, and tells how many of them it has used.
    pub fn take_value<T>(
        &mut self,
        read: impl FnOnce(&[u8]) -> Option<Parsed<T>>,
    ) -> Result<Option<T>, ReadError> {
        self.finish_line_end()?;
        let unused = self.buffer.unused();
        let fills_line =
            |parsed: &Parsed<T>| matches!(unused.get(parsed.length), Some(b'\n' | b'\r'));
        let Some(parsed) = read(unused).filter(fills_line) else { return Ok(None) };
        self.take(parsed.length);
        Ok(Some(parsed.value))
    }

    /// Takes the LF of a CRLF, and returns how the line that was just taken ended.
    pub fn finish_line_end(&mut self) -> Result<&'static [u8], ReadError> {
        if !self.is_after_cr {
            return Ok(b"\n");
        }
        self.is_after_cr = false;
        if self.buffer.unused().is_empty() {
            self.buffer.fill()?;
        }
        if !self.buffer.unused().starts_with(b"\n") {
            return Ok(b"\r");
        }
        self.buffer.consume(1);
        Ok(b"\r\n")
    }

    /// Goes on after someone else has read some `lines` of the input. They have left it at the last
    /// byte of the last line's end.
    pub fn go_on_after(&mut self, lines: usize) -> Result<(), ReadError> {
        self.buffer.clear();
        self.buffer.fill()?;
        self.take(0);
        self.taken += lines as u64 - 1;
        Ok(())
    }

    /// The number of the last line that was taken.
    pub fn taken(&self) -> u64 {
        self.taken
    }

    /// Whether an LF would now be part of the last line's end.
    pub fn is_after_cr(&self) -> bool {
        self.is_after_cr
    }

    /// The number of bytes that have been read from the input, but not taken.
    pub fn buffered(&self) -> usize {
        self.buffer.unused().len()
    }

    /// Whether the input has given its last byte.
    pub fn has_ended(&self) -> bool {
        self.buffer.has_ended()
    }

    /// An error about what should have come next.
    pub fn error_at_end(&self, cause: Cause) -> ReadError {
        ReadError::at(self.taken + 1, "", 0, cause)
    }

    /// Brings a whole line into the buffer, or a piece of a long one, and returns its length.
    fn find_line_end(
        &mut self,
        cut: impl Fn(&[u8], usize) -> Option<usize>,
    ) -> Result<usize, ReadError> {
        self.finish_line_end()?;
        let mut searched = 0;
        loop {
            let unused = self.buffer.unused();
            let line_end = memchr2(b'\n', b'\r', &unused[searched..]);
            let length = line_end.map_or(unused.len(), |offset| searched + offset);
            if length > LONG_LINE
                && let Some(piece) = cut(&unused[..length], searched.max(LONG_LINE))
            {
                return Ok(piece);
            }
            if length > LONGEST_LINE {
                let start = String::from_utf8_lossy(&unused[..256]);
                return Err(ReadError::at(self.taken + 1, &start, 0, Cause::LongLine));
            }
            if line_end.is_some() || !self.buffer.fill()? {
                return Ok(length);
            }
            searched = length;
        }
    }
}

/// Stops reading a long line as early as it may be cut.
fn cut_at_once(_line: &[u8], from: usize) -> Option<usize> {
    Some(from)
}
