//! Turns the board, so that each left track is a row of bits.
//!
//! For rooks there is nothing to do: the left tracks are the rows. For bishops, shifting row r by r
//! bits stands the anti-diagonals upright, and transposing lays them flat. Here each cell shows the
//! number of its anti-diagonal:
//!
//! ```text
//! board      shifted        transposed
//! 0 1 2      0 1 2 . .      0 . .
//! 1 2 3      . 1 2 3 .      1 1 .
//! 2 3 4      . . 2 3 4      2 2 2   and so on
//! ```

use std::ops::Range;

use super::graph::Matrix;
use crate::board::bits::{self, BitRows};
use crate::board::{ByHalf, Colour, Piece, Size, Square};
use crate::kernel::{prefetch, vectorised};

/// Blocks of 64×64 bits that are transposed side by side. With four, they use a whole cache line of
/// each row.
const LANES: usize = 4;
/// The anti-diagonals are turned in *bundles* of this many. Half of them have the wanted colour.
const BUNDLE: usize = 128 * LANES;
/// Rows are fetched this far ahead.
const ROWS_AHEAD: usize = 16;

/// The tracks of one colour. In each half they are numbered from 0.
#[derive(Clone, Copy)]
pub struct Tracks {
    piece: Piece,
    colour: Colour,
    rows: usize,
    columns: usize,
}

impl Tracks {
    pub fn new(Size { rows, columns }: Size, piece: Piece, colour: Colour) -> Self {
        Self { piece, colour, rows, columns }
    }

    /// A matrix with a row for each left track and a column for each right track.
    /// It has the bits of `plane`, which has one for each square of the board.
    pub fn turn(self, plane: &BitRows) -> Matrix {
        let cells_of_colour = self.rows * self.columns / self.colour.track_step();
        let mut matrix = Matrix::with_capacity(self.counts(), cells_of_colour);
        vectorised(
            #[inline(always)]
            || match self.piece {
                Piece::Bishop => self.push_anti_diagonals(plane, &mut matrix),
                Piece::Rook => {
                    for row in 0..self.rows {
                        matrix.push_row(0, plane.row(row));
                    }
                }
            },
        );
        matrix
    }

    /// Where a left and a right track cross.
    pub fn square(self, ByHalf { left, right }: ByHalf<usize>) -> Square {
        match self.piece {
            Piece::Bishop => {
                let diagonal = 2 * left + self.colour.first_track();
                let row = (right as isize - self.crossing_in_top_row(diagonal)) as usize;
                Square { row, column: diagonal - row }
            }
            Piece::Rook => Square { row: left, column: right },
        }
    }

    /// The number of left tracks and of right tracks.
    pub fn counts(self) -> ByHalf<usize> {
        let both_colours = self.rows + self.columns;
        match self.piece {
            Piece::Bishop => ByHalf {
                left: (both_colours - self.colour.first_track()) / 2,
                right: both_colours / 2,
            },
            Piece::Rook => ByHalf { left: self.rows, right: self.columns },
        }
    }

    /// The right track that an anti-diagonal meets in row 0. Each row down, it meets the next.
    /// This is below 0 if the anti-diagonal reaches row 0 only outside the board.
    fn crossing_in_top_row(self, diagonal: usize) -> isize {
        (self.columns as isize - 1 - diagonal as isize).div_euclid(2)
    }

    #[inline(always)]
    fn push_anti_diagonals(self, plane: &BitRows, matrix: &mut Matrix) {
        let diagonals = self.rows + self.columns - 1;
        let words_per_track = self.rows.div_ceil(64);
        let mut turned = vec![0; words_per_track * BUNDLE / 2];
        let mut aligned = Vec::new();
        for first_diagonal in (self.colour.first_track()..diagonals).step_by(BUNDLE) {
            let top = first_diagonal.saturating_sub(self.columns - 1);
            let bottom = self.rows.min(first_diagonal + BUNDLE);
            let blocks = (bottom - top).div_ceil(64);
            for index in 0..blocks {
                let mut block = shifted_rows(plane, top + 64 * index..bottom, first_diagonal);
                bits::transpose(&mut block);
                for (bit, lanes) in block.iter().enumerate() {
                    // This undoes the mixing of `one_colour`. Each lane had 32 tracks of an earlier word in
                    // its even bits, and 32 of a later word in its odd bits. So in lane 0, the bits
                    // 0, 1, 2, 3 are the tracks 0, 128, 1, 129. In lane 1 they are 32, 160, 33, 161.
                    let track = bit / 2 + bit % 2 * 32 * LANES;
                    for (lane, &word) in lanes.iter().enumerate() {
                        turned[(32 * lane + track) * words_per_track + index] = word;
                    }
                }
            }

            let bundle = (first_diagonal..diagonals).step_by(2);
            for (diagonal, words) in bundle.zip(turned.chunks(words_per_track)) {
                // Bit 0 of `words` is the right track `first`. The matrix wants a multiple of 64.
                let first = self.crossing_in_top_row(diagonal) + top as isize;
                let skipped = first.max(0) as usize / 64;
                aligned.resize(blocks + 1, 0);
                bits::copy_from(&words[..blocks], 64 * skipped as isize - first, &mut aligned);
                matrix.push_row(skipped, &aligned);
            }
        }
    }
}

/// The cells that a bundle has in the first 64 of some `rows`, with its diagonals upright.
#[inline(always)]
fn shifted_rows(plane: &BitRows, rows: Range<usize>, first_diagonal: usize) -> [[u64; LANES]; 64] {
    let mut block = [[0; LANES]; 64];
    for (lanes, row) in block.iter_mut().zip(rows.clone()) {
        // A bundle takes a few words from each row, in steps that the processor does not foresee.
        let later_row = row + ROWS_AHEAD;
        if later_row < rows.end {
            let column = first_diagonal.saturating_sub(later_row);
            prefetch(plane.row(later_row), column / 64);
            prefetch(plane.row(later_row), (column + BUNDLE) / 64);
        }
        *lanes = one_colour(plane.row(row), first_diagonal as isize - row as isize);
    }
    block
}

/// Every other bit of a row from `start` on: those of one colour.
///
/// Closing the gaps would be slow. Instead, the wanted bits of a later word go into the gaps of an
/// earlier one. With words of 6 bits, the lowest on the left:
///
/// ```text
/// earlier & EVEN         a . b . c .
/// (later & EVEN) << 1    . x . y . z
/// together               a x b y c z
/// ```
///
/// After the transpose each of these bits is a whole word, and is cheap to put in its place.
#[inline(always)]
fn one_colour(row: &[u64], start: isize) -> [u64; LANES] {
    const EVEN: u64 = 0x5555_5555_5555_5555;
    let mut words = [0; 2 * LANES];
    bits::copy_from(row, start, &mut words);
    let (earlier, later) = words.split_at(LANES);
    std::array::from_fn(|lane| (earlier[lane] & EVEN) | (later[lane] & EVEN) << 1)
}
