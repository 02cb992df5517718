//! Writes boards strictly, as a judge's validator wants them.

use std::fmt;
use std::io::{self, Write};

use super::problem::{Batch, Layout, Rules, Shape};
use crate::board::{Board, Cell, Size, Square};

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
        let rules = Rules::of_any_board();
        let Size { rows, columns } = self.size();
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
    for board in boards {
        size_line(rules, board.size())?;
    }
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
    match rules.list() {
        Some(list) => write_list(out, rules, size, list.listed, cells, arrange),
        None => write_rows(out, rules, size, cells()),
    }
}

/// The count comes before the pairs, so this takes two passes.
fn write_list<Cells: FnMut(Square) -> Cell>(
    out: &mut dyn Write,
    rules: &Rules,
    size: Size,
    listed: Cell,
    cells: impl Fn() -> Cells,
    arrange: Arrange,
) -> io::Result<()> {
    let size_line = size_line(rules, size)?;
    let mut count = 0;
    for cell in size.squares().map(cells()) {
        if !rules.can_express(cell) {
            return Err(inexpressible(cell));
        }
        count += u64::from(cell == listed);
    }
    let separator = if rules.has_count_beside_size() { ' ' } else { '\n' };
    writeln!(out, "{size_line}{separator}{count}")?;

    let mut cell = cells();
    let squares = size.squares().filter(|&square| cell(square) == listed);
    let Some(arrange) = arrange else { return write_pairs(out, squares) };
    let mut squares: Vec<_> = squares.collect();
    arrange(&mut squares);
    write_pairs(out, squares)
}

fn write_rows(
    out: &mut dyn Write,
    rules: &Rules,
    size: Size,
    mut cell: impl FnMut(Square) -> Cell,
) -> io::Result<()> {
    writeln!(out, "{}", size_line(rules, size)?)?;
    let is_spaced = rules.layout() == Layout::Spaced;
    let symbols = Cell::ALL.map(|cell| rules.symbol(cell));
    let mut text = String::new();
    for row in 0..size.rows {
        text.clear();
        for column in 0..size.columns {
            if is_spaced && column > 0 {
                text.push(' ');
            }
            let cell = cell(Square { row, column });
            text.push(symbols[cell as usize].ok_or_else(|| inexpressible(cell))?);
        }
        writeln!(out, "{text}")?;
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
