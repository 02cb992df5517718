//! Reads the turned board along the tracks of either half.
//!
//! The left tracks are the rows of the matrix, and the right tracks are its columns. To get
//! columns, we cut the matrix into *tiles* of 64×64 bits and transpose those. So tracks come in
//! *groups* of 64.

use std::ops::Range;

use crate::board::{Half, bits};
use crate::solver::fast::graph::matrix::Matrix;
use crate::solver::fast::graph::storage::{Graph, LineNumber};

/// For each group of tracks of a half, which of their words may hold something.
pub fn filled_words(matrix: &Matrix, half: Half) -> Vec<Range<usize>> {
    let mut filled = vec![0..0; matrix.line_counts()[half].div_ceil(64)];
    for left in matrix.lefts() {
        let tile_row = left as usize / 64;
        for tile_column in matrix.row(left).stored() {
            match half {
                Half::Left => widen(&mut filled[tile_row], tile_column),
                Half::Right => widen(&mut filled[tile_column], tile_row),
            }
        }
    }
    filled
}

/// Makes `words` include one more `word`.
fn widen(words: &mut Range<usize>, word: usize) {
    words.start = if words.end == 0 { word } else { words.start.min(word) };
    words.end = words.end.max(word + 1);
}

/// Some `words` of each track in a group.
#[inline(always)]
pub fn tracks(matrix: &Matrix, half: Half, group: usize, words: Range<usize>) -> [Vec<u64>; 64] {
    let mut tracks = std::array::from_fn(|_| Vec::with_capacity(words.len()));
    for word in words {
        let tile = match half {
            Half::Left => tile(matrix, group, word),
            Half::Right => {
                let mut tile = tile(matrix, word, group);
                bits::transpose(&mut tile);
                tile
            }
        };
        for (track, [cells]) in tracks.iter_mut().zip(tile) {
            track.push(cells);
        }
    }
    tracks
}

#[inline(always)]
fn tile(matrix: &Matrix, tile_row: usize, tile_column: usize) -> [[u64; 1]; 64] {
    let mut tile = [[0]; 64];
    for (cells, left) in tile.iter_mut().zip(64 * tile_row..matrix.line_counts().left) {
        *cells = [matrix.row(left as LineNumber).word(tile_column)];
    }
    tile
}
