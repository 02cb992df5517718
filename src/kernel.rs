//! The vector kernel: checks a row of text and packs it into bits.
//!
//! The AVX2 path is chosen at run time, and the portable path gives the same results.
//! This is the only file with `unsafe` code.
#![allow(unsafe_code)]

use crate::board::Row;

/// The bytes that a regular row is made of: all ASCII, and none of them 0.
#[derive(Clone, Copy, Debug)]
pub struct Alphabet {
    pub open: u8,
    /// The same as `open` where there are no holes.
    pub hole: u8,
    pub wall: Option<u8>,
    /// The byte between cells, if any.
    pub separator: Option<u8>,
}

/// Packs `text` into `row`, if it is exactly a row's cells in `alphabet`.
/// Otherwise returns false and leaves rubbish in `row`.
pub fn pack(text: &[u8], alphabet: Alphabet, row: &mut Row) -> bool {
    #[cfg(target_arch = "x86_64")]
    if avx2::is_available() {
        // SAFETY: the processor has AVX2, as checked on the line above.
        let valid = unsafe { avx2::pack(text, alphabet, row) };
        if cfg!(any(test, fuzzing)) {
            let mut portable = row.clone();
            assert_eq!(valid, pack_portable(text, alphabet, &mut portable));
            assert!(!valid || *row == portable);
        }
        return valid;
    }
    pack_portable(text, alphabet, row)
}

/// Asks for `value` to be brought into the cache.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: every x86-64 processor has SSE, and a prefetch changes no memory.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) };
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

/// Runs `job`, compiled for AVX2 where the processor has it. Only inlined code gains.
#[inline(always)]
pub fn vectorised<T>(job: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if avx2::is_available() {
        // SAFETY: the processor has the features, as checked on the line above.
        return unsafe { avx2::run(job) };
    }
    job()
}

/// 64 cells: which are open, which are walls, and whether all their text was as expected.
type Block = (u64, u64, bool);

/// What both paths share: they differ only in how they read a block, unspaced or spaced.
#[inline(always)]
fn pack_with(
    text: &[u8],
    alphabet: Alphabet,
    row: &mut Row,
    unspaced: impl Fn(&[u8; 64]) -> Block,
    spaced: impl Fn(&[u8; 128], u8) -> Block,
) -> bool {
    let valid = match alphabet.separator {
        None if text.len() == row.columns => pack_blocks(text, [alphabet.open; 2], row, unspaced),
        Some(separator) if text.len() == 2 * row.columns - 1 => {
            pack_blocks(text, [alphabet.open, separator], row, |block| spaced(block, separator))
        }
        _ => return false,
    };
    // Clears the padding.
    row.open[(row.columns - 1) / 64] &= u64::MAX >> (row.columns.wrapping_neg() % 64);
    valid
}

/// The last block is padded by repeating `padding`.
#[inline(always)]
fn pack_blocks<const BYTES: usize>(
    text: &[u8],
    padding: [u8; 2],
    row: &mut Row,
    read: impl Fn(&[u8; BYTES]) -> Block,
) -> bool {
    let last = row.open.len() - 1;
    let (whole, rest) = text.split_at(last * BYTES);
    let mut padded = [0; BYTES];
    padded.as_chunks_mut().0.fill(padding);
    padded[..rest.len()].copy_from_slice(rest);
    let mut all_valid;
    (row.open[last], row.walls[last], all_valid) = read(&padded);
    for ((block, open), walls) in whole.as_chunks().0.iter().zip(&mut row.open).zip(&mut row.walls)
    {
        let valid;
        (*open, *walls, valid) = read(block);
        all_valid &= valid;
    }
    all_valid
}

