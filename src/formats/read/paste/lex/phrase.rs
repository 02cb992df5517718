//! A *phrase* is one thing that an input says: a size, a row, a title. Most are a whole line.

use std::ops::Range;
use std::sync::Arc;

use super::token::{Kind, Label, Token};
use crate::board::Size;
use crate::formats::problem::is_separator;
use crate::formats::read::error::{Cause, ReadError};
use crate::formats::read::text::{TextLine, whole_number};

/// Anything longer is not skipped as words.
pub const LONGEST_TITLE: usize = 1000;
const TITLE_LIMIT: &str = "if this line is a title, shorten it: the limit is 1,000 bytes";

#[derive(Clone)]
pub struct Phrase {
    pub role: Role,
    pub line: Arc<TextLine>,
    /// Its part of the line, with the separators before its first token.
    pub span: Range<usize>,
    pub tokens: Vec<Token>,
    /// How much of the line's start is comment marks.
    pub margin: usize,
    /// The label right before it.
    pub label: Option<Label>,
    pub enclosure: Enclosure,
    /// The empty lines above it.
    pub above: Gap,
    /// Whether its line has only numbers or only cells, as in a judge's layout.
    pub is_plain: bool,
    /// Whether `|` is a declared symbol. Otherwise it separates cells.
    pub is_bar_a_cell: bool,
}

/// What a phrase is, as far as its own line shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Must become part of a size, a board or an answer. It is never skipped.
    Data,
    /// Words. `remarks` checks that they cannot be a row.
    Title,
    /// Words that name what follows.
    Label,
    /// Words or nothing, behind a comment mark.
    Comment,
    /// A label such as `Output:`.
    Answer,
    /// A code fence, or the end of a list of rows. No board goes across it.
    Fence,
}

/// The brackets around some data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Enclosure {
    None,
    /// `[1, 0]`, which may be a row or a whole board.
    Own,
    /// One line of a list that goes on over several.
    Shared,
    /// A list or a string inside a list. That is a row and nothing else.
    Row,
}

/// The lines with no phrase that stand above a phrase. Of several kinds, the last here counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    /// A table's `|---|---|`.
    Rule,
    Blank,
    /// Only tabs. Between rows that have tabs, that is empty cells.
    Tabs,
    /// `,,,`, which is how a spreadsheet writes both a blank line and a row of empty cells.
    EmptyCells,
}

impl Phrase {
    pub fn text(&self) -> &str {
        &self.line.text[self.span.clone()]
    }

    pub fn text_of(&self, token: Token) -> &str {
        token.text(&self.line.text)
    }

    /// Whether tabs separate its cells, as a spreadsheet's are copied.
    pub fn is_tabbed(&self) -> bool {
        self.enclosure == Enclosure::None
            && self.gaps().next().is_some_and(|gap| gap.contains('\t'))
    }

    /// The comment marks at the start of its line.
    pub fn marks(&self) -> &str {
        self.line.text[..self.margin].trim_start()
    }

    pub fn is_data(&self) -> bool {
        self.role == Role::Data
    }

    /// Whether it is one value on the line of `label`.
    pub fn is_beside(&self, label: &Self) -> bool {
        self.is_data() && self.line.number == label.line.number && !self.is_spaced()
    }

    /// The number of cells, if this is a row.
    pub fn width(&self) -> usize {
        self.width_of(&self.tokens)
    }

    pub fn width_of(&self, tokens: &[Token]) -> usize {
        tokens.iter().map(|&token| self.symbols(token).count()).sum()
    }

    /// The characters of a token with their offsets in the line, but not the separators of a run.
    pub fn symbols(&self, token: Token) -> impl Iterator<Item = (usize, char)> {
        let characters = self.text_of(token).char_indices();
        characters
            .filter(move |&(_, symbol)| token.kind != Kind::Cells || !self.separates(symbol))
            .map(move |(inner, symbol)| (token.start as usize + inner, symbol))
    }

    /// The number of symbols that stand together in a token. In a run, that is 1.
    pub fn unspaced_width(&self, token: Token) -> usize {
        let is_run = token.kind == Kind::Cells
            && self.text_of(token).contains(|symbol| self.separates(symbol));
        if is_run { 1 } else { self.width_of(&[token]) }
    }

