//! Step 1, *lex*: from lines of text to phrases.
//!
//! `token` cuts a line into tokens, `labels` finds the words that belong to code or name a value,
//! and `split` groups what is left into phrases. Nothing here knows where a board begins or ends.

mod labels;
mod loose;
mod phrase;
mod queue;
mod split;
mod token;
pub mod words;

pub use phrase::{Enclosure, Gap, Phrase, Role};
pub use queue::{Ahead, Lexed, MOST_AHEAD, NeedMore, Phrases};
pub use token::{Kind, Label, Token};
