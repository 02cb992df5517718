//! The labels, which both threads use, and the search that makes them exact.

use std::ops::Range;
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use crate::board::{ByHalf, Half};
use crate::fast::graph::{LineId, Lines, NONE, Spot};
use crate::kernel::{prefetch, vectorised};
use crate::threads;

/// The label of a line from which no free right line can be reached. Labels have 16 bits, to fit
/// the cache. The rare path that is longer than that is left to Hopcroft-Karp.
pub const FAR: u16 = u16::MAX;
/// In place of the position of a piece, for a free left line.
pub const NO_PIECE: u16 = u16::MAX;

pub struct Labels<'a> {
    pub lines: &'a ByHalf<Lines>,
    /// The label of each right line. One more stands for the holes, which lead nowhere.
    pub rights: Vec<AtomicU16>,
    /// For each left line, the position of its piece.
    pub pieces: Vec<AtomicU16>,
}

impl<'a> Labels<'a> {
    /// The labels of a matching, before any search: 0 for each free right line.
    pub fn new(lines: &'a ByHalf<Lines>, mates: &[LineId], pieces: Vec<u16>) -> Self {
        let label = |&mate: &LineId| if mate == NONE { 0 } else { FAR };
        let rights = mates.iter().map(label).chain([FAR]).map(AtomicU16::new).collect();
        Self { lines, rights, pieces: pieces.into_iter().map(AtomicU16::new).collect() }
    }

    /// The left lines whose piece `is_wanted`, or the right lines whose label is.
    pub fn lines_where(&self, half: Half, is_wanted: impl Fn(u16) -> bool) -> Vec<LineId> {
        let mut values = ByHalf { left: &self.pieces, right: &self.rights }[half].iter();
        let mut spots = Vec::new();
        self.lines[half].clear.for_each_line(|spot| {
            if values.next().is_some_and(|value| is_wanted(value.load(Relaxed))) {
                spots.push(spot.0);
            }
        });
        spots
    }

    /// A left line's lowest label with its position, and its second lowest.
    #[inline(always)]
    pub fn two_lowest(&self, track: usize, extent: Range<usize>) -> (u16, usize, u16) {
        let (labels, mut lowest, mut second) = (&self.rights[..], u32::MAX, u32::MAX);
        for (right, position) in self.lines.right.numbers(extent.clone(), track).zip(extent) {
            // In one number they need no branch: the label 2 at position 7 is `0x0002_0007`.
            let both = u32::from(labels[right as usize].load(Relaxed)) << 16 | position as u32;
            second = second.min(lowest.max(both));
            lowest = lowest.min(both);
        }
        ((lowest >> 16) as u16, (lowest & 0xFFFF) as usize, (second >> 16) as u16)
    }

    /// Returns the free left lines from which a free right line, one of `ends`, can be reached.
    pub fn make_exact(
        &self,
        ends: &[LineId],
        seen: &mut [Vec<u32>; 2],
        is_shared: bool,
    ) -> Vec<LineId> {
        for label in &self.rights {
            label.store(FAR, Relaxed);
        }
        for &end in ends {
            self.rights[self.lines.right.number(Spot(end))].store(0, Relaxed);
        }
        let [one, other] = seen;
        let mut free = if is_shared {
            // Each thread goes on only where it lowers a label, so they meet in between. In whatever
            // order they run, each label ends as the least distance.
            let (first, second) = ends.split_at(ends.len() / 2);
            let search = |ends, seen| self.search(ends, seen, true);
            let (first, second) = threads::join(|| search(first, one), || search(second, other));
            [first, second].concat()
        } else {
            self.search(ends, one, false)
        };
        free.sort_unstable();
        free.dedup();
        free
    }

    /// The breadth-first search from some free right lines. Returns the free left lines that it meets.
    fn search(&self, ends: &[LineId], seen: &mut Vec<u32>, is_shared: bool) -> Vec<LineId> {
        let ByHalf { left: lefts, right: rights } = self.lines;
        let (labels, pieces) = (&self.rights[..], &self.pieces[..]);
        let (mut layer, mut found, mut free) = (ends.to_vec(), Vec::new(), Vec::new());
        lefts.begin_search(seen);
        let mut depth = 1;
        while depth < FAR && !layer.is_empty() {
            vectorised(
                #[inline(always)]
                || {
                    lefts.reach(rights, &layer, seen, |left, spot| {
                        prefetch(pieces, left as usize);
                        found.push((left, spot));
                    });
                    // Each left line becomes the number and the spot of its mate.
                    for (line, spot) in &mut found {
                        let position = pieces[*line as usize].load(Relaxed);
                        if position == NO_PIECE {
                            free.push(Spot::new(spot.track(), lefts.clear.extent(*spot).start).0);
                            *line = NONE;
                        } else {
                            *spot = Spot::new(position.into(), spot.track());
                            *line = rights.number(*spot) as LineId;
                            prefetch(labels, *line as usize);
                        }
                    }
                },
            );
            layer.clear();
            for (right, spot) in found.drain(..) {
                if labels.get(right as usize).is_some_and(|label| lower(label, depth, is_shared)) {
                    layer.push(spot.0);
                }
            }
            depth += 1;
        }
        free
    }
}

/// Lowers a label to `depth`, and tells whether it was higher.
fn lower(label: &AtomicU16, depth: u16, is_shared: bool) -> bool {
    let is_higher = label.load(Relaxed) > depth;
    if is_higher && is_shared {
        return label.fetch_min(depth, Relaxed) > depth;
    } else if is_higher {
        label.store(depth, Relaxed);
    }
    is_higher
}
