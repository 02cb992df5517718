//! Finds the *frame* of a table: its header row and its index column.
//!
//! ```text
//!     A  B  C      the header, with an empty corner
//! 1   1  0  1
//! 2   0  1  1
//! ^ the index
//! ```
//!
//! An index is known by its counting. So is a header, unless it is words that are set out as names.

use super::counting::{count_up, is_next_in_index};
use crate::formats::read::paste::lex::{
    Ahead, Enclosure, Gap, Kind, NeedMore, Phrase, Token, words,
};

/// Enough rows for an index to pass every digit that a judge uses as a cell.
const ROWS_LOOKED_AT: usize = 5;

/// A header that is indented this much more than the rows leaves room for an index.
const CORNER_SPACES: usize = 2;

/// What stands around the cells of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    /// The line of the header.
    pub header: Option<u64>,
    /// Whether the header is the next phrase, and not the remark above.
    pub header_is_data: bool,
    /// Whether the header is the remark above, and its names count up.
    pub header_is_counting_remark: bool,
    pub has_index: bool,
    /// Whether one digit is all that tells this table from a board with a typing error.
    pub rests_on_one_digit: bool,
}

impl Frame {
    /// Looks at the phrases that come next. `remark` is the one above them, if that is words.
    pub fn find(ahead: Ahead, remark: Option<&Phrase>) -> Result<Self, NeedMore> {
        let Some(first) = ahead.data(0)?.filter(|first| first.enclosure != Enclosure::Row) else {
            return Ok(Self::default());
        };
        if let Some(header) = Header::of(first)
            && let Some(frame) = header.frame(ahead, 1)?
        {
            return Ok(Self { header_is_data: true, ..frame });
        }
        if let Some(header) = remark.and_then(Header::of)
            && let Some(frame) = header.frame(ahead, 0)?
        {
            return Ok(Self { header_is_counting_remark: header.counts_up, ..frame });
        }
        let index = Index::find(ahead, 0)?;
        let has_index = index.is_clear();
        Ok(Self {
            has_index,
            rests_on_one_digit: has_index && index.non_cells == 1,
            ..Self::default()
        })
    }

    /// Whether some of the data is not cells.
    pub fn is_table(self) -> bool {
        self.header_is_data || self.has_index
    }

    /// The number of tokens before the cells of each row.
    pub fn index_columns(self) -> usize {
        usize::from(self.has_index)
    }
}

/// A phrase that could be a header.
struct Header<'a> {
    phrase: &'a Phrase,
    /// The names of the columns of cells.
    names: &'a [Token],
    /// Whether it leaves room for an index column.
    has_corner: bool,
    /// Whether the names count up. Other words may be a title instead.
    counts_up: bool,
}

impl<'a> Header<'a> {
    fn of(phrase: &'a Phrase) -> Option<Self> {
        // pandas ends a header with `\` where the table goes on below.
        let tokens = match phrase.tokens.split_last()? {
            (&last, others) if phrase.text_of(last) == "\\" => others,
            _ => &phrase.tokens,
        };
        let (&corner, rest) = tokens.split_first()?;
        let has_corner_word = !count_up(phrase, tokens) && is_corner_word(phrase, corner, rest);
        let names = if has_corner_word { rest } else { tokens };
        let has_corner = has_corner_word || has_empty_corner(phrase);
        let header = Self { phrase, names, has_corner, counts_up: count_up(phrase, names) };
        (header.is_counting() || header.is_set_out_words()).then_some(header)
    }

    /// `A B C` or `0 1 2`. But `1 2` is a size, unless it leaves room for an index.
    fn is_counting(&self) -> bool {
        let has_room = self.has_corner || indent(self.phrase) >= CORNER_SPACES;
        let is_size = self.phrase.size().is_some_and(|size| size.rows > 0) && !has_room;
        self.counts_up && !is_size
    }

    /// `left,mid` or `left   mid`, or indented words that are not a heading.
    fn is_set_out_words(&self) -> bool {
        let phrase = self.phrase;
        let is_delimiter =
            |gap: &str| gap.contains([',', ';', '\t', '|']) || gap.chars().count() > 1;
        let is_indented = indent(phrase) >= CORNER_SPACES && !words::is_heading(phrase.text());
        !phrase.is_data() && (phrase.gaps().any(is_delimiter) || is_indented)
    }

