//! From phrases that are rows to a board. Every token must become a cell.

use std::io::Read;

use crate::board::{Board, Cell, Size};
use crate::escape::escaped;
use crate::formats::problem::Rules;
use crate::formats::read::error::{Cause, ReadError};
use crate::formats::read::grid::Grid;
use crate::formats::read::paste::decide::{Frame, is_next_in_index};
use crate::formats::read::paste::guess::Pasted;
use crate::formats::read::paste::lex::{Kind, Phrase, Phrases, Token};
use crate::formats::read::pattern::Pattern;
use crate::formats::read::text::LineRange;

/// A board that is being read, row by row.
pub struct RowsSoFar {
    pub grid: Grid,
    frame: Frame,
    /// The comment marks that each row must have.
    marks: String,
    /// The board's lines so far.
    lines: LineRange,
    /// The last row that came as a phrase.
    above: Option<Phrase>,
}

impl RowsSoFar {
    pub fn new(grid: Grid, frame: Frame, marks: &str, lines: LineRange) -> Self {
        Self { grid, frame, marks: marks.to_owned(), lines, above: None }
    }

    pub fn count(&self) -> usize {
        self.grid.board.rows()
    }

    pub fn finish(self) -> Pasted {
        let mut pasted = Pasted::new(self.grid.board, self.lines);
        pasted.guess.frame = self.frame;
        pasted.guess.marks = self.marks;
        pasted
    }

    /// Reads a phrase that is one row. If it is a whole line, the kernel reads the lines like it.
    pub fn read(&mut self, row: Phrase, phrases: &mut Phrases<impl Read>) -> Result<(), ReadError> {
        self.check_start(&row)?;
        self.read_cells(&row, &phrases.source.rules)?;
        self.lines.last = row.line.number;
        let is_whole_line = row.span.start == 0 && phrases.is_between_lines();
        if is_whole_line && !self.frame.has_index {
            let source = &mut *phrases.source;
            let text = row.line.text.as_bytes();
            if let Some(pattern) = Pattern::of(text, b" \t,;", &source.rules, &mut self.grid.row) {
                self.grid.read_rows_like(&pattern, source)?;
                // With a size to check against, the blank space around a row does not matter.
                if self.grid.rows.is_some() {
                    self.grid.read_plain_rows(source)?;
                }
            }
            self.lines.last = source.lines.taken();
        }
        self.above = Some(row);
        Ok(())
    }

    fn read_cells(&mut self, phrase: &Phrase, rules: &Rules) -> Result<(), ReadError> {
        let Grid { board, row, rows } = &mut self.grid;
        let first_cell = self.frame.index_columns();
        let is_spaced = phrase.tokens.len() - first_cell > 1;
        let mut found = 0;
        // The offsets of the first cell too many, and of the first that lacks its separator.
        let mut first_extra = None;
        let mut unseparated = None;
        for (position, &token) in phrase.tokens.iter().enumerate().skip(first_cell) {
            check_gap(phrase, position, rows.is_some())?;
            check_cells(phrase, token, rules)?;
            for (offset, symbol) in phrase.symbols(token) {
                match rules.cell(symbol) {
                    Some(cell) if found < row.columns => row.set(found, cell),
                    _ => first_extra = first_extra.or(Some(offset)),
                }
                let may_be_unseparated =
                    is_spaced && offset > token.start as usize && unseparated.is_none();
                if may_be_unseparated && phrase.unspaced_width(token) > 1 {
                    unseparated = Some(offset);
                }
                found += 1;
            }
        }
        if let Some(offset) = unseparated {
            return Err(phrase.error(offset, Cause::Spacing));
        } else if found != row.columns {
            let end = phrase.tokens.last().map_or(0, |token| token.end as usize);
            let cause = Cause::Width { row: board.rows() + 1, found, expected: row.columns };
            return Err(phrase.error(first_extra.unwrap_or(end), cause));
        }
        board.push(row).map_err(|error| phrase.error_at_start(Cause::Size(error)))
    }

