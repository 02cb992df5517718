//! The graph of a board without walls: few lines and many cells, so one bit an edge.

use std::ops::Range;

use super::line_set::LineSet;
use super::storage::{Graph, Layers, LineId, Turned};
use super::tracks::Tracks;
use crate::board::ByHalf;
use crate::board::bits::{self, BitRows};
use crate::kernel;

/// An adjacency matrix whose rows are trimmed of empty words at both ends.
pub struct Dense {
    rights: usize,
    spans: Vec<Span>,
    words: Vec<u64>,
    /// For each row, one bit for each of its words that is not empty.
    summaries: Vec<u64>,
    /// The right lines that have an edge.
    crossed: LineSet,
}

/// Where a row's words are, and how many bits they hold.
struct Span {
    stored: Range<usize>,
    skipped: usize,
    degree: u32,
}

/// The neighbours of one left line. Word `i` holds right lines `64 * i` onwards.
#[derive(Clone, Copy)]
pub struct BitRow<'a> {
    skipped: usize,
    words: &'a [u64],
    summary: &'a [u64],
}

impl BitRow<'_> {
    pub fn word(self, index: usize) -> u64 {
        let stored = self.words.get(index.wrapping_sub(self.skipped));
        stored.copied().unwrap_or(0)
    }

    /// The indices of the words that may hold something.
    pub fn extent(self) -> Range<usize> {
        self.skipped..self.skipped + self.words.len()
    }

    /// The number of right lines from the first neighbour to the last.
    pub fn reach(self) -> u32 {
        let ends = self.words.first().zip(self.words.last());
        let margins = ends.map_or(0, |(first, last)| first.trailing_zeros() + last.leading_zeros());
        64 * self.words.len() as u32 - margins
    }

    /// The neighbours, from the last to the first.
    pub fn backwards(self) -> impl Iterator<Item = LineId> {
        self.extent().zip(self.words).rev().flat_map(|(index, word)| {
            // In the reversed word, bit 63 has become bit 0, and so comes first.
            bits::ones(word.reverse_bits()).map(move |bit| (64 * index + 63 - bit) as LineId)
        })
    }

    /// The first neighbour from `start` on that is in `set`.
    pub fn first_shared(self, set: &LineSet, start: LineId) -> Option<LineId> {
        let (start, first_word) = (start as usize, start as usize / 64);
        for group in first_word / 64..self.summary.len() {
            let filled = from_bit(
                self.summary[group] & set.summary()[group],
                first_word.saturating_sub(64 * group),
            );
            for index in bits::ones(filled).map(|bit| 64 * group + bit) {
                let shared =
                    from_bit(self.word(index) & set.word(index), start.saturating_sub(64 * index));
                if let Some(bit) = bits::ones(shared).next() {
                    return Some((64 * index + bit) as LineId);
                }
            }
        }
        None
    }
}

/// Clears the bits below `first`: `from_bit(0b1011, 2)` is `0b1000`.
fn from_bit(word: u64, first: usize) -> u64 {
    word >> first << first
}

impl Dense {
    /// The graph with an edge for each set bit of `plane`.
    pub fn new(tracks: Tracks, plane: &BitRows) -> Self {
        kernel::vectorised(
            #[inline(always)]
            || Self::build(tracks, plane),
        )
    }