    fn separates(&self, character: char) -> bool {
        is_separator(character) || (character == '|' && !self.is_bar_a_cell)
    }

    pub fn is_spaced(&self) -> bool {
        self.tokens.len() > 1
    }

    pub fn is_all_cells(&self) -> bool {
        self.tokens.iter().all(|token| token.kind == Kind::Cells)
    }

    /// Whether it holds only cells, either all separated or none.
    pub fn is_row(&self) -> bool {
        let are_separated = || self.tokens.iter().all(|&token| self.unspaced_width(token) == 1);
        self.is_all_cells() && (!self.is_spaced() || are_separated())
    }

    pub fn number(&self, token: Token) -> Option<usize> {
        whole_number(self.text_of(token))
    }

    /// The token at some position as a side. `0010` among cells is four of them, not ten.
    pub fn side(&self, position: usize) -> Option<usize> {
        let &token = self.tokens.get(position)?;
        let text = self.text_of(token);
        let is_padded = text.len() > 1 && text.starts_with('0');
        let is_cells = self.enclosure == Enclosure::Row || (is_padded && self.is_all_cells());
        self.number(token).filter(|_| !is_cells)
    }

    /// The `ROWS COLUMNS` or `ROWSxCOLUMNS` that it begins with.
    pub fn leading_rectangle(&self) -> Option<Size> {
        Some(Size { rows: self.side(0)?, columns: self.side(self.tokens_of_rectangle() - 1)? })
    }

    /// The number of tokens that such a size takes.
    pub fn tokens_of_rectangle(&self) -> usize {
        let has_times = self.tokens.get(1).is_some_and(|second| second.kind == Kind::Times);
        if has_times { 3 } else { 2 }
    }

    /// Its value, if it is a size and nothing more.
    pub fn size(&self) -> Option<Size> {
        if !self.is_spaced() {
            return self.side(0).map(Size::square);
        }
        self.leading_rectangle().filter(|_| self.tokens.len() == self.tokens_of_rectangle())
    }

    /// The separators before the token at some position.
    pub fn gap_before(&self, position: usize) -> Range<usize> {
        let start =
            if position == 0 { self.span.start } else { self.tokens[position - 1].end as usize };
        start..self.tokens[position].start as usize
    }

    pub fn gap(&self, position: usize) -> &str {
        &self.line.text[self.gap_before(position)]
    }

    /// What stands between each two of its tokens.
    pub fn gaps(&self) -> impl Iterator<Item = &str> {
        (1..self.tokens.len()).map(|position| self.gap(position))
    }

    /// How many cells of a table begin in the gap before a token.
    pub fn delimiters(&self, position: usize) -> usize {
        self.gap(position).matches([',', ';', '\t']).count()
    }

    /// Some of its tokens, as a phrase of their own.
    pub fn part(&self, positions: Range<usize>) -> Self {
        let tokens = self.tokens[positions].to_vec();
        let start = tokens.first().map_or(self.span.start, |token| token.start as usize);
        let line = Arc::clone(&self.line);
        Self { line, span: start..self.span.end, tokens, label: None, ..*self }
    }

    pub fn error(&self, offset: usize, cause: Cause) -> ReadError {
        let error = self.line.error(offset, cause);
        if self.may_be_long_title() { error.with_help(TITLE_LIMIT) } else { error }
    }

    fn may_be_long_title(&self) -> bool {
        let count = |kind| self.tokens.iter().filter(|token| token.kind == kind).count();
        let is_mostly_words = count(Kind::Word) >= count(Kind::Cells).max(1);
        self.line.text.len() > LONGEST_TITLE && is_mostly_words
    }

    pub fn error_at_marks(&self) -> ReadError {
        let cause = Cause::AmbiguousSymbols("a comment mark that other rows lack, or a cell");
        self.error(self.margin - self.marks().len(), cause)
    }

    /// An error at its first token.
    pub fn error_at_start(&self, cause: Cause) -> ReadError {
        self.error(self.tokens.first().map_or(self.span.start, |token| token.start as usize), cause)
    }
}
