//! Holds the bytes that have been read from an input, but are not used yet.

use std::io::{self, Read};

use crate::decode::{Decoded, decoded};
use crate::formats::read::error::{Cause, ReadError};

/// Bytes read at a time: few system calls, and still in the cache when they are packed.
pub const CHUNK: usize = 128 << 10;

pub struct Buffer<R> {
    input: Decoded<R>,
    bytes: Vec<u8>,
    /// The unused bytes are `bytes[start..end]`.
    start: usize,
    end: usize,
    has_ended: bool,
}

impl<R: Read> Buffer<R> {
    pub fn new(input: R) -> Self {
        Self { input: decoded(input), bytes: vec![0; 4096], start: 0, end: 0, has_ended: false }
    }

    pub fn unused(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    /// Marks some bytes as used, or all of them if there are fewer.
    pub fn consume(&mut self, bytes: usize) {
        self.start = self.end.min(self.start + bytes);
    }

    pub fn clear(&mut self) {
        self.start = 0;
        self.end = 0;
    }

    /// Whether the input has given its last byte.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Reads more. Returns false at the end of the input.
    pub fn fill(&mut self) -> Result<bool, ReadError> {
        if self.end == self.bytes.len() {
            self.make_room();
        }
        while !self.has_ended {
            match self.input.read(&mut self.bytes[self.end..]) {
                Ok(0) => self.has_ended = true,
                Ok(bytes) => {
                    self.end += bytes;
                    return Ok(true);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(Cause::Io(error).into()),
            }
        }
        Ok(false)
    }

    fn make_room(&mut self) {
        self.bytes.copy_within(self.start.., 0);
        self.end -= self.start;
        self.start = 0;
        self.bytes.resize(self.bytes.len().max(self.end + CHUNK), 0);
    }
}
