//! Cheap matchings to start from. They decide how many phases remain, never the answer.

use super::Matching;
use crate::bits;
use crate::graph::{Dense, Graph, LineId, NONE, Sparse};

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
    let [lefts, rights] = graph.lines();
    let mut degrees = graph.right_degrees();
    for left in 0..lefts as LineId {
        let rank = |&right: &LineId| u64::from(degrees[right as usize]) << 32 | u64::from(right);
        let best = graph.row(left).iter().map(rank).min().map(|rank| rank as LineId);
        if let Some(right) = best.filter(|&right| matching.mate(right).is_none()) {
            degrees[right as usize] = u16::MAX;
            matching.augment(right, [left]);
        }
    }

    let mut search = ShortSearch { seen_from: vec![0; rights], tree: Vec::new() };
    for root in matching.free_lefts().collect::<Vec<_>>() {
        search.run(graph, &mut matching, root);
    }
    matching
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
