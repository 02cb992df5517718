//! The pictures that families draw. Each function tells whether a square may be open.

use super::{bridge, ladder};
use crate::board::{ByHalf, Half, Piece, Size, Square};

/// The board that is drawn on, and the choices that its seed has made.
pub struct Canvas {
    pub piece: Piece,
    pub size: Size,
    /// Any one square.
    pub chosen: Square,
    /// A number from 0 to 3, which chooses a colour or a mirror image.
    pub variant: usize,
}

impl Canvas {
    pub fn is_last(&self, square: Square) -> bool {
        square == self.size.last_square()
    }

    pub fn is_corner(&self, square: Square) -> bool {
        self.is_in_outer_row(square) && self.is_in_outer_column(square)
    }

    pub fn is_on_border(&self, square: Square) -> bool {
        self.is_in_outer_row(square) || self.is_in_outer_column(square)
    }

    pub fn has_chosen_colour(&self, square: Square) -> bool {
        (square.row + square.column) % 2 == self.variant % 2
    }

    /// A path of an odd number of neighbouring cells, whose odd ones are the only optimum.
    /// Before it is mirrored, the even ones come first in reading order.
    pub fn is_on_zigzag(&self, square: Square) -> bool {
        let Size { rows, columns } = self.size;
        let Square { row, column } = self.mirrored(square);
        match self.piece {
            Piece::Bishop => {
                let last_even_column = (columns - 1) / 2 * 2;
                column <= last_even_column && row + column % 2 == rows / 2
            }
            Piece::Rook => {
                let side = rows.min(columns);
                row + column < side && row + column + 2 >= side
            }
        }
    }

    /// Rooks get a chessboard, and bishops get open and closed rings in turn.
    pub fn is_open_for_most_lines(&self, Square { row, column }: Square) -> bool {
        let last = self.size.last_square();
        let ring = row.min(column).min(last.row - row).min(last.column - column);
        match self.piece {
            Piece::Bishop => ring % 2 == 0,
            Piece::Rook => (row + column) % 2 == 0,
        }
    }

    pub fn is_on_snake(&self, square: Square) -> bool {
        is_on_snake(self.piece, self.size, square)
    }

    /// A snake on a board of half the side, with each of its lines doubled.
    pub fn is_on_winding_ladder(&self, square: Square) -> bool {
        let half = Size { rows: self.size.rows / 2, columns: self.size.columns / 2 };
        let Some(halved) = ladder::halved(self.piece, self.size, square) else { return false };
        half.contains(halved) && is_on_snake(self.piece, half, halved)
    }

    pub fn is_on_bridge(&self, square: Square, reach: usize) -> bool {
        bridge::is_open(self.piece, self.size, self.mirrored(square), reach)
    }

    /// Two triangles with steps of two lines, which point away from each other. Only the cells along
    /// their long sides are in a largest placement.
    pub fn is_in_triangles(&self, square: Square) -> bool {
        let side = self.size.rows.min(self.size.columns);
        let steps = ladder::lines_that_fit(self.piece, side) / 4;
        let Some(lines) = ladder::lines_through(self.piece, side, square) else { return false };
        let ByHalf { left, right } = ByHalf::from_fn(|half| lines[half] / 2);
        let is_in_first = left + right < steps;
        let is_in_second = left.max(right) < 2 * steps && left + right + 1 >= 3 * steps;
        is_in_first || is_in_second
    }

    /// Two pieces fit. The first line of each half has one cell, so an edge between those two gives three.
    pub fn is_on_cross(&self, square: Square) -> bool {
        let centre = Square { row: self.size.rows / 2, column: self.size.columns / 2 };
        let track = |half, square| self.piece.direction(half).track(square, self.size);
        Half::BOTH.into_iter().any(|half| track(half, square) == track(half, centre))
    }

    fn is_in_outer_row(&self, square: Square) -> bool {
        square.row == 0 || square.row == self.size.rows - 1
    }

    fn is_in_outer_column(&self, square: Square) -> bool {
        square.column == 0 || square.column == self.size.columns - 1
    }

    /// One of four mirror images, because programs go through a board in different orders.
    fn mirrored(&self, Square { row, column }: Square) -> Square {
        let last = self.size.last_square();
        let flips_rows = self.variant % 2 == 1;
        let flips_columns = self.variant >= 2;
        Square {
            row: if flips_rows { last.row - row } else { row },
            column: if flips_columns { last.column - column } else { column },
        }
    }
}

/// Corridors two cells wide, joined at alternate ends. In each, the piece's lines form a chain.
fn is_on_snake(piece: Piece, size: Size, Square { row, column }: Square) -> bool {
    let rows_below = size.rows - 1 - row;
    let columns_after = size.columns - 1 - column;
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
            let from_top_right = row.min(columns_after);
            let from_bottom_left = column.min(rows_below);
            match from_top_right.min(from_bottom_left) {
                1 if from_top_right == 1 => step != 3,
                1 => step != 0,
                _ => step % 3 != 2,
            }
        }
    }
}
