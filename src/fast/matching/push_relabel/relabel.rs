//! Makes every label exact, by a breadth-first search that goes backwards from the free right lines.

use super::labels::{FAR, Labels};
use super::pieces::Pieces;
use crate::board::ByHalf;
use crate::fast::graph::LineNumber;
use crate::fast::graph::walled::{Lines, Seen, Spot};
use crate::kernel::vectorised;
use crate::threads;

/// A layer is searched this many lines at a time, so that what one step prefetches is still in the
/// cache at the next.
const LINES_AT_ONCE: usize = 256;

pub struct Relabeller<'a> {
    search: Search<'a>,
    /// The memory of each thread's search. It is kept, so that it is allocated only once.
    seen: [Seen; 2],
}

struct Search<'a> {
    lines: &'a ByHalf<Lines>,
    labels: &'a Labels<'a>,
    pieces: &'a Pieces,
    has_two_threads: bool,
}

/// A line that the search has come to: its number, and a spot on it.
struct Reached {
    number: LineNumber,
    spot: Spot,
}

impl<'a> Relabeller<'a> {
    pub fn new(
        lines: &'a ByHalf<Lines>,
        labels: &'a Labels,
        pieces: &'a Pieces,
        has_two_threads: bool,
    ) -> Self {
        Self { search: Search { lines, labels, pieces, has_two_threads }, seen: Default::default() }
    }

    /// Returns the free left lines from which one of the `free_rights` can be reached.
    pub fn make_labels_exact(&mut self, free_rights: &[Spot]) -> Vec<Spot> {
        let search = &self.search;
        search.labels.set_all_far();
        for &right in free_rights {
            search.labels.set(search.lines.right.number(right), 0);
        }
        let [seen, other_seen] = &mut self.seen;
        let mut free_lefts = if search.has_two_threads {
            // Each thread goes on only where it lowers a label, so they meet in between. In whatever
            // order they run, each label ends as the least distance.
            let (some, others) = free_rights.split_at(free_rights.len() / 2);
            threads::join(|| search.run(some, seen), || search.run(others, other_seen)).concat()
        } else {
            search.run(free_rights, seen)
        };
        free_lefts.sort_unstable();
        free_lefts.dedup();
        free_lefts
    }
}

impl Search<'_> {
    /// Labels the right lines, layer by layer from `roots`. Returns the free left lines that it meets.
    fn run(&self, roots: &[Spot], seen: &mut Seen) -> Vec<Spot> {
        let mut layer = roots.to_vec();
        let mut next_layer = Vec::new();
        let mut neighbours = Vec::new();
        let mut mates = Vec::new();
        let mut free_lefts = Vec::new();
        self.lines.left.begin_search(seen);
        let mut depth = 1;
        while depth < FAR && !layer.is_empty() {
            for rights in layer.chunks(LINES_AT_ONCE) {
                // Each of these steps asks for the memory that the next one needs.
                vectorised(
                    #[inline(always)]
                    || {
                        self.find_neighbours(rights, seen, &mut neighbours);
                        self.find_mates(&neighbours, &mut mates, &mut free_lefts);
                        self.lower_labels(&mates, depth, &mut next_layer);
                    },
                );
            }
            std::mem::swap(&mut layer, &mut next_layer);
            next_layer.clear();
            depth += 1;
        }
        free_lefts
    }

    /// Gives some `rights` the label `depth`. Those whose label was higher join `layer`.
    #[inline(always)]
    fn lower_labels(&self, rights: &[Reached], depth: u16, layer: &mut Vec<Spot>) {
        for right in rights {
            if self.labels.lower(right.number as usize, depth, self.has_two_threads) {
                layer.push(right.spot);
            }
        }
    }

    /// Fills `neighbours` with the left lines that cross some `rights`.
    #[inline(always)]
    fn find_neighbours(&self, rights: &[Spot], seen: &mut Seen, neighbours: &mut Vec<Reached>) {
        neighbours.clear();
        self.lines.left.reach(&self.lines.right, rights, seen, |number, spot| {
            self.pieces.prefetch(number as usize);
            neighbours.push(Reached { number, spot });
        });
    }

    /// Fills `mates` with the mates of some `lefts`. Those that have none join `free_lefts`.
    #[inline(always)]
    fn find_mates(&self, lefts: &[Reached], mates: &mut Vec<Reached>, free_lefts: &mut Vec<Spot>) {
        mates.clear();
        for left in lefts {
            let track = left.spot.track();
            if let Some(position) = self.pieces.position(left.number as usize) {
                let spot = Spot::new(position, track);
                let number = self.lines.right.number(spot);
                self.labels.prefetch(number);
                mates.push(Reached { number: number as LineNumber, spot });
            } else {
                // A line may be met twice. Naming it by its first spot lets us see that.
                free_lefts.push(Spot::new(track, self.lines.left.runs.start(left.spot)));
            }
        }
    }
}
