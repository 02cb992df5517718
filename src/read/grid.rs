//! Boards that show every cell: deciding how one begins, then reading it.

use std::io::Read;

use super::classify::number;
use super::error::{Cause, ReadError};
use super::lines::{Lines, TextLine};
use super::rows::Rows;
use crate::board::{self, Board};
use crate::rules::{Rules, Shape};

/// The first line of a board, and what it is taken for.
pub struct Opening {
    line: TextLine,
    reading: Reading,
}

enum Reading {
    /// A size, with the cells below.
    Size([usize; 2]),
    /// A whole board, after this many fields of size.
    Flattened([usize; 2], usize),
    /// The first row of a board without a size.
    Row,
}

/// Decides what `line` is, by the line after it.
///
/// `above` is the width of the board that ends right above, if one does.
/// There a stray line is that board's fault, and must not pass for a new board.
pub fn open(
    lines: &mut Lines<impl Read>,
    rules: &Rules,
    line: TextLine,
    above: Option<usize>,
) -> Result<Opening, ReadError> {
    let is_row = line.is_row(rules);
    let flattened = flattened(&line, rules);
    if let (Some(reading), false) = (flattened, is_row) {
        let reading = Reading::Flattened(reading.0, reading.1);
        return Ok(Opening { line, reading });
    }
    let next = lines.peek()?.filter(|next| !next.is_fence(rules) && !next.is_title(rules));
    let (width, next_width) = (line.width(), next.map(TextLine::width));
    let is_extra_row = is_row && above == Some(width);

    let reading = match (line.size(rules), flattened) {
        (Some(size), _) if next_width.is_some_and(|next| next == size[1] || next == area(size)) => {
            Some(Reading::Size(size))
        }
        // `1 0` is a whole board only where it cannot be a row of a larger one.
        (_, Some((size, skip))) if !is_extra_row && next.is_none_or(|next| !next.is_row(rules)) => {
            Some(Reading::Flattened(size, skip))
        }
        (Some(size), _) => {
            // Neither reading need fit: the nearer one gives the more helpful error.
            let is_nearer_as_row = match next {
                Some(next) => {
                    let distance = |columns| next.width().abs_diff(columns);
                    next.is_spaced() == line.is_spaced() && distance(width) < distance(size[1])
                }
                None => size[0] == 0,
            };
            let is_answer =
                next.is_none_or(|next| next.size(rules).is_some() && !next.is_row(rules));
            if is_row && width > 1 && is_nearer_as_row {
                Some(Reading::Row).filter(|_| above.is_none())
            } else {
                Some(Reading::Size(size))
                    .filter(|_| above.is_none() || !(is_answer || is_extra_row))
            }
        }
        (None, _) if above.is_some() => None,
        (None, _) if next_width == Some(width) || is_row => Some(Reading::Row),
        (None, _) => Some(alone(&line, rules, next.is_none())?),
    };
    match reading {
        Some(reading) => Ok(Opening { line, reading }),
        None => Err(line.error_at_start(Cause::Leftover)),
    }
}

fn area([rows, columns]: [usize; 2]) -> usize {
    rows.saturating_mul(columns)
}

/// The sizes that `line` may begin with: each with its number of fields and of cells after it.
fn leading_sizes(line: &TextLine, rules: &Rules) -> Vec<([usize; 2], usize, usize)> {
    let mut fields = line.fields().map(|(_, field)| field);
    let (Some(first), Some(second)) = (fields.next(), fields.next()) else {
        return Vec::new();
    };
    let Some(rows) = number(first) else {
        return Vec::new();
    };
    let cells = line.width() - first.len();
    let mut sizes = vec![([rows, rows], 1, cells)];
    // `2 1 0 1` is more likely a square that lost a cell than a 2×1 board.
    let is_cell = second.len() == 1 && second.chars().all(|symbol| rules.cell(symbol).is_some());
    if let Some(columns) = number(second).filter(|_| !is_cell || rules.shape() == Shape::Rectangle)
    {
        let place = usize::from(rules.shape() == Shape::Square);
        sizes.insert(place, ([rows, columns], 2, cells - second.len()));
    }
    sizes
}

/// The size and its number of fields, if `line` is a size and exactly its cells.
fn flattened(line: &TextLine, rules: &Rules) -> Option<([usize; 2], usize)> {
    let is_size_line = line.size(rules).is_some() && !line.is_row(rules);
    let mut sizes = leading_sizes(line, rules).into_iter();
    let (size, skip, _) = sizes.find(|&(size, _, cells)| cells == area(size) && cells > 0)?;
    let are_cells =
        |(_, field): (_, &str)| field.chars().all(|symbol| rules.cell(symbol).is_some());
    (!is_size_line || line.fields().skip(skip).all(are_cells)).then_some((size, skip))
}

