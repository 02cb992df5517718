//! A matching: pairs of crossing lines, with no line in two pairs. Each pair is a piece.

use crate::board::ByHalf;
use crate::solver::fast::graph::{Graph, LineNumber, NO_LINE};

pub struct Pairs {
    /// The mate of each right line, or `NO_LINE` where it is free.
    pub(super) mates: Vec<LineNumber>,
    /// The free left lines.
    pub(super) free: Vec<LineNumber>,
}

impl Pairs {
    /// No pairs. The caller must list each left line that it leaves free.
    pub(super) fn empty(graph: &impl Graph) -> Self {
        Self { mates: vec![NO_LINE; graph.line_counts().right], free: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.pairs().count()
    }

    /// The pairs, in the order of their right lines.
    pub fn pairs(&self) -> impl Iterator<Item = ByHalf<LineNumber>> {
        let all = self.mates.iter().zip(0..).map(|(&left, right)| ByHalf { left, right });
        all.filter(|pair| pair.left != NO_LINE)
    }

    pub(super) fn mate(&self, right: LineNumber) -> Option<LineNumber> {
        let left = self.mates[right as usize];
        (left != NO_LINE).then_some(left)
    }
}
