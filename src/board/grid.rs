//! The board, at one bit a cell, or two where it has walls.

use super::bits::{self, BitRows};
use super::cell::{Cell, Square};
use super::direction::{Direction, Line};
use super::half::Half;
use super::piece::Piece;
use super::size::{Size, SizeError};
use crate::kernel::Packed;

/// A rectangle of [`Cell`]s.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rows: usize,
    columns: usize,
    open: BitRows,
    /// `None` unless some cell is a wall.
    walls: Option<BitRows>,
}

impl Board {
    /// Builds a board by asking for each cell, in reading order.
    ///
    /// # Errors
    /// If the size is beyond a limit.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        mut cell: impl FnMut(Square) -> Cell,
    ) -> Result<Self, SizeError> {
        Size { rows, columns }.check_sides()?;
        let mut board = Self::without_rows(columns);
        let mut cells = Row::new(columns);
        for row in 0..rows {
            cells.clear();
            for column in 0..columns {
                cells.set(column, cell(Square { row, column }));
            }
            board.push(&cells)?;
        }
        Ok(board)
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The cell on a square, or `None` off the board.
    #[inline]
    pub fn cell(&self, Square { row, column }: Square) -> Option<Cell> {
        let is_set = |plane: &BitRows| bits::get(plane.row(row), column);
        if row >= self.rows || column >= self.columns {
            None
        } else if is_set(&self.open) {
            Some(Cell::Open)
        } else if self.walls().is_some_and(is_set) {
            Some(Cell::Wall)
        } else {
            Some(Cell::Hole)
        }
    }

    /// The two lines on which a piece on this square moves: the anti-diagonal and the main
    /// diagonal, or the row and the column. They are never equal. `None` for a wall, and off the
    /// board. For the lines of all open squares, [`edges`](Self::edges) is quicker.
    ///
    /// ```
    /// use bishops::{Board, Piece, Square};
    ///
    /// let board: Board = "1 1 # 1\n0 1 1 1".parse()?;
    /// let corner = Square { row: 0, column: 0 };
    /// let [row, column] = board.lines_through(corner, Piece::Rook).ok_or("it is a wall")?;
    /// assert_eq!(format!("{row} {column}"), "(1,1)-(1,2) (1,1)-(2,1)");
    /// assert_eq!(row.squares().count(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn lines_through(&self, square: Square, piece: Piece) -> Option<[Line; 2]> {
        if self.cell(square)? == Cell::Wall {
            return None;
        }
        Some(Half::BOTH.map(|half| self.line_through(square, piece.direction(half))))
    }

    pub(crate) fn size(&self) -> Size {
        Size { rows: self.rows, columns: self.columns }
    }

    pub(crate) fn without_rows(columns: usize) -> Self {
        Self { rows: 0, columns, open: BitRows::new(columns), walls: None }
    }

    /// Adds a row at the bottom.
    pub(crate) fn push(&mut self, row: &Row) -> Result<(), SizeError> {
        let out_of_memory = |_| SizeError::Memory;
        let has_walls = self.has_walls() || row.has_wall();
        Size { rows: self.rows + 1, columns: self.columns }.check(has_walls)?;
        if has_walls {
            let walls = self.walls.get_or_insert_with(|| BitRows::new(self.columns));
            walls.set_row(self.rows, &row.walls).map_err(out_of_memory)?;
        }
        self.open.set_row(self.rows, &row.open).map_err(out_of_memory)?;
        self.rows += 1;
        Ok(())
    }

    /// Adds up to `rows` rows to a board that has no walls, and will have this `height`.
    /// `write` gets their words, and returns how many rows it has written. We return that too.
    pub(crate) fn push_rows(
        &mut self,
        rows: usize,
        height: usize,
        write: impl FnOnce(&mut [u64]) -> usize,
    ) -> usize {
        let written = write(self.open.rows_mut(self.rows..self.rows + rows, height));
        self.rows += written;
        written
    }

    pub(crate) fn open(&self) -> &BitRows {
        &self.open
    }

    pub(crate) fn walls(&self) -> Option<&BitRows> {
        self.walls.as_ref()
    }

    pub(crate) fn has_walls(&self) -> bool {
        self.walls.is_some()
    }

    /// The open squares, in reading order.
    pub(crate) fn open_squares(&self) -> impl Iterator<Item = Square> {
        (0..self.rows).flat_map(|row| {
            bits::all_ones(self.open.row(row)).map(move |column| Square { row, column })
        })
    }

    /// The longest line through a square that is not a wall.
    pub(crate) fn line_through(&self, square: Square, direction: Direction) -> Line {
        if !self.has_walls() {
            return direction.edge_to_edge(square, self.size());
        }
        let end = |step: isize| {
            let mut end = square;
            while matches!(self.cell(direction.moved(end, step)), Some(Cell::Open | Cell::Hole)) {
                end = direction.moved(end, step);
            }
            end
        };
        Line { from: end(-1), to: end(1), direction }
    }
}

/// One row on its way into a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub columns: usize,
    pub open: Vec<u64>,
    pub walls: Vec<u64>,
}

impl Row {
    /// A row of holes.
    pub fn new(columns: usize) -> Self {
        let words = vec![0; columns.div_ceil(64)];
        Self { columns, open: words.clone(), walls: words }
    }

    /// A row of one kind of cell.
    pub fn filled(columns: usize, cell: Cell) -> Self {
        let mut row = Self::new(columns);
        for column in 0..columns {
            row.set(column, cell);
        }
        row
    }

    /// The row as the kernel takes it.
    pub fn packed(&mut self) -> Packed<'_> {
        Packed { columns: self.columns, open: &mut self.open, walls: &mut self.walls }
    }

    fn has_wall(&self) -> bool {
        // Joining all the words is quicker than a test for each.
        self.walls.iter().fold(0, |all, word| all | word) != 0
    }

    /// Makes every cell a hole again.
    pub fn clear(&mut self) {
        self.open.fill(0);
        self.walls.fill(0);
    }

    pub fn set(&mut self, column: usize, cell: Cell) {
        bits::assign(&mut self.open, column, cell == Cell::Open);
        bits::assign(&mut self.walls, column, cell == Cell::Wall);
    }
}
