//! Decides how a board of cells begins. `10` may be a size or a row; the next line tells.

use std::io::Read;

use super::error::{Cause, ReadError};
use super::lines::{TextLine, TextReader};
use crate::board::Size;
use crate::problem::{Rules, Shape};

/// What the first line of a board is taken for.
pub enum Reading {
    /// A size, with the cells below.
    Size([usize; 2]),
    /// A whole board, after this many fields of size.
    Flattened([usize; 2], usize),
    /// The first row of a board without a size.
    Row,
}

/// What comes before the line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Above {
    Nothing,
    /// A board of this width. A stray line is then its fault, and must not pass for a new board.
    Board(usize),
    /// A board, and then a title or a fence.
    Break,
}

pub fn decide(
    lines: &mut TextReader<impl Read>,
    rules: &Rules,
    line: &TextLine,
    above: Above,
) -> Result<Reading, ReadError> {
    let (is_row, width) = (line.is_row(rules), line.width());
    let flattened = flattened(line, rules);
    if !is_row && let Some(reading) = flattened {
        return Ok(reading);
    }
    // A paste that ends on this line has nothing more to wait for.
    let next = if above != Above::Nothing && lines.is_paused()? { None } else { lines.peek()? };
    let next = next.filter(|next| !next.is_fence(rules) && !next.is_title(rules));
    let size = line.size(rules);
    if let Some((size, next)) = size.zip(next)
        && [size[1], area(size)].contains(&next.width())
    {
        return Ok(Reading::Size(size));
    }

    let leftover = || Err(line.error_at_start(Cause::Leftover));
    if is_row && above == Above::Board(width) {
        return leftover();
    }
    // `1 0` is a whole board only where it cannot be a row of a larger one.
    let begins_board = |next: &TextLine| {
        !next.is_all_cells(rules)
            && (next.size(rules).is_some() || self::flattened(next, rules).is_some())
    };
    if let Some(reading) = flattened.filter(|_| next.is_none_or(begins_board)) {
        return Ok(reading);
    }
    if let Some(size @ [rows, columns]) = size {
        // As a size it does not fit. If it is no row either, that gives the more helpful error.
        let is_nearer_as_row = next.map_or(rows == 0, |next| {
            next.is_spaced() == line.is_spaced()
                && next.width().abs_diff(width) < next.width().abs_diff(columns)
        });
        if !(is_row && width > 1 && is_nearer_as_row) {
            let is_answer =
                next.is_none_or(|next| next.size(rules).is_some() && !next.is_row(rules));
            return if is_answer && above != Above::Nothing {
                leftover()
            } else {
                Ok(Reading::Size(size))
            };
        }
    }
    match above {
        Above::Board(_) => leftover(),
        _ if is_row || next.is_some_and(|next| next.width() == width) => Ok(Reading::Row),
        _ => alone(line, rules, next.is_none()),
    }
}

/// A line that is neither a size nor a row, and has no like line below it.
fn alone(line: &TextLine, rules: &Rules, is_last: bool) -> Result<Reading, ReadError> {
    let (fields, width) = (line.fields().count(), line.width());
    let is_even = line.fields().all(|(_, field)| field.chars().count() * fields == width);
    if is_last && is_even && line.is_all_cells(rules) {
        return Ok(Reading::Flattened([fields, width / fields], 0));
    }
    // It is an error; the rest only chooses which.
    let begins_with_cell = line.fields().next().is_some_and(|(_, field)| is_one_cell(field, rules));
    let sizes = leading_sizes(line, rules).into_iter();
    match sizes.min_by_key(|&(size, _, cells)| cells.abs_diff(area(size))) {
        Some((size @ [rows, columns], _, found)) if !begins_with_cell => {
            check_size(line, size)?;
            Err(line.error_at_start(Cause::Flattened { rows, columns, found }))
        }
        _ => Ok(Reading::Row),
    }
}

/// The reading of `line` as a size and exactly its cells, if it is that.
fn flattened(line: &TextLine, rules: &Rules) -> Option<Reading> {
    let mut sizes = leading_sizes(line, rules).into_iter();
    let (size, skip, _) = sizes.find(|&(size, _, cells)| cells == area(size) && cells > 0)?;
    // `1 5` is a size, not a 1×1 board with a wrong symbol.
    let is_size = line.size(rules).is_some() && !line.is_row(rules);
    (!is_size).then_some(Reading::Flattened(size, skip))
}

/// The sizes that `line` may begin with, the judge's first.
/// With each come its number of fields and the number of cells after it.
fn leading_sizes(line: &TextLine, rules: &Rules) -> Vec<([usize; 2], usize, usize)> {
    let mut fields = line.fields().map(|(_, field)| field);
    let (Some(first), Some(second)) = (fields.next(), fields.next()) else { return Vec::new() };
    let Some(rows) = line.side(first, rules) else { return Vec::new() };
    let cells = line.width() - first.len();
    let square = ([rows, rows], 1, cells);
    let rectangle =
        line.side(second, rules).map(|columns| ([rows, columns], 2, cells - second.len()));
    match rules.shape() {
        Shape::Rectangle => rectangle.into_iter().chain([square]).collect(),
        // `2 1 0 1` is more likely a square that lost a cell than a 2×1 board.
        Shape::Square if is_one_cell(second, rules) => vec![square],
        Shape::Square => [square].into_iter().chain(rectangle).collect(),
    }
}

fn is_one_cell(field: &str, rules: &Rules) -> bool {
    field.parse().is_ok_and(|symbol| rules.cell(symbol).is_some())
}

pub fn area([rows, columns]: [usize; 2]) -> usize {
    rows.saturating_mul(columns)
}

pub fn check_size(line: &TextLine, [rows, columns]: [usize; 2]) -> Result<(), ReadError> {
    Size { rows, columns }.check(false).map_err(|error| line.error_at_start(Cause::Size(error)))
}
