//! A turned board as either half sees it, in *tiles*: one word of each of 64 tracks.

use std::ops::Range;

use super::dense::Dense;
use super::storage::{Graph, LineId};
use crate::board::{Half, bits};

/// For each 64 tracks of a half, which of their words may hold something.
pub fn filled_words(plane: &Dense, half: Half) -> Vec<Range<usize>> {
    let mut filled = vec![0..0; plane.lines()[half].div_ceil(64)];
    for left in 0..plane.lines().left {
        for rights in plane.row(left as LineId).extent() {
            let (tracks, word) =
                if half == Half::Left { (left / 64, rights) } else { (rights, left / 64) };
            let known: &mut Range<usize> = &mut filled[tracks];
            let start = if known.end == 0 { word } else { known.start.min(word) };
            *known = start..known.end.max(word + 1);
        }
    }
    filled
}

/// Some `words` of the tracks from `64 * group` on, for each of the 64 tracks.
#[inline(always)]
pub fn tracks(plane: &Dense, half: Half, group: usize, words: Range<usize>) -> [Vec<u64>; 64] {
    let mut tracks = std::array::from_fn(|_| Vec::with_capacity(words.len()));
    for word in words {
        let (lefts, rights) = if half == Half::Left { (group, word) } else { (word, group) };
        let mut tile = [[0]; 64];
        for (cells, left) in tile.iter_mut().zip(64 * lefts..plane.lines().left) {
            *cells = [plane.row(left as LineId).word(rights)];
        }
        if half == Half::Right {
            bits::transpose(&mut tile);
        }
        for (track, [cells]) in tracks.iter_mut().zip(tile) {
            track.push(cells);
        }
    }
    tracks
}
