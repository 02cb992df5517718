//! Packs a row with AVX2, which compares 32 bytes in one step.

use std::arch::x86_64::*;

use super::blocks::{Alphabet, Block, Packed, pack_row};

#[target_feature(enable = "avx2")]
pub fn pack(text: &[u8], alphabet: Alphabet, row: &mut Packed) -> bool {
    let unspaced = |cells: &[u8; 64]| classify(load(cells), alphabet);
    let spaced = |text: &[u8; 128], separator| {
        let (halves, _) = text.as_chunks();
        let first = without_separators(&halves[0], separator);
        let second = without_separators(&halves[1], separator);
        classify([first, second], alphabet)
    };
    pack_row(text, alphabet, row, unspaced, spaced)
}

/// Reads 64 cells. A comparison gives a byte of ones for each cell that is equal.
#[target_feature(enable = "avx2")]
#[inline]
fn classify(halves: [__m256i; 2], alphabet: Alphabet) -> Block {
    let find = |cells, symbol: u8| _mm256_cmpeq_epi8(cells, _mm256_set1_epi8(symbol as i8));
    let one_bit_each = |found| u64::from(_mm256_movemask_epi8(found) as u32);
    let mut open = 0;
    let mut walls = 0;
    let mut valid = _mm256_set1_epi8(-1);
    for (cells, shift) in halves.into_iter().zip([0, 32]) {
        let mut known = find(cells, alphabet.open);
        open |= one_bit_each(known) << shift;
        if let Some(wall) = alphabet.wall {
            let found = find(cells, wall);
            walls |= one_bit_each(found) << shift;
            known = _mm256_or_si256(known, found);
        }
        known = _mm256_or_si256(known, find(cells, alphabet.hole));
        valid = _mm256_and_si256(valid, known);
    }
    Block { open, walls, is_valid: _mm256_movemask_epi8(valid) == -1 }
}

/// The 32 cells of a text in which a separator follows each.
///
/// `1␣` is the 16-bit number `0x2031`. Cancelling the space leaves `0x0031`, which narrows to the
/// byte `1`. Any other separator leaves a number that narrows to 0 or 255, and neither is a symbol.
#[target_feature(enable = "avx2")]
#[inline]
fn without_separators(text: &[u8; 64], separator: u8) -> __m256i {
    let separators = _mm256_set1_epi16(i16::from(separator) << 8);
    let [first, second] = load(text);
    let first = _mm256_xor_si256(first, separators);
    let second = _mm256_xor_si256(second, separators);
    let narrowed = _mm256_packus_epi16(first, second);
    // Narrowing leaves the four quarters in the order 0 2 1 3.
    _mm256_permute4x64_epi64::<0b11_01_10_00>(narrowed)
}

fn load(bytes: &[u8; 64]) -> [__m256i; 2] {
    // SAFETY: the two types have the same size, and any bytes are a valid vector.
    unsafe { std::mem::transmute(*bytes) }
}
