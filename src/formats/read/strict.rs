//! The third reader accepts exactly what a judge could give, and builds no board.
//!
//! It reads the bytes itself, because it must see the CR and the byte-order mark that `text/` hides.

use std::io::{BufRead, Read};
use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::error::{Cause, ReadError};
use crate::board::{Cell, Row, Size, Square, counted};
use crate::escape::escaped;
use crate::formats::problem::{Batch, Layout, Rules, Shape};
use crate::kernel::{self, Alphabet};

/// More than the longest row of the largest board.
const LONGEST_LINE: u64 = 1 << 20;

/// What an input is held to, besides its layout.
#[derive(Clone, Copy)]
pub enum Demand {
    /// All the judge's limits, with sides up to this.
    Limits { largest_side: usize },
    /// The same, and every cell is open.
    Full { largest_side: usize },
    /// Only that a right program can read it: any size will do, and a cell may be listed twice.
    LayoutOnly,
}

/// Checks one whole input.
pub fn validate(input: impl BufRead, rules: &Rules, demand: Demand) -> Result<(), ReadError> {
    let largest = match demand {
        Demand::Limits { largest_side } | Demand::Full { largest_side } => largest_side,
        Demand::LayoutOnly => usize::MAX,
    };
    let may_repeat = matches!(demand, Demand::LayoutOnly);
    let mut text = Strict {
        input,
        rules,
        largest,
        may_repeat,
        must_be_full: matches!(demand, Demand::Full { .. }),
        line: String::new(),
        line_number: 0,
        offset: 0,
    };
    text.next_line()?;
    match rules.batch() {
        Batch::Single => text.board()?,
        Batch::UntilEnd => text.boards_until(str::is_empty)?,
        Batch::Counted => {
            let count = text.number("the number of boards", rules.boards_allowed(largest))?;
            text.end_line()?;
            for _ in 0..count {
                text.board()?;
            }
        }
        Batch::UntilZero => {
            text.boards_until(|rest| rest.starts_with('0'))?;
            for position in 0..rules.closing_zeros().unwrap_or(0) {
                if position > 0 {
                    text.space()?;
                }
                text.number("the closing 0", 0..=0)?;
            }
            text.end_line()?;
        }
    }
    if text.rest().is_empty() { Ok(()) } else { Err(text.expected("the end of the input")) }
}

/// A place in an input. Each method takes what it is named after, or fails.
struct Strict<'a, R> {
    input: R,
    rules: &'a Rules,
    largest: usize,
    may_repeat: bool,
    must_be_full: bool,
    /// The current line with its line feed, its number, and how much of it has been taken.
    line: String,
    line_number: u64,
    offset: usize,
}

