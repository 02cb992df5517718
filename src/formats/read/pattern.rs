//! How a regular row is written, so that the kernel can pack those that follow.

use crate::board::{Cell, Row};
use crate::formats::problem::Rules;
use crate::kernel::{self, Alphabet, Packed};

/// A *regular* row is an indent, its cells, and a tail such as a trailing space. Each cell is one
/// byte. Between the cells there is always the same byte, or nothing.
#[derive(Clone)]
pub struct Pattern {
    indent: Vec<u8>,
    alphabet: Alphabet,
    tail: Vec<u8>,
    length: usize,
}

impl Pattern {
    /// The pattern of `text`, if it is a regular row that fills `row`. `fillers` may stand
    /// between the cells and after them.
    pub fn of(text: &[u8], fillers: &[u8], rules: &Rules, row: &mut Row) -> Option<Self> {
        let is_filler = |byte: &u8| fillers.contains(byte);
        let start = text.iter().position(|byte| !b" \t".contains(byte))?;
        let end = text.iter().rposition(|byte| !is_filler(byte))? + 1;
        let symbol_of = |cell| rules.symbol(cell).filter(char::is_ascii).map(|symbol| symbol as u8);
        let open = symbol_of(Cell::Open)?;
        let pattern = Self {
            indent: text[..start].to_vec(),
            alphabet: Alphabet {
                open,
                hole: symbol_of(Cell::Hole).unwrap_or(open),
                wall: symbol_of(Cell::Wall),
                separator: text[..end].get(start + 1).copied().filter(is_filler),
            },
            tail: text[end..].to_vec(),
            length: text.len(),
        };
        pattern.pack(text, &mut row.packed()).then_some(pattern)
    }

    /// The bytes of such a row, without its line end.
    pub fn length(&self) -> usize {
        self.length
    }

    pub fn has_walls(&self) -> bool {
        self.alphabet.wall.is_some()
    }

    /// Packs `text` into `row`, if it has this pattern.
    pub fn pack(&self, text: &[u8], row: &mut Packed) -> bool {
        // Byte by byte, as a call to `memcmp` for an empty indent would cost more than a short row.
        let is_framed = text.len() == self.length
            && self.indent.iter().eq(&text[..self.indent.len()])
            && self.tail.iter().eq(&text[self.length - self.tail.len()..]);
        let cells = self.indent.len()..self.length - self.tail.len();
        is_framed && kernel::pack(&text[cells], self.alphabet, row)
    }
}
