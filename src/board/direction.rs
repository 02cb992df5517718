//! The ways to move over a board, and the lines along them.
//!
//! A *track* runs along a direction from edge to edge. Walls cut a track into *lines*.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::cell::Square;
use super::size::Size;

/// A way to move. Each goes forward in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    /// Down and to the left, along `/`.
    AntiDiagonal,
    /// Down and to the right, along `\`.
    MainDiagonal,
    /// To the right.
    Row,
    /// Down.
    Column,
}

impl Direction {
    /// How far one step goes down and to the right.
    pub(crate) fn step(self) -> (isize, isize) {
        match self {
            Self::AntiDiagonal => (1, -1),
            Self::MainDiagonal => (1, 1),
            Self::Row => (0, 1),
            Self::Column => (1, 0),
        }
    }

    /// Moves a square by some steps. Past the top or left edge it wraps, far off any board.
    pub(crate) fn moved(self, square: Square, steps: isize) -> Square {
        let (down, right) = self.step();
        Square {
            row: square.row.wrapping_add_signed(down * steps),
            column: square.column.wrapping_add_signed(right * steps),
        }
    }

    /// The number of the track through a square. It is less than rows + columns.
    /// Tracks that cross a row are numbered from left to right.
    pub(crate) fn track(self, square: Square, size: Size) -> usize {
        match self {
            Self::AntiDiagonal => square.column + square.row,
            Self::MainDiagonal => square.column + (size.rows - 1 - square.row),
            Self::Row => square.row,
            Self::Column => square.column,
        }
    }

    /// The squares of one track, in reading order.
    pub(crate) fn squares(self, track: usize, size: Size) -> impl Iterator<Item = Square> {
        let Square { row: last_row, column: last_column } = size.last_square();
        let (row, column) = match self {
            Self::AntiDiagonal => (track.saturating_sub(last_column), track.min(last_column)),
            Self::MainDiagonal => (last_row.saturating_sub(track), track.saturating_sub(last_row)),
            Self::Row => (track, 0),
            Self::Column => (0, track),
        };
        let squares = (0..).map(move |steps| self.moved(Square { row, column }, steps));
        squares.take_while(move |&square| size.contains(square))
    }

    /// The whole track through a square.
    pub(crate) fn edge_to_edge(self, square: Square, size: Size) -> Line {
        let above = square.row;
        let below = size.rows - 1 - square.row;
        let before = square.column;
        let after = size.columns - 1 - square.column;
        let (back, forward) = match self {
            Self::AntiDiagonal => (above.min(after), below.min(before)),
            Self::MainDiagonal => (above.min(before), below.min(after)),
            Self::Row => (before, after),
            Self::Column => (above, below),
        };
        Line {
            from: self.moved(square, -(back as isize)),
            to: self.moved(square, forward as isize),
            direction: self,
        }
    }
}

/// A run of squares along one of the piece's directions, crossing no wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Line {
    /// The end that comes first in reading order.
    pub from: Square,
    /// The other end.
    pub to: Square,
    /// A lone cell's two lines have the same ends, and differ only in this. It is not displayed.
    pub direction: Direction,
}

impl Line {
    /// Its squares, from `from` to `to`. There are none if no piece could move between those.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let Self { from, to, .. } = self;
        let rows_apart = from.row.abs_diff(to.row);
        let columns_apart = from.column.abs_diff(to.column);
        let is_straight = rows_apart == 0 || columns_apart == 0 || rows_apart == columns_apart;
        let step_towards = |at: usize, end: usize| match at.cmp(&end) {
            Ordering::Less => at + 1,
            Ordering::Equal => at,
            Ordering::Greater => at - 1,
        };
        std::iter::successors(is_straight.then_some(from), move |&at| {
            let next = Square {
                row: step_towards(at.row, to.row),
                column: step_towards(at.column, to.column),
            };
            (at != to).then_some(next)
        })
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}