impl<R: BufRead> Strict<'_, R> {
    fn boards_until(&mut self, is_end: fn(&str) -> bool) -> Result<(), ReadError> {
        let most = *self.rules.boards_allowed(self.largest).end();
        for _ in 0..most {
            self.board()?;
            if is_end(self.rest()) {
                return Ok(());
            }
        }
        Err(self.expected(&format!("no more than {}", counted(most, "board"))))
    }

    fn board(&mut self) -> Result<(), ReadError> {
        let sides = 1..=self.largest;
        let size = match self.rules.shape() {
            Shape::Square => Size::square(self.number("the size", sides)?),
            Shape::Rectangle => {
                let rows = self.number("the number of rows", sides.clone())?;
                self.space()?;
                Size { rows, columns: self.number("the number of columns", sides)? }
            }
        };
        match self.rules.layout() {
            Layout::Spaced | Layout::Unspaced => self.grid(size),
            Layout::OpenCells | Layout::Holes | Layout::Walls => self.list(size),
        }
    }

    fn grid(&mut self, size: Size) -> Result<(), ReadError> {
        let alphabet = self.alphabet();
        // The size may be false, but no row is longer than a line.
        let mut packed = Row::new(size.columns.min(LONGEST_LINE as usize + 1));
        for row in 0..size.rows {
            self.end_line()?;
            // The kernel accepts most rows at once. Only the others are taken cell by cell.
            let text = self.line.strip_suffix('\n').unwrap_or(&self.line).as_bytes();
            if alphabet.is_some_and(|alphabet| kernel::pack(text, alphabet, &mut packed.packed())) {
                self.offset = text.len();
            } else {
                self.row(row, size.columns)?;
            }
        }
        self.end_line()
    }

    /// One symbol for each kind of cell that is allowed, if the open one is a single byte.
    fn alphabet(&self) -> Option<Alphabet> {
        let byte = |cell| {
            let symbol = self
                .rules
                .symbol(cell)
                .filter(|symbol| symbol.is_ascii() && self.is_allowed(cell))?;
            Some(symbol as u8)
        };
        let open = byte(Cell::Open)?;
        let separator = (self.rules.layout() == Layout::Spaced).then_some(b' ');
        Some(Alphabet {
            open,
            hole: byte(Cell::Hole).unwrap_or(open),
            wall: byte(Cell::Wall),
            separator,
        })
    }

    fn is_allowed(&self, cell: Cell) -> bool {
        self.rules.generates(cell) && (cell == Cell::Open || !self.must_be_full)
    }

    fn row(&mut self, row: usize, columns: usize) -> Result<(), ReadError> {
        for column in 0..columns {
            if column > 0 && self.rules.layout() == Layout::Spaced {
                self.space()?;
            }
            self.cell(Square { row, column })?;
        }
        Ok(())
    }

    fn cell(&mut self, square: Square) -> Result<(), ReadError> {
        let rules = self.rules;
        let is_allowed = |cell| self.is_allowed(cell);
        let is_cell = |&symbol: &char| rules.cell(symbol).is_some_and(is_allowed);
        if let Some(symbol) = self.rest().chars().next().filter(is_cell) {
            self.offset += symbol.len_utf8();
            return Ok(());
        }
        let cells = Cell::ALL.into_iter().filter(|&cell| is_allowed(cell));
        let symbols = cells.filter_map(|cell| rules.symbol(cell));
        let symbols: Vec<_> = symbols.map(|symbol| format!("`{symbol}`")).collect();
        Err(self.expected(&format!("the cell {square}, as {}", symbols.join(" or "))))
    }

    fn list(&mut self, size: Size) -> Result<(), ReadError> {
        if self.rules.has_count_beside_size() {
            self.space()?;
        } else {
            self.end_line()?;
        }
        let allowed = self.rules.listed_allowed(self.largest);
        let most = if self.may_repeat { usize::MAX } else { size.area().min(*allowed.end()) };
        let count = self.number("the number of cells listed", *allowed.start()..=most)?;
        let count_if_full = if self.rules.layout() == Layout::OpenCells { size.area() } else { 0 };
        if self.must_be_full && count != count_if_full {
            return Err(self.error(0, format!("a full board must list {count_if_full} cells")));
        }
        // Each entry has a bit for 64 cells of a row, so a long list takes little memory.
        let mut listed = FxHashMap::default();
        for _ in 0..count {
            self.end_line()?;
            let row = self.number("a row", 1..=size.rows)?;
            self.space()?;
            let column = self.number("a column", 1..=size.columns)?;
            let word: &mut u64 = listed.entry([row, column / 64]).or_default();
            let bit = 1 << (column % 64);
            let is_new = *word & bit == 0;
            *word |= bit;
            if !is_new && !self.may_repeat {
                return Err(self.error(0, format!("the cell ({row},{column}) is listed twice")));
            }
        }
        self.end_line()
    }

    fn number(&mut self, name: &str, allowed: RangeInclusive<usize>) -> Result<usize, ReadError> {
        let length = self.rest().bytes().take_while(u8::is_ascii_digit).count();
        let digits = &self.rest()[..length];
        if digits.is_empty() {
            return Err(self.expected(name));
        } else if length > 1 && digits.starts_with('0') {
            return Err(self.error(self.offset, format!("{name} must have no leading zero")));
        }
        let Some(value) = digits.parse().ok().filter(|value| allowed.contains(value)) else {
            return Err(self.error(
                self.offset,
                format!("{name} must be from {} to {}", allowed.start(), allowed.end()),
            ));
        };
        self.offset += length;
        Ok(value)
    }

    fn space(&mut self) -> Result<(), ReadError> {
        if !self.rest().starts_with(' ') {
            return Err(self.expected("one space"));
        }
        self.offset += 1;
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), ReadError> {
        if self.rest() == "\n" { self.next_line() } else { Err(self.expected("a line feed (LF)")) }
    }

    fn next_line(&mut self) -> Result<(), ReadError> {
        let mut bytes = std::mem::take(&mut self.line).into_bytes();
        bytes.clear();
        self.input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes).map_err(Cause::Io)?;
        self.line = String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
        self.line_number += 1;
        self.offset = 0;
        Ok(())
    }

    fn rest(&self) -> &str {
        &self.line[self.offset..]
    }

    fn expected(&self, what: &str) -> ReadError {
        let found = match self.rest().chars().next() {
            None => "the end of the input".to_owned(),
            Some('\n') => "the end of the line".to_owned(),
            Some('\r') => "a carriage return (CR)".to_owned(),
            Some(' ') => "a space".to_owned(),
            Some(other) => format!("`{}`", escaped(other)),
        };
        self.error(self.offset, format!("expected {what}, but found {found}"))
    }

    fn error(&self, offset: usize, rule: String) -> ReadError {
        ReadError::at(self.line_number, self.line.trim_end_matches('\n'), offset, Cause::Rule(rule))
    }
}
