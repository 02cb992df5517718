//! A maximum matching of the line graph, and the cover that proves it.

mod forced;
pub mod hopcroft_karp;
pub mod konig;
pub mod push_relabel;
pub mod shortest_first;
#[cfg(test)]
mod tests;

use crate::fast::graph::{Graph, LineId, NONE};

/// Pairs of crossing lines, no line in two. Each pair is a piece.
pub struct Matching {
    /// The mate of each left line, or `NONE` where it is *free*.
    right_of: Vec<LineId>,
    /// The mate of each right line, likewise.
    left_of: Vec<LineId>,
}

impl Matching {
    fn empty(graph: &impl Graph) -> Self {
        let lines = graph.lines();
        Self { right_of: vec![NONE; lines.left], left_of: vec![NONE; lines.right] }
    }

    /// The left and the right line of each pair.
    pub fn pairs(&self) -> impl Iterator<Item = (LineId, LineId)> {
        let lines = (0..).zip(self.right_of.iter().copied());
        lines.filter(|&(_, right)| right != NONE)
    }

    fn free_lefts(&self) -> impl Iterator<Item = LineId> {
        let lines = (0..).zip(&self.right_of);
        lines.filter_map(|(left, &right)| (right == NONE).then_some(left))
    }

    fn mate(&self, right: LineId) -> Option<LineId> {
        Some(self.left_of[right as usize]).filter(|&left| left != NONE)
    }

    /// Flips an augmenting path, given its free right end and its left lines from that end back:
    /// each left line takes the right line after it and hands its old mate to the one before.
    fn augment(&mut self, mut right: LineId, lefts: impl IntoIterator<Item = LineId>) {
        for left in lefts {
            self.left_of[right as usize] = left;
            right = std::mem::replace(&mut self.right_of[left as usize], right);
        }
    }
}
