//! What a search needs of a graph, however it is stored.

use crate::board::ByHalf;

/// The lines of each half are numbered from 0.
pub type LineNumber = u32;

/// Stands for no line. An `Option` would be twice as large, in arrays that must fit the cache.
pub const NO_LINE: LineNumber = LineNumber::MAX;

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
