//! Steps 2 and 3, *fit* and *decide*: how a board of cells begins.
//!
//! `10` may be a size or a row, and the phrase after it tells. Each form says how well it fits
//! those two phrases. Reading the board then checks all the rest.

use super::lex::{Enclosure, Kind, Label, Phrase};
use crate::board::Size;
use crate::problem::Shape;
use crate::read::error::{Cause, Doubt, ReadError};

/// What the first phrase of a board is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A size, with the cells below it.
    SizeAbove(Size),
    /// A whole board, whose cells begin at this token.
    OneLine(Size, usize),
    /// The first row or the header of a board without a size.
    Rows,
    /// A labelled number that says nothing about the board: `Case: 2`.
    Title,
}

enum Fit {
    Yes(Form),
    /// Reading it in this form gives the most helpful error, if it misses by least.
    Nearly(Form, usize),
    No,
}

/// All that the forms look at.
pub struct Opening<'a> {
    pub first: &'a Phrase,
    /// The data that follows, unless something has ended the board before it.
    pub next: Option<&'a Phrase>,
    /// Whether `next` begins a board that has its own size.
    pub next_has_size: bool,
    /// Whether a table's header or index column begins at `first`.
    pub is_table: bool,
    /// The width of the board above, if nothing sets it apart from `first`.
    pub touches: Option<usize>,
    pub is_first_board: bool,
    pub shape: Shape,
}

/// The judge's forms come first. They win whenever they fit.
const JUDGE_FORMS: [fn(&Opening) -> Fit; 3] = [title_above_size, size_above, one_line];
const OTHER_FORMS: [fn(&Opening) -> Fit; 3] = [rows, rows_as_words, numbered_title];

pub fn decide(opening: &Opening) -> Result<Form, ReadError> {
    let fitting = |fit: &Fit| if let Fit::Yes(form) = fit { Some(*form) } else { None };
    let missing =
        |fit: &Fit| if let Fit::Nearly(form, by) = fit { Some((*by, *form)) } else { None };
    let judge = JUDGE_FORMS.map(|form| form(opening));
    let others = OTHER_FORMS.map(|form| form(opening));
    if let Some(form) = judge.iter().find_map(fitting) {
        return Ok(form);
    }
    match others.iter().filter_map(fitting).collect::<Vec<_>>()[..] {
        [form] => Ok(form),
        [] => {
            let nearest = judge.iter().chain(&others).filter_map(missing).min_by_key(|miss| miss.0);
            nearest
                .map(|(_, form)| form)
                .ok_or_else(|| opening.first.error_at_start(Cause::Leftover))
        }
        _ => Err(opening.first.error_at_start(Cause::Ambiguous(Doubt::NumberOrRow))),
    }
}

/// Whether `below` is the first row of a board of this size, or all its cells.
pub fn fits_below(size: Size, below: &Phrase) -> bool {
    [size.columns, size.area()].contains(&below.width())
}

/// Whether `phrase` is a size and its cells, and cannot be a row.
pub fn is_whole_board(phrase: &Phrase, shape: Shape) -> bool {
    let is_whole =
        |&(size, start): &(Size, usize)| phrase.width_of(&phrase.tokens[start..]) == size.area();
    !phrase.is_all_cells() && leading_sizes(phrase, shape).iter().any(is_whole)
}

/// `Time limit: 10` above a board that has its own size.
fn title_above_size(&Opening { first, next_has_size, .. }: &Opening) -> Fit {
    let is_labelled_number = first.label.is_some_and(|label| label != Label::Size)
        && first.enclosure != Enclosure::Row
        && first.size().is_some()
        && !(first.is_spaced() && first.is_row());
    if is_labelled_number && next_has_size { Fit::Yes(Form::Title) } else { Fit::No }
}

/// `3`, and three rows below it.
fn size_above(&Opening { first, next, touches, is_first_board, .. }: &Opening) -> Fit {
    let Some(size) = first.size() else { return Fit::No };
    let form = Form::SizeAbove(size);
    // Below a board, a number with no row under it is a pasted answer rather than a size.
    let row = next.filter(|next| is_first_board || next.is_row() || next.size().is_none());
    match row {
        _ if next.is_some_and(|next| fits_below(size, next)) => Fit::Yes(form),
        _ if first.is_row() && touches == Some(first.width()) => Fit::No,
        Some(row) => Fit::Nearly(form, row.width().abs_diff(size.columns)),
        None if is_first_board => Fit::Nearly(form, 0),
        None => Fit::No,
    }
}