/// Written as plain loops over arrays, which compilers vectorise for any processor.
fn pack_portable(text: &[u8], alphabet: Alphabet, row: &mut Row) -> bool {
    let find = |bytes: &[u8; 64], wanted| {
        let flags = bytes.map(|byte| u8::from(byte == wanted));
        // The product gathers the low bits of eight bytes in its top byte.
        let gather =
            |eight| (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
        u64::from_le_bytes(std::array::from_fn(|at| gather(flags.as_chunks().0[at])))
    };
    let unspaced = |cells: &[u8; 64]| {
        let open = find(cells, alphabet.open);
        let walls = alphabet.wall.map_or(0, |wall| find(cells, wall));
        (open, walls, open | walls | find(cells, alphabet.hole) == u64::MAX)
    };
    let spaced = |block: &[u8; 128], separator| {
        let every_other = |start| std::array::from_fn(|at| block[start + 2 * at]);
        let (open, walls, valid) = unspaced(&every_other(0));
        (open, walls, valid && every_other(1) == [separator; 64])
    };
    pack_with(text, alphabet, row, unspaced, spaced)
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use super::{Alphabet, Row, pack_with};

    pub fn is_available() -> bool {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt")
    }

    #[target_feature(enable = "avx2,bmi1,popcnt")]
    pub fn run<T>(job: impl FnOnce() -> T) -> T {
        job()
    }

    #[target_feature(enable = "avx2")]
    pub fn pack(text: &[u8], alphabet: Alphabet, row: &mut Row) -> bool {
        let find = |bytes, wanted: u8| _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(wanted as i8));
        let bits = |flags| u64::from(_mm256_movemask_epi8(flags) as u32);
        let classify = |halves: [__m256i; 2]| {
            let (mut open, mut walls, mut valid) = (0, 0, _mm256_set1_epi8(-1));
            for (cells, shift) in halves.into_iter().zip([0, 32]) {
                let mut known = find(cells, alphabet.open);
                open |= bits(known) << shift;
                if let Some(wall) = alphabet.wall {
                    walls |= bits(find(cells, wall)) << shift;
                    known = _mm256_or_si256(known, find(cells, wall));
                }
                valid = _mm256_and_si256(valid, _mm256_or_si256(known, find(cells, alphabet.hole)));
            }
            (open, walls, _mm256_movemask_epi8(valid) == -1)
        };
        let unspaced = |block: &[u8; 64]| classify(load(block));
        let spaced = |block: &[u8; 128], separator: u8| {
            // Cancelling the separator leaves each cell as a 16-bit number. Any other byte there
            // leaves a number that packs to 0 or 255, and neither is a symbol.
            let separators = _mm256_set1_epi16(i16::from(separator) << 8);
            let cells = |[a, b]: [__m256i; 2]| {
                let packed = _mm256_packus_epi16(
                    _mm256_xor_si256(a, separators),
                    _mm256_xor_si256(b, separators),
                );
                // Packing works within 128-bit halves; this restores the order.
                _mm256_permute4x64_epi64::<0b11_01_10_00>(packed)
            };
            let halves = block.as_chunks().0;
            classify([cells(load(&halves[0])), cells(load(&halves[1]))])
        };
        pack_with(text, alphabet, row, unspaced, spaced)
    }

    fn load(bytes: &[u8; 64]) -> [__m256i; 2] {
        // SAFETY: the two types have the same size, and any bytes are a valid vector.
        unsafe { std::mem::transmute(*bytes) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Cell;

    const SYMBOLS: [(u8, Cell); 3] = [(b'1', Cell::Open), (b'0', Cell::Hole), (b'#', Cell::Wall)];

    #[test]
    fn both_paths_pack_every_width_and_see_every_wrong_byte() {
        for (columns, separator) in (1..200).flat_map(|n| [(n, None), (n, Some(b' '))]) {
            let alphabet = Alphabet { open: b'1', hole: b'0', wall: Some(b'#'), separator };
            let (mut text, mut expected) = (Vec::new(), Row::new(columns));
            for column in 0..columns {
                let (byte, cell) = SYMBOLS[(column * column + columns) % 7 % 3];
                text.extend(separator.filter(|_| column > 0));
                text.push(byte);
                expected.set(column, cell);
            }
            for pack in [pack, pack_portable] {
                let mut row = Row::new(columns);
                assert!(pack(&text, alphabet, &mut row));
                assert_eq!(row, expected);
                assert!(!pack(&text[1..], alphabet, &mut row));
                for at in 0..text.len() {
                    let swapped = if text[at] == b' ' { b'1' } else { b' ' };
                    for wrong in [swapped, b'2', b'\n', 0, text[at] | 0x80] {
                        let mut damaged = text.clone();
                        damaged[at] = wrong;
                        assert!(!pack(&damaged, alphabet, &mut row), "{columns} wide, at {at}");
                    }
                }
            }
        }
    }
}