    /// The frame, if this header fits the rows that begin at some position `ahead`.
    fn frame(&self, ahead: Ahead, first_row: usize) -> Result<Option<Frame>, NeedMore> {
        let Some(row) = ahead.data(first_row)? else { return Ok(None) };
        let table = Table { header: self, row, index: Index::find(ahead, first_row)? };
        let has_index = if table.names_every_column() {
            table.index.is_clear()
        } else if table.counts_beside_index() || table.is_set_out_beside_index() {
            true
        } else {
            return Ok(None);
        };
        Ok(Some(Frame {
            header: Some(self.phrase.line.number),
            has_index,
            rests_on_one_digit: table.signs_of_header() == 1 && !has_index,
            ..Frame::default()
        }))
    }
}

/// A header with the rows below it. The first three methods are the ways in which they may fit.
struct Table<'a> {
    header: &'a Header<'a>,
    row: &'a Phrase,
    index: Index,
}

impl Table<'_> {
    /// `A B` above `1 0`. `0 1` could be a row, so it needs a rule such as `|---|---|` below it.
    fn names_every_column(&self) -> bool {
        // With both a corner and an index, the last name would have no cells below it.
        let lacks_last_column = self.has_corner() && self.index.non_cells > 0;
        let cannot_be_row = self.names_that_are_not_cells() > 0 || self.has_rule();
        self.row.tokens.len() == self.header.names.len() && cannot_be_row && !lacks_last_column
    }

    /// `,0,1` above `0,1,0`.
    fn counts_beside_index(&self) -> bool {
        self.has_one_more_column()
            && self.header.counts_up
            && self.index.rows > 0
            && self.signs_of_header() > 0
    }

    /// `left  mid` above `0     1    0` and `1     0    1`.
    fn is_set_out_beside_index(&self) -> bool {
        let has_wide_gap = |phrase: &Phrase| phrase.gaps().any(|gap| gap.starts_with("  "));
        let is_lined_up = has_wide_gap(self.header.phrase) && has_wide_gap(self.row);
        self.has_one_more_column() && self.index.rows > 1 && (self.has_corner() || is_lined_up)
    }

    /// How many things show that the header is not a row.
    fn signs_of_header(&self) -> usize {
        self.names_that_are_not_cells() + usize::from(self.has_rule() || self.has_corner())
    }

    fn names_that_are_not_cells(&self) -> usize {
        self.header.names.iter().filter(|name| name.kind != Kind::Cells).count()
    }

    fn has_one_more_column(&self) -> bool {
        self.row.tokens.len() == self.header.names.len() + 1
    }

    fn has_corner(&self) -> bool {
        self.header.has_corner || indent(self.header.phrase) >= indent(self.row) + CORNER_SPACES
    }

    fn has_rule(&self) -> bool {
        self.row.above == Gap::Rule
    }
}

/// Whether `corner` names the index column: `id A B`, or any word before three names that count.
fn is_corner_word(phrase: &Phrase, corner: Token, rest: &[Token]) -> bool {
    let text = phrase.text_of(corner);
    // In `x 0 1` the word is more likely a wrong cell.
    let is_word = corner.kind == Kind::Word && !words::is_value(text) && rest.len() > 2;
    words::is_in(words::INDEX, text) || (is_word && count_up(phrase, rest))
}

/// Whether a phrase begins as `,A` or `| | A` do.
fn has_empty_corner(phrase: &Phrase) -> bool {
    let gap = phrase.gap(0);
    gap.contains([',', ';', '\t']) || gap.matches('|').count() > 1
}

fn indent(phrase: &Phrase) -> usize {
    phrase.gap(0).chars().take_while(|character| character.is_whitespace()).count()
}

/// How far the first tokens of some rows count up.
#[derive(Default)]
struct Index {
    /// This is 0 if the counting fails in any row that was looked at.
    rows: usize,
    /// How many of those tokens cannot be cells.
    non_cells: usize,
}

impl Index {
    fn find(ahead: Ahead, first_row: usize) -> Result<Self, NeedMore> {
        let mut index = Self::default();
        let mut above: Option<&Phrase> = None;
        while index.rows < ROWS_LOOKED_AT {
            let Some(row) = ahead.data(first_row + index.rows)? else { break };
            if above.is_some_and(|above| above.tokens.len() != row.tokens.len()) {
                break;
            }
            if row.tokens.len() < 3 || !is_next_in_index(above, row) {
                return Ok(Self::default());
            }
            index.rows += 1;
            index.non_cells += usize::from(row.tokens[0].kind != Kind::Cells);
            above = Some(row);
        }
        Ok(index)
    }

    /// Whether this is an index even with no header to show it. `0 1` could be two cells.
    fn is_clear(&self) -> bool {
        self.rows > 2 && self.non_cells > 0
    }
}