/// `2 1 0 0 1`: a size and exactly its cells.
fn one_line(opening: &Opening) -> Fit {
    let &Opening { first, next, touches, is_table, shape, .. } = opening;
    let miss = |&(size, start): &(Size, usize)| {
        first.width_of(&first.tokens[start..]).abs_diff(size.area())
    };
    let Some((size, start)) = leading_sizes(first, shape).into_iter().min_by_key(miss) else {
        return Fit::No;
    };
    let (form, miss) = (Form::OneLine(size, start), miss(&(size, start)));
    if first.is_row() {
        // `1 0` is a whole board only where it cannot be a row of a larger one.
        let begins_board = |next: &Phrase| {
            is_whole_board(next, shape) || (!next.is_all_cells() && next.size().is_some())
        };
        let stands_alone = touches != Some(first.width()) && next.is_none_or(begins_board);
        return if miss == 0 && stands_alone { Fit::Yes(form) } else { Fit::No };
    }
    let could_be_row = first.tokens[0].kind == Kind::Cells
        && first.width_of(&first.tokens[..1]) == 1
        || next.is_some_and(|next| next.width() == first.width());
    if is_table || first.size().is_some() {
        Fit::No
    } else if miss == 0 {
        Fit::Yes(form)
    } else if could_be_row || touches.is_some() {
        Fit::No
    } else {
        Fit::Nearly(form, 0)
    }
}

/// The sizes that `phrase` may begin with, the judge's first, and where the cells would begin.
fn leading_sizes(phrase: &Phrase, shape: Shape) -> Vec<(Size, usize)> {
    let (Some(side), Some(&second)) = (phrase.side(0), phrase.tokens.get(1)) else {
        return Vec::new();
    };
    let square = Some((Size::square(side), 1));
    let rectangle = phrase.leading_rectangle();
    let second_is_one_cell = second.kind == Kind::Cells && phrase.width_of(&[second]) == 1;
    let sizes = match shape {
        // `1 x 1 0` is more likely a row with a wrong symbol.
        _ if second.kind == Kind::Times => [rectangle.filter(|(size, _)| size.area() > 1), None],
        Shape::Rectangle => [rectangle, square],
        // `2 1 0 1` is more likely a square that lost a cell than a 2×1 board.
        Shape::Square if second_is_one_cell => [square, None],
        Shape::Square => [square, rectangle],
    };
    sizes.into_iter().flatten().filter(|(size, _)| size.area() > 0).collect()
}

/// Rows with no size above them. Right below a board, they would be its extra rows.
fn rows(&Opening { first, next, is_table, touches, .. }: &Opening) -> Fit {
    let Some(size) = first.size().filter(|_| !is_table) else {
        let is_alike = |next: &Phrase| next.width() == first.width();
        return match touches {
            Some(_) => Fit::No,
            None if is_table || (first.is_row() && next.is_none_or(is_alike)) => {
                Fit::Yes(Form::Rows)
            }
            None => Fit::Nearly(Form::Rows, 1),
        };
    };
    // It could be a size too, so the row below must be written in the same way.
    if touches.is_some() || !first.is_row() || first.width() == 1 {
        return Fit::No;
    }
    match next {
        None if size.rows == 0 => Fit::Yes(Form::Rows),
        Some(next) if next.is_spaced() == first.is_spaced() => {
            match next.width().abs_diff(first.width()) {
                0 => Fit::Yes(Form::Rows),
                miss => Fit::Nearly(Form::Rows, miss),
            }
        }
        _ => Fit::No,
    }
}

/// `110 010 101`, alone.
fn rows_as_words(&Opening { first, next, touches, .. }: &Opening) -> Fit {
    let size = Size { rows: first.tokens.len(), columns: first.width() / first.tokens.len() };
    let is_even = first.tokens.iter().all(|&token| first.width_of(&[token]) == size.columns);
    let is_words = first.is_all_cells() && !first.is_row() && is_even && first.size().is_none();
    let stands_alone = next.is_none() && touches.is_none() && first.enclosure != Enclosure::Row;
    if is_words && stands_alone { Fit::Yes(Form::OneLine(size, 0)) } else { Fit::No }
}

/// `Case: 2` above rows.
fn numbered_title(&Opening { first, next, .. }: &Opening) -> Fit {
    let is_short = first.width() <= 2 || !first.is_all_cells();
    let is_number = !first.is_spaced() && first.number(first.tokens[0]).is_some() && is_short;
    let is_title =
        first.label == Some(Label::Numbering) && first.enclosure != Enclosure::Row && is_number;
    if is_title && next.is_some() { Fit::Yes(Form::Title) } else { Fit::No }
}
