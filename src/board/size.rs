//! The size of a board, and its limits.

use std::fmt;

use super::cell::Square;

pub const MAX_SIDE: usize = 50_000;
/// With walls there can be a line for every cell, so far fewer cells fit in memory.
const MAX_CELLS_WITH_WALLS: usize = 100_000_000;

/// Why there can be no board of some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A side is 0 or over 50,000.
    #[error("a side must be from 1 to 50,000 cells")]
    Side,
    /// The board has walls and over 100 million cells.
    #[error("a board with walls may have at most 100 million cells")]
    Walls,
    /// The board does not fit in memory.
    #[error("there is not enough memory for this board")]
    Memory,
}

/// The number of rows and of columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    pub rows: usize,
    pub columns: usize,
}

impl Size {
    pub fn square(side: usize) -> Self {
        Self { rows: side, columns: side }
    }

    pub fn is_square(self) -> bool {
        self.rows == self.columns
    }

    pub fn area(self) -> usize {
        self.rows.saturating_mul(self.columns)
    }

    pub fn longest_side(self) -> usize {
        self.rows.max(self.columns)
    }

    /// The bottom right square.
    pub fn last_square(self) -> Square {
        Square { row: self.rows - 1, column: self.columns - 1 }
    }

    pub fn contains(self, square: Square) -> bool {
        square.row < self.rows && square.column < self.columns
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let row = move |row| (0..self.columns).map(move |column| Square { row, column });
        (0..self.rows).flat_map(row)
    }

    /// Checks that a board without walls may have this size.
    pub fn check_sides(self) -> Result<(), SizeError> {
        let is_allowed = self.rows > 0 && self.columns > 0 && self.longest_side() <= MAX_SIDE;
        if is_allowed { Ok(()) } else { Err(SizeError::Side) }
    }

    /// Checks that a board may have this size.
    pub fn check(self, has_walls: bool) -> Result<(), SizeError> {
        self.check_sides()?;
        if has_walls && self.area() > MAX_CELLS_WITH_WALLS { Err(SizeError::Walls) } else { Ok(()) }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.columns)
    }
}
