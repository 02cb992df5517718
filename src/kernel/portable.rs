//! Packs a row on any processor. These are plain loops over arrays, which compilers vectorise.

use super::blocks::{Alphabet, Block, Packed, pack_row};

pub fn pack(text: &[u8], alphabet: Alphabet, row: &mut Packed) -> bool {
    let unspaced = |cells: &_| read_unspaced(cells, alphabet);
    let spaced = |text: &_, separator| read_spaced(text, separator, alphabet);
    pack_row(text, alphabet, row, unspaced, spaced)
}

#[inline(always)]
fn read_unspaced(cells: &[u8; 64], Alphabet { open, hole, wall, .. }: Alphabet) -> Block {
    let mut is_valid = true;
    for &cell in cells {
        // Unlike `||`, `|` needs no branch.
        is_valid &= (cell == open) | (cell == hole) | (cell == wall.unwrap_or(open));
    }
    let walls = wall.map_or(0, |wall| positions_of(wall, cells));
    Block { open: positions_of(open, cells), walls, is_valid }
}

#[inline(always)]
fn read_spaced(text: &[u8; 128], separator: u8, alphabet: Alphabet) -> Block {
    let mut cells = [0; 64];
    let mut wrong_bits = 0;
    let (pairs, _) = text.as_chunks();
    for (cell, &pair) in cells.iter_mut().zip(pairs) {
        // As a 16-bit number, a cell is the low byte and its separator the high one.
        let pair = u16::from_le_bytes(pair);
        *cell = pair as u8;
        wrong_bits |= (pair >> 8) ^ u16::from(separator);
    }
    let block = read_unspaced(&cells, alphabet);
    Block { is_valid: block.is_valid && wrong_bits == 0, ..block }
}

/// One bit for each of the `bytes` that is `wanted`.
#[inline(always)]
pub fn positions_of(wanted: u8, bytes: &[u8; 64]) -> u64 {
    let mut flags = [0; 64];
    for (flag, &byte) in flags.iter_mut().zip(bytes) {
        *flag = u8::from(byte == wanted);
    }
    let mut positions = 0;
    let (groups_of_eight, _) = flags.as_chunks();
    for (index, &eight) in groups_of_eight.iter().enumerate() {
        // The product has a copy of flag i at bit 56 + i: the bytes 1 0 1 0 0 0 0 0 give 0b101.
        let gathered = u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        positions |= gathered << (8 * index);
    }
    positions
}
