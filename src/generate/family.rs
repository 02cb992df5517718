//! The kinds of board, each built from a principle.

use super::ladder;
use super::planted::{Need, Planting};
use super::random::Random;
use crate::board::{Cell, Piece, Size, Square};
use crate::problem::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Random,
    Empty,
    Full,
    OneCell,
    LastCell,
    Corners,
    Border,
    OneColour,
    NearlyFull,
    LongPath,
    Unique,
    Decoys,
    MostLines,
    Snake,
    FewWalls,
    OnlyWalls,
    OnlyHoles,
    Ladder,
    LongLadder,
    WindingLadder,
}

/// Each family with its name and its purpose.
#[rustfmt::skip]
pub const FAMILIES: [(Family, &str, &str); 20] = [
    (Family::Random, "random", "each cell open by chance (density 0.5)"),
    (Family::Empty, "empty", "no open cell"),
    (Family::Full, "full", "every cell open"),
    (Family::OneCell, "one-cell", "one open cell, anywhere"),
    (Family::LastCell, "last-cell", "only the bottom right cell, which a short array loses"),
    (Family::Corners, "corners", "the four corners"),
    (Family::Border, "border", "the outermost cells"),
    (Family::OneColour, "one-colour", "the squares of one colour"),
    (Family::NearlyFull, "nearly-full", "no corners, so a backtracker never meets its bound (density 0.95)"),
    (Family::LongPath, "long-path", "a zigzag on which greedy leaves one path through every line"),
    (Family::Unique, "unique", "one optimal placement; every other open cell is a trap"),
    (Family::Decoys, "decoys", "as unique, with a trap in each bishop's row and column"),
    (Family::MostLines, "most-lines", "among walls, about as many lines as a board can have"),
    (Family::Snake, "snake", "among walls, one winding corridor that sends a recursive search deep"),
    (Family::FewWalls, "few-walls", "one cell in ten closed, where Kuhn's algorithm is slowest (density 0.9)"),
    (Family::OnlyWalls, "only-walls", "nearly every cell a wall, and no hole (density 0.02)"),
    (Family::OnlyHoles, "only-holes", "nearly every cell a hole, and no wall (density 0.02)"),
    (Family::Ladder, "ladder", "dead ends that double at each rung, for a search that forgets them"),
    (Family::LongLadder, "long-ladder", "a shorter ladder, beside an augmenting path that is longer"),
    (Family::WindingLadder, "winding-ladder", "among walls, a snake with each line doubled"),
];

