//! The layers of a search as a depth for each line, where a graph gives neighbours one by one.

use super::storage::{Graph, Layers, LineId};
use crate::kernel;

const UNREACHED: u16 = u16::MAX;
const TAKEN: u16 = u16::MAX - 1;

pub trait Scan: Graph {
    /// The neighbours of a left line, but for the first `from`. Among them may be the line after
    /// the last, which stands for a hole.
    fn scan(&self, left: LineId, from: usize) -> impl Iterator<Item = LineId>;

    /// Prepares `seen`, which is this graph's own memory of one search.
    fn begin_search(&self, _seen: &mut Vec<u32>) {}

    /// Shows `visit` the neighbours of a frontier. It may leave out those that it has shown before.
    fn reach(&self, frontier: &[LineId], seen: &mut [u32], visit: impl FnMut(LineId));
}

/// Depths have 16 bits, to fit the cache, so the deepest layers merge into one.
/// The bound needs only the first √V to be exact, and a board has too few lines to go beyond.
fn stored(depth: u32) -> u16 {
    depth.min(u32::from(TAKEN - 1)) as u16
}

pub struct Depths<'a, G> {
    graph: &'a G,
    depths: Vec<u16>,
    seen: Vec<u32>,
    layers: u32,
}

impl<'a, G: Scan> Depths<'a, G> {
    pub fn new(graph: &'a G) -> Self {
        Self { graph, depths: Vec::new(), seen: Vec::new(), layers: 0 }
    }
}

impl<G: Scan> Layers for Depths<'_, G> {
    fn clear(&mut self) {
        self.depths.clear();
        self.depths.resize(self.graph.lines().right, UNREACHED);
        self.depths.push(TAKEN);
        self.graph.begin_search(&mut self.seen);
        self.layers = 0;
    }

    fn grow(&mut self, frontier: &[LineId], reached: &mut Vec<LineId>) {
        let (graph, depths, layer) = (self.graph, &mut self.depths[..], stored(self.layers));
        kernel::vectorised(
            #[inline(always)]
            || {
                graph.reach(frontier, &mut self.seen, |right| {
                    if depths[right as usize] == UNREACHED {
                        depths[right as usize] = layer;
                        reached.push(right);
                    }
                });
            },
        );
        self.layers += 1;
    }

    fn take(&mut self, left: LineId, depth: u32, cursor: &mut u32) -> Option<LineId> {
        let mut rest = self.graph.scan(left, *cursor as usize).enumerate();
        let (skipped, right) =
            rest.find(|&(_, right)| self.depths[right as usize] == stored(depth))?;
        *cursor += skipped as u32 + 1;
        self.depths[right as usize] = TAKEN;
        Some(right)
    }
}
