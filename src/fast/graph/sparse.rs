//! The graph of a board with walls: nearly as many lines as cells, so compressed sparse rows.
//!
//! These are plain vectors because petgraph's `Csr` costs too much to build
//! (see `docs/architecture.md`).

use super::{Dense, Graph, Layers, LineId, NONE, Tracks};
use crate::board::ByHalf;
use crate::board::bits::{self, BitRows};
use crate::kernel::prefetch;

/// Lines are numbered in one sweep over the board, so neighbours lie close in memory.
/// A line without an open cell gets no number.
pub struct Sparse {
    /// The neighbours of left line `l` are `edges[starts[l]..starts[l + 1]]`.
    starts: Vec<u32>,
    edges: Vec<LineId>,
    /// The track of each left line and of each right line.
    tracks: ByHalf<Vec<u16>>,
}

impl Sparse {
    pub fn new(tracks: Tracks, open: &BitRows, walls: &BitRows) -> Self {
        let (open, walls) = (Dense::new(tracks, open), Dense::new(tracks, walls));
        let ByHalf { left: left_tracks, right: right_tracks } = tracks.counts();
        let left_tracks = 0..left_tracks as LineId;
        let open_cells = left_tracks.clone().map(|track| open.degree(track));
        let mut edges = Vec::with_capacity(open_cells.sum::<u32>() as usize);
        let (mut starts, mut lefts, mut rights) = (Vec::new(), Vec::new(), Vec::new());

        // The line that each right track is on, where the sweep stands.
        let mut crossing = vec![NONE; right_tracks];
        for track in left_tracks {
            let (open_row, wall_row) = (open.row(track), walls.row(track));
            let mut on_line = false;
            for index in open_row.extent() {
                let (open, walls) = (open_row.word(index), wall_row.word(index));
                let (carried, after_wall) = carry_to_open(open, walls, !on_line);
                on_line = !after_wall;
                for bit in bits::ones(carried) {
                    starts.push(edges.len() as u32 + (open & ((1 << bit) - 1)).count_ones());
                }
                for right_track in bits::ones(open).map(|bit| 64 * index + bit) {
                    if crossing[right_track] == NONE {
                        crossing[right_track] = rights.len() as LineId;
                        rights.push(right_track as u16);
                    }
                    edges.push(crossing[right_track]);
                }
            }
            lefts.resize(starts.len(), track as u16);
            walls.neighbours(track).for_each(|right_track| crossing[right_track as usize] = NONE);
        }
        starts.push(edges.len() as u32);
        Self { starts, edges, tracks: ByHalf { left: lefts, right: rights } }
    }

    /// A graph with as many right lines as rows, and no board behind it.
    #[cfg(test)]
    pub fn from_rows(rows: impl Iterator<Item = Vec<LineId>>) -> Self {
        let (mut starts, mut edges) = (vec![0], Vec::new());
        for row in rows {
            edges.extend(row);
            starts.push(edges.len() as u32);
        }
        Self { tracks: ByHalf::from_fn(|_| vec![0; starts.len() - 1]), starts, edges }
    }

    pub fn row(&self, left: LineId) -> &[LineId] {
        let left = left as usize;
        &self.edges[self.starts[left] as usize..self.starts[left + 1] as usize]
    }

    /// The number of open cells on each right line.
    pub fn right_degrees(&self) -> Vec<u16> {
        let mut degrees = vec![0; self.tracks.right.len()];
        self.edges.iter().for_each(|&right| degrees[right as usize] += 1);
        degrees
    }
}

/// The open cells that begin a line, and whether the word ends between a wall and the next one.
///
/// In `!open`, holes and walls are runs of 1s. Adding a wall's bit to its run starts a carry,
/// which stops at the next open cell. With the lowest bit on the left:
///
/// ```text
/// cells            .  #  x  x  .  .  x  .      (. open, x hole, # wall)
/// !open            0  1  1  1  0  0  1  0
/// walls            0  1  0  0  0  0  0  0
/// sum              0  0  0  0  1  0  1  0
/// sum & open       0  0  0  0  1  0  0  0      the first open cell after the wall
/// ```
fn carry_to_open(open: u64, walls: u64, after_wall: bool) -> (u64, bool) {
    let (sum, first) = (!open).overflowing_add(walls);
    let (sum, second) = sum.overflowing_add(u64::from(after_wall));
    (sum & open, first || second)
}

impl Graph for Sparse {
    fn lines(&self) -> ByHalf<usize> {
        ByHalf::from_fn(|half| self.tracks[half].len())
    }

    fn neighbours(&self, left: LineId) -> impl Iterator<Item = LineId> {
        self.row(left).iter().copied()
    }

    fn tracks(&self, left: LineId, right: LineId) -> ByHalf<usize> {
        let lines = ByHalf { left, right };
        ByHalf::from_fn(|half| self.tracks[half][lines[half] as usize].into())
    }

    fn layers(&self) -> impl Layers {
        let rights = self.lines().right;
        SparseLayers {
            graph: self,
            depths: vec![UNREACHED; rights],
            queue: vec![0; rights + 1],
            layers: 0,
        }
    }
}

const UNREACHED: u16 = u16::MAX;
const TAKEN: u16 = u16::MAX - 1;

/// Depths have 16 bits, to fit the cache, so the deepest layers merge into one.
/// The bound needs only the first √V to be exact, and a board has too few lines to go beyond.
fn stored(depth: u32) -> u16 {
    depth.min(u32::from(TAKEN - 1)) as u16
}

/// Layers as a depth for each line.
struct SparseLayers<'a> {
    graph: &'a Sparse,
    depths: Vec<u16>,
    queue: Vec<LineId>,
    layers: u32,
}

impl Layers for SparseLayers<'_> {
    fn clear(&mut self) {
        self.depths.fill(UNREACHED);
        self.layers = 0;
    }

    fn grow(&mut self, frontier: &[LineId], reached: &mut Vec<LineId>) {
        const AHEAD: usize = 8;
        let (graph, depths, queue) = (self.graph, &mut self.depths[..], &mut self.queue[..]);
        let (layer, mut found) = (stored(self.layers), 0);
        for (position, &left) in frontier.iter().enumerate() {
            if let Some(&far) = frontier.get(position + 2 * AHEAD) {
                prefetch(&graph.starts[far as usize]);
            }
            if let Some(&near) = frontier.get(position + AHEAD) {
                let row = graph.row(near);
                [row.first(), row.last()].into_iter().flatten().for_each(prefetch);
            }
            for &right in graph.row(left) {
                // No branch: whether a line is new cannot be predicted.
                let depth = &mut depths[right as usize];
                queue[found] = right;
                found += usize::from(*depth == UNREACHED);
                *depth = layer.min(*depth);
            }
        }
        reached.extend_from_slice(&queue[..found]);
        self.layers += 1;
    }

    fn take(&mut self, left: LineId, depth: u32, cursor: &mut u32) -> Option<LineId> {
        let rest = &self.graph.row(left)[*cursor as usize..];
        let skipped =
            rest.iter().position(|&right| self.depths[right as usize] == stored(depth))?;
        *cursor += skipped as u32 + 1;
        self.depths[rest[skipped] as usize] = TAKEN;
        Some(rest[skipped])
    }
}
