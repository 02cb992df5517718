//! What the data is that comes first after a board, or in an input.
//!
//! `10` may be a size or a row, and the phrase after it tells. Building the board checks the rest.

use super::batch;
use super::decision::{Body, Context, Form};
use super::table::Frame;
use crate::board::Size;
use crate::problem::{Rules, Shape};
use crate::read::error::Cause;
use crate::read::list;
use crate::read::paste::lex::{Ahead, Enclosure, Kind, Label, MOST_AHEAD, NeedMore, Phrase, Role};

/// Decides about `first`, which is the first phrase `ahead`. A size that fits always wins.
pub fn form(first: &Phrase, ahead: Ahead, context: &Context) -> Result<Form, NeedMore> {
    let &Context { rules, touches, .. } = context;
    if let Some(form) = batch::form(first, ahead, context)? {
        return Ok(form);
    } else if rules.list().is_some() {
        return list_form(first, ahead, context);
    }

    let position = position_of_next(first, ahead)?;
    let next = position.map(|position| &ahead.phrases[position]);
    if let Some(position) = position
        && is_labelled_number(first)
        && has_own_size(ahead, position, rules)?
    {
        return Ok(Form::Title);
    }
    if let Some(size) = first.size().filter(|&size| next.is_some_and(|next| fits(size, next))) {
        return Ok(Form::Board(Body::SizeAbove(size)));
    }

    let frame = Frame::find(ahead, context.remark)?;
    let is_table = frame.is_table()
        && next.is_some()
        && first.enclosure == Enclosure::None
        && touches.is_none();
    let on_one_line = on_one_line(first, next, context).filter(|_| !is_table || first.is_row());
    if let Some((size, start)) = on_one_line.filter(|&(size, start)| miss(first, size, start) == 0)
    {
        return Ok(Form::Board(Body::OneLine(size, start)));
    }
    // Right below a board, rows would be its extra rows.
    let is_rows = touches.is_none() && (is_table || is_first_row(first, next));
    Ok(match (is_rows, is_case_number(first) && next.is_some()) {
        (true, true) => {
            Form::Refused(Cause::AmbiguousSize("the number of a case, or the first row"))
        }
        (true, false) => Form::Board(Body::Rows(frame)),
        (false, true) => Form::Title,
        // Mostly nothing fits now. Then the nearest form gives the most helpful error.
        (false, false) => {
            let one_line = on_one_line.map(|(size, start)| Body::OneLine(size, start));
            let body = rows_as_words(first, next, touches).or(one_line);
            let body = body.or_else(|| nearest(first, next, frame, context));
            body.map_or(Form::Refused(Cause::Leftover), Form::Board)
        }
    })
}

fn list_form(first: &Phrase, ahead: Ahead, context: &Context) -> Result<Form, NeedMore> {
    let numbers = first.tokens.len();
    if first.label == Some(Label::Numbering) && numbers == 1 {
        return Ok(Form::Title);
    }
    let is_left_over = context.touches.is_some()
        && list::is_left_over(context.rules, numbers, numbers == 1 && ahead.get(1)?.is_none());
    Ok(if is_left_over { Form::Refused(Cause::Leftover) } else { Form::Board(Body::List) })
}

/// Where the data is that would be the second phrase of the board. Words may stand between a size
/// and its rows.
fn position_of_next(first: &Phrase, ahead: Ahead) -> Result<Option<usize>, NeedMore> {
    // `1 0` and `0 1` may be whole boards too.
    let is_size = first.size().is_some_and(|size| size.rows > 1 || !first.is_row());
    for position in 1..=MOST_AHEAD {
        match ahead.get(position)?.map(|next| next.role) {
            Some(Role::Data) => return Ok(Some(position)),
            None | Some(Role::Answer) => break,
            Some(Role::Fence) if first.is_row() => break,
            _ if !is_size => break,
            _ => {}
        }
    }
    Ok(None)
}

/// Whether `below` is the first row of a board of this size, or all its cells.
fn fits(size: Size, below: &Phrase) -> bool {
    [size.columns, size.area()].contains(&below.width())
}

/// `Time limit: 10`.
fn is_labelled_number(phrase: &Phrase) -> bool {
    phrase.label.is_some_and(|label| label != Label::Size)
        && phrase.size().is_some()
        && !(phrase.is_spaced() && phrase.is_row())
}

/// `Case: 2`.
fn is_case_number(phrase: &Phrase) -> bool {
    let is_short = phrase.width() <= 2 || !phrase.is_all_cells();
    let is_number = !phrase.is_spaced() && phrase.number(phrase.tokens[0]).is_some() && is_short;
    phrase.label == Some(Label::Numbering) && phrase.enclosure != Enclosure::Row && is_number
}

