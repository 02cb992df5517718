//! Step 1, *lex*: from lines of text to phrases.
//!
//! `lexer` cuts a line into tokens, and `runs` keeps them few. `labels` finds the words that belong to code or name a value,
//! and `loose` deals with the lines that have other words. `split` groups the tokens into phrases,
//! and `queue` holds those until they are used. Nothing here knows where a board begins or ends.

mod labels;
mod lexer;
mod loose;
mod phrase;
mod queue;
mod runs;
mod split;
mod token;
pub mod words;

pub use phrase::{Enclosure, Gap, Phrase, Role};
pub use queue::{Ahead, MOST_AHEAD, NeedMore, Phrases, Queue};
pub use token::{Kind, Label, Token};
