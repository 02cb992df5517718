//! From bytes in any encoding to numbered lines.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use memchr::memchr2;

use super::error::{Cause, ReadError};
use crate::problem::is_blank;

/// Bytes read at a time: few system calls, and still in the cache when they are packed.
pub const CHUNK: usize = 128 << 10;
const MAX_LINE: usize = 16 << 20;

/// A longer line is not looked at before it is taken, and may be taken in pieces.
const LONG_LINE: usize = 256 << 10;

/// The parts of a line between its blank space.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_blank).filter(|word| !word.is_empty())
}

/// A whole number. One too large for a `usize` is too large for a board as well.
pub fn whole_number(text: &str) -> Option<usize> {
    let is_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_digits.then(|| text.parse().unwrap_or(usize::MAX))
}

#[derive(Clone)]
pub struct TextLine {
    pub number: u64,
    /// Bytes that are not UTF-8 appear as U+FFFD.
    pub text: String,
    /// The characters of the line before `text`, if that is a later piece of it.
    pub skipped: usize,
}

impl TextLine {
    pub fn error(&self, offset: usize, cause: Cause) -> ReadError {
        ReadError::at(self.number, &self.text, offset, cause).moved_right(self.skipped)
    }
}

/// The input's file, with the offset of the next line and how the last one ended.
pub struct RestOfFile {
    pub file: File,
    pub offset: u64,
    pub line_end: &'static [u8],
}

