//! Ladders of dead ends.
//!
//! A *rung* is two left lines and two right lines. Its left lines also cross the right lines of the
//! rung above. One more left line stands at the foot, and can never be matched. A search from there
//! has two ways on at every rung, so one that forgets its dead ends takes 2^rungs steps. A staircase
//! beside the ladder leaves an augmenting path, so that this search does take place. For rooks:
//!
//! ```text
//! 1 1 . . . .
//! 1 1 . . . .
//! 1 1 1 1 . .
//! 1 1 1 1 . .
//! . . 1 1 . .   the foot
//! . . . . 1 1
//! . . . . 1 .   the staircase
//! ```

use crate::board::{ByHalf, Piece, Size, Square};

/// The augmenting path beside the ladder.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PathLength {
    Short,
    /// Longer than the ladder. This also catches a search that stops at the depth of the shortest path.
    Long,
}

pub fn is_open(piece: Piece, size: Size, square: Square, path: PathLength) -> bool {
    let side = size.rows.min(size.columns);
    let Some(ByHalf { left, right }) = lines_through(piece, side, square) else { return false };
    let lines = lines_that_fit(piece, side);
    let rungs = match path {
        PathLength::Short => lines.saturating_sub(5) / 2,
        PathLength::Long => lines.saturating_sub(2) / 3,
    };
    let foot = 2 * rungs;
    if left <= foot {
        let rung = left / 2;
        return right < foot && (right / 2 == rung || right / 2 + 1 == rung);
    }
    // From here on, the lines are counted from the start of the staircase.
    let left = left - foot - 1;
    let Some(right) = right.checked_sub(foot) else { return false };
    if path == PathLength::Long {
        let steps = lines.saturating_sub(foot + 1);
        left + right < steps && left + right + 2 >= steps
    } else {
        // Two short staircases, as programs scan from either side.
        matches!((left, right), (0, 0 | 1) | (1, 0) | (2, 2 | 3) | (3, 3))
    }
}

/// Any graph with this many lines in each half fits on a board of this side.
pub fn lines_that_fit(piece: Piece, side: usize) -> usize {
    if piece == Piece::Rook { side } else { side / 2 }
}

/// The numbers of the two lines that cross on a square, if both are in the part that holds such a graph.
pub fn lines_through(
    piece: Piece,
    side: usize,
    Square { row, column }: Square,
) -> Option<ByHalf<usize>> {
    if piece == Piece::Rook {
        return Some(ByHalf { left: row, right: column });
    }
    // The ladder runs down the middle. Programs search from either kind of diagonal, so on the
    // other colour the halves change places.
    let middle = side / 2;
    let sum = (row + column).checked_sub(middle)?;
    let difference = (row + middle).checked_sub(column)?;
    let (left, right) = if sum % 2 == 0 { (sum, difference) } else { (difference, sum) };
    Some(ByHalf { left: left / 2, right: right / 2 })
}

/// The square of a board of half the side, on which each line stands for two of this board.
pub fn halved(piece: Piece, size: Size, Square { row, column }: Square) -> Option<Square> {
    if piece == Piece::Rook {
        return Some(Square { row: row / 2, column: column / 2 });
    }
    // Four diagonals are two of each colour, and become one. The difference is kept above 0 by
    // `columns`, which is taken off again below.
    let sum = (row + column) / 4;
    let difference = (row + 4 * size.columns - column) / 4;
    let row = (sum + difference).checked_sub(size.columns)?;
    Some(Square { row, column: (sum + size.columns).checked_sub(difference)? })
}
