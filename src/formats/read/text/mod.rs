//! From bytes to numbered lines of text, in two steps: `buffer` and `lines`.

mod buffer;
mod line;
mod lines;

pub use buffer::CHUNK;
pub use line::{LineRange, TextLine, is_number, whole_number, words};
pub use lines::{Parsed, TextLines};
