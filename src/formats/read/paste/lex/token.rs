//! A *token* is the smallest piece of a line: some cells, a number, a word or a punctuation mark.

use std::ops::Range;

/// A piece of a line, by its offsets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub start: u32,
    pub end: u32,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Declared symbols only. They may spell a number too, as `10` does. In the middle of a very
    /// long run, one token has many cells and the separators between them.
    Cells,
    /// A whole number that cannot be cells.
    Number,
    /// Has a letter in it.
    Word,
    /// The `x` of `5x5`.
    Times,
    /// Anything else that takes a cell's place.
    Other,

    // Decoration.
    Colon,
    Open,
    Close,
    Quote,
    /// Begins a comment, before or after a row.
    Comment,
    /// Means something only before a row.
    Margin,
    BlockStart,
    BlockEnd,
    Fence,

    // Several tokens, joined by `labels`.
    Label(Label),
    /// A label such as `Output:`.
    Answer,
}

/// What a label says about the value after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// `N =`
    Size,
    /// `Case:`, whose value may be only the number of the case.
    Numbering,
    Plain,
}

impl Token {
    pub fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn text(self, line: &str) -> &str {
        &line[self.span()]
    }

    pub fn is_value(self) -> bool {
        matches!(self.kind, Kind::Cells | Kind::Number)
    }
}

/// A legacy encoding's letters arrive as U+FFFD.
pub fn is_letter(character: char) -> bool {
    character.is_alphabetic() || character == '\u{FFFD}'
}
