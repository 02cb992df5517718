//! Reads a board that shows every cell, in the form that was decided.

use std::io::Read;

use super::forms::Form;
use super::lex::{Enclosure, Gap, Phrase, Phrases, Role};
use super::notes::{self, Look};
use super::rows::Rows;
use super::table::Frame;
use crate::board::{Board, Size};
use crate::problem::Rules;
use crate::read::error::{Cause, Doubt, ReadError};
use crate::read::regular;

/// Reads the board that begins with `first`. `notes` are the words above that.
///
/// A board without a size comes with its look, as the words below it need checking too.
pub fn read(
    phrases: &mut Phrases<impl Read>,
    rules: &Rules,
    first: Phrase,
    form: Form,
    notes: &[Phrase],
) -> Result<(Board, Option<Look>), ReadError> {
    match form {
        Form::SizeAbove(size) => Ok((read_sized(phrases, rules, &first, size)?, None)),
        Form::OneLine(size, start) => {
            check_size(&first, size)?;
            let found = first.width_of(&first.tokens[start..]);
            if found != size.area() {
                return Err(first.error_at_start(Cause::Flattened { size, found }));
            }
            check_marks(&first, None)?;
            let board = Rows::new(rules, size.columns, true, false).read_all(&first, start)?;
            // `1 0` may be a row too, so the words around it count as they do without a size.
            let as_row = Look { size: Size { rows: 1, columns: first.width() }, is_spaced: true };
            let look = first.is_row().then_some(as_row);
            look.map(|look| check_notes(notes, Frame::default(), &first, look, rules))
                .transpose()?;
            Ok((board, look))
        }
        Form::Rows | Form::Title => {
            phrases.put_back(first.clone());
            let (board, look) = read_sizeless(phrases, rules, &first, notes)?;
            Ok((board, Some(look)))
        }
    }
}

fn read_sized(
    phrases: &mut Phrases<impl Read>,
    rules: &Rules,
    size_phrase: &Phrase,
    size: Size,
) -> Result<Board, ReadError> {
    check_size(size_phrase, size)?;
    let mut notes = Vec::new();
    while let Some(note) = phrases.next_if(|next| next.is_note() || next.role == Role::Fence)? {
        notes.truncate(notes::MOST_KEPT);
        notes.push(note);
    }
    let missing = |found| Cause::Missing { of: "row", expected: size.rows, found };
    let Some(first) = phrases.peek(0)?.filter(|first| first.is_data()) else {
        return Err(size_phrase.error_at_start(missing(0)));
    };
    let first = &first.clone();
    check_marks(size_phrase, Some(first))?;
    check_marks(first, Some(size_phrase))?;
    let look = Look { size, is_spaced: first.is_spaced() };
    if size.rows > 1
        && first.width() == size.area()
        && first.is_all_cells()
        && first.enclosure != Enclosure::Row
    {
        let board = Rows::new(rules, size.columns, true, false).read_all(first, 0)?;
        phrases.next()?;
        return Ok(board);
    }
    // Looking further would keep a typing person waiting, so do it only if this is no plain row.
    let could_be_table = (size.columns..=size.columns + 1).contains(&first.tokens.len());
    let is_plain_row =
        first.is_all_cells() && first.width() == size.columns && !first.text().starts_with(',');
    let frame = if could_be_table && !is_plain_row {
        Frame::find(phrases, notes.last())?
    } else {
        Frame::default()
    };
    skip_header(phrases, frame)?;
    check_notes(&notes, frame, first, look, rules)?;

    let mut rows = Rows::new(rules, size.columns, true, frame.has_index);
    while rows.count() < size.rows {
        match phrases.next()? {
            Some(row) if row.is_data() => regular::read_like(row, &mut rows, phrases, size.rows)?,
            Some(comment) if comment.role == Role::Comment => notes::check(&comment, look, rules)?,
            Some(title) if title.role == Role::Title => rows.read(title)?,
            Some(other) => return Err(other.error_at_start(missing(rows.count()))),
            None => return Err(phrases.reader.error_at_end(missing(rows.count()))),
        }
    }
    Ok(rows.board)
}

