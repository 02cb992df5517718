//! Cuts a row of text into *blocks* of 64 cells. The two paths differ only in how they read a block.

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

/// 64 cells, at one bit each.
pub struct Block {
    pub open: u64,
    pub walls: u64,
    /// Whether all their text was in the alphabet.
    pub is_valid: bool,
}

/// Packs a row with one of two readers: for 64 cells side by side, or with a separator after each.
#[inline(always)]
pub fn pack_row(
    text: &[u8],
    alphabet: Alphabet,
    row: &mut Packed,
    read_unspaced: impl Fn(&[u8; 64]) -> Block,
    read_spaced: impl Fn(&[u8; 128], u8) -> Block,
) -> bool {
    let is_valid = match alphabet.separator {
        None if text.len() == row.columns => {
            pack_blocks(text, [alphabet.open; 2], row, read_unspaced)
        }
        Some(separator) if text.len() == 2 * row.columns - 1 => {
            let read = |block: &_| read_spaced(block, separator);
            pack_blocks(text, [alphabet.open, separator], row, read)
        }
        _ => return false,
    };
    // The last block was filled up with open cells, which are no part of the row.
    let padding = row.columns.next_multiple_of(64) - row.columns;
    row.open[(row.columns - 1) / 64] &= u64::MAX >> padding;
    is_valid
}

/// Reads `text` in blocks of `BYTES`. The last block is filled up by repeating `padding`.
#[inline(always)]
fn pack_blocks<const BYTES: usize>(
    text: &[u8],
    padding: [u8; 2],
    row: &mut Packed,
    read: impl Fn(&[u8; BYTES]) -> Block,
) -> bool {
    let last = row.open.len() - 1;
    let (whole_blocks, rest) = text.split_at(last * BYTES);

    let mut padded = [0; BYTES];
    let (pairs, _) = padded.as_chunks_mut();
    pairs.fill(padding);
    padded[..rest.len()].copy_from_slice(rest);
    let block = read(&padded);
    row.open[last] = block.open;
    row.walls[last] = block.walls;
    let mut is_valid = block.is_valid;

    let (whole_blocks, _) = whole_blocks.as_chunks();
    let words = row.open.iter_mut().zip(row.walls.iter_mut());
    for (text, (open, walls)) in whole_blocks.iter().zip(words) {
        let block = read(text);
        *open = block.open;
        *walls = block.walls;
        is_valid &= block.is_valid;
    }
    is_valid
}
