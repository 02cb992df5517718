//! From phrases that are rows to a board. Every token must become a cell.

use super::lex::{Enclosure, Kind, Phrase, Token};
use super::table::is_next_in_index;
use crate::board::{Board, Row};
use crate::escape::escaped;
use crate::problem::Rules;
use crate::read::error::{Cause, ReadError};

/// A board that is being read, row by row.
pub struct Rows<'a> {
    pub rules: &'a Rules,
    pub board: Board,
    pub row: Row,
    /// Without a size, only the separators can show an empty cell.
    pub has_size: bool,
    pub has_index: bool,
    /// The last phrase that was read. The next must be written like it.
    above: Option<Phrase>,
}

impl<'a> Rows<'a> {
    pub fn new(rules: &'a Rules, columns: usize, has_size: bool, has_index: bool) -> Self {
        let (board, row) = (Board::without_rows(columns), Row::new(columns));
        Self { rules, board, row, has_size, has_index, above: None }
    }

    pub fn count(&self) -> usize {
        self.board.rows()
    }

    /// Reads a phrase that is one row.
    pub fn read(&mut self, phrase: Phrase) -> Result<(), ReadError> {
        self.check_start(&phrase)?;
        let skipped = usize::from(self.has_index);
        let is_spaced = phrase.tokens.len() - skipped > 1;
        let (mut found, mut first_extra, mut unseparated) = (0, None, None);
        for (position, &token) in phrase.tokens.iter().enumerate().skip(skipped) {
            self.check_gap(&phrase, position)?;
            self.check_cells(&phrase, token)?;
            for (inner, symbol) in phrase.text_of(token).char_indices() {
                let offset = token.start as usize + inner;
                match self.rules.cell(symbol) {
                    Some(cell) if found < self.row.columns => self.row.set(found, cell),
                    _ => first_extra = first_extra.or(Some(offset)),
                }
                if is_spaced && inner > 0 {
                    unseparated = unseparated.or(Some(offset));
                }
                found += 1;
            }
        }
        let (row, expected) = (self.count() + 1, self.row.columns);
        if let Some(offset) = unseparated {
            return Err(phrase.error(offset, Cause::Spacing));
        } else if found != expected {
            let end = phrase.tokens.last().map_or(0, |token| token.end as usize);
            return Err(
                phrase.error(first_extra.unwrap_or(end), Cause::Width { row, found, expected })
            );
        }
        self.push(&phrase)?;
        self.above = Some(phrase);
        Ok(())
    }

    /// Reads a whole board from a phrase, from the token at `start` on. The caller has counted
    /// the cells.
    pub fn read_all(mut self, phrase: &Phrase, start: usize) -> Result<Board, ReadError> {
        let (mut column, mut first_width) = (0, None);
        for (position, &token) in phrase.tokens.iter().enumerate().skip(start) {
            if position > start {
                self.check_gap(phrase, position)?;
            }
            // The tokens are all cells, or all rows, or there is only one.
            let width = phrase.width_of(&[token]);
            let cuts_a_row = width > 1 && !width.is_multiple_of(self.row.columns);
            if *first_width.get_or_insert(width) != width || cuts_a_row {
                return Err(phrase.error(token.start as usize, Cause::Spacing));
            }
            self.check_cells(phrase, token)?;
            for cell in phrase.text_of(token).chars().filter_map(|symbol| self.rules.cell(symbol)) {
                self.row.set(column, cell);
                column = (column + 1) % self.row.columns;
                if column == 0 {
                    self.push(phrase)?;
                }
            }
        }
        Ok(self.board)
    }

    fn push(&mut self, phrase: &Phrase) -> Result<(), ReadError> {
        self.board.push(&self.row).map_err(|error| phrase.error_at_start(Cause::Size(error)))
    }

    fn check_cells(&self, phrase: &Phrase, token: Token) -> Result<(), ReadError> {
        if token.kind == Kind::Cells {
            return Ok(());
        }
        let text = phrase.text_of(token);
        let unknown = text.char_indices().find(|&(_, symbol)| self.rules.cell(symbol).is_none());
        let found = match unknown {
            Some((_, '\u{FFFD}')) => "a byte that is not UTF-8".to_owned(),
            Some((_, symbol)) => format!("`{}`", escaped(symbol)),
            None => format!("the number {text}"),
        };
        let offset = token.start as usize + unknown.map_or(0, |(inner, _)| inner);
        Err(phrase.error(offset, Cause::Symbol { found, legend: self.rules.legend() }))
    }

    /// Checks what stands before a row's cells against the row above.
    fn check_start(&self, phrase: &Phrase) -> Result<(), ReadError> {
        if self.has_index && !is_next_in_index(self.above.as_ref(), phrase) {
            return Err(phrase.error_at_start(Cause::Index));
        }
        let Some(above) = &self.above else { return Ok(()) };
        if above.marks() != phrase.marks() {
            let marked = if phrase.marks().len() < above.marks().len() { above } else { phrase };
            return Err(marked.error_at_marks());
        }
        // Where tabs separate the cells, one more before a row is an empty cell.
        let tabs_before =
            |row: &Phrase, position| row.line.text[row.gap_before(position)].matches('\t').count();
        let is_tabbed = |row: &Phrase| {
            row.is_spaced() && row.enclosure == Enclosure::None && tabs_before(row, 1) > 0
        };
        let is_shifted = is_tabbed(above)
            && is_tabbed(phrase)
            && tabs_before(above, 0) != tabs_before(phrase, 0);
        if is_shifted && !self.has_size {
            let shifted =
                if tabs_before(phrase, 0) < tabs_before(above, 0) { above } else { phrase };
            return Err(shifted.error(shifted.span.start, Cause::EmptyCell));
        }
        Ok(())
    }

    /// Checks that the separators before a token hide no empty cell of a table.
    fn check_gap(&self, phrase: &Phrase, position: usize) -> Result<(), ReadError> {
        let gap = phrase.gap_before(position);
        let (mut commas, mut bars, mut tabs) = (0, 0, 0);
        for byte in &phrase.line.text.as_bytes()[gap.clone()] {
            commas += usize::from(matches!(byte, b',' | b';'));
            bars += usize::from(*byte == b'|');
            tabs += usize::from(*byte == b'\t');
        }
        let is_empty = match position {
            0 => !self.has_size && (commas > 0 || bars > 1),
            _ => commas > 1 || bars > 1 || (!self.has_size && tabs > 1),
        };
        if is_empty { Err(phrase.error(gap.start, Cause::EmptyCell)) } else { Ok(()) }
    }
}
