//! Turns an input into UTF-8, whatever its byte-order mark says.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

pub type Decoded<R> = DecodeReaderBytes<EndsOnce<R>, Vec<u8>>;

/// The input as UTF-8, without its byte-order mark. With no mark, the bytes stay as they are.
pub fn decoded<R: Read>(input: R) -> Decoded<R> {
    let input = EndsOnce { input, has_ended: false };
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// A whole input as text. Bytes that are not UTF-8 appear as U+FFFD.
pub fn whole_text(input: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    decoded(input).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Remembers that an input has ended.
///
/// A terminal reports Ctrl-D only once. The decoder may get that report while it looks for the
/// mark, and the next read would then wait for more typing.
pub struct EndsOnce<R> {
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
