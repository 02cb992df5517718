//! Reads a board that shows every cell.

use std::io::Read;

use super::Built;
use super::rows::{self, Rows};
use crate::board::Size;
use crate::problem::Rules;
use crate::read::error::{self, Cause, ReadError};
use crate::read::grid::Grid;
use crate::read::paste::decide::{Frame, Look, Opening, Seen, remarks};
use crate::read::paste::guess::Guess;
use crate::read::paste::lex::{Enclosure, MOST_AHEAD, Phrase, Phrases, Role};

pub fn read_one_line(
    phrases: &mut Phrases<impl Read>,
    Opening { first, remarks, .. }: &Opening,
    size: Size,
    start: usize,
) -> Built {
    phrases.next()?;
    let rules = &phrases.source.rules;
    check_size(first, size, rules)?;
    let found = first.width_of(&first.tokens[start..]);
    if found != size.area() {
        return Err(first.error_at_start(Cause::Flattened { size, found }));
    }
    check_marks(first, None)?;
    let board = rows::read_all(first, start, size, rules)?;
    let mut guess = Guess::new(size, [first.line.number; 2]);
    // `1 0` may be a row too, so the words around it count as they do without a size.
    if first.is_row() {
        let look = Look { size: Size { rows: 1, columns: first.width() }, is_spaced: true };
        check_remarks(remarks, Frame::default(), first, look, rules)?;
        guess.look = Some(look);
    }
    Ok((board, guess))
}

pub fn read_sized(phrases: &mut Phrases<impl Read>, size_phrase: &Phrase, size: Size) -> Built {
    phrases.next()?;
    check_size(size_phrase, size, &phrases.source.rules)?;
    let mut remarks = Vec::new();
    while let Some(remark) =
        phrases.next_if(|next| !matches!(next.role, Role::Data | Role::Answer))?
    {
        remarks.truncate(MOST_AHEAD);
        remarks.push(remark);
    }
    let Some(first) = &phrases.peek()?.filter(|first| first.is_data()).cloned() else {
        let missing = Cause::Missing { of: "row", expected: size.rows, found: 0 };
        return Err(size_phrase.error_at_start(missing));
    };
    check_marks(size_phrase, Some(first))?;
    check_marks(first, Some(size_phrase))?;
    // The size `1` may be a cell of a table whose other cells are empty.
    if size.area() == 1 && size_phrase.is_row() && size_phrase.delimiters(0) != first.delimiters(0)
    {
        return Err(first.error(first.span.start, Cause::EmptyCell));
    }
    let lines = [size_phrase.line.number, first.line.number];
    let has_all_cells = first.width() == size.area() && first.is_all_cells();
    if size.rows > 1 && has_all_cells && first.enclosure != Enclosure::Row {
        phrases.next()?;
        return Ok((
            rows::read_all(first, 0, size, &phrases.source.rules)?,
            Guess::new(size, lines),
        ));
    }

    // Looking further would keep a typing person waiting, so do it only if this is no plain row.
    let could_be_table = (size.columns..=size.columns + 1).contains(&first.tokens.len());
    let is_plain_row =
        first.is_all_cells() && first.width() == size.columns && !first.text().starts_with(',');
    let mut frame = Frame::default();
    if could_be_table && !is_plain_row {
        frame = phrases.look(false, |ahead| Frame::find(ahead, remarks.last()))?;
    }
    phrases.next_if(|_| frame.header_is_data)?;
    let look = Look { size, is_spaced: first.is_spaced() };
    check_remarks(&remarks, frame, first, look, &phrases.source.rules)?;
    let rows = Rows::new(Grid::new(Some(size.rows), size.columns), frame, first.marks(), lines);
    read_to_size(phrases, rows, look)
}

/// Goes on with a board whose upper rows are in the judge's layout.
pub fn finish(phrases: &mut Phrases<impl Read>, grid: Grid, lines: [u64; 2]) -> Built {
    let size = Size { rows: grid.rows.unwrap_or(0), columns: grid.row.columns };
    read_to_size(
        phrases,
        Rows::new(grid, Frame::default(), "", lines),
        Look { size, is_spaced: false },
    )
}

fn read_to_size(phrases: &mut Phrases<impl Read>, mut rows: Rows, look: Look) -> Built {
    while !rows.grid.is_whole() {
        let missing = Cause::Missing { of: "row", expected: look.size.rows, found: rows.count() };
        match phrases.next()? {
            Some(row) if matches!(row.role, Role::Data | Role::Title) => rows.read(row, phrases)?,
            Some(comment) if comment.role == Role::Comment => {
                remarks::check_beside(&comment, look, &phrases.source.rules)?;
            }
            Some(other) => return Err(other.error_at_start(missing)),
            None => return Err(phrases.source.lines.error_at_end(missing)),
        }
    }
    Ok(rows.finish())
}

/// Reads rows up to anything else.
pub fn read_sizeless(phrases: &mut Phrases<impl Read>, opening: &Opening, frame: Frame) -> Built {
    phrases.next_if(|_| frame.header_is_data)?;
    let first = phrases.peek()?.unwrap_or(&opening.first).clone();
    let columns = first.width_of(&first.tokens[usize::from(frame.has_index)..]);
    check_size(&first, Size { rows: 1, columns }, &phrases.source.rules)?;

    let mut rows =
        Rows::new(Grid::new(None, columns), frame, first.marks(), [first.line.number; 2]);
    let mut look = Look { size: Size::square(columns), is_spaced: first.is_spaced() };
    let mut seen = Seen::new(first);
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

    let (board, guess) = rows.finish();
    look.size = board.size();
    check_remarks(&opening.remarks, frame, &seen.first, look, &phrases.source.rules)?;
    if look.size.rows == 1 {
        check_marks(&seen.first, None)?;
    }
    match seen.doubt(&board, frame) {
        Some(cause) => Err(opening.first.error_at_start(cause)),
        None => Ok((board, Guess { look: Some(look), ..guess })),
    }
}

/// Checks the words above the row `first`, but for a header that counts and the name of a list.
fn check_remarks(
    remarks: &[Phrase],
    frame: Frame,
    first: &Phrase,
    look: Look,
    rules: &Rules,
) -> Result<(), ReadError> {
    let names_list = first.enclosure != Enclosure::None
        && remarks.last().is_some_and(|remark| remark.role == Role::Label);
    let checked = remarks.len() - usize::from(frame.remark_counts || names_list);
    remarks[..checked].iter().try_for_each(|remark| remarks::check_beside(remark, look, rules))
}

/// In `#101` the mark may be an undeclared cell, unless the board's `other` line has it too.
fn check_marks(phrase: &Phrase, other: Option<&Phrase>) -> Result<(), ReadError> {
    let touches = phrase.margin > 0 && phrase.tokens[0].start as usize == phrase.margin;
    if touches && other.is_none_or(|other| other.marks() != phrase.marks()) {
        return Err(phrase.error_at_marks());
    }
    Ok(())
}

fn check_size(phrase: &Phrase, size: Size, rules: &Rules) -> Result<(), ReadError> {
    error::check_size(size, rules).map_err(|cause| phrase.error_at_start(cause))
}