impl Family {
    pub fn name(self) -> &'static str {
        FAMILIES[self as usize].1
    }

    pub fn default_density(self) -> f64 {
        match self {
            Self::Random => 0.5,
            Self::NearlyFull => 0.95,
            Self::FewWalls => 0.9,
            Self::OnlyWalls | Self::OnlyHoles => 0.02,
            _ => 1.0,
        }
    }

    /// What the closed cells are where both holes and walls are allowed. `None` is a random mix.
    pub fn closed_cell(self) -> Option<Cell> {
        match self {
            Self::LongPath | Self::Unique | Self::Decoys | Self::OnlyHoles => Some(Cell::Hole),
            Self::Ladder | Self::LongLadder => Some(Cell::Hole),
            Self::OnlyWalls | Self::WindingLadder => Some(Cell::Wall),
            Self::MostLines | Self::Snake | Self::FewWalls => Some(Cell::Wall),
            _ => None,
        }
    }

    /// Tells which squares are open. They must be asked for in reading order.
    pub fn pattern(
        self,
        rules: &Rules,
        size @ Size { rows, columns }: Size,
        density: f64,
        mut random: Random,
    ) -> Box<dyn FnMut(Square) -> bool> {
        let piece = rules.piece();
        let planting = match self {
            Self::Unique | Self::Decoys if !rules.generates(Cell::Hole) => {
                let mut planting = Planting::empty(piece, size);
                return Box::new(move |square| {
                    planting.grow_among_walls(square, density, &mut random)
                });
            }
            Self::Decoys if piece == Piece::Bishop => {
                Some(Planting::with_decoys(size, &mut random))
            }
            Self::Unique | Self::Decoys => Some(Planting::random(piece, size, &mut random)),
            _ => None,
        };
        let (chosen, variant) =
            (Square { row: random.below(rows), column: random.below(columns) }, random.below(4));
        Box::new(move |square @ Square { row, column }| {
            let is_outer_row = row == 0 || row == rows - 1;
            let is_outer_column = column == 0 || column == columns - 1;
            let optional_if = |condition| {
                if condition { Need::Optional } else { Need::Closed }
            };
            let need = match self {
                Self::Random | Self::Full | Self::FewWalls => Need::Optional,
                Self::OnlyWalls | Self::OnlyHoles => Need::Optional,
                Self::Empty => Need::Closed,
                Self::Ladder => optional_if(ladder::is_open(piece, size, square, false)),
                Self::LongLadder => optional_if(ladder::is_open(piece, size, square, true)),
                Self::WindingLadder => {
                    let half = Size { rows: rows / 2, columns: columns / 2 };
                    let square =
                        ladder::halved(piece, size, square).filter(|&it| half.contains(it));
                    optional_if(square.is_some_and(|square| is_on_snake(piece, half, square)))
                }
                Self::OneCell => optional_if(square == chosen),
                Self::LastCell => optional_if(square.one_based() == (rows, columns)),
                Self::Corners => optional_if(is_outer_row && is_outer_column),
                Self::Border => optional_if(is_outer_row || is_outer_column),
                Self::OneColour => optional_if((row + column) % 2 == variant % 2),
                Self::NearlyFull => optional_if(!(is_outer_row && is_outer_column)),
                Self::LongPath => {
                    optional_if(is_on_zigzag(piece, size, mirrored(square, size, variant)))
                }
                Self::MostLines => optional_if(is_open_for_most_lines(piece, size, square)),
                Self::Snake => optional_if(is_on_snake(piece, size, square)),
                Self::Unique | Self::Decoys => {
                    planting.as_ref().map_or(Need::Closed, |it| it.need(square))
                }
            };
            need == Need::Open || (need == Need::Optional && random.fraction() < density)
        })
    }
}

/// One of four mirror images, since programs scan in different orders.
fn mirrored(square: Square, Size { rows, columns }: Size, variant: usize) -> Square {
    let flip = |flipped: bool, at: usize, side: usize| if flipped { side - 1 - at } else { at };
    Square {
        row: flip(variant & 1 != 0, square.row, rows),
        column: flip(variant & 2 != 0, square.column, columns),
    }
}

/// A path of an odd number of neighbouring cells, whose odd ones are the only optimum.
/// In reading order the even ones come first.
fn is_on_zigzag(
    piece: Piece,
    Size { rows, columns }: Size,
    Square { row, column }: Square,
) -> bool {
    match piece {
        Piece::Bishop => column <= (columns - 1) / 2 * 2 && row + column % 2 == rows / 2,
        Piece::Rook => {
            let side = rows.min(columns);
            row + column < side && row + column + 2 >= side
        }
    }
}

/// Rooks get a chessboard, and bishops open and closed rings in turn.
fn is_open_for_most_lines(piece: Piece, size: Size, Square { row, column }: Square) -> bool {
    let ring = row.min(column).min(size.rows - 1 - row).min(size.columns - 1 - column);
    match piece {
        Piece::Bishop => ring % 2 == 0,
        Piece::Rook => (row + column) % 2 == 0,
    }
}

/// Corridors two cells wide, joined at alternate ends. In each, the piece's lines form a chain.
fn is_on_snake(piece: Piece, size: Size, Square { row, column }: Square) -> bool {
    let (rows_below, columns_after) = (size.rows - 1 - row, size.columns - 1 - column);
    match piece {
        // The corridors are pairs of rows.
        Piece::Bishop => match row % 6 {
            2 => column < 2,
            5 => columns_after < 2,
            _ => true,
        },
        // The corridors are staircases. They turn one cell away from the border.
        Piece::Rook => {
            let step = (row + column) % 6;
            let (from_top_right, from_bottom_left) =
                (row.min(columns_after), column.min(rows_below));
            match from_top_right.min(from_bottom_left) {
                1 if from_top_right == 1 => step != 3,
                1 => step != 0,
                _ => step % 3 != 2,
            }
        }
    }
}
