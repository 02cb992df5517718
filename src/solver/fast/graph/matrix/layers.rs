//! The layers of a search in the matrix. Each is a set of right lines, so that one `&` with a row
//! tries 64 neighbours.

use super::line_set::LineSet;
use super::row::Rows;
use crate::board::bits;
use crate::solver::fast::graph::storage::{Layers, LineNumber};

pub struct MatrixLayers<'a> {
    rows: &'a Rows,
    /// The right lines that have an edge, and those of them that are in no layer yet.
    crossed: LineSet,
    unreached: LineSet,
    /// The layer that is being made.
    newest: LineSet,
    /// Layer `d` is `words[starts[d]..starts[d + 1]]`. Only the words that hold something are
    /// kept, so all the layers together take O(V) memory.
    words: Vec<Word>,
    starts: Vec<usize>,
}

/// The lines of one layer, among the 64 from `64 * index` on.
struct Word {
    index: usize,
    lines: u64,
}

impl<'a> MatrixLayers<'a> {
    pub fn new(rows: &'a Rows, crossed: LineSet, rights: usize) -> Self {
        Self {
            rows,
            unreached: crossed.clone(),
            crossed,
            newest: LineSet::empty(rights),
            words: Vec::new(),
            starts: vec![0],
        }
    }
}

impl Layers for MatrixLayers<'_> {
    fn clear(&mut self) {
        self.unreached.clone_from(&self.crossed);
        self.words.clear();
        self.starts.truncate(1);
    }

    fn grow(&mut self, frontier: &[LineNumber], reached: &mut Vec<LineNumber>) {
        for &left in frontier {
            let row = self.rows.get(left);
            for (group, &filled) in row.summary.iter().enumerate() {
                for bit in bits::ones(filled & self.unreached.summary()[group]) {
                    let index = 64 * group + bit;
                    let found = row.word(index) & self.unreached.word(index);
                    self.unreached.remove_from_word(index, found);
                    self.newest.add_to_word(index, found);
                }
            }
        }
        self.newest.drain(|index, lines| {
            self.words.push(Word { index, lines });
            reached.extend(bits::ones(lines).map(|bit| (64 * index + bit) as LineNumber));
        });
        self.starts.push(self.words.len());
    }

    fn take(&mut self, left: LineNumber, depth: u32, cursor: &mut u32) -> Option<LineNumber> {
        let row = self.rows.get(left);
        let end = *self.starts.get(depth as usize + 1)?;
        let layer = &mut self.words[self.starts[depth as usize]..end];
        // Only the words of the layer that the row stores too are looked at.
        let stored = row.stored();
        if *cursor == 0 {
            *cursor = layer.partition_point(|word| word.index < stored.start) as u32;
        }
        for word in &mut layer[*cursor as usize..] {
            if word.index >= stored.end {
                break;
            }
            let shared = row.word(word.index) & word.lines;
            if shared != 0 {
                let bit = shared.trailing_zeros();
                word.lines &= !(1 << bit);
                return Some(64 * word.index as LineNumber + bit);
            }
            *cursor += 1;
        }
        None
    }
}
