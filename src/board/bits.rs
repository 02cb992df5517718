//! Rows of bits, 64 to a word, lowest bit first.

use std::collections::TryReserveError;
use std::ops::Range;

use super::size::Size;

/// A matrix of bits. The bits past a row's last column are zero.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BitRows {
    /// The number of words in each row.
    stride: usize,
    /// While a board is read, this may have room for the rows that are still to come.
    words: Vec<u64>,
}

impl BitRows {
    /// A matrix with no rows yet.
    pub fn new(columns: usize) -> Self {
        Self { stride: columns.div_ceil(64), words: Vec::new() }
    }

    /// A matrix with `word(row, index)` for each word.
    pub fn from_fn(Size { rows, columns }: Size, word: impl Fn(usize, usize) -> u64) -> Self {
        let stride = columns.div_ceil(64);
        let mut words = Vec::with_capacity(rows * stride);
        for row in 0..rows {
            words.extend((0..stride).map(|index| word(row, index)));
        }
        Self { stride, words }
    }

    /// Writes a row, unless memory has run out. New rows above it are empty.
    pub fn set_row(&mut self, row: usize, words: &[u64]) -> Result<(), TryReserveError> {
        let missing = ((row + 1) * self.stride).saturating_sub(self.words.len());
        self.words.try_reserve(missing)?;
        self.words.resize(self.words.len() + missing, 0);
        self.words[row * self.stride..][..self.stride].copy_from_slice(words);
        Ok(())
    }

    /// The words of some `rows`, of a matrix that will have this `height`.
    pub fn rows_mut(&mut self, rows: Range<usize>, height: usize) -> &mut [u64] {
        if self.words.len() < height * self.stride {
            // New zeros cost nothing until they are written. `resize` would write them all.
            let above = std::mem::replace(&mut self.words, vec![0; height * self.stride]);
            self.words[..above.len()].copy_from_slice(&above);
        }
        &mut self.words[rows.start * self.stride..rows.end * self.stride]
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.stride..][..self.stride]
    }
}

pub fn get(words: &[u64], bit: usize) -> bool {
    words[bit / 64] >> (bit % 64) & 1 == 1
}

pub fn set(words: &mut [u64], bit: usize) {
    words[bit / 64] |= 1 << (bit % 64);
}

/// Makes one bit 1 or 0.
pub fn assign(words: &mut [u64], bit: usize, is_set: bool) {
    let others = words[bit / 64] & !(1 << (bit % 64));
    words[bit / 64] = others | u64::from(is_set) << (bit % 64);
}

/// Clears one bit if `is_cleared`, without a branch.
#[inline(always)]
pub fn clear_if(words: &mut [u64], bit: usize, is_cleared: bool) {
    words[bit / 64] &= !(u64::from(is_cleared) << (bit % 64));
}

/// One bit for each of up to 64 `words`, which is set if that word is not empty.
#[inline(always)]
pub fn filled(words: &[u64]) -> u64 {
    let mut filled = 0;
    for (bit, &word) in words.iter().enumerate() {
        filled |= u64::from(word != 0) << bit;
    }
    filled
}

/// The positions of the set bits of a word, lowest first.
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        // This clears the lowest set bit: `0b1100 & 0b1011` is `0b1000`.
        word &= word.wrapping_sub(1);
        lowest
    })
}

/// The positions of the set bits of a row, lowest first.
pub fn all_ones(words: &[u64]) -> impl Iterator<Item = usize> {
    let positions = |(index, &word): (usize, &u64)| ones(word).map(move |bit| index * 64 + bit);
    words.iter().enumerate().flat_map(positions)
}

/// The whole words that the bits from position `start` on make.
///
/// From bit 70 on, the first is the top 58 bits of word 1 and the low 6 of word 2.
#[inline(always)]
pub fn words_from(words: &[u64], start: usize) -> impl Iterator<Item = u64> {
    let lows = &words[start / 64..];
    lows.iter().zip(&lows[1..]).map(move |(&low, &high)| joined(low, high, start % 64))
}

#[inline(always)]
fn joined(low: u64, high: u64, shift: usize) -> u64 {
    // `high` is shifted in two steps, because one shift by 64 would overflow.
    low >> shift | high << 1 << (63 - shift)
}

/// Fills `out` with the same words. Here zeros lie beyond both ends, and `start` may be below 0.
#[inline(always)]
pub fn copy_from(words: &[u64], start: isize, out: &mut [u64]) {
    let first = start.div_euclid(64);
    let join = |low, high| joined(low, high, start.rem_euclid(64) as usize);
    if let Ok(first) = usize::try_from(first)
        && let Some(inside) = words.get(first..=first + out.len())
    {
        // This is the usual case, and needs no check for each word.
        for (index, word) in out.iter_mut().enumerate() {
            *word = join(inside[index], inside[index + 1]);
        }
    } else {
        // An index below 0 becomes a huge one, and so is out of range too.
        let word_or_zero = |index: isize| words.get(index as usize).copied().unwrap_or(0);
        for (index, word) in (first..).zip(out) {
            *word = join(word_or_zero(index), word_or_zero(index + 1));
        }
    }
}

/// Transposes `LANES` 64×64 matrices at once, by swapping ever smaller corner blocks. For a 4×4:
///
/// ```text
/// a b c d      a b i j      a e i m
/// e f g h      e f m n      b f j n
/// i j k l      c d k l      c g k o
/// m n o p      g h o p      d h l p
///              side 2       side 1
/// ```
#[inline(always)]
pub fn transpose<const LANES: usize>(block: &mut [[u64; LANES]; 64]) {
    swap_corners::<32, LANES>(block);
    swap_corners::<16, LANES>(block);
    swap_corners::<8, LANES>(block);
    swap_corners::<4, LANES>(block);
    swap_corners::<2, LANES>(block);
    swap_corners::<1, LANES>(block);
}

/// In each block of twice this side, swaps the top right quarter with the bottom left one.
#[inline(always)]
fn swap_corners<const SIDE: usize, const LANES: usize>(block: &mut [[u64; LANES]; 64]) {
    // For side 2 this is `0b…0011_0011`.
    let low_halves = u64::MAX / ((1 << SIDE) + 1);
    for rows in block.chunks_exact_mut(2 * SIDE) {
        let (upper, lower) = rows.split_at_mut(SIDE);
        let lower = lower.as_flattened_mut();
        for (upper, lower) in upper.as_flattened_mut().iter_mut().zip(lower) {
            // Flipping the bits in which two values differ swaps the values.
            let difference = (*upper >> SIDE ^ *lower) & low_halves;
            *upper ^= difference << SIDE;
            *lower ^= difference;
        }
    }
}
