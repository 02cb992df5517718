//! Reads a board that shows every cell.

use std::io::Read;

use super::rows::{self, RowsSoFar};
use crate::board::Size;
use crate::formats::problem::Rules;
use crate::formats::read::error::{self, Cause, ReadError};
use crate::formats::read::grid::Grid;
use crate::formats::read::paste::decide::{
    self, BelowSize, Frame, Look, OneLine, Opening, RowsSeen, check_marks, remarks,
};
use crate::formats::read::paste::guess::Pasted;
use crate::formats::read::paste::lex::{Enclosure, MOST_AHEAD, Phrase, Phrases, Role};
use crate::formats::read::source::OnPause;
use crate::formats::read::text::LineRange;

/// Reads a whole board from one phrase, such as `2 1 0 0 1`.
pub fn read_one_line(
    phrases: &mut Phrases<impl Read>,
    opening: &Opening,
    OneLine { size, first_cell }: OneLine,
) -> Result<Pasted, ReadError> {
    phrases.next()?;
    let first = &opening.first;
    let rules = &phrases.source.rules;
    check_size(first, size, rules)?;
    let found = first.width_of(&first.tokens[first_cell..]);
    if found != size.area() {
        return Err(first.error_at_start(Cause::Flattened { size, found }));
    }
    check_marks(first, None)?;
    let board = rows::read_all(first, first_cell, size, rules)?;
    let mut pasted = Pasted::new(board, LineRange::only(first.line.number));
    // `1 0` may be a row too, so the remarks around it are checked as if it had no size.
    if first.is_row() {
        let look = Look { size: Size { rows: 1, columns: first.width() }, is_spaced: true };
        remarks::check_above(&opening.remarks, Frame::default(), first, look, rules)?;
        pasted.guess.look = Some(look);
    }
    Ok(pasted)
}

/// Reads a size, and the cells below it.
pub fn read_sized(
    phrases: &mut Phrases<impl Read>,
    size_phrase: &Phrase,
    size: Size,
) -> Result<Pasted, ReadError> {
    phrases.next()?;
    check_size(size_phrase, size, &phrases.source.rules)?;
    let remarks = take_remarks(phrases)?;
    let Some(first) = &phrases.peek()?.filter(|first| first.is_data()).cloned() else {
        let missing = Cause::Missing { of: "row", expected: size.rows, found: 0 };
        return Err(size_phrase.error_at_start(missing));
    };
    decide::check_is_size(size_phrase, size, first)?;
    let lines = LineRange { first: size_phrase.line.number, last: first.line.number };
    match phrases
        .look(OnPause::Wait, |ahead| decide::below_size(size, first, ahead, remarks.last()))?
    {
        BelowSize::AllCells => {
            phrases.next()?;
            let board = rows::read_all(first, 0, size, &phrases.source.rules)?;
            Ok(Pasted::new(board, lines))
        }
        BelowSize::Rows(frame) => {
            take_header(phrases, frame)?;
            let look = Look { size, is_spaced: first.is_spaced() };
            remarks::check_above(&remarks, frame, first, look, &phrases.source.rules)?;
            let grid = Grid::new(Some(size.rows), size.columns);
            read_to_size(phrases, RowsSoFar::new(grid, frame, first.marks(), lines), look)
        }
    }
}

/// Goes on with a board whose upper rows are in the judge's layout.
pub fn finish(
    phrases: &mut Phrases<impl Read>,
    grid: Grid,
    lines: LineRange,
) -> Result<Pasted, ReadError> {
    let size = Size { rows: grid.rows.unwrap_or(0), columns: grid.row.columns };
    let rows = RowsSoFar::new(grid, Frame::default(), "", lines);
    read_to_size(phrases, rows, Look { size, is_spaced: false })
}

fn read_to_size(
    phrases: &mut Phrases<impl Read>,
    mut rows: RowsSoFar,
    look: Look,
) -> Result<Pasted, ReadError> {
    while !rows.grid.is_whole() {
        let missing = Cause::Missing { of: "row", expected: look.size.rows, found: rows.count() };
        let Some(phrase) = phrases.next()? else {
            return Err(phrases.source.lines.error_at_end(missing));
        };
        match phrase.role {
            // A title among the rows is read as a row, so that its error names the wrong cell.
            Role::Data | Role::Title => rows.read(phrase, phrases)?,
            Role::Comment => remarks::check_beside(&phrase, look, &phrases.source.rules)?,
            Role::Label | Role::Answer | Role::Fence => return Err(phrase.error_at_start(missing)),
        }
    }
    Ok(rows.finish())
}

/// Reads rows with no size, up to the first phrase that is not data.
pub fn read_sizeless(
    phrases: &mut Phrases<impl Read>,
    opening: &Opening,
    frame: Frame,
) -> Result<Pasted, ReadError> {
    take_header(phrases, frame)?;
    let first = phrases.peek()?.unwrap_or(&opening.first).clone();
    let columns = first.width_of(&first.tokens[frame.index_columns()..]);
    check_size(&first, Size { rows: 1, columns }, &phrases.source.rules)?;

    let lines = LineRange::only(first.line.number);
    let mut rows = RowsSoFar::new(Grid::new(None, columns), frame, first.marks(), lines);
    // Until we know the height, we expect a square.
    let mut look = Look { size: Size::square(columns), is_spaced: first.is_spaced() };
    let mut seen = RowsSeen::new(first);
    // Inside a list the brackets say where the board ends, so comments may stand between rows.
    let is_list = opening.first.enclosure == Enclosure::Row;
    let belongs = |next: &Phrase| next.is_data() || (is_list && next.role == Role::Comment);
    while let Some(phrase) = phrases.next_if(belongs)? {
        if phrase.is_data() {
            seen.add(&phrase, rows.count());
            rows.read(phrase, phrases)?;
        } else {
            remarks::check_beside(&phrase, look, &phrases.source.rules)?;
        }
    }

    let mut pasted = rows.finish();
    look.size = pasted.board.size();
    remarks::check_above(&opening.remarks, frame, &seen.first, look, &phrases.source.rules)?;
    if look.size.rows == 1 {
        check_marks(&seen.first, None)?;
    }
    if let Some(doubt) = seen.doubt(&pasted.board, frame) {
        return Err(opening.first.error_at_start(doubt));
    }
    pasted.guess.look = Some(look);
    Ok(pasted)
}

/// Takes the phrases up to the next data or answer.
fn take_remarks(phrases: &mut Phrases<impl Read>) -> Result<Vec<Phrase>, ReadError> {
    let is_remark = |next: &Phrase| !matches!(next.role, Role::Data | Role::Answer);
    let mut remarks = Vec::new();
    while let Some(remark) = phrases.next_if(is_remark)? {
        remarks.truncate(MOST_AHEAD);
        remarks.push(remark);
    }
    Ok(remarks)
}

fn take_header(phrases: &mut Phrases<impl Read>, frame: Frame) -> Result<(), ReadError> {
    if frame.header_is_data {
        phrases.next()?;
    }
    Ok(())
}

fn check_size(phrase: &Phrase, size: Size, rules: &Rules) -> Result<(), ReadError> {
    error::check_size(size, rules).map_err(|cause| phrase.error_at_start(cause))
}
