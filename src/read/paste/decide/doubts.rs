//! The other ways to read rows that have no size.

use super::table::Frame;
use crate::board::Board;
use crate::problem::is_blank;
use crate::read::error::Cause;
use crate::read::paste::lex::{Enclosure, Gap, Phrase};

/// An indent of this many characters is the code's, not a row's first holes.
const CODE_INDENT: usize = 8;

/// What the rows of a board have shown besides their cells.
pub struct Seen {
    pub first: Phrase,
    /// Each gap between two rows, with the number of rows above it.
    gaps: Vec<(usize, Gap)>,
    /// Whether spaces put the cells of some row at other places than those of the first.
    is_ragged: bool,
}

impl Seen {
    pub fn new(first: Phrase) -> Self {
        Self { first, gaps: Vec::new(), is_ragged: false }
    }

    pub fn add(&mut self, row: &Phrase, rows_above: usize) {
        if rows_above > 0 && row.above >= Gap::Blank {
            self.gaps.push((rows_above, row.above));
        }
        let first = &self.first;
        let is_space = |character| character != '\t' && is_blank(character);
        let is_spaces =
            |row: &Phrase| row.gaps().chain([row.gap(0)]).all(|gap| gap.chars().all(is_space));
        let indent = row.gap(0);
        let is_shifted =
            first.label.is_none() && indent != first.gap(0) && indent.chars().count() < CODE_INDENT;
        self.is_ragged |=
            is_spaces(first) && (is_shifted || !row.gaps().eq(first.gaps())) && is_spaces(row);
    }

    /// Why the rows might not be this board.
    pub fn doubt(&self, board: &Board, frame: Frame) -> Option<Cause> {
        let (first, size) = (&self.first, board.size());
        let borders: Vec<_> =
            [0].into_iter().chain(self.gaps.iter().map(|gap| gap.0)).chain([size.rows]).collect();
        let could_be_boards =
            !self.gaps.is_empty() && borders.windows(2).all(|part| part[1] - part[0] > 1);
        let could_be_folded =
            size.columns.isqrt().pow(2) == size.columns || !are_alike(first.gaps());
        let is_bare = first.enclosure == Enclosure::None && !frame.is_table();
        let empty_cells = if first.is_tabbed() { Gap::Tabs } else { Gap::EmptyCells };
        let has_one_kind = || are_alike(size.squares().map(|square| board.cell(square)));

        if has_decimal_commas(first) && first.enclosure != Enclosure::Row {
            return Some(Cause::AmbiguousGaps(
                "numbers with decimal commas, or twice as many cells",
            ));
        } else if is_bare && self.is_ragged && has_one_kind() {
            return Some(Cause::AmbiguousGaps(
                "cells with spaces between, or spaces that are cells",
            ));
        } else if has_rows_inside(first) && !frame.has_index {
            return Some(Cause::AmbiguousGaps("one row, or several with `;` between them"));
        }
        Some(Cause::AmbiguousSize(match first.enclosure {
            Enclosure::Row if is_call(first) => "a row of one cell, or one cell of a row",
            Enclosure::Row => return None,
            _ if size.rows == 1
                && (first.enclosure != Enclosure::None || (is_bare && could_be_folded)) =>
            {
                "one row, or a whole board on one line"
            }
            // A square is what the judges give, so that reading wins.
            _ if size.is_square() => return None,
            Enclosure::Shared => "one row a line, or one long list that is wrapped over the lines",
            _ if could_be_boards => "one board with blank lines in it, or several boards",
            _ if self.gaps.iter().any(|gap| gap.1 >= empty_cells) => {
                "a board with a blank line in it, or with a row of empty cells"
            }
            _ if frame.rests_on_one_digit => {
                "a table with a header or an index column, or a board with a wrong digit"
            }
            _ => return None,
        }))
    }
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
