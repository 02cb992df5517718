//! The vector kernel: checks a row of text and packs it into bits.
//!
//! The AVX2 path is chosen at run time, and the portable path gives the same results.
//! This is the only file with `unsafe` code.
#![allow(unsafe_code)]

use crate::board::Row;

/// The bytes that a regular row is made of.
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
    if is_x86_feature_detected!("avx2") {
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

/// What both paths share. They differ in how they hold 64 cells (`Cells`), how they `load` them,
/// how they `split` 128 bytes into cells and separators, and how they `find` a byte among them.
#[inline(always)]
fn pack_with<Cells: Copy>(
    text: &[u8],
    alphabet: Alphabet,
    row: &mut Row,
    load: impl Fn(&[u8; 64]) -> Cells,
    split: impl Fn(&[u8; 128]) -> (Cells, Cells),
    find: impl Fn(Cells, u8) -> u64,
) -> bool {
    let mut valid = u64::MAX;
    let mut store = |index: usize, cells: Cells, separated: u64| {
        let open = find(cells, alphabet.open);
        let walls = alphabet.wall.map_or(0, |wall| find(cells, wall));
        valid &= (open | walls | find(cells, alphabet.hole)) & separated;
        (row.open[index], row.walls[index]) = (open, walls);
    };
    // The last block is padded with open cells, which are cleared below.
    let last = (row.columns - 1) / 64;
    match alphabet.separator {
        None if text.len() == row.columns => {
            let mut padded = [alphabet.open; 64];
            padded[..text.len() - 64 * last].copy_from_slice(&text[64 * last..]);
            for (index, block) in text.as_chunks().0[..last].iter().chain([&padded]).enumerate() {
                store(index, load(block), u64::MAX);
            }
        }
        Some(separator) if text.len() == 2 * row.columns - 1 => {
            let mut padded = std::array::from_fn(|at| [alphabet.open, separator][at % 2]);
            padded[..text.len() - 128 * last].copy_from_slice(&text[128 * last..]);
            for (index, block) in text.as_chunks().0.iter().chain([&padded]).enumerate() {
                let (cells, separators) = split(block);
                store(index, cells, find(separators, separator));
            }
        }
        _ => return false,
    }
    row.open[last] &= u64::MAX >> (64 * (last + 1) - row.columns);
    valid == u64::MAX
}

/// Written as plain loops over arrays, which compilers vectorise for any processor.
fn pack_portable(text: &[u8], alphabet: Alphabet, row: &mut Row) -> bool {
    let split = |block: &[u8; 128]| {
        let every_other = |start| std::array::from_fn(|at| block[start + 2 * at]);
        (every_other(0), every_other(1))
    };
    let find = |cells: [u8; 64], byte| {
        let flags = cells.map(|cell| u8::from(cell == byte));
        // The product gathers the low bits of eight bytes in its top byte.
        let gather =
            |eight| (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
        u64::from_le_bytes(std::array::from_fn(|at| gather(flags.as_chunks().0[at])))
    };
    pack_with(text, alphabet, row, |block| *block, split, find)
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use super::{Alphabet, Row, pack_with};

    #[target_feature(enable = "avx2")]
    pub fn pack(text: &[u8], alphabet: Alphabet, row: &mut Row) -> bool {
        // SAFETY: the two types have the same size, and any bytes are a valid vector.
        let load =
            |block: &[u8; 64]| unsafe { std::mem::transmute::<[u8; 64], [__m256i; 2]>(*block) };
        let split = |block: &[u8; 128]| {
            let halves = block.as_chunks().0;
            let (first, second) = (unzip(load(&halves[0])), unzip(load(&halves[1])));
            ([first.0, second.0], [first.1, second.1])
        };
        let find = |[low, high]: [__m256i; 2], byte: u8| {
            let byte = _mm256_set1_epi8(byte as i8);
            let mask =
                |cells| u64::from(_mm256_movemask_epi8(_mm256_cmpeq_epi8(cells, byte)) as u32);
            mask(low) | mask(high) << 32
        };
        pack_with(text, alphabet, row, load, split, find)
    }

    /// The bytes at even and at odd positions.
    #[target_feature(enable = "avx2")]
    fn unzip([a, b]: [__m256i; 2]) -> (__m256i, __m256i) {
        // Packing works within 128-bit halves; the permutation restores the order.
        let narrow = |a, b| _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packus_epi16(a, b));
        let even = |pairs| _mm256_and_si256(pairs, _mm256_set1_epi16(0xFF));
        let odd = |pairs| _mm256_srli_epi16::<8>(pairs);
        (narrow(even(a), even(b)), narrow(odd(a), odd(b)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cell::Cell;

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
