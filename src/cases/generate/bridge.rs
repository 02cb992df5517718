//! Two bands that one cell joins. This beats "fewest cells first", even with many tries or with mending.
//!
//! Each band has a perfect matching of its own, so the *bridge* between them is in no largest
//! placement. But its two lines have the fewest cells, so it is taken first. Each band is then
//! filled from the bridge outwards, and its last line is left over at the far end. The path that
//! mends this runs along both bands. For rooks, with `B` for the bridge:
//!
//! ```text
//! 1 1 1 . . . . . . .
//! 1 1 1 1 . . . . . .
//! 1 1 1 1 1 . . . . .
//! . . 1 1 1 . . . . .
//! . . . . 1 B . . . .
//! . . . . . 1 1 1 . .
//! . . . . . . 1 1 1 1      and so on: the second band is the first one, mirrored
//! ```
//!
//! The open cells of each line lie side by side, so this works among walls too.

use super::ladder::{lines_that_fit, lines_through};
use crate::board::{ByHalf, Piece, Size, Square};

/// A line of a band crosses the lines that are at most `reach` away from it.
pub fn is_open(piece: Piece, size: Size, square: Square, reach: usize) -> bool {
    let side = size.rows.min(size.columns);
    let Some(ByHalf { left, right }) = lines_through(piece, side, square) else { return false };
    let lines = lines_that_fit(piece, side);
    // This is the length of the first band. The second has the rest.
    let length = lines / 2;
    if left < length && right < length {
        is_in_band(length - 1 - left, length - 1 - right, length, reach)
    } else if left >= length && right >= length {
        is_in_band(right - length, left - length, lines - length, reach)
    } else {
        left + 1 == length && right == length
    }
}

/// Whether two lines of a band cross. Both count from the bridge, which lies on line 0 of the `near` half.
fn is_in_band(near: usize, other: usize, length: usize, reach: usize) -> bool {
    if near >= length || other >= length {
        return false;
    }
    if near == 0 {
        return other == 0;
    }
    // At both ends a few more cells are open, so that every other line has three at least.
    let is_at_bridge = other < 2 && near == other + 2;
    let is_at_far_end = near + 3 >= length && other + 3 >= length;
    near.abs_diff(other) <= reach || is_at_bridge || is_at_far_end
}
