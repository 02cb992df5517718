//! The vector kernel: checks a row of text and packs it into bits.
//!
//! The AVX2 path is chosen at run time, and the portable path gives the same results.
//! `--cfg portable_kernel` turns AVX2 off, to time the path that other processors take.
#![allow(unsafe_code)]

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

/// Where a row goes: one bit a cell in each slice.
pub struct Packed<'a> {
    pub columns: usize,
    pub open: &'a mut [u64],
    pub walls: &'a mut [u64],
}

/// Packs `text` into `row`, if it is exactly a row's cells in `alphabet`.
/// Otherwise returns false and leaves rubbish in `row`.
pub fn pack(text: &[u8], alphabet: Alphabet, row: &mut Packed) -> bool {
    #[cfg(target_arch = "x86_64")]
    if avx2::is_available() {
        // SAFETY: the processor has AVX2, as checked on the line above.
        let valid = unsafe { avx2::pack(text, alphabet, row) };
        if cfg!(any(test, fuzzing)) {
            let (mut open, mut walls) = (row.open.to_vec(), row.walls.to_vec());
            let mut portable = Packed { columns: row.columns, open: &mut open, walls: &mut walls };
            assert_eq!(valid, pack_portable(text, alphabet, &mut portable));
            assert!(!valid || (row.open == open && row.walls == walls));
        }
        return valid;
    }
    pack_portable(text, alphabet, row)
}

/// Asks for one of `values` to be brought into the cache. The index may be past their end.
#[inline(always)]
pub fn prefetch<T>(values: &[T], index: usize) {
    let value = values.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: every x86-64 processor has SSE, and a prefetch of any address does no harm.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(value.cast()) };
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

/// One `bit` of each of 32 words, that of the first lowest: bit 1 of `[2, 1, 3, 0, …]` is `0b101`.
#[inline(always)]
pub fn column(words: &[u32; 32], bit: usize) -> u32 {
    #[cfg(all(target_arch = "x86_64", not(portable_kernel)))]
    // SAFETY: every x86-64 processor has SSE2. The two array types have the same size, and any
    // bytes are a valid vector.
    return unsafe {
        use std::arch::x86_64::*;
        // The bit becomes the sign, which narrowing to bytes keeps.
        let words: [__m128i; 8] = std::mem::transmute(*words);
        let signed = |index: usize| _mm_sll_epi32(words[index], _mm_cvtsi32_si128(31 - bit as i32));
        let eight = |index| _mm_packs_epi32(signed(index), signed(index + 1));
        let sixteen = |index| _mm_packs_epi16(eight(index), eight(index + 2));
        (_mm_movemask_epi8(sixteen(0)) | _mm_movemask_epi8(sixteen(4)) << 16) as u32
    };
    #[allow(unreachable_code)]
    column_portable(words, bit)
}

#[inline(always)]
fn column_portable(words: &[u32; 32], bit: usize) -> u32 {
    let mut column = 0;
    for (index, word) in words.iter().enumerate() {
        column |= (word >> bit & 1) << index;
    }
    column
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
    row: &mut Packed,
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
    row: &mut Packed,
    read: impl Fn(&[u8; BYTES]) -> Block,
) -> bool {
    let last = row.open.len() - 1;
    let (whole, rest) = text.split_at(last * BYTES);
    let mut padded = [0; BYTES];
    padded.as_chunks_mut().0.fill(padding);
    padded[..rest.len()].copy_from_slice(rest);
    let mut all_valid;
    (row.open[last], row.walls[last], all_valid) = read(&padded);
    for ((block, open), walls) in
        whole.as_chunks().0.iter().zip(row.open.iter_mut()).zip(row.walls.iter_mut())
    {
        let valid;
        (*open, *walls, valid) = read(block);
        all_valid &= valid;
    }
    all_valid
}

/// Written as plain loops over arrays, which compilers vectorise for any processor.
fn pack_portable(text: &[u8], alphabet: Alphabet, row: &mut Packed) -> bool {
    let Alphabet { open, hole, wall, .. } = alphabet;
    let unspaced = |cells: &[u8; 64]| {
        let mut is_valid = true;
        for &cell in cells {
            is_valid &= (cell == open) | (cell == hole) | (cell == wall.unwrap_or(open));
        }
        (positions_of(open, cells), wall.map_or(0, |wall| positions_of(wall, cells)), is_valid)
    };
    let spaced = |block: &[u8; 128], separator| {
        // As a 16-bit number, a cell is the low byte and its separator the high one.
        let (mut cells, mut wrong_separators) = ([0; 64], 0);
        for (cell, &pair) in cells.iter_mut().zip(block.as_chunks().0) {
            let pair = u16::from_le_bytes(pair);
            *cell = pair as u8;
            wrong_separators |= pair >> 8 ^ u16::from(separator);
        }
        let (open, walls, is_valid) = unspaced(&cells);
        (open, walls, is_valid && wrong_separators == 0)
    };
    pack_with(text, alphabet, row, unspaced, spaced)
}

/// One bit for each of the `bytes` that is `wanted`.
#[inline(always)]
fn positions_of(wanted: u8, bytes: &[u8; 64]) -> u64 {
    let mut flags = [0; 64];
    for (flag, &byte) in flags.iter_mut().zip(bytes) {
        *flag = u8::from(byte == wanted);
    }
    let mut positions = 0;
    for (index, &eight) in flags.as_chunks().0.iter().enumerate() {
        // The product has a copy of flag i at bit 56 + i: the bytes 1 0 1 0 0 0 0 0 give 0b101.
        let gathered = u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        positions |= gathered << (8 * index);
    }
    positions
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use super::{Alphabet, Packed, pack_with};

    pub fn is_available() -> bool {
        !cfg!(portable_kernel)
            && is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub fn run<T>(job: impl FnOnce() -> T) -> T {
        job()
    }

    #[target_feature(enable = "avx2")]
    pub fn pack(text: &[u8], alphabet: Alphabet, row: &mut Packed) -> bool {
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

    #[test]
    fn both_paths_take_a_column_of_bits() {
        for (index, bit) in (0..32).flat_map(|index| (0..32).map(move |bit| (index, bit))) {
            let mut words = [!(1 << bit); 32];
            words[index] = 1 << bit;
            assert_eq!([column(&words, bit), column_portable(&words, bit)], [1 << index; 2]);
        }
    }

    #[test]
    fn both_paths_pack_every_width_and_see_every_wrong_byte() {
        for (columns, separator) in (1..200).flat_map(|n| [(n, None), (n, Some(b' '))]) {
            let alphabet = Alphabet { open: b'1', hole: b'0', wall: Some(b'#'), separator };
            let mut text = Vec::new();
            let empty = vec![0; usize::div_ceil(columns, 64)];
            let (mut open, mut walls) = (empty.clone(), empty.clone());
            for column in 0..columns {
                let byte = b"10#"[(column * column + columns) % 7 % 3];
                text.extend(separator.filter(|_| column > 0));
                text.push(byte);
                open[column / 64] |= u64::from(byte == b'1') << (column % 64);
                walls[column / 64] |= u64::from(byte == b'#') << (column % 64);
            }
            for pack in [pack, pack_portable] {
                let mut row =
                    Packed { columns, open: &mut empty.clone(), walls: &mut empty.clone() };
                assert!(pack(&text, alphabet, &mut row));
                assert_eq!((&*row.open, &*row.walls), (&*open, &*walls));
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
