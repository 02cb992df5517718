//! What a search needs of a graph, however it is stored.

use std::ops::Range;

use super::table::Crossing;
use crate::board::{ByHalf, Half};

/// The lines of each half are numbered from 0.
pub type LineNumber = u32;

/// Stands for no line. An `Option` would be twice as large, in arrays that must fit the cache.
pub const NO_LINE: LineNumber = LineNumber::MAX;

pub const ALL_TRACKS: Range<u16> = 0..u16::MAX;

/// A bipartite graph of lines.
pub trait Graph {
    /// The number of left lines and of right lines.
    fn line_counts(&self) -> ByHalf<usize>;

    /// The right lines that cross a left line at an open cell.
    fn neighbours(&self, left: LineNumber) -> impl Iterator<Item = LineNumber>;

    /// Whether a search would spend most of its time on holes. Lists are quicker then.
    fn is_mostly_holes(&self) -> bool;

    /// Room for searches of this graph.
    fn layers(&self) -> impl Layers;
}

/// A graph whose edges can be followed from either half. Push-relabel needs that.
pub trait TwoWay: Graph + Sync {
    /// The number of cells that a search of the whole graph looks at.
    fn cells(&self) -> usize;

    /// What a `line` of this `half` meets in each of its cells.
    fn crossings(&self, half: Half, line: LineNumber) -> impl ExactSizeIterator<Item = Crossing>;

    /// Prepares for a walk along each of the `coming` lines.
    fn prefetch(&self, _half: Half, _coming: &[LineNumber]) {}

    /// Some right tracks, among which are all that a left line crosses.
    fn right_tracks(&self, _left: LineNumber) -> Range<u16> {
        ALL_TRACKS
    }

    /// In the greedy matching, the left lines choose in this order.
    fn greedy_order(&self) -> impl Iterator<Item = LineNumber>;

    /// Each takes its free neighbour with the lowest rank.
    fn greedy_rank(&self, right: LineNumber) -> u16;
}

/// The right lines, sorted into *layers* by their depth in a breadth-first search.
pub trait Layers {
    /// Drops all layers.
    fn clear(&mut self);

    /// Adds a layer: the neighbours of `frontier` that are in no layer yet.
    /// They are also appended to `reached`.
    fn grow(&mut self, frontier: &[LineNumber], reached: &mut Vec<LineNumber>);

    /// Takes the next neighbour of `left` out of the layer at `depth`.
    /// `cursor` starts at 0, and remembers how far we have looked.
    fn take(&mut self, left: LineNumber, depth: u32, cursor: &mut u32) -> Option<LineNumber>;
}
