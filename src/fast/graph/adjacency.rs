//! Compressed sparse rows: the neighbours of many lines in one vector.
//!
//! These are plain vectors because petgraph's `Csr` costs too much to build
//! (see `docs/architecture.md`).

use super::storage::LineId;
use crate::kernel::prefetch;

/// How many lines ahead a search asks for memory.
const AHEAD: usize = 8;
const IDS_IN_CACHE_LINE: usize = 16;

/// The neighbours of line `l` are `edges[starts[l]..starts[l + 1]]`.
pub struct Adjacency {
    pub(super) starts: Vec<u32>,
    pub(super) edges: Vec<LineId>,
}

impl Adjacency {
    pub fn lines(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn edges(&self) -> usize {
        self.edges.len()
    }

    #[inline]
    pub fn row(&self, line: LineId) -> &[LineId] {
        let line = line as usize;
        &self.edges[self.starts[line] as usize..self.starts[line + 1] as usize]
    }

    /// Fetches what the lines of a queue will soon need: first their starts, then their rows.
    #[inline(always)]
    pub fn prefetch(&self, queue_length: usize, queue: impl Fn(usize) -> LineId) {
        let far = (2 * AHEAD).min(queue_length.saturating_sub(1));
        if far > 0 {
            self.prefetch_start(queue(far));
            let row = self.row(queue(far / 2));
            for ids in row.chunks(IDS_IN_CACHE_LINE) {
                prefetch(&ids[0]);
            }
            if let Some(last) = row.last() {
                prefetch(last);
            }
        }
    }

    #[inline(always)]
    pub fn prefetch_start(&self, line: LineId) {
        prefetch(&self.starts[line as usize]);
    }

    /// The number of edges at each of the other half's `lines` lines.
    pub fn other_degrees(&self, lines: usize) -> Vec<u16> {
        let mut degrees = vec![0; lines];
        for &other in &self.edges {
            degrees[other as usize] += 1;
        }
        degrees
    }

    /// The same edges, seen from the other half, whose lines have these degrees. A counting sort.
    pub fn transposed(&self, degrees: &[u16]) -> Self {
        // `starts[l + 1]` is where the next neighbour of `l` goes, and so ends as its end.
        let mut starts = Vec::with_capacity(degrees.len() + 1);
        let mut total = 0;
        starts.push(0);
        for &degree in degrees {
            starts.push(total);
            total += u32::from(degree);
        }
        let mut edges = vec![0; self.edges.len()];
        for line in 0..self.lines() as LineId {
            for &other in self.row(line) {
                let next = &mut starts[other as usize + 1];
                edges[*next as usize] = line;
                *next += 1;
            }
        }
        Self { starts, edges }
    }
}
