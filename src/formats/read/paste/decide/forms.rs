//! Decides what the data is that stands where a board may begin.
//!
//! `10` may be a size or a row, and only the phrase after it tells which. The rules are tried in
//! order, and the first that fits wins. Building the board then checks the rest.

use super::decision::{Body, Context, Form, OneLine};
use super::table::Frame;
use super::{batch, one_line};
use crate::board::Size;
use crate::formats::problem::Rules;
use crate::formats::read::error::Cause;
use crate::formats::read::list;
use crate::formats::read::paste::lex::{
    Ahead, Enclosure, Label, MOST_AHEAD, NeedMore, Phrase, Role,
};

/// Decides about `first`, which is the first phrase `ahead`.
pub fn form(first: &Phrase, ahead: Ahead, context: &Context) -> Result<Form, NeedMore> {
    if let Some(form) = batch::form(first, ahead, context)? {
        return Ok(form);
    }
    if context.rules.list().is_some() {
        return list_form(first, ahead, context);
    }
    let position = position_of_next(first, ahead)?;
    let next = position.map(|position| &ahead.phrases[position]);
    if is_number_above_a_size(first, ahead, position, context.rules)? {
        return Ok(Form::Title);
    }
    if let Some(size) = size_that_fits(first, next) {
        return Ok(Form::Board(Body::SizeAbove(size)));
    }

    // Finding a frame takes several lines. So it comes after the rule for a plain size, and a
    // person who types a plain board does not have to wait.
    let frame = Frame::find(ahead, context.remark)?;
    let data = Data { first, next, frame, context };
    let rules = [
        exact_board_on_one_line,
        case_number,
        rows_without_size,
        rows_as_words,
        // Nothing fits. The last two rules choose the form that gives the most helpful error.
        inexact_board_on_one_line,
        nearer_of_size_and_row,
    ];
    Ok(rules.iter().find_map(|rule| rule(&data)).unwrap_or(Form::Refused(Cause::Leftover)))
}

/// Where the problem lists coordinates, any numbers begin a list, unless they are `Case: 2` or are
/// left over from the list above.
fn list_form(first: &Phrase, ahead: Ahead, context: &Context) -> Result<Form, NeedMore> {
    let numbers = first.tokens.len();
    if first.label == Some(Label::Numbering) && numbers == 1 {
        return Ok(Form::Title);
    }
    if context.touches.is_some() {
        let is_last_line = numbers == 1 && ahead.get(1)?.is_none();
        if list::is_left_over(context.rules, numbers, is_last_line) {
            return Ok(Form::Refused(Cause::Leftover));
        }
    }
    Ok(Form::Board(Body::List))
}

/// Where the data is that would be the board's second phrase. Remarks may stand between a size and
/// its rows, but not between two rows.
fn position_of_next(first: &Phrase, ahead: Ahead) -> Result<Option<usize>, NeedMore> {
    // `1 0` and `0 1` may be whole boards too.
    let is_size = first.size().is_some_and(|size| size.rows > 1 || !first.is_row());
    for position in 1..=MOST_AHEAD {
        let may_stand_between = match ahead.get(position)?.map(|next| next.role) {
            Some(Role::Data) => return Ok(Some(position)),
            None | Some(Role::Answer) => false,
            Some(Role::Fence) => is_size && !first.is_row(),
            Some(Role::Title | Role::Label | Role::Comment) => is_size,
        };
        if !may_stand_between {
            break;
        }
    }
    Ok(None)
}

/// `Time limit: 10`, above a board that has a size of its own at some `position`.
fn is_number_above_a_size(
    first: &Phrase,
    ahead: Ahead,
    position: Option<usize>,
    rules: &Rules,
) -> Result<bool, NeedMore> {
    let has_other_label = first.label.is_some_and(|label| label != Label::Size);
    let is_number = first.size().is_some() && !(first.is_spaced() && first.is_row());
    let Some(position) = position.filter(|_| has_other_label && is_number) else {
        return Ok(false);
    };
    let next = &ahead.phrases[position];
    if one_line::is_whole_board(next, rules) {
        return Ok(true);
    }
    Ok(next.size().is_some() && size_that_fits(next, ahead.data(position + 1)?).is_some())
}

/// `3` above `1 0 1`, or above all nine cells.
fn size_that_fits(first: &Phrase, below: Option<&Phrase>) -> Option<Size> {
    let size = first.size()?;
    let width = below?.width();
    (width == size.columns || width == size.area()).then_some(size)
}