/// Reads rows up to anything else.
fn read_sizeless(
    phrases: &mut Phrases<impl Read>,
    rules: &Rules,
    opening: &Phrase,
    notes: &[Phrase],
) -> Result<(Board, Look), ReadError> {
    let is_list = opening.enclosure == Enclosure::Row;
    let frame = if is_list { Frame::default() } else { Frame::find(phrases, notes.last())? };
    skip_header(phrases, frame)?;
    let first = phrases.peek(0)?.unwrap_or(opening).clone();
    let columns = first.width_of(&first.tokens[usize::from(frame.has_index)..]);
    check_size(&first, Size { rows: 1, columns })?;

    let mut rows = Rows::new(rules, columns, false, frame.has_index);
    let look = |rows: &Rows| Look { size: rows.board.size(), is_spaced: first.is_spaced() };
    // Each gap between two rows, with the number of rows above it.
    let mut gaps = Vec::new();
    // Inside a list the brackets say where the board ends, so comments may stand between rows.
    let belongs = |next: &Phrase| next.is_data() || (is_list && next.role == Role::Comment);
    while let Some(phrase) = phrases.next_if(belongs)? {
        if !phrase.is_data() {
            notes::check(&phrase, Look { size: Size::square(columns), ..look(&rows) }, rules)?;
            continue;
        }
        if rows.count() > 0 && phrase.above >= Gap::Blank {
            gaps.push((rows.count(), phrase.above));
        }
        regular::read_like(phrase, &mut rows, phrases, usize::MAX)?;
    }

    let look = look(&rows);
    check_notes(notes, frame, &first, look, rules)?;
    if look.size.rows == 1 {
        check_marks(&first, None)?;
    }
    match doubt_about(&first, look.size, &gaps, frame) {
        Some(doubt) => Err(opening.error_at_start(Cause::Ambiguous(doubt))),
        None => Ok((rows.board, look)),
    }
}

/// The other way to read a board that has no size, if there is one.
fn doubt_about(first: &Phrase, size: Size, gaps: &[(usize, Gap)], frame: Frame) -> Option<Doubt> {
    let borders: Vec<_> =
        [0].into_iter().chain(gaps.iter().map(|gap| gap.0)).chain([size.rows]).collect();
    let could_be_boards = !gaps.is_empty() && borders.windows(2).all(|part| part[1] - part[0] > 1);
    let could_be_folded = size.columns.isqrt().pow(2) == size.columns || !has_even_gaps(first);
    match first.enclosure {
        Enclosure::Row => None,
        _ if has_decimal_commas(first) => Some(Doubt::DecimalCommas),
        Enclosure::None if size.rows == 1 => {
            (could_be_folded && !frame.is_table()).then_some(Doubt::RowOrBoard)
        }
        Enclosure::Own | Enclosure::Shared if size.rows == 1 => Some(Doubt::RowOrBoard),
        // A square is what the judges give, so that reading wins.
        _ if size.is_square() => None,
        Enclosure::Shared => Some(Doubt::RowsOrWrapped),
        _ if could_be_boards => Some(Doubt::OneOrSeveral),
        _ if gaps.iter().any(|gap| gap.1 == Gap::EmptyCells) => Some(Doubt::BlankOrEmptyRow),
        _ => None,
    }
    .or(frame.is_doubtful(size).then_some(Doubt::TableOrTypo))
}

/// Whether the same separators stand between all the tokens.
fn has_even_gaps(row: &Phrase) -> bool {
    let mut gaps = (1..row.tokens.len()).map(|position| &row.line.text[row.gap_before(position)]);
    let first = gaps.next();
    gaps.all(|gap| Some(gap) == first)
}

/// Whether a row reads as `1,0;0,0`, which is two cells in much of the world.
fn has_decimal_commas(row: &Phrase) -> bool {
    let is_decimal = |number: &str| {
        number.trim_matches([' ', '"']).strip_suffix(",0").is_some_and(|whole| whole.len() == 1)
    };
    let numbers = row.text().split([';', '\t']).filter(|number| !number.is_empty());
    numbers.clone().count() > 1 && numbers.clone().all(is_decimal)
}

fn skip_header(phrases: &mut Phrases<impl Read>, frame: Frame) -> Result<(), ReadError> {
    if frame.has_header {
        phrases.next()?;
    }
    Ok(())
}

/// Checks the words above the row `first`, but for a header and the name of a list.
fn check_notes(
    notes: &[Phrase],
    frame: Frame,
    first: &Phrase,
    look: Look,
    rules: &Rules,
) -> Result<(), ReadError> {
    let names_list = first.enclosure != Enclosure::None
        && notes.last().is_some_and(|note| note.role == Role::Label);
    let checked = notes.len() - usize::from(frame.note_is_header || names_list);
    notes[..checked].iter().try_for_each(|note| notes::check(note, look, rules))
}

/// In `#101` the mark may be an undeclared cell, unless the board's `other` line has it too.
fn check_marks(phrase: &Phrase, other: Option<&Phrase>) -> Result<(), ReadError> {
    let touches = phrase.margin > 0 && phrase.tokens[0].start as usize == phrase.margin;
    if touches && other.is_none_or(|other| other.marks() != phrase.marks()) {
        return Err(phrase.error_at_marks());
    }
    Ok(())
}

fn check_size(phrase: &Phrase, size: Size) -> Result<(), ReadError> {
    size.check(false).map_err(|error| phrase.error_at_start(Cause::Size(error)))
}
