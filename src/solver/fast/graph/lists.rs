//! A graph with few edges, as lists of neighbours in one vector.
//!
//! These are plain vectors because petgraph's `Csr` costs too much to build.

use super::depths::Depth;
use super::storage::{Graph, Layers, LineNumber};
use crate::board::{ByHalf, Half};

/// The neighbours of left line `l` are `edges[starts[l]..starts[l + 1]]`.
pub struct Lists {
    starts: Vec<u32>,
    edges: Vec<LineNumber>,
    rights: usize,
}

impl Lists {
    /// `append(left, edges)` appends the neighbours of a left line.
    pub fn new(
        counts: ByHalf<usize>,
        mut append: impl FnMut(LineNumber, &mut Vec<LineNumber>),
    ) -> Self {
        let mut starts = vec![0];
        let mut edges = Vec::new();
        for left in 0..counts.left as LineNumber {
            append(left, &mut edges);
            starts.push(edges.len() as u32);
        }
        Self { starts, edges, rights: counts.right }
    }

    /// The same from some `batches` of edges in any order, by a counting sort. The lists are those of one `half`.
    pub fn of_edges(counts: ByHalf<usize>, batches: &[&[ByHalf<u16>]], half: Half) -> Self {
        let mut starts = vec![0; counts[half] + 1];
        for &edges in batches {
            for edge in edges {
                starts[usize::from(edge[half])] += 1;
            }
        }
        // Each entry becomes the end of its list. Filling the lists from behind then leaves their starts.
        for line in 1..starts.len() {
            starts[line] += starts[line - 1];
        }
        let mut neighbours = vec![0; starts[counts[half]] as usize];
        for &edges in batches {
            for edge in edges {
                let start = &mut starts[usize::from(edge[half])];
                *start -= 1;
                neighbours[*start as usize] = edge[half.other()].into();
            }
        }
        Self { starts, edges: neighbours, rights: counts[half.other()] }
    }

    pub fn edge_count(&self) -> usize {
        self.edges.len()
    }

    #[inline(always)]
    pub fn list(&self, left: LineNumber) -> &[LineNumber] {
        let start = self.starts[left as usize] as usize;
        let end = self.starts[left as usize + 1] as usize;
        &self.edges[start..end]
    }
}

impl Graph for Lists {
    fn line_counts(&self) -> ByHalf<usize> {
        ByHalf { left: self.starts.len() - 1, right: self.rights }
    }

    fn neighbours(&self, left: LineNumber) -> impl Iterator<Item = LineNumber> {
        self.list(left).iter().copied()
    }

    fn is_mostly_holes(&self) -> bool {
        false
    }

    fn layers(&self) -> impl Layers {
        ListLayers { graph: self, depths: vec![Depth::UNREACHED; self.rights], layers: 0 }
    }
}

struct ListLayers<'a> {
    graph: &'a Lists,
    /// The depth of each right line.
    depths: Vec<Depth>,
    layers: u32,
}

impl Layers for ListLayers<'_> {
    fn clear(&mut self) {
        self.depths.fill(Depth::UNREACHED);
        self.layers = 0;
    }

    fn grow(&mut self, frontier: &[LineNumber], reached: &mut Vec<LineNumber>) {
        let new_layer = Depth::of_layer(self.layers);
        let depths = &mut self.depths[..];
        for &left in frontier {
            for &right in self.graph.list(left) {
                if depths[right as usize] == Depth::UNREACHED {
                    depths[right as usize] = new_layer;
                    reached.push(right);
                }
            }
        }
        self.layers += 1;
    }

    fn take(&mut self, left: LineNumber, depth: u32, cursor: &mut u32) -> Option<LineNumber> {
        let wanted = Depth::of_layer(depth);
        let untried = &self.graph.list(left)[*cursor as usize..];
        let skipped = untried.iter().position(|&right| self.depths[right as usize] == wanted)?;
        *cursor += skipped as u32 + 1;
        let right = untried[skipped];
        self.depths[right as usize] = Depth::TAKEN;
        Some(right)
    }
}
