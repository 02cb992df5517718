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
        write_boards(out, rules, std::slice::from_ref(self), None)
    }
}

/// Changes the order of the cells of a list, which come in reading order.
pub type Arrange = Option<fn(&mut [Square])>;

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

/// Writes a whole input file.
pub fn write_boards(
    out: &mut dyn Write,
    rules: &Rules,
    boards: &[Board],
    arrange: Arrange,
) -> io::Result<()> {
    // Nothing may be written for a size that the layout cannot express.
    boards.iter().try_for_each(|board| size_line(rules, board.size()).map(drop))?;
    write_input(out, rules, boards.len(), |out, index| {
        let board = &boards[index];
        write_cells(
            out,
            rules,
            board.size(),
            || |square| board.cell(square).unwrap_or(Cell::Hole),
            arrange,
        )
    })
}

/// Writes what the layout puts around `count` boards. `board` writes each, given its index.
pub fn write_input(
    out: &mut dyn Write,
    rules: &Rules,
    count: usize,
    mut board: impl FnMut(&mut dyn Write, usize) -> io::Result<()>,
) -> io::Result<()> {
    if rules.batch() == Batch::Counted {
        writeln!(out, "{count}")?;
    }
    for index in 0..count {
        board(out, index)?;
    }
    if let Some(zeros) = rules.closing_zeros() {
        writeln!(out, "{}", vec!["0"; zeros].join(" "))?;
    }
    Ok(())
}

/// Writes one board without storing it. Each call of `cells` starts a pass in reading order.
pub fn write_cells<Cells: FnMut(Square) -> Cell>(
    out: &mut dyn Write,
    rules: &Rules,
    size: Size,
    cells: impl Fn() -> Cells,
    arrange: Arrange,
) -> io::Result<()> {
    let size_line = size_line(rules, size)?;
    let pass = || {
        let mut cell = cells();
        size.squares().map(move |square| (square, cell(square)))
    };
    match rules.list() {
        Some(list) => {
            let mut count = 0;
            for (_, cell) in pass() {
                if !rules.allows(cell) {
                    return Err(inexpressible(cell));
                }
                count += u64::from(cell == list.listed);
            }
            writeln!(
                out,
                "{size_line}{}{count}",
                if rules.has_count_beside_size() { ' ' } else { '\n' }
            )?;
            let listed = pass().filter(|&(_, cell)| cell == list.listed).map(|(square, _)| square);
            match arrange {
                None => write_pairs(out, listed)?,
                Some(arrange) => {
                    let mut listed: Vec<_> = listed.collect();
                    arrange(&mut listed);
                    write_pairs(out, listed)?;
                }
            }
        }
        None => {
            let spaced = rules.layout() == Layout::Spaced;
            writeln!(out, "{size_line}")?;
            let symbols = [Cell::Open, Cell::Hole, Cell::Wall].map(|cell| rules.symbol(cell));
            let mut text = String::new();
            for (square, cell) in pass() {
                text.push(symbols[cell as usize].ok_or_else(|| inexpressible(cell))?);
                if square.column + 1 == size.columns {
                    writeln!(out, "{text}")?;
                    text.clear();
                } else if spaced {
                    text.push(' ');
                }
            }
        }
    }
    Ok(())
}

fn size_line(rules: &Rules, Size { rows, columns }: Size) -> io::Result<String> {
    match rules.shape() {
        Shape::Square if rows != columns => Err(inexpressible("rectangle")),
        Shape::Square => Ok(format!("{rows}")),
        Shape::Rectangle => Ok(format!("{rows} {columns}")),
    }
}

fn inexpressible(what: impl fmt::Display) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, format!("this layout cannot express a {what}"))
}

fn write_pairs(out: &mut dyn Write, squares: impl IntoIterator<Item = Square>) -> io::Result<()> {
    for (row, column) in squares.into_iter().map(Square::one_based) {
        writeln!(out, "{row} {column}")?;
    }
    Ok(())
}
