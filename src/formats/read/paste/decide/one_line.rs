//! Recognises a size and all its cells on one line, such as `2 1 0 0 1`.

use super::decision::{Context, OneLine};
use crate::board::Size;
use crate::formats::problem::{Rules, Shape};
use crate::formats::read::paste::lex::{Kind, Phrase};

/// The board that `first` is, perhaps with too few or too many cells. `next` is the data below it.
pub fn find(first: &Phrase, next: Option<&Phrase>, context: &Context) -> Option<OneLine> {
    let readings = readings(first, context.rules.shape());
    let best = readings.into_iter().min_by_key(|&reading| cells_off(first, reading))?;
    let is_exact = cells_off(first, best) == 0;
    let is_board = if first.is_row() {
        is_exact && cannot_be_row(first, next, context)
    } else {
        let begins_with_cell =
            first.tokens[0].kind == Kind::Cells && first.width_of(&first.tokens[..1]) == 1;
        let is_as_wide_as_next = next.is_some_and(|next| next.width() == first.width());
        let may_be_wrong_row = begins_with_cell || is_as_wide_as_next || context.touches.is_some();
        first.size().is_none() && (is_exact || !may_be_wrong_row)
    };
    is_board.then_some(best)
}

/// Whether `phrase` is a size and its cells, and cannot be a row.
pub fn is_whole_board(phrase: &Phrase, rules: &Rules) -> bool {
    let is_exact = |reading| cells_off(phrase, reading) == 0;
    !phrase.is_all_cells() && readings(phrase, rules.shape()).into_iter().any(is_exact)
}

/// How many cells `phrase` has too few or too many, in this reading.
pub fn cells_off(phrase: &Phrase, reading: OneLine) -> usize {
    phrase.width_of(&phrase.tokens[reading.first_cell..]).abs_diff(reading.size.area())
}

/// `1 0` is a 1×1 board only where it cannot be a row: of the board above, of the one below, or of
/// one that has spaces for cells.
fn cannot_be_row(first: &Phrase, next: Option<&Phrase>, context: &Context) -> bool {
    let has_room_for_cell = first.gap(1).chars().count() >= 3;
    let fits_board_above =
        context.touches.is_some_and(|width| width == first.width() || has_room_for_cell);
    let begins_own_board = |next: &Phrase| {
        is_whole_board(next, context.rules) || (!next.is_all_cells() && next.size().is_some())
    };
    !fits_board_above && next.is_none_or(begins_own_board)
}

/// The sizes that `phrase` may begin with. The judge's kind of size comes first.
fn readings(phrase: &Phrase, shape: Shape) -> Vec<OneLine> {
    let (Some(side), Some(&second)) = (phrase.side(0), phrase.tokens.get(1)) else {
        return Vec::new();
    };
    let square = Some(OneLine { size: Size::square(side), first_cell: 1 });
    let rectangle = phrase
        .leading_rectangle()
        .map(|size| OneLine { size, first_cell: phrase.tokens_of_rectangle() });
    let second_is_one_cell = second.kind == Kind::Cells && phrase.width_of(&[second]) == 1;
    let readings = match shape {
        // `1 x 1 0` is more likely a row with a wrong symbol.
        _ if second.kind == Kind::Times => {
            [rectangle.filter(|reading| reading.size.area() > 1), None]
        }
        Shape::Rectangle => [rectangle, square],
        // `2 1 0 1` is more likely a square that lost a cell than a 2×1 board.
        Shape::Square if second_is_one_cell => [square, None],
        Shape::Square => [square, rectangle],
    };
    readings.into_iter().flatten().filter(|reading| reading.size.area() > 0).collect()
}
