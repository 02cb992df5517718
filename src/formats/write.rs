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

/// Fills in the cells of a row, given its number. The rows must be asked for from the top down.
pub type FillRow<'a> = Box<dyn FnMut(usize, &mut [Cell]) + 'a>;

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
        let fill_row = |row, cells: &mut [Cell]| {
            for (column, cell) in cells.iter_mut().enumerate() {
                *cell = board.cell(Square { row, column }).unwrap_or(Cell::Hole);
            }
        };
        write_cells(out, rules, board.size(), || Box::new(fill_row), arrange)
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

/// Writes one board without storing it. Each call of `rows` starts a pass from the top.
pub fn write_cells<'a>(
    out: &mut dyn Write,
    rules: &Rules,
    size: Size,
    rows: impl Fn() -> FillRow<'a>,
    arrange: Arrange,
) -> io::Result<()> {
    match rules.list() {
        Some(list) => write_list(out, rules, size, list.listed, rows, arrange),
        None => write_rows(out, rules, size, rows()),
    }
}

/// The same rows, one cell at a time. The squares must be asked for in reading order.
pub fn cell_by_cell(size: Size, mut fill_row: FillRow) -> impl FnMut(Square) -> Cell {
    let mut cells = vec![Cell::Hole; size.columns];
    move |Square { row, column }| {
        if column == 0 {
            fill_row(row, &mut cells);
        }
        cells[column]
    }
}

/// The count comes before the pairs, so this takes two passes.
fn write_list<'a>(
    out: &mut dyn Write,
    rules: &Rules,
    size: Size,
    listed: Cell,
    rows: impl Fn() -> FillRow<'a>,
    arrange: Arrange,
) -> io::Result<()> {
    let size_line = size_line(rules, size)?;
    let mut count = 0;
    let mut cells = vec![Cell::Hole; size.columns];
    let mut fill_row = rows();
    for row in 0..size.rows {
        fill_row(row, &mut cells);
        check_expressible(&cells, rules)?;
        count += cells.iter().filter(|&&cell| cell == listed).count();
    }
    let separator = if rules.has_count_beside_size() { ' ' } else { '\n' };
    writeln!(out, "{size_line}{separator}{count}")?;

    let mut cell = cell_by_cell(size, rows());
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
    mut fill_row: FillRow,
) -> io::Result<()> {
    writeln!(out, "{}", size_line(rules, size)?)?;
    let separator = if rules.layout() == Layout::Spaced { " " } else { "" };
    let texts = Cell::ALL.map(|cell| CellText::new(rules.symbol(cell).unwrap_or(' '), separator));
    let mut cells = vec![Cell::Hole; size.columns];
    let mut line = vec![0; size.columns * CellText::ROOM];
    for row in 0..size.rows {
        fill_row(row, &mut cells);
        check_expressible(&cells, rules)?;
        let mut end = 0;
        for &cell in &cells {
            let text = &texts[cell as usize];
            line[end..end + CellText::ROOM].copy_from_slice(&text.bytes);
            end += text.length;
        }
        // The line feed takes the place of the last separator.
        end -= separator.len();
        line[end] = b'\n';
        out.write_all(&line[..=end])?;
    }
    Ok(())
}

/// A symbol and its separator. Copying a fixed number of bytes needs no branch, and the next cell
/// overwrites those that are too many.
struct CellText {
    bytes: [u8; Self::ROOM],
    length: usize,
}

impl CellText {
    const ROOM: usize = 8;

    fn new(symbol: char, separator: &str) -> Self {
        let text = format!("{symbol}{separator}");
        let mut bytes = [0; Self::ROOM];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Self { bytes, length: text.len() }
    }
}

fn check_expressible(cells: &[Cell], rules: &Rules) -> io::Result<()> {
    for kind in Cell::ALL {
        // Unlike `contains`, this has no early end, and so can use vector instructions.
        let has_kind = || cells.iter().fold(false, |has, &cell| has | (cell == kind));
        if !rules.can_express(kind) && has_kind() {
            return Err(inexpressible(kind));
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
