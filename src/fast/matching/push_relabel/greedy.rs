//! The first matching among walls. Track by track, each left line takes the free neighbour that ends
//! soonest: the later tracks have the least use for that one.

use super::labels::NO_PIECE;
use crate::board::ByHalf;
use crate::fast::graph::{LineId, Lines, Spot};

/// In place of the end of a right line that cannot be taken.
const TAKEN: u16 = u16::MAX;

/// Fills `mates`, and returns the position of each left line's piece.
#[inline(always)]
pub fn pieces(lines: &ByHalf<Lines>, mates: &mut [LineId]) -> Vec<u16> {
    let ByHalf { left: lefts, right: rights } = lines;
    let mut ends = Vec::with_capacity(rights.count + 1);
    rights.clear.for_each_line(|spot| ends.push(rights.clear.end(spot) as u16));
    // The line that stands for holes.
    ends.push(TAKEN);
    let mut pieces = Vec::with_capacity(lefts.count);
    lefts.clear.for_each_line(
        #[inline(always)]
        |first| {
            let extent = first.position()..lefts.clear.end(first);
            let neighbours = rights.numbers(extent.clone(), first.track()).zip(extent);
            // In one number they need no branch: the end 9 at position 7 is `0x0009_0007`.
            let ranked =
                neighbours.map(|(right, at)| u32::from(ends[right as usize]) << 16 | at as u32);
            let Some(best) = ranked.min().filter(|best| best >> 16 != u32::from(TAKEN)) else {
                return pieces.push(NO_PIECE);
            };
            let piece = Spot::new(first.track(), best as usize & 0xFFFF);
            let right = rights.number(piece.turned());
            (ends[right], mates[right]) = (TAKEN, piece.0);
            pieces.push(piece.position() as u16);
        },
    );
    pieces
}
