//! The three choices that describe an input.

use crate::board::Cell;

/// How a board is written below its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// Every cell, row by row, with spaces between them.
    Spaced,
    /// The same with no spaces.
    Unspaced,
    /// A count, then `row column` for each open cell. The other cells are holes.
    OpenCells,
    /// A count, then `row column` for each hole. The other cells are open.
    Holes,
    /// A count, then `row column` for each wall. The other cells are open.
    Walls,
}

/// What a list of coordinates means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct List {
    pub listed: Cell,
    pub others: Cell,
}

impl List {
    /// What the listed cells are called.
    pub fn name(self) -> String {
        if self.listed == Cell::Open {
            "open cells".to_owned()
        } else {
            format!("{}s", self.listed)
        }
    }
}

impl Layout {
    pub(crate) fn list(self) -> Option<List> {
        match self {
            Self::Spaced | Self::Unspaced => None,
            Self::OpenCells => Some(List { listed: Cell::Open, others: Cell::Hole }),
            Self::Holes => Some(List { listed: Cell::Hole, others: Cell::Open }),
            Self::Walls => Some(List { listed: Cell::Wall, others: Cell::Open }),
        }
    }
}

/// How an input says where its boards end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Batch {
    /// One board. If there are more, they are read too.
    Single,
    /// A count, then that many boards.
    Counted,
    /// Boards, then a first line of zeros.
    UntilZero,
    /// Boards up to the end of the input.
    UntilEnd,
}

/// How a size is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// `N`.
    Square,
    /// `ROWS COLUMNS`.
    Rectangle,
}
