//! Finds a second way to read rows that have no size. If there is one, we refuse them.

use super::table::Frame;
use crate::board::{Board, Size};
use crate::formats::problem::is_blank;
use crate::formats::read::error::Cause;
use crate::formats::read::paste::lex::{Enclosure, Gap, Phrase};

/// An indent of this many characters is the code's, not a row's first holes.
const CODE_INDENT: usize = 8;

/// What the rows of a board have shown besides their cells.
pub struct RowsSeen {
    pub first: Phrase,
    breaks: Vec<Break>,
    /// Whether spaces put the cells of some row at other places than those of the first.
    is_ragged: bool,
}

/// Empty lines between two rows.
struct Break {
    rows_above: usize,
    gap: Gap,
}

impl RowsSeen {
    pub fn new(first: Phrase) -> Self {
        Self { first, breaks: Vec::new(), is_ragged: false }
    }

    pub fn add(&mut self, row: &Phrase, rows_above: usize) {
        if rows_above > 0 && row.above >= Gap::Blank {
            self.breaks.push(Break { rows_above, gap: row.above });
        }
        let first = &self.first;
        let indent = row.gap(0);
        let is_shifted =
            first.label.is_none() && indent != first.gap(0) && indent.chars().count() < CODE_INDENT;
        let has_other_gaps = || is_shifted || !row.gaps().eq(first.gaps());
        self.is_ragged |= has_only_spaces(first) && has_other_gaps() && has_only_spaces(row);
    }

    /// Why the rows might not be this board.
    pub fn doubt(&self, board: &Board, frame: Frame) -> Option<Cause> {
        let about_gaps = self.doubt_about_gaps(board, frame).map(Cause::AmbiguousGaps);
        about_gaps.or_else(|| self.doubt_about_size(board.size(), frame).map(Cause::AmbiguousSize))
    }

    fn doubt_about_gaps(&self, board: &Board, frame: Frame) -> Option<&'static str> {
        let first = &self.first;
        let has_one_kind_of_cell =
            || are_alike(board.size().squares().map(|square| board.cell(square)));
        if has_decimal_commas(first) && first.enclosure != Enclosure::Row {
            Some("numbers with decimal commas, or twice as many cells")
        } else if self.is_bare(frame) && self.is_ragged && has_one_kind_of_cell() {
            Some("cells with spaces between, or spaces that are cells")
        } else if has_rows_inside(first) && !frame.has_index {
            Some("one row, or several with `;` between them")
        } else {
            None
        }
    }

    fn doubt_about_size(&self, size: Size, frame: Frame) -> Option<&'static str> {
        let first = &self.first;
        if first.enclosure == Enclosure::Row {
            // The brackets show where each row ends.
            is_call(first).then_some("a row of one cell, or one cell of a row")
        } else if size.rows == 1 && self.could_be_whole_board(size.columns, frame) {
            Some("one row, or a whole board on one line")
        } else if size.is_square() {
            // A square is what the judges give, so that reading wins.
            None
        } else if first.enclosure == Enclosure::Shared {
            Some("one row a line, or one long list that is wrapped over the lines")
        } else if self.could_be_several_boards(size.rows) {
            Some("one board with blank lines in it, or several boards")
        } else if self.could_have_empty_row() {
            Some("a board with a blank line in it, or with a row of empty cells")
        } else if frame.rests_on_one_digit {
            Some("a table with a header or an index column, or a board with a wrong digit")
        } else {
            None
        }
    }

    /// Whether the rows have no brackets and no frame.
    fn is_bare(&self, frame: Frame) -> bool {
        self.first.enclosure == Enclosure::None && !frame.is_table()
    }

    /// `[1, 0, 1]`, `1 1 0 1` or `1 1 0  0 1 1`.
    fn could_be_whole_board(&self, cells: usize, frame: Frame) -> bool {
        let could_be_folded = cells.isqrt().pow(2) == cells || !are_alike(self.first.gaps());
        self.first.enclosure != Enclosure::None || (self.is_bare(frame) && could_be_folded)
    }

    /// Whether the breaks cut these `rows` into parts of two rows or more.
    fn could_be_several_boards(&self, rows: usize) -> bool {
        let mut borders = vec![0];
        borders.extend(self.breaks.iter().map(|between| between.rows_above));
        borders.push(rows);
        !self.breaks.is_empty() && borders.windows(2).all(|part| part[1] - part[0] > 1)
    }

    fn could_have_empty_row(&self) -> bool {
        let empty_cells = if self.first.is_tabbed() { Gap::Tabs } else { Gap::EmptyCells };
        self.breaks.iter().any(|between| between.gap >= empty_cells)
    }
}

/// Whether only spaces stand before and between the cells of a row.
fn has_only_spaces(row: &Phrase) -> bool {
    let is_space = |character| character != '\t' && is_blank(character);
    row.gaps().chain([row.gap(0)]).all(|gap| gap.chars().all(is_space))
}

fn are_alike<T: PartialEq>(mut items: impl Iterator<Item = T>) -> bool {
    let first = items.next();
    items.all(|item| Some(item) == first)
}

/// Whether a row is pairs such as `1,0`, with something else between the pairs. Each is one
/// number in much of the world.
fn has_decimal_commas(row: &Phrase) -> bool {
    let is_decimal = |position: usize| {
        let is_fraction =
            row.tokens.get(position + 1).is_some_and(|&next| row.text_of(next) == "0");
        is_fraction && row.gap(position + 1) == "," && (position == 0 || row.gap(position) != ",")
    };
    row.tokens.len() > 2 && (0..row.tokens.len()).step_by(2).all(is_decimal)
}

/// `1 0; 0 1`: semicolons between some cells, and not between others.
fn has_rows_inside(row: &Phrase) -> bool {
    !are_alike(row.gaps().map(|gap| gap.contains(';')))
}

/// `np.int64(1)`. A tuple of one cell has a comma.
fn is_call(row: &Phrase) -> bool {
    let mut ends = row.line.text[row.span.end..].matches([',', ')', ']', '}']);
    row.width() == 1 && ends.next() == Some(")")
}
