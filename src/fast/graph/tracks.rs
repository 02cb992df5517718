//! Turns the board, so that each track of the piece's first direction is a row of bits.

use crate::board::bits::{self, BitRows};
use crate::board::{ByHalf, Colour, Piece, Size, Square};
use crate::kernel::prefetch;

/// Blocks transposed side by side: with four, each row gives a cache line's worth of bits.
const LANES: usize = 4;
/// Anti-diagonals turned at a time, of both colours.
const BAND: usize = 128 * LANES;
/// Rows are fetched this far ahead.
const AHEAD: usize = 16;

/// The tracks of one square colour, numbered from 0 in each half.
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

    /// Roughly how many cells have this colour.
    pub fn cells(self) -> usize {
        self.rows * self.columns / self.colour.track_step()
    }

    /// Where a left and a right track cross.
    pub fn square(self, ByHalf { left, right }: ByHalf<usize>) -> Square {
        let (row, column) = match self.piece {
            Piece::Bishop => {
                let diagonal = 2 * left + self.colour.first_track();
                let row = right.wrapping_add_signed(-self.crossing_in_top_row(diagonal));
                (row, diagonal - row)
            }
            Piece::Rook => (left, right),
        };
        Square { row, column }
    }

    /// The right track that an anti-diagonal would meet in row 0; each row down meets the next.
    fn crossing_in_top_row(self, diagonal: usize) -> isize {
        (self.columns as isize - 1 - diagonal as isize).div_euclid(2)
    }

    /// Calls `visit(first, bits)` for each left track in order.
    /// Bit `i` is the bit of `plane` where right track `first + i` crosses it.
    #[inline(always)]
    pub fn for_each(self, plane: &BitRows, mut visit: impl FnMut(isize, &[u64])) {
        match self.piece {
            Piece::Bishop => self.for_each_anti_diagonal(plane, visit),
            Piece::Rook => (0..self.rows).for_each(|row| visit(0, plane.row(row))),
        }
    }

    /// Shifting row r by r bits stands the anti-diagonals upright. Transposing lays them flat.
    /// Here each cell shows the number of its anti-diagonal:
    ///
    /// ```text
    /// board      shifted        transposed
    /// 0 1 2      0 1 2 . .      0 . .
    /// 1 2 3      . 1 2 3 .      1 1 .
    /// 2 3 4      . . 2 3 4      2 2 2   and so on
    /// ```
    #[inline(always)]
    fn for_each_anti_diagonal(self, plane: &BitRows, mut visit: impl FnMut(isize, &[u64])) {
        let diagonals = self.rows + self.columns - 1;
        let stride = self.rows.div_ceil(64);
        let mut turned = vec![0; stride * BAND / 2];
        for band in (self.colour.first_track()..diagonals).step_by(BAND) {
            let top = band.saturating_sub(self.columns - 1);
            let bottom = self.rows.min(band + BAND);
            let blocks = (bottom - top).div_ceil(64);
            for index in 0..blocks {
                let mut block = [[0; LANES]; 64];
                for (lanes, row) in block.iter_mut().zip(top + 64 * index..bottom) {
                    if row + AHEAD < bottom {
                        prefetch_band(plane.row(row + AHEAD), band.saturating_sub(row + AHEAD));
                    }
                    *lanes = one_colour(plane.row(row), band as isize - row as isize);
                }
                bits::transpose(&mut block);
                for (bit, lanes) in block.iter().enumerate() {
                    // Even bits came from the earlier words, odd bits from the later ones.
                    let track = bit / 2 + bit % 2 * 32 * LANES;
                    for (lane, &word) in lanes.iter().enumerate() {
                        turned[(32 * lane + track) * stride + index] = word;
                    }
                }
            }
            for (diagonal, words) in (band..diagonals).step_by(2).zip(turned.chunks(stride)) {
                let first = self.crossing_in_top_row(diagonal) + top as isize;
                visit(first, &words[..blocks]);
            }
        }
    }
}

/// A band takes a few words from each row, in steps that the processor does not foresee.
#[inline(always)]
fn prefetch_band(row: &[u64], start: usize) {
    prefetch(row, start / 64);
    prefetch(row, (start + BAND) / 64);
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
    std::array::from_fn(|lane| words[lane] & EVEN | (words[LANES + lane] & EVEN) << 1)
}
