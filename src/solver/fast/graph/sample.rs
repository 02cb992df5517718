//! Some of the cells of one colour, on a board without walls. Each line there is a whole diagonal.

use super::lists::Lists;
use super::storage::{Graph, Layers, LineNumber, TwoWay};
use super::table::Crossing;
use crate::board::{ByHalf, Half};

pub struct Sample {
    /// The neighbours of the lines of each half.
    lists: ByHalf<Lists>,
}

impl Sample {
    pub fn new(counts: ByHalf<usize>, edges: &[&[ByHalf<u16>]]) -> Self {
        Self { lists: ByHalf::from_fn(|half| Lists::of_edges(counts, edges, half)) }
    }
}

impl Graph for Sample {
    fn line_counts(&self) -> ByHalf<usize> {
        self.lists.left.line_counts()
    }

    fn neighbours(&self, left: LineNumber) -> impl Iterator<Item = LineNumber> {
        self.lists.left.neighbours(left)
    }

    fn is_mostly_holes(&self) -> bool {
        false
    }

    fn layers(&self) -> impl Layers {
        self.lists.left.layers()
    }
}

impl TwoWay for Sample {
    fn cells(&self) -> usize {
        self.lists.left.edge_count()
    }

    #[inline(always)]
    fn crossings(&self, half: Half, line: LineNumber) -> impl ExactSizeIterator<Item = Crossing> {
        self.lists[half].list(line).iter().map(|&other| Crossing::of_line(other))
    }

    /// The short diagonals have the least choice, so they go first. Of five, the order is 0 4 1 3 2.
    fn greedy_order(&self) -> impl Iterator<Item = LineNumber> {
        let count = self.line_counts().left as LineNumber;
        (0..count).map(move |turn| if turn % 2 == 0 { turn / 2 } else { count - 1 - turn / 2 })
    }

    /// The others have the least use for a short diagonal, which is one near a corner.
    fn greedy_rank(&self, right: LineNumber) -> u16 {
        let last = self.line_counts().right as LineNumber - 1;
        right.min(last - right) as u16
    }
}
