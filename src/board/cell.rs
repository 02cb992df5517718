//! The words of the problem: cells and squares.

use std::fmt;

use serde::{Deserialize, Serialize};

/// What a square of the board holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cell {
    /// A piece may stand here.
    Open,
    /// No piece may stand here, but pieces see through.
    Hole,
    /// No piece may stand here or see through.
    Wall,
}

impl Cell {
    pub(crate) const ALL: [Self; 3] = [Self::Open, Self::Hole, Self::Wall];
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Open => "open",
            Self::Hole => "hole",
            Self::Wall => "wall",
        })
    }
}

/// A place on the board, counted from 0 at the top left. Squares sort in reading order.
///
/// serde gets its two fields as they are. It is displayed as people count, from 1:
///
/// ```
/// assert_eq!(bishops::Square { row: 0, column: 4 }.to_string(), "(1,5)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Square {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub column: usize,
}

impl Square {
    /// The row and the column as people count them.
    pub(crate) fn one_based(self) -> (usize, usize) {
        (self.row.saturating_add(1), self.column.saturating_add(1))
    }

    /// The square that people call `row column`, unless either is 0.
    pub(crate) fn from_one_based(row: usize, column: usize) -> Option<Self> {
        Some(Self { row: row.checked_sub(1)?, column: column.checked_sub(1)? })
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (row, column) = self.one_based();
        write!(f, "({row},{column})")
    }
}

/// "1 bishop", "2 bishops".
pub fn counted(count: usize, noun: impl fmt::Display) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
