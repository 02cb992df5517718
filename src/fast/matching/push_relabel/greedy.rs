//! The first matching among walls. Track by track, each left line takes the free neighbour that ends
//! soonest: the later tracks have the least use for that one.

use super::lowest::Candidate;
use super::pieces::Pieces;
use crate::board::ByHalf;
use crate::fast::graph::walled::{LineTable, Lines, Spot};

/// Stands for the end of a right line that cannot be taken. It is later than every real end.
const TAKEN: u16 = u16::MAX;

/// Fills `mates`, and returns the same matching as the left lines see it.
#[inline(always)]
pub fn first_matching(lines: &ByHalf<Lines>, mates: &mut [Spot]) -> Pieces {
    let ByHalf { left: lefts, right: rights } = lines;
    let mut ends = ends_of(rights);
    let mut pieces = Pieces::with_capacity(lefts.count);
    lefts.runs.for_each_line(
        #[inline(always)]
        |first| {
            let positions = first.position()..lefts.runs.end(first);
            let crossings = rights.crossings(positions.clone(), first.track());
            let mut soonest = Candidate::WORST;
            for (crossing, position) in crossings.zip(positions) {
                soonest = soonest.min(Candidate::new(ends[crossing], position));
            }
            if soonest.value() == TAKEN {
                pieces.push(None);
                return;
            }
            let piece = Spot::new(first.track(), soonest.position());
            let right = rights.number(piece.in_other_half());
            ends.lines_mut()[right] = TAKEN;
            mates[right] = piece;
            pieces.push(Some(piece.position()));
        },
    );
    pieces
}

/// The position at which each line ends.
#[inline(always)]
fn ends_of(lines: &Lines) -> LineTable<u16> {
    let mut table = LineTable::from_fn(lines.count, |_| 0, TAKEN);
    let ends = table.lines_mut();
    let mut number = 0;
    lines.runs.for_each_line(|first| {
        ends[number] = lines.runs.end(first) as u16;
        number += 1;
    });
    table
}
