//! From bytes to numbered lines of text, in three steps: `decode`, `buffer` and `lines`.

mod buffer;
mod decode;
mod line;
mod lines;

pub use buffer::CHUNK;
#[cfg(feature = "cli")]
pub use decode::whole_text;
pub use line::{LineRange, TextLine, is_number, whole_number, words};
pub use lines::TextLines;
