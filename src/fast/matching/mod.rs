//! A maximum matching of the line graph, and the cover that proves it.

pub mod few_lines;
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
    /// The mate of each right line, or `NONE` where it is *free*.
    mates: Vec<LineId>,
    /// The free left lines.
    free: Vec<LineId>,
}

impl Matching {
    /// No pair, and no free left line yet.
    fn empty(graph: &impl Graph) -> Self {
        Self { mates: vec![NONE; graph.lines().right], free: Vec::new() }
    }

    /// The left and the right line of each pair.
    pub fn pairs(&self) -> impl Iterator<Item = (LineId, LineId)> {
        self.mates.iter().copied().zip(0..).filter(|&(left, _)| left != NONE)
    }

    fn mate(&self, right: LineId) -> Option<LineId> {
        Some(self.mates[right as usize]).filter(|&left| left != NONE)
    }

    /// Gives each left line another name.
    fn rename(&mut self, mut name: impl FnMut(LineId) -> LineId) {
        for left in self.mates.iter_mut().filter(|left| **left != NONE).chain(&mut self.free) {
            *left = name(*left);
        }
    }
}