/// What the remaining rules look at.
struct Data<'a> {
    first: &'a Phrase,
    /// The data that would be the board's second phrase.
    next: Option<&'a Phrase>,
    frame: Frame,
    context: &'a Context<'a>,
}

impl Data<'_> {
    /// Right below a board, rows would be extra rows of that one.
    fn may_begin_rows(&self) -> bool {
        self.context.touches.is_none()
    }

    fn begins_table(&self) -> bool {
        self.may_begin_rows()
            && self.frame.is_table()
            && self.next.is_some()
            && self.first.enclosure == Enclosure::None
    }

    /// Whether `first` is a table's header or a row, with rows like it or nothing below.
    fn begins_rows(&self) -> bool {
        let first = self.first;
        let fits_below = match (first.size(), self.next) {
            (None, None) => true,
            (None, Some(next)) => next.width() == first.width(),
            // It could be a size too, so the row below must be written in the same way.
            (Some(_), Some(next)) => next.width() == first.width() && is_written_like(first, next),
            // `0 1` cannot be a size.
            (Some(size), None) => size.rows == 0 && first.width() > 1,
        };
        self.begins_table() || (self.may_begin_rows() && first.is_row() && fits_below)
    }

    fn on_one_line(&self) -> Option<OneLine> {
        let is_header = self.begins_table() && !self.first.is_row();
        if is_header { None } else { one_line::find(self.first, self.next, self.context) }
    }
}

/// `2 1 0 0 1`.
fn exact_board_on_one_line(data: &Data) -> Option<Form> {
    let one_line = data.on_one_line()?;
    (one_line::cells_off(data.first, one_line) == 0).then_some(Form::Board(Body::OneLine(one_line)))
}

/// `Case: 2` above more data is a title. `Case: 10` above `01` could be a row as well.
fn case_number(data: &Data) -> Option<Form> {
    let first = data.first;
    let is_short = first.width() <= 2 || !first.is_all_cells();
    let is_number = !first.is_spaced() && first.number(first.tokens[0]).is_some() && is_short;
    let is_labelled = first.label == Some(Label::Numbering) && first.enclosure != Enclosure::Row;
    if !is_labelled || !is_number || data.next.is_none() {
        None
    } else if data.begins_rows() {
        Some(Form::Refused(Cause::AmbiguousSize("the number of a case, or the first row")))
    } else {
        Some(Form::Title)
    }
}

/// `1 0 1` above `0 1 1`, or a table.
fn rows_without_size(data: &Data) -> Option<Form> {
    data.begins_rows().then_some(Form::Board(Body::Rows(data.frame)))
}

/// `110 010 101`, alone.
fn rows_as_words(data: &Data) -> Option<Form> {
    let first = data.first;
    let size = Size { rows: first.tokens.len(), columns: first.width() / first.tokens.len() };
    let is_even = first.tokens.iter().all(|&token| first.width_of(&[token]) == size.columns);
    let is_words = first.is_all_cells() && !first.is_row() && is_even && first.size().is_none();
    let is_alone =
        data.next.is_none() && data.may_begin_rows() && first.enclosure != Enclosure::Row;
    (is_words && is_alone).then_some(Form::Board(Body::OneLine(OneLine { size, first_cell: 0 })))
}

/// `2 1 0 1`, which has lost a cell.
fn inexact_board_on_one_line(data: &Data) -> Option<Form> {
    Some(Form::Board(Body::OneLine(data.on_one_line()?)))
}

/// `3` above `1 0` is a size with a short row. `101` above `01` is a row with a short row.
fn nearer_of_size_and_row(data: &Data) -> Option<Form> {
    let Data { first, next, context, .. } = *data;
    let as_row = data.may_begin_rows().then_some(Form::Board(Body::Rows(data.frame)));
    let Some(size) = first.size() else { return as_row };
    let as_size = Form::Board(Body::SizeAbove(size));
    let Some(next) = next else { return context.is_first_board.then_some(as_size) };

    let is_nearer_as_row =
        next.width().abs_diff(first.width()) < next.width().abs_diff(size.columns);
    if as_row.is_some() && is_nearer_as_row && is_written_like(first, next) {
        return as_row;
    }
    let is_extra_row = first.is_row() && context.touches == Some(first.width());
    // Below a board, a number with no row under it is a pasted answer rather than a size.
    let has_row = context.is_first_board || next.is_row() || next.size().is_none();
    (has_row && !is_extra_row).then_some(as_size)
}

/// Whether `first` is a row that is spaced as `next` is.
fn is_written_like(first: &Phrase, next: &Phrase) -> bool {
    first.is_row() && first.width() > 1 && first.is_spaced() == next.is_spaced()
}