/// A line that is neither a size nor a row, and has no like line below it.
fn alone(line: &TextLine, rules: &Rules, is_last: bool) -> Result<Reading, ReadError> {
    let (fields, width) = (line.fields().count(), line.width());
    let is_even = line.fields().all(|(_, field)| field.chars().count() * fields == width);
    if is_last && is_even && line.is_all_cells(rules) {
        return Ok(Reading::Flattened([fields, width / fields], 0));
    }
    let sizes = leading_sizes(line, rules).into_iter();
    let nearest = sizes.min_by_key(|&(size, _, cells)| cells.abs_diff(area(size)));
    let begins_with_cell = line.symbols().next().is_some_and(|symbol| rules.cell(symbol).is_some());
    match nearest {
        Some((size @ [rows, columns], _, found))
            if !begins_with_cell || found > 9 * rows.min(10) =>
        {
            check_size(line, size)?;
            Err(line.error_at_start(Cause::Flattened { rows, columns, found }))
        }
        _ => Ok(Reading::Row),
    }
}

/// Reads the board that `opening` begins.
pub fn read(
    lines: &mut Lines<impl Read>,
    rules: &Rules,
    opening: Opening,
) -> Result<Board, ReadError> {
    let line = opening.line;
    match opening.reading {
        Reading::Size(size) => {
            check_size(&line, size)?;
            read_sized(lines, rules, &line, size)
        }
        Reading::Flattened(size, skip) => {
            check_size(&line, size)?;
            Rows::new(rules, size[1], false).read_flattened(&line, skip)
        }
        Reading::Row => read_sizeless(lines, rules, &line),
    }
}

fn check_size(line: &TextLine, [rows, columns]: [usize; 2]) -> Result<(), ReadError> {
    board::check_size(rows, columns, false).map_err(|error| line.error_at_start(Cause::Size(error)))
}

fn read_sized(
    lines: &mut Lines<impl Read>,
    rules: &Rules,
    size_line: &TextLine,
    size @ [expected, columns]: [usize; 2],
) -> Result<Board, ReadError> {
    let mut rows = Rows::new(rules, columns, false);
    while rows.count() < expected {
        if rows.read_alike(lines)? {
            rows.read_two_stretches(lines, expected)?;
            continue;
        }
        let (of, found) = ("row", rows.count());
        let missing = Cause::Missing { of, expected, found };
        match lines.next()? {
            Some(line) if line.is_fence(rules) => return Err(line.error_at_start(missing)),
            Some(line) if found == 0 && expected > 1 && line.width() == area(size) => {
                return rows.read_flattened(&line, 0);
            }
            Some(line) => rows.read(&line)?,
            None if found == 0 => return Err(size_line.error_at_start(missing)),
            None => return Err(lines.error_at_end(missing)),
        }
    }
    Ok(rows.finish())
}

/// Reads rows up to a title, a fence or the end of the input.
fn read_sizeless(
    lines: &mut Lines<impl Read>,
    rules: &Rules,
    first: &TextLine,
) -> Result<Board, ReadError> {
    let columns = first.width();
    check_size(first, [1, columns])?;
    let mut rows = Rows::new(rules, columns, true);
    rows.read(first)?;
    // The rows that follow a blank line.
    let mut breaks = Vec::new();
    loop {
        if rows.read_alike(lines)? {
            continue;
        }
        let Some(line) = lines.next()? else { break };
        if line.is_fence(rules) || line.is_title(rules) {
            lines.put_back(line);
            break;
        }
        let number = rows.count();
        rows.read(&line)?;
        if line.after_blank {
            breaks.push(number);
        }
    }

    let ambiguous = |readings| Err(first.error_at_start(Cause::Ambiguous(readings)));
    let edges = [&[0], &breaks[..], &[rows.count()]].concat();
    let could_be_boards = edges.windows(2).all(|part| part[1] - part[0] > 1);
    if !breaks.is_empty() && could_be_boards && rows.count() != columns {
        ambiguous("one board with blank lines in it, or several boards")
    } else if rows.count() > 1 {
        Ok(rows.finish())
    } else if columns.isqrt().pow(2) == columns || !has_even_gaps(first) {
        ambiguous("one row, or a whole board on one line")
    } else {
        Ok(rows.finish())
    }
}

/// Whether the same separators stand between all the fields.
fn has_even_gaps(line: &TextLine) -> bool {
    let pairs = line.fields().zip(line.fields().skip(1));
    let mut gaps = pairs.map(|((start, field), (end, _))| &line.text[start + field.len()..end]);
    let first = gaps.next();
    gaps.all(|gap| Some(gap) == first)
}
