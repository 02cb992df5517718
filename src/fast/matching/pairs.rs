//! A matching: pairs of crossing lines, with no line in two pairs. Each pair is a piece.

use crate::fast::graph::{Graph, LineNumber};

pub struct Pairs<G: Graph> {
    /// The mate of each right line, or `G::NO_LEFT` where it is free.
    pub(super) mates: Vec<G::Left>,
    /// The free left lines.
    pub(super) free: Vec<G::Left>,
}

#[derive(Debug, PartialEq)]
pub struct Pair<Left> {
    pub left: Left,
    pub right: LineNumber,
}

impl<G: Graph> Pairs<G> {
    /// No pairs. The caller must list each left line that it leaves free.
    pub(super) fn empty(graph: &G) -> Self {
        Self { mates: vec![G::NO_LEFT; graph.line_counts().right], free: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.pairs().count()
    }

    /// The pairs, in the order of their right lines.
    pub fn pairs(&self) -> impl Iterator<Item = Pair<G::Left>> {
        let all = self.mates.iter().zip(0..).map(|(&left, right)| Pair { left, right });
        all.filter(|pair| pair.left != G::NO_LEFT)
    }

    pub(super) fn mate(&self, right: LineNumber) -> Option<G::Left> {
        let left = self.mates[right as usize];
        (left != G::NO_LEFT).then_some(left)
    }

    /// The same matching in a copy of the graph, which knows each left line by `new_name`.
    pub(super) fn renamed<Copied: Graph>(
        self,
        mut new_name: impl FnMut(G::Left) -> Copied::Left,
    ) -> Pairs<Copied> {
        let mut rename = |left| if left == G::NO_LEFT { Copied::NO_LEFT } else { new_name(left) };
        let mates = self.mates.into_iter().map(&mut rename).collect();
        let free = self.free.into_iter().map(rename).collect();
        Pairs { mates, free }
    }
}