    #[inline(always)]
    fn build(tracks: Tracks, plane: &BitRows) -> Self {
        let ByHalf { left: lefts, right: rights } = tracks.counts();
        let mut graph = Self {
            rights,
            spans: Vec::with_capacity(lefts),
            words: Vec::with_capacity(tracks.cells() / 64 + 2 * lefts),
            summaries: vec![0; lefts * rights.div_ceil(64 * 64)],
            crossed: LineSet::empty(rights),
        };
        let mut crossed = vec![0; rights.div_ceil(64)];
        let mut aligned = Vec::new();
        tracks.for_each(
            plane,
            #[inline(always)]
            |first, words| {
                let start = first.max(0) as usize / 64;
                aligned.resize(words.len() + 1, 0);
                bits::copy_from(words, 64 * start as isize - first, &mut aligned);
                let end = aligned.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1);
                let begin = aligned[..end].iter().take_while(|&&word| word == 0).count();
                let (skipped, words) = (start + begin, &aligned[begin..end]);
                for (all, word) in crossed.iter_mut().skip(skipped).zip(words) {
                    *all |= word;
                }
                graph.push(skipped, words);
            },
        );
        for (index, lines) in crossed.into_iter().enumerate() {
            graph.crossed.insert(index, lines);
        }
        graph
    }

    #[inline(always)]
    fn push(&mut self, skipped: usize, words: &[u64]) {
        let summary = self.summary_of(self.spans.len());
        let summary = self.summaries[summary].iter_mut().skip(skipped / 64);
        let (head, tail) = words.split_at(words.len().min(64 - skipped % 64));
        let groups =
            [(skipped % 64, head)].into_iter().chain(tail.chunks(64).map(|words| (0, words)));
        for (filled, (first, words)) in summary.zip(groups) {
            *filled = (first..).zip(words).map(|(bit, &word)| u64::from(word != 0) << bit).sum();
        }
        let stored = self.words.len()..self.words.len() + words.len();
        let degree = words.iter().map(|word| word.count_ones()).sum();
        self.spans.push(Span { stored, skipped, degree });
        self.words.extend_from_slice(words);
    }

    /// The number of open cells on a left line.
    pub fn degree(&self, left: LineId) -> u32 {
        self.spans[left as usize].degree
    }

    fn summary_of(&self, left: usize) -> Range<usize> {
        let stride = self.crossed.summary().len();
        left * stride..(left + 1) * stride
    }

    pub fn row(&self, left: LineId) -> BitRow<'_> {
        let span = &self.spans[left as usize];
        BitRow {
            skipped: span.skipped,
            words: &self.words[span.stored.clone()],
            summary: &self.summaries[self.summary_of(left as usize)],
        }
    }

    /// The right lines that have an edge.
    pub fn crossed(&self) -> &LineSet {
        &self.crossed
    }
}

impl Graph for Dense {
    fn lines(&self) -> ByHalf<usize> {
        ByHalf { left: self.spans.len(), right: self.rights }
    }

    fn layers(&self) -> impl Layers {
        DenseLayers {
            graph: self,
            unreached: self.crossed.clone(),
            newest: LineSet::empty(self.rights),
            words: Vec::new(),
            starts: vec![0],
        }
    }
}

impl Turned for Dense {
    fn neighbours(&self, left: LineId) -> impl Iterator<Item = LineId> {
        let row = self.row(left);
        bits::all_ones(row.words).map(move |bit| (64 * row.skipped + bit) as LineId)
    }

    fn tracks(&self, left: LineId, right: LineId) -> ByHalf<usize> {
        ByHalf { left: left as usize, right: right as usize }
    }

    fn edges(&self) -> usize {
        self.spans.iter().map(|span| span.degree as usize).sum()
    }

    fn is_thin(&self) -> bool {
        self.edges() <= self.words.len()
    }
}

/// Layers as bit sets. Only their words that hold something are kept, so all fit in O(V).
struct DenseLayers<'a> {
    graph: &'a Dense,
    unreached: LineSet,
    newest: LineSet,
    /// Layer `d` is `words[starts[d]..starts[d + 1]]`, each word with its index.
    words: Vec<(usize, u64)>,
    starts: Vec<usize>,
}

impl Layers for DenseLayers<'_> {
    fn clear(&mut self) {
        self.unreached.clone_from(&self.graph.crossed);
        self.words.clear();
        self.starts.truncate(1);
    }

    fn grow(&mut self, frontier: &[LineId], reached: &mut Vec<LineId>) {
        for &left in frontier {
            let row = self.graph.row(left);
            for (group, &filled) in row.summary.iter().enumerate() {
                for bit in bits::ones(filled & self.unreached.summary()[group]) {
                    let index = 64 * group + bit;
                    let found = row.word(index) & self.unreached.word(index);
                    self.unreached.remove(index, found);
                    self.newest.insert(index, found);
                }
            }
        }
        self.newest.drain(|index, lines| {
            self.words.push((index, lines));
            reached.extend(bits::ones(lines).map(|bit| (64 * index + bit) as LineId));
        });
        self.starts.push(self.words.len());
    }

    fn take(&mut self, left: LineId, depth: u32, cursor: &mut u32) -> Option<LineId> {
        let row = self.graph.row(left);
        let end = *self.starts.get(depth as usize + 1)?;
        let layer = &mut self.words[self.starts[depth as usize]..end];
        // Only the words of the layer that lie beside the row are scanned.
        let extent = row.extent();
        if *cursor == 0 {
            *cursor = layer.partition_point(|&(index, _)| index < extent.start) as u32;
        }
        for (index, lines) in &mut layer[*cursor as usize..] {
            let word = row.words.get(*index - extent.start)?;
            if let Some(bit) = bits::ones(word & *lines).next() {
                *lines ^= 1 << bit;
                return Some((64 * *index + bit) as LineId);
            }
            *cursor += 1;
        }
        None
    }
}
