//! Reads a board that shows every cell.

use std::io::Read;

use super::error::{Cause, ReadError};
use super::lines::{TextLine, TextReader};
use super::opening::{Reading, area, check_size};
use super::rows::Rows;
use crate::board::Board;
use crate::problem::Rules;

/// Reads the board that begins on `line`.
pub fn read(
    lines: &mut TextReader<impl Read>,
    rules: &Rules,
    line: &TextLine,
    reading: Reading,
) -> Result<Board, ReadError> {
    match reading {
        Reading::Size(size) => {
            check_size(line, size)?;
            read_sized(lines, rules, line, size)
        }
        Reading::Flattened(size, skip) => {
            check_size(line, size)?;
            Rows::new(rules, size[1], false).read_flattened(line, skip)
        }
        Reading::Row => read_sizeless(lines, rules, line),
    }
}

fn read_sized(
    lines: &mut TextReader<impl Read>,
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
    lines: &mut TextReader<impl Read>,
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