    /// Checks what stands before a row's cells against the rows above.
    fn check_start(&self, phrase: &Phrase) -> Result<(), ReadError> {
        if self.frame.has_index && !is_next_in_index(self.above.as_ref(), phrase) {
            return Err(phrase.error_at_start(Cause::Index));
        }
        if self.marks != phrase.marks() {
            let marked = self.above.as_ref().filter(|_| phrase.marks().len() < self.marks.len());
            return Err(marked.unwrap_or(phrase).error_at_marks());
        }
        // Where tabs separate the cells, one more before a row is an empty cell.
        if let Some(above) = self.above.as_ref().filter(|_| self.grid.rows.is_none())
            && above.is_tabbed()
            && phrase.is_tabbed()
            && above.delimiters(0) != phrase.delimiters(0)
        {
            let shifted = if phrase.delimiters(0) < above.delimiters(0) { above } else { phrase };
            return Err(shifted.error(shifted.span.start, Cause::EmptyCell));
        }
        Ok(())
    }
}

/// Reads a whole board from a phrase, from the token `first_cell` on. The caller has counted the
/// cells.
pub fn read_all(
    phrase: &Phrase,
    first_cell: usize,
    size: Size,
    rules: &Rules,
) -> Result<Board, ReadError> {
    let tokens = &phrase.tokens[first_cell..];
    let has_size = true;
    for (position, &token) in (first_cell..).zip(tokens) {
        if position > first_cell {
            check_gap(phrase, position, has_size)?;
        }
        // The tokens are all cells, or all rows, or there is only one.
        let width = phrase.unspaced_width(token);
        let cuts_a_row = width > 1 && !width.is_multiple_of(size.columns);
        if width != phrase.unspaced_width(tokens[0]) || cuts_a_row {
            return Err(phrase.error(token.start as usize, Cause::Spacing));
        }
        check_cells(phrase, token, rules)?;
    }
    let symbols = tokens.iter().flat_map(|&token| phrase.text_of(token).chars());
    let mut cells = symbols.filter_map(|symbol| rules.cell(symbol));
    Board::from_fn(size.rows, size.columns, |_| cells.next().unwrap_or(Cell::Hole))
        .map_err(|error| phrase.error_at_start(Cause::Size(error)))
}

/// Checks that a token has only cells.
fn check_cells(phrase: &Phrase, token: Token, rules: &Rules) -> Result<(), ReadError> {
    if token.kind == Kind::Cells {
        return Ok(());
    }
    let text = phrase.text_of(token);
    let unknown = text.char_indices().find(|&(_, symbol)| rules.cell(symbol).is_none());
    let found = match unknown {
        Some((_, '\u{FFFD}')) => "a byte that is not UTF-8".to_owned(),
        Some((_, symbol)) => format!("`{}`", escaped(symbol)),
        None => format!("the number {text}"),
    };
    let offset = token.start as usize + unknown.map_or(0, |(inner, _)| inner);
    Err(phrase.error(offset, Cause::Symbol { found, legend: rules.legend() }))
}

/// Checks that the separators before a token hide no empty cell of a table. Without a size, only
/// they can show one.
fn check_gap(phrase: &Phrase, position: usize, has_size: bool) -> Result<(), ReadError> {
    let mut commas = 0;
    let mut bars = 0;
    let mut tabs = 0;
    let gap = phrase.gap_before(position);
    for &byte in &phrase.line.text.as_bytes()[gap.clone()] {
        commas += usize::from(matches!(byte, b',' | b';'));
        bars += usize::from(byte == b'|');
        tabs += usize::from(byte == b'\t');
    }
    let is_empty = match position {
        0 => !has_size && (commas > 0 || bars > 1),
        _ => commas > 1 || bars > 1 || (!has_size && tabs > 1),
    };
    if is_empty { Err(phrase.error(gap.start, Cause::EmptyCell)) } else { Ok(()) }
}
