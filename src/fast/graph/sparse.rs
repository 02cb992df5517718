//! The graph as lists of neighbours: for boards with walls, which have nearly as many lines as
//! cells, and for boards with few open cells.

use super::adjacency::Adjacency;
use super::dense::Dense;
use super::storage::{Graph, Layers, LineId};
use super::tracks::Tracks;
use crate::board::ByHalf;
use crate::board::bits::{self, BitRows};
use crate::kernel;

/// Lines are numbered in one sweep over the board, so neighbours lie close in memory.
/// Among walls, a line without an open cell gets no number.
pub struct Sparse {
    /// The right lines of each left line.
    pub lefts: Adjacency,
    /// For each left track, the number of left lines before it.
    lefts_before: Vec<LineId>,
    /// The track of each right line.
    right_tracks: Vec<u16>,
}

impl Sparse {
    pub fn new(tracks: Tracks, open: &BitRows, walls: &BitRows) -> Self {
        let (open, walls) = (Dense::new(tracks, open), Dense::new(tracks, walls));
        kernel::vectorised(
            #[inline(always)]
            || Self::sweep(&open, &walls),
        )
    }

    #[inline(always)]
    fn sweep(open: &Dense, walls: &Dense) -> Self {
        let left_tracks = 0..open.lines().left as LineId;
        let cells_of = |plane: &Dense| {
            left_tracks.clone().map(|track| plane.degree(track) as usize).sum::<usize>()
        };
        let mut edges = Vec::with_capacity(cells_of(open));
        // Each line ends at a wall or at the edge. Growing would leave old copies in memory.
        let most_lines =
            ByHalf::from_fn(|half| edges.capacity().min(cells_of(walls) + open.lines()[half]));
        let (mut starts, mut right_tracks) =
            (Vec::with_capacity(most_lines.left + 1), Vec::with_capacity(most_lines.right));
        let mut lefts_before = Vec::new();

        // For each 64 right tracks: which are on a line where the sweep stands, and on which.
        let words = open.lines().right.div_ceil(64);
        let (mut on_line, mut crossing) = (vec![0u64; words], vec![[0; 64]; words]);
        for track in left_tracks {
            lefts_before.push(starts.len() as LineId);
            let (open_row, wall_row) = (open.row(track), walls.row(track));
            let mut after_wall = true;
            for index in open_row.extent() {
                let open = open_row.word(index);
                let first_cells;
                (first_cells, after_wall) = carry_to_open(open, wall_row.word(index), after_wall);
                for bit in bits::ones(first_cells) {
                    let cells_before = (open & ((1 << bit) - 1)).count_ones();
                    starts.push(edges.len() as u32 + cells_before);
                }
                let crossing = &mut crossing[index];
                for bit in bits::ones(open & !on_line[index]) {
                    crossing[bit] = right_tracks.len() as LineId;
                    right_tracks.push((64 * index + bit) as u16);
                }
                on_line[index] |= open;
                push_chosen(&mut edges, crossing, open);
            }
            for index in wall_row.extent() {
                on_line[index] &= !wall_row.word(index);
            }
        }
        starts.push(edges.len() as u32);
        Self { lefts: Adjacency { starts, edges }, lefts_before, right_tracks }
    }

    /// A graph in which each line is a whole track. `rows` gives the neighbours of each left line.
    pub fn from_rows<Row: IntoIterator<Item = LineId>>(
        rows: impl Iterator<Item = Row>,
        rights: usize,
    ) -> Self {
        let (mut starts, mut edges) = (vec![0], Vec::new());
        for row in rows {
            row.into_iter().for_each(|right| edges.push(right));
            starts.push(edges.len() as u32);
        }
        Self {
            lefts_before: (0..starts.len() as LineId - 1).collect(),
            right_tracks: (0..rights).map(|track| track as u16).collect(),
            lefts: Adjacency { starts, edges },
        }
    }
}

/// Appends the lines whose bit in `chosen` is set.
#[inline(always)]
fn push_chosen(edges: &mut Vec<LineId>, lines: &[LineId; 64], chosen: u64) {
    if chosen == u64::MAX {
        edges.extend_from_slice(lines);
    } else {
        // With the count known, the vector checks its room only once.
        let mut bits = bits::ones(chosen);
        edges.extend((0..chosen.count_ones()).map(|_| lines[bits.next().unwrap_or(0)]));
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
        ByHalf { left: self.lefts.lines(), right: self.right_tracks.len() }
    }

    fn neighbours(&self, left: LineId) -> impl Iterator<Item = LineId> {
        self.lefts.row(left).iter().copied()
    }

    fn tracks(&self, left: LineId, right: LineId) -> ByHalf<usize> {
        let tracks_begun = self.lefts_before.partition_point(|&before| before <= left);
        ByHalf { left: tracks_begun - 1, right: self.right_tracks[right as usize].into() }
    }

    fn layers(&self) -> impl Layers {
        let rights = self.lines().right;
        SparseLayers {
            graph: &self.lefts,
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
    graph: &'a Adjacency,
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
        let (graph, depths, queue) = (self.graph, &mut self.depths[..], &mut self.queue[..]);
        let (layer, mut found) = (stored(self.layers), 0);
        for (position, &left) in frontier.iter().enumerate() {
            graph.prefetch(frontier.len() - position, |ahead| frontier[position + ahead]);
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
