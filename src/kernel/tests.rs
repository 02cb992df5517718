//! The vector paths and the portable ones, against bits that are set one by one.

use super::{Alphabet, Packed, pack, portable};

/// The open cells and the walls of a row, if it is accepted. Both paths must say the same.
fn packed(text: &[u8], alphabet: Alphabet, columns: usize) -> Option<[Vec<u64>; 2]> {
    let [by_vector, by_portable] = [pack, portable::pack].map(|pack| {
        let mut open = vec![0; columns.div_ceil(64)];
        let mut walls = open.clone();
        let is_valid =
            pack(text, alphabet, &mut Packed { columns, open: &mut open, walls: &mut walls });
        is_valid.then_some([open, walls])
    });
    assert_eq!(by_vector, by_portable, "{text:?}");
    by_vector
}

#[test]
fn both_paths_pack_every_width_and_see_every_wrong_byte() {
    for columns in 1..200_usize {
        for separator in [None, Some(b' ')] {
            let alphabet = Alphabet { open: b'1', hole: b'0', wall: Some(b'#'), separator };
            let mut text = Vec::new();
            let mut open = vec![0; columns.div_ceil(64)];
            let mut walls = open.clone();
            for column in 0..columns {
                let byte = b"10#"[(column * column + columns) % 7 % 3];
                text.extend(separator.filter(|_| column > 0));
                text.push(byte);
                open[column / 64] |= u64::from(byte == b'1') << (column % 64);
                walls[column / 64] |= u64::from(byte == b'#') << (column % 64);
            }
            assert_eq!(packed(&text, alphabet, columns), Some([open, walls]));
            assert_eq!(packed(&text[1..], alphabet, columns), None);
            for at in 0..text.len() {
                let swapped = if text[at] == b' ' { b'1' } else { b' ' };
                for wrong in [swapped, b'2', b'\n', 0, text[at] | 0x80] {
                    let mut damaged = text.clone();
                    damaged[at] = wrong;
                    assert_eq!(packed(&damaged, alphabet, columns), None, "at {at}");
                }
            }
        }
    }
}

#[test]
fn both_paths_accept_the_same_pairs_of_bytes() {
    for wall in [None, Some(b'#')] {
        let alphabet = Alphabet { open: b'1', hole: b'0', wall, separator: Some(b',') };
        for cell in 0..=u8::MAX {
            for separator in 0..=u8::MAX {
                let is_cell = cell == b'1' || cell == b'0' || Some(cell) == wall;
                let is_accepted = packed(&[cell, separator, b'1'], alphabet, 2).is_some();
                assert_eq!(is_accepted, is_cell && separator == b',');
            }
        }
    }
}
