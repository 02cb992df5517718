//! From bytes in any encoding to numbered lines.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use memchr::memchr2;

use super::error::{Cause, ReadError};
use crate::problem::is_separator;

/// Bytes read at a time: few system calls, and still in the cache when they are packed.
pub const CHUNK: usize = 128 << 10;
const MAX_LINE: usize = 16 << 20;

/// A line that is not blank.
#[derive(Clone)]
pub struct TextLine {
    pub number: u64,
    /// Bytes that are not UTF-8 appear as U+FFFD.
    pub text: String,
    pub after_blank: bool,
}

impl TextLine {
    pub fn error(&self, offset: usize, cause: Cause) -> ReadError {
        ReadError::at(self.number, &self.text, offset, cause)
    }

    /// An error at the first thing on the line.
    pub fn error_at_start(&self, cause: Cause) -> ReadError {
        self.error(self.fields().next().map_or(0, |field| field.0), cause)
    }

    /// The runs of text between separators, each with its offset.
    pub fn fields(&self) -> impl Iterator<Item = (usize, &str)> {
        self.fields_from(0)
    }

    pub fn fields_from(&self, offset: usize) -> impl Iterator<Item = (usize, &str)> {
        let fields = self.text[offset..].split(is_separator).filter(|field| !field.is_empty());
        fields.map(|field| (field.as_ptr().addr() - self.text.as_ptr().addr(), field))
    }
}

/// The input's file, with the offset of the next line and how the last one ended.
pub struct Loan {
    pub file: File,
    pub offset: u64,
    pub line_end: &'static [u8],
}

/// The lines of an input. They end with LF, CRLF or CR; blank ones are passed over.
pub struct TextReader<R> {
    input: DecodeReaderBytes<R, Vec<u8>>,
    buffer: Vec<u8>,
    /// The part of `buffer` that is read but not used.
    start: usize,
    end: usize,
    ended: bool,
    after_cr: bool,
    after_blank: bool,
    number: u64,
    peeked: Option<TextLine>,
    /// A second handle on the input, with the same position, if it is a file.
    pub file: Option<File>,
    /// Where a person is typing: tells whether more input is waiting.
    pub is_waiting: Option<fn() -> bool>,
}

impl<R: Read> TextReader<R> {
    pub fn new(input: R) -> Self {
        let mut decoder = DecodeReaderBytesBuilder::new();
        Self {
            input: decoder.utf8_passthru(true).strip_bom(true).build(input),
            buffer: vec![0; 4096],
            start: 0,
            end: 0,
            ended: false,
            after_cr: false,
            after_blank: false,
            number: 0,
            peeked: None,
            file: None,
            is_waiting: None,
        }
    }

    pub fn next(&mut self) -> Result<Option<TextLine>, ReadError> {
        self.peek()?;
        Ok(self.peeked.take())
    }

    pub fn peek(&mut self) -> Result<Option<&TextLine>, ReadError> {
        while self.peeked.is_none() && self.read_line()? {}
        Ok(self.peeked.as_ref())
    }

    /// Makes the line just taken the next one again.
    pub fn put_back(&mut self, line: TextLine) {
        debug_assert!(self.peeked.is_none());
        self.peeked = Some(line);
    }

    /// Whether a person is typing, and asking for a line would mean waiting for them.
    pub fn is_paused(&mut self) -> Result<bool, ReadError> {
        let Some(is_waiting) = self.is_waiting else {
            return Ok(false);
        };
        while self.peeked.is_none() {
            if self.start == self.end && !is_waiting() {
                return Ok(true);
            } else if !self.read_line()? {
                break;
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
        if self.peeked.is_some() {
            return Ok(false);
        }
        self.finish_crlf()?;
        if self.end - self.start <= length {
            self.find_line_end()?;
        }
        let unused = &self.buffer[self.start..self.end];
        let taken = matches!(unused.get(length), Some(b'\n' | b'\r')) && accept(&unused[..length]);
        if taken {
            self.consume(length);
            self.after_blank = false;
        }
        Ok(taken)
    }

    /// Right after `take_if`, lends the file for reading further down.
    pub fn take_file(&mut self) -> Result<Option<Loan>, ReadError> {
        let Some(file) = self.file.take() else { return Ok(None) };
        let was_cr = self.after_cr;
        let line_end: &[u8] = match self.finish_crlf()? {
            true => b"\r\n",
            false if was_cr => b"\r",
            false => b"\n",
        };
        Ok(self.offset(&file).map(|offset| Loan { file, offset, line_end }))
    }

    /// Takes the file back and passes over some lines, if the next line is at `start`.
    pub fn skip(
        &mut self,
        mut file: File,
        start: u64,
        lines: usize,
        line_bytes: usize,
    ) -> Result<bool, ReadError> {
        self.finish_crlf()?;
        if self.offset(&file) != Some(start) {
            return Ok(false);
        }
        // The last byte is read again, as it may be the CR of a CRLF.
        let last_byte = start + (lines * line_bytes) as u64 - 1;
        file.seek(SeekFrom::Start(last_byte)).map_err(Cause::Io)?;
        (self.start, self.end, self.file) = (0, 0, Some(file));
        self.fill()?;
        self.consume(0);
        self.number += lines as u64 - 1;
        Ok(true)
    }

    fn offset(&self, mut file: &File) -> Option<u64> {
        file.stream_position().ok()?.checked_sub((self.end - self.start) as u64)
    }

    /// An error about the line that `take_if` has just taken.
    pub fn error_at_last(&self, length: usize, cause: Cause) -> ReadError {
        let text = String::from_utf8_lossy(&self.buffer[self.start - 1 - length..][..length]);
        ReadError::at(self.number, &text, 0, cause)
    }

    /// An error about what should have come next.
    pub fn error_at_end(&self, cause: Cause) -> ReadError {
        ReadError::at(self.number + 1, "", 0, cause)
    }

    /// Reads a line into `peeked`, unless it is blank. Returns false at the end of the input.
    fn read_line(&mut self) -> Result<bool, ReadError> {
        self.finish_crlf()?;
        let length = self.find_line_end()?;
        if self.start == self.end {
            return Ok(false);
        }
        let bytes = &self.buffer[self.start..][..length];
        // The strict check is by far the quicker.
        let text =
            str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Into::into);
        let blank = text.chars().all(is_separator);
        let after_blank = std::mem::replace(&mut self.after_blank, blank);
        self.peeked = (!blank).then(|| TextLine {
            number: self.number + 1,
            text: text.into_owned(),
            after_blank,
        });
        self.consume(length);
        Ok(true)
    }

    /// Passes over a line of `length` bytes and the first byte of its end.
    fn consume(&mut self, length: usize) {
        self.after_cr = self.buffer[self.start..self.end].get(length) == Some(&b'\r');
        self.start = self.end.min(self.start + length + 1);
        self.number += 1;
    }

    /// Passes over the LF of a CRLF, and tells whether there was one.
    fn finish_crlf(&mut self) -> Result<bool, ReadError> {
        let is_crlf = std::mem::take(&mut self.after_cr)
            && (self.start < self.end || self.fill()?)
            && self.buffer[self.start] == b'\n';
        self.start += usize::from(is_crlf);
        Ok(is_crlf)
    }

    /// Brings a whole line into the buffer and returns its length.
    fn find_line_end(&mut self) -> Result<usize, ReadError> {
        let mut searched = 0;
        loop {
            let unused = &self.buffer[self.start..self.end];
            let found = memchr2(b'\n', b'\r', &unused[searched..]);
            searched = found.map_or(unused.len(), |at| searched + at);
            if searched > MAX_LINE {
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