/// The input as UTF-8, whatever its byte-order mark says, and without that.
pub fn decoded<R: Read>(input: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// The lines of an input. They end with LF, CRLF or CR.
pub struct TextLines<R> {
    input: DecodeReaderBytes<EndsOnce<R>, Vec<u8>>,
    buffer: Vec<u8>,
    /// The part of `buffer` that is read but not used.
    start: usize,
    end: usize,
    ended: bool,
    after_cr: bool,
    number: u64,
    /// The characters of the current line that were given in earlier pieces.
    skipped: usize,
    /// A second handle on the input, with the same position, if it is a file.
    pub file: Option<File>,
    /// Where a person is typing: tells whether more input is waiting.
    pub is_waiting: Option<fn() -> bool>,
}

impl<R: Read> TextLines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input: decoded(EndsOnce { input, has_ended: false }),
            buffer: vec![0; 4096],
            start: 0,
            end: 0,
            ended: false,
            after_cr: false,
            number: 0,
            skipped: 0,
            file: None,
            is_waiting: None,
        }
    }

    pub fn next(&mut self) -> Result<Option<TextLine>, ReadError> {
        self.next_piece(|_, _| None)
    }

    /// The next line, or a piece of it if it is long. `cut(line, from)` may give the piece's
    /// length, by looking at the bytes from `from` on.
    pub fn next_piece(
        &mut self,
        cut: impl Fn(&[u8], usize) -> Option<usize>,
    ) -> Result<Option<TextLine>, ReadError> {
        let length = self.find_line_end(cut)?;
        if self.start == self.end {
            return Ok(None);
        }
        let bytes = &self.buffer[self.start..][..length];
        // The strict check is by far the quicker.
        let text =
            str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Into::into);
        let line =
            TextLine { number: self.number + 1, text: text.into_owned(), skipped: self.skipped };
        if matches!(self.buffer[self.start..self.end].get(length), None | Some(b'\n' | b'\r')) {
            self.take(length);
        } else {
            self.start += length;
            self.skipped += line.text.chars().count();
        }
        Ok(Some(line))
    }

    /// The number of the last line that was taken.
    pub fn taken(&self) -> u64 {
        self.number
    }

    pub fn has_ended(&self) -> bool {
        self.ended
    }

    /// Whether a person is typing, and asking for a line would mean waiting for them.
    pub fn is_paused(&mut self) -> Result<bool, ReadError> {
        let Some(is_waiting) = self.is_waiting else { return Ok(false) };
        let has_more = |reader: &Self| reader.start < reader.end || reader.ended || is_waiting();
        // The LF of a CRLF is no new line.
        if self.after_cr && has_more(self) {
            self.finish_crlf()?;
        }
        Ok(!has_more(self))
    }

    /// The next line, unless it is long or is not UTF-8. It is not taken.
    pub fn peek(&mut self) -> Result<Option<&str>, ReadError> {
        let length = self.find_line_end(|_, from| Some(from))?;
        let line = str::from_utf8(&self.buffer[self.start..][..length]).ok();
        Ok(line.filter(|_| length < LONG_LINE && self.start < self.end))
    }

    /// Takes blank lines, and tells whether another line follows. If a typing person `may_pause`
    /// here, it does not wait for one.
    pub fn skip_blanks(&mut self, may_pause: bool) -> Result<bool, ReadError> {
        while !(may_pause && self.is_paused()?) {
            match self.peek()?.filter(|text| text.chars().all(is_blank)).map(str::len) {
                Some(length) => self.take(length),
                None => return Ok(self.start < self.end),
            }
        }
        Ok(false)
    }

    /// Takes the next line if it has `length` bytes and `accept`, which must refuse line ends,
    /// likes them. This spares regular rows the search for their end, and a copy.
    pub fn take_if(
        &mut self,
        length: usize,
        accept: impl FnOnce(&[u8]) -> bool,
    ) -> Result<bool, ReadError> {
        self.finish_crlf()?;
        if self.end - self.start <= length {
            self.find_line_end(|_, from| Some(from))?;
        }
        let unused = &self.buffer[self.start..self.end];
        let taken = matches!(unused.get(length), Some(b'\n' | b'\r')) && accept(&unused[..length]);
        if taken {
            self.take(length);
        }
        Ok(taken)
    }

    /// Right after `take_if`, gives the rest of the file, if it has this many `bytes`.
    pub fn rest_of_file(&mut self, bytes: u64) -> Result<Option<RestOfFile>, ReadError> {
        let Some(file) = self.file.as_ref().and_then(|file| file.try_clone().ok()) else {
            return Ok(None);
        };
        let was_cr = self.after_cr;
        let line_end: &[u8] = match self.finish_crlf()? {
            true => b"\r\n",
            false if was_cr => b"\r",
            false => b"\n",
        };
        let unused = (self.end - self.start) as u64;
        let offset = (&file).stream_position().ok().and_then(|end| end.checked_sub(unused));
        let has_bytes = |offset: &u64| file.metadata().is_ok_and(|it| it.len() >= offset + bytes);
        Ok(offset.filter(has_bytes).map(|offset| RestOfFile { file, offset, line_end }))
    }

    /// Passes over some `lines` of this `length`, which were read from the `rest`.
    pub fn skip(
        &mut self,
        rest: &RestOfFile,
        lines: usize,
        length: usize,
    ) -> Result<(), ReadError> {
        if lines > 0 {
            // The last byte is read again, as it may be the CR of a CRLF.
            let last_byte = rest.offset + (lines * (length + rest.line_end.len())) as u64 - 1;
            (&rest.file).seek(SeekFrom::Start(last_byte)).map_err(Cause::Io)?;
            (self.start, self.end) = (0, 0);
            self.fill()?;
            self.take(0);
            self.number += lines as u64 - 1;
        }
        Ok(())
    }

    /// An error about what should have come next.
    pub fn error_at_end(&self, cause: Cause) -> ReadError {
        ReadError::at(self.number + 1, "", 0, cause)
    }

    /// Takes the next line, which has `length` bytes, and the first byte of its end.
    pub fn take(&mut self, length: usize) {
        self.after_cr = self.buffer[self.start..self.end].get(length) == Some(&b'\r');
        self.start = self.end.min(self.start + length + 1);
        self.number += 1;
        self.skipped = 0;
    }

    /// Passes over the LF of a CRLF, and tells whether there was one.
    fn finish_crlf(&mut self) -> Result<bool, ReadError> {
        let is_crlf = std::mem::take(&mut self.after_cr)
            && (self.start < self.end || self.fill()?)
            && self.buffer[self.start] == b'\n';
        self.start += usize::from(is_crlf);
        Ok(is_crlf)
    }

    /// Brings a whole line into the buffer, or a piece of a long one, and returns its length.
    fn find_line_end(
        &mut self,
        cut: impl Fn(&[u8], usize) -> Option<usize>,
    ) -> Result<usize, ReadError> {
        self.finish_crlf()?;
        let mut searched = 0;
        loop {
            let unused = &self.buffer[self.start..self.end];
            let found = memchr2(b'\n', b'\r', &unused[searched..]);
            let earlier = searched;
            searched = found.map_or(unused.len(), |at| searched + at);
            if searched > LONG_LINE
                && let Some(piece) = cut(&unused[..searched], earlier.max(LONG_LINE))
            {
                return Ok(piece);
            } else if searched > MAX_LINE {
                let text = String::from_utf8_lossy(&unused[..256]);
                return Err(ReadError::at(self.number + 1, &text, 0, Cause::LongLine));
            } else if found.is_some() || !self.fill()? {
                return Ok(searched);
            }
        }
    }

    /// Reads more. Returns false at the end of the input.
    fn fill(&mut self) -> Result<bool, ReadError> {
        if self.end == self.buffer.len() {
            self.buffer.copy_within(self.start.., 0);
            (self.start, self.end) = (0, self.end - self.start);
            self.buffer.resize(self.buffer.len().max(self.end + CHUNK), 0);
        }
        while !self.ended {
            match self.input.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.ended = true,
                Ok(bytes) => {
                    self.end += bytes;
                    break;
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(Cause::Io(error).into()),
            }
        }
        Ok(!self.ended)
    }
}

/// A terminal tells of its end only once, and the look for a byte-order mark may be the one to
/// hear it. This remembers.
struct EndsOnce<R> {
    input: R,
    has_ended: bool,
}

impl<R: Read> Read for EndsOnce<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = if self.has_ended { 0 } else { self.input.read(buffer)? };
        self.has_ended |= bytes == 0 && !buffer.is_empty();
        Ok(bytes)
    }
}