/// Whether a board with a size begins at some position.
fn has_own_size(ahead: Ahead, position: usize, rules: &Rules) -> Result<bool, NeedMore> {
    let phrase = &ahead.phrases[position];
    match phrase.size() {
        _ if is_whole_board(phrase, rules) => Ok(true),
        Some(size) => Ok(ahead.data(position + 1)?.is_some_and(|row| fits(size, row))),
        None => Ok(false),
    }
}

/// Whether `phrase` is a size and its cells, and cannot be a row.
pub fn is_whole_board(phrase: &Phrase, rules: &Rules) -> bool {
    let sizes = leading_sizes(phrase, rules.shape());
    !phrase.is_all_cells() && sizes.into_iter().any(|(size, start)| miss(phrase, size, start) == 0)
}

/// By how many cells the tokens from `start` on miss a board of this size.
fn miss(phrase: &Phrase, size: Size, start: usize) -> usize {
    phrase.width_of(&phrase.tokens[start..]).abs_diff(size.area())
}

/// `2 1 0 0 1`: a size and its cells, or too few or too many of them.
fn on_one_line(first: &Phrase, next: Option<&Phrase>, context: &Context) -> Option<(Size, usize)> {
    let &Context { rules, touches, .. } = context;
    let sizes = leading_sizes(first, rules.shape());
    let (size, start) = sizes.into_iter().min_by_key(|&(size, start)| miss(first, size, start))?;
    let is_exact = miss(first, size, start) == 0;
    let is_board = if first.is_row() {
        // `1 0` is a whole board only where it cannot be a row: of the board above, of the one
        // below, or of one that has spaces for cells.
        let begins_board = |next: &Phrase| {
            is_whole_board(next, rules) || (!next.is_all_cells() && next.size().is_some())
        };
        let has_room_for_cell = first.gap(1).chars().count() >= 3;
        let is_apart = touches.is_none_or(|width| width != first.width() && !has_room_for_cell);
        is_exact && is_apart && next.is_none_or(begins_board)
    } else {
        let could_be_row = first.tokens[0].kind == Kind::Cells
            && first.width_of(&first.tokens[..1]) == 1
            || next.is_some_and(|next| next.width() == first.width());
        first.size().is_none() && (is_exact || !(could_be_row || touches.is_some()))
    };
    is_board.then_some((size, start))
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

/// Whether `first` is a row, with rows like it or nothing below.
fn is_first_row(first: &Phrase, next: Option<&Phrase>) -> bool {
    first.is_row()
        && match (first.size(), next) {
            (None, _) => next.is_none_or(|next| next.width() == first.width()),
            // It could be a size too, so the row below must be written in the same way.
            (Some(_), Some(next)) => is_written_like(first, next) && next.width() == first.width(),
            (Some(size), None) => size.rows == 0 && first.width() > 1,
        }
}

fn is_written_like(first: &Phrase, next: &Phrase) -> bool {
    first.is_row() && first.width() > 1 && first.is_spaced() == next.is_spaced()
}

/// `110 010 101`, alone.
fn rows_as_words(first: &Phrase, next: Option<&Phrase>, touches: Option<usize>) -> Option<Body> {
    let size = Size { rows: first.tokens.len(), columns: first.width() / first.tokens.len() };
    let is_even = first.tokens.iter().all(|&token| first.width_of(&[token]) == size.columns);
    let is_words = first.is_all_cells() && !first.is_row() && is_even && first.size().is_none();
    let stands_alone = next.is_none() && touches.is_none() && first.enclosure != Enclosure::Row;
    (is_words && stands_alone).then_some(Body::OneLine(size, 0))
}

/// A size or a first row, whichever the phrase below misses by less.
fn nearest(first: &Phrase, next: Option<&Phrase>, frame: Frame, context: &Context) -> Option<Body> {
    let rows = context.touches.is_none().then_some(Body::Rows(frame));
    let Some(size) = first.size() else { return rows };
    let Some(next) = next else { return context.is_first_board.then_some(Body::SizeAbove(size)) };
    let is_nearer_as_row = is_written_like(first, next)
        && next.width().abs_diff(first.width()) < next.width().abs_diff(size.columns);
    let is_extra_row = first.is_row() && context.touches == Some(first.width());
    // Below a board, a number with no row under it is a pasted answer rather than a size.
    let has_row = context.is_first_board || next.is_row() || next.size().is_none();
    let sized = (has_row && !is_extra_row).then_some(Body::SizeAbove(size));
    if is_nearer_as_row { rows.or(sized) } else { sized }
}
