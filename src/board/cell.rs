//! The words of the problem: cells, squares, pieces and lines.

use std::fmt;

/// What a square of the board holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// A piece may stand here.
    Open,
    /// No piece may stand here, but pieces see through.
    Hole,
    /// No piece may stand here or see through.
    Wall,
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
/// It is displayed as people count, from 1:
///
/// ```
/// assert_eq!(bishops::Square { row: 0, column: 4 }.to_string(), "(1,5)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub column: usize,
}

impl Square {
    /// The row and the column as people count them.
    pub(crate) fn one_based(self) -> [usize; 2] {
        [self.row.saturating_add(1), self.column.saturating_add(1)]
    }

    /// The square that people call `row column`, unless either is 0.
    pub(crate) fn from_one_based(row: usize, column: usize) -> Option<Self> {
        Some(Self { row: row.checked_sub(1)?, column: column.checked_sub(1)? })
    }

    /// Moves `steps` along a direction. Past the top or left edge it wraps, far off any board.
    pub(crate) fn moved(self, direction: Direction, steps: isize) -> Self {
        let (down, right) = direction.step();
        Self {
            row: self.row.wrapping_add_signed(down * steps),
            column: self.column.wrapping_add_signed(right * steps),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [row, column] = self.one_based();
        write!(f, "({row},{column})")
    }
}

/// A run of squares along one of the piece's directions, crossing no wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line {
    /// The end that comes first in reading order.
    pub from: Square,
    /// The other end.
    pub to: Square,
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

/// The kind of piece to place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Piece {
    /// Attacks along both diagonals.
    #[default]
    Bishop,
    /// Attacks along its row and its column.
    Rook,
}

impl Piece {
    /// The first direction gives the graph's left lines, the second its right lines.
    pub(crate) fn directions(self) -> [Direction; 2] {
        match self {
            Self::Bishop => [Direction::AntiDiagonal, Direction::MainDiagonal],
            Self::Rook => [Direction::Row, Direction::Column],
        }
    }

    /// What people call its lines.
    pub(crate) fn line_name(self) -> &'static str {
        match self {
            Self::Bishop => "diagonal",
            Self::Rook => "line",
        }
    }

    /// How many groups of squares never attack each other: a bishop keeps to its colour.
    pub(crate) fn colours(self) -> usize {
        match self {
            Self::Bishop => 2,
            Self::Rook => 1,
        }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Bishop => "bishop",
            Self::Rook => "rook",
        })
    }
}

/// A way to move. Each goes forward in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    AntiDiagonal,
    MainDiagonal,
    Row,
    Column,
}

impl Direction {
    /// How far one step goes down and to the right.
    pub fn step(self) -> (isize, isize) {
        match self {
            Self::AntiDiagonal => (1, -1),
            Self::MainDiagonal => (1, 1),
            Self::Row => (0, 1),
            Self::Column => (1, 0),
        }
    }

    /// Numbers the *tracks*, which run from edge to edge, walls or not, below rows + columns.
    pub fn track(self, square: Square, columns: usize) -> usize {
        match self {
            Self::AntiDiagonal => square.row + square.column,
            Self::MainDiagonal => square.row + (columns - 1 - square.column),
            Self::Row => square.row,
            Self::Column => square.column,
        }
    }

    /// The squares of one track, in reading order.
    pub fn squares(self, track: usize, rows: usize, columns: usize) -> Vec<Square> {
        let (row, column) = match self {
            Self::AntiDiagonal => (track.saturating_sub(columns - 1), track.min(columns - 1)),
            Self::MainDiagonal => {
                (track.saturating_sub(columns - 1), (columns - 1).saturating_sub(track))
            }
            Self::Row => (track, 0),
            Self::Column => (0, track),
        };
        (0..)
            .map(|steps| Square { row, column }.moved(self, steps))
            .take_while(|square| square.row < rows && square.column < columns)
            .collect()
    }
}

/// "1 bishop", "2 bishops".
pub fn counted(count: usize, noun: impl fmt::Display) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
