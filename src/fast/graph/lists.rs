//! A graph with few open cells, as lists of neighbours in one vector.
//!
//! These are plain vectors because petgraph's `Csr` costs too much to build.

use super::depths::{Depths, Scan};
use super::storage::{Graph, Layers, LineId};
use crate::board::ByHalf;

/// The neighbours of left line `l` are `edges[starts[l]..starts[l + 1]]`.
pub struct Lists {
    starts: Vec<u32>,
    edges: Vec<LineId>,
    rights: usize,
}

impl Lists {
    /// `add(left, edges)` appends the neighbours of a left line.
    pub fn new(lines: ByHalf<usize>, mut add: impl FnMut(usize, &mut Vec<LineId>)) -> Self {
        let (mut starts, mut edges) = (vec![0], Vec::new());
        for left in 0..lines.left {
            add(left, &mut edges);
            starts.push(edges.len() as u32);
        }
        Self { starts, edges, rights: lines.right }
    }
}

impl Scan for Lists {
    #[inline(always)]
    fn scan(&self, left: LineId, from: usize) -> impl Iterator<Item = LineId> {
        let [start, end] = [left, left + 1].map(|line| self.starts[line as usize] as usize);
        self.edges[start + from..end].iter().copied()
    }

    #[inline(always)]
    fn reach(&self, frontier: &[LineId], _: &mut [u32], mut visit: impl FnMut(LineId)) {
        for &left in frontier {
            self.scan(left, 0).for_each(&mut visit);
        }
    }
}

impl Graph for Lists {
    fn lines(&self) -> ByHalf<usize> {
        ByHalf { left: self.starts.len() - 1, right: self.rights }
    }

    fn layers(&self) -> impl Layers {
        Depths::new(self)
    }
}
