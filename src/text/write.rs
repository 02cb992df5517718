//! Writes boards strictly, as a judge's validator wants them.

use std::fmt;
use std::io::{self, Write};

use crate::board::{Board, Cell, Size, Square};
use crate::problem::{Batch, Layout, Rules, Shape};

impl Board {
    /// Writes the board as a whole input file in the layout of `rules`.
    ///
    /// # Errors
    /// Those of `out`, or [`io::ErrorKind::InvalidInput`] if the layout cannot express the board.
    pub fn write(&self, out: &mut dyn Write, rules: &Rules) -> io::Result<()> {
        let cells = || |square| self.cell(square).unwrap_or(Cell::Hole);
        write_cells(out, rules, self.size(), cells)
    }
}

/// The size and the rows, as [`str::parse`] reads them.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (rules, Size { rows, columns }) = (Rules::of_any_board(), self.size());
        if rows == columns {
            writeln!(f, "{rows}")?;
        } else {
            writeln!(f, "{rows} {columns}")?;
        }
        for square in self.size().squares() {
            let symbol = self.cell(square).and_then(|cell| rules.symbol(cell)).ok_or(fmt::Error)?;
            write!(f, "{symbol}{}", if square.column + 1 == columns { '\n' } else { ' ' })?;
        }
        Ok(())
    }
}

/// Writes a board without storing it. Each call of `cells` starts a pass in reading order.
pub fn write_cells<Cells: FnMut(Square) -> Cell>(
    out: &mut dyn Write,
    rules: &Rules,
    size @ Size { rows, columns }: Size,
    cells: impl Fn() -> Cells,
) -> io::Result<()> {
    let pass = || {
        let mut cell = cells();
        size.squares().map(move |square| (square, cell(square)))
    };
    let inexpressible = |what: &str| {
        let message = format!("this layout cannot express {what}");
        io::Error::new(io::ErrorKind::InvalidInput, message)
    };
    let (size, before_count) = match rules.shape() {
        Shape::Square if rows != columns => return Err(inexpressible("a rectangle")),
        Shape::Square => (format!("{rows}"), '\n'),
        Shape::Rectangle => (format!("{rows} {columns}"), ' '),
    };
    match rules.layout() {
        Layout::List(listed) => {
            let count = pass().try_fold(0u64, |count, (_, cell)| {
                rules.allows(cell).then_some(count + u64::from(cell == listed)).ok_or(cell)
            });
            let count = count.map_err(|cell| inexpressible(&format!("a {cell}")))?;
            writeln!(out, "{size}{before_count}{count}")?;
            pass().filter(|&(_, cell)| cell == listed).try_for_each(|(square, _)| {
                let (row, column) = square.one_based();
                writeln!(out, "{row} {column}")
            })
        }
        Layout::Grid { spaced, batch } => {
            let count = if batch == Batch::CountFirst { "1\n" } else { "" };
            writeln!(out, "{count}{size}")?;
            let symbols = [Cell::Open, Cell::Hole, Cell::Wall].map(|cell| rules.symbol(cell));
            let mut text = String::new();
            pass().try_for_each(|(square, cell)| {
                text.push(
                    symbols[cell as usize].ok_or_else(|| inexpressible(&format!("a {cell}")))?,
                );
                if square.column + 1 == columns {
                    writeln!(out, "{text}")?;
                    text.clear();
                } else if spaced {
                    text.push(' ');
                }
                io::Result::Ok(())
            })?;
            out.write_all(if batch == Batch::UntilZero { b"0\n" } else { b"" })
        }
    }
}
