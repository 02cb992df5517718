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

use crate::board::{Piece, Size, Square};

/// With `has_long_path`, the augmenting path is longer than the ladder. That also catches a search
/// that stops at the depth of the shortest path.
pub fn is_open(piece: Piece, size: Size, square: Square, has_long_path: bool) -> bool {
    let side = size.rows.min(size.columns);
    let Some((lines, left, right)) = crossing(piece, side, square) else { return false };
    let rungs =
        if has_long_path { lines.saturating_sub(2) / 3 } else { lines.saturating_sub(5) / 2 };
    let foot = 2 * rungs;
    if left <= foot {
        let rung = left / 2;
        return right < foot && (right / 2 == rung || right / 2 + 1 == rung);
    }
    let (left, Some(right)) = (left - foot - 1, right.checked_sub(foot)) else { return false };
    if has_long_path {
        let steps = lines.saturating_sub(foot + 1);
        left + right < steps && left + right + 2 >= steps
    } else {
        // Two short staircases, as programs scan from either side.
        matches!((left, right), (0, 0 | 1) | (1, 0) | (2, 2 | 3) | (3, 3))
    }
}

/// How many lines of each half fit, and which two cross on a square.
fn crossing(
    piece: Piece,
    side: usize,
    Square { row, column }: Square,
) -> Option<(usize, usize, usize)> {
    if piece == Piece::Rook {
        return Some((side, row, column));
    }
    // The ladder runs down the middle. Programs search from either kind of diagonal, so on the
    // other colour the halves change places.
    let middle = side / 2;
    let (sum, difference) =
        ((row + column).checked_sub(middle)?, (row + middle).checked_sub(column)?);
    let (left, right) = if sum % 2 == 0 { (sum, difference) } else { (difference, sum) };
    Some((side / 2, left / 2, right / 2))
}

/// The square of a board of half the side, on which each line stands for two of this board.
pub fn halved(piece: Piece, size: Size, Square { row, column }: Square) -> Option<Square> {
    if piece == Piece::Rook {
        return Some(Square { row: row / 2, column: column / 2 });
    }
    // Four diagonals are two of each colour, and become one. The difference is kept above 0 by
    // `columns`, which is taken off again below.
    let (sum, difference) = ((row + column) / 4, (row + 4 * size.columns - column) / 4);
    let row = (sum + difference).checked_sub(size.columns)?;
    Some(Square { row, column: (sum + size.columns).checked_sub(difference)? })
}
