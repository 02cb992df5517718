//! Cheap matchings to start from. They decide how many phases remain, never the answer.

use super::Matching;
use crate::board::bits;
use crate::fast::graph::{Dense, Graph, LineId, NONE, Sparse};

/// Lets the lines with the least choice choose first.
///
/// The distance between a line's outermost open cells comes before their number: it follows the
/// shape of the board, where the number also follows chance.
pub fn shortest_first(graph: &Dense) -> Matching {
    let mut matching = Matching::empty(graph);
    let rank = |left| (graph.row(left).reach(), graph.degree(left), left);
    let mut order: Vec<_> = matching.free_lefts().map(rank).collect();
    order.sort_unstable();
    let mut free = graph.crossed().clone();
    for (.., left) in order {
        let row = graph.row(left);
        let first_in =
            |index| Some((index, bits::ones(row.word(index) & free.word(index)).next()?));
        let choice = row.shared_words(&free).find_map(first_in);
        if let Some((index, bit)) = choice {
            free.remove(index, 1 << bit);
            matching.augment((64 * index + bit) as LineId, [left]);
        }
    }
    matching
}

/// Gives each line its free neighbour with the fewest open cells, then tries short paths.
pub fn nearby(graph: &Sparse) -> Matching {
    let mut matching = Matching::empty(graph);
    let (lefts, rights) = (graph.lines().left, graph.lines().right);
    let mut degrees = graph.right_degrees();
    let mean = degrees.iter().map(|&degree| u64::from(degree)).sum::<u64>() / lefts.max(1) as u64;
    if LONG_LINES.contains(&mean) {
        // Pairs of short lines go first. The limits are measured, not derived.
        for limit in [3, 6, 9].map(|sixteenths| (mean * sixteenths / 16).pow(2)) {
            sweep(graph, &mut matching, &mut degrees, Some(limit));
        }
        sweep(graph, &mut matching, &mut degrees, Some(u64::MAX));
    } else {
        sweep(graph, &mut matching, &mut degrees, None);
    }

    let mut search = ShortSearch { seen_from: vec![0; rights], tree: Vec::new() };
    for root in matching.free_lefts().collect::<Vec<_>>() {
        search.run(graph, &mut matching, root);
    }
    matching
}

/// The mean numbers of open cells on a line at which more sweeps were measured to pay.
const LONG_LINES: std::ops::Range<u64> = 24..256;
/// The degree of a matched line; any real one is less.
const MATCHED: u16 = u16::MAX;

/// One greedy pass. With a `limit`, degrees count free neighbours only, and a pair is made only
/// if the product of its degrees is within the limit.
fn sweep(graph: &Sparse, matching: &mut Matching, degrees: &mut [u16], limit: Option<u64>) {
    for left in matching.free_lefts().collect::<Vec<_>>() {
        let row = graph.row(left);
        let rank = |&right: &LineId| u64::from(degrees[right as usize]) << 32 | u64::from(right);
        let best = row.iter().map(rank).min().map(|rank| rank as LineId);
        let Some(best) = best.filter(|&right| degrees[right as usize] != MATCHED) else { continue };
        if let Some(limit) = limit {
            let free = row.iter().filter(|&&right| degrees[right as usize] != MATCHED).count();
            if free as u64 * u64::from(degrees[best as usize]) > limit {
                continue;
            }
            for &right in row {
                degrees[right as usize] -= u16::from(degrees[right as usize] != MATCHED);
            }
        }
        degrees[best as usize] = MATCHED;
        matching.augment(best, [left]);
    }
}

/// A breadth-first search that gives up early. Among walls most paths are short, and finding
/// them one by one stays in the cache, where a phase would cross the whole board.
struct ShortSearch {
    /// For each right line, one more than the last root that reached it.
    seen_from: Vec<LineId>,
    /// The left lines reached, each with the position of its parent.
    tree: Vec<(LineId, u32)>,
}

impl ShortSearch {
    /// The edges that one search may look at. A constant, so all of them together are O(V).
    const BUDGET: usize = 512;

    fn run(&mut self, graph: &Sparse, matching: &mut Matching, root: LineId) {
        self.tree.clear();
        self.tree.push((root, NONE));
        let (mut position, mut budget) = (0, Self::BUDGET);
        while let Some(&(left, _)) = self.tree.get(position as usize) {
            let Some(rest) = budget.checked_sub(graph.row(left).len()) else {
                return;
            };
            for &right in graph.row(left) {
                if self.seen_from[right as usize] > root {
                    continue;
                }
                self.seen_from[right as usize] = root + 1;
                let Some(mate) = matching.mate(right) else {
                    let parent = |&(_, parent): &(_, u32)| self.tree.get(parent as usize).copied();
                    let path = std::iter::successors(Some(self.tree[position as usize]), parent);
                    return matching.augment(right, path.map(|(left, _)| left));
                };
                self.tree.push((mate, position));
            }
            (position, budget) = (position + 1, rest);
        }
        // No path leaves this tree, now or later, so later searches may pass it by.
        for &(left, _) in &self.tree[1..] {
            self.seen_from[matching.right_of[left as usize] as usize] = LineId::MAX;
        }
    }
}
