//! What a search needs of a graph, however it is stored.

use crate::board::{ByHalf, Half};

/// What a line is known by within its half. For a right line that is its number.
pub type LineId = u32;

/// Stands for no line. Half the size of an `Option`, in arrays that must fit the cache.
pub const NONE: LineId = LineId::MAX;

/// A graph that can be searched.
pub trait Graph {
    /// The number of left lines and of right lines.
    fn lines(&self) -> ByHalf<usize>;

    /// Room for a search of this graph.
    fn layers(&self) -> impl Layers;
}

/// A graph that is made straight from the board.
pub trait Turned: Graph {
    /// The right lines that cross a left line at an open cell.
    fn neighbours(&self, left: LineId) -> impl Iterator<Item = LineId>;

    /// The left and the right track of the board that a left and a right line lie on.
    fn tracks(&self, left: LineId, right: LineId) -> ByHalf<usize>;

    /// The half of the board's graph that a half of this one is.
    fn on_board(&self, half: Half) -> Half {
        half
    }

    /// The number of edges.
    fn edges(&self) -> usize;

    /// Whether a search would mostly pass over holes. It then does not cost O(E), and lists do.
    fn is_thin(&self) -> bool;
}

/// The right lines, sorted into sets by their depth in a breadth-first search.
pub trait Layers {
    /// Drops all layers.
    fn clear(&mut self);

    /// Adds a layer: the neighbours of `frontier` that are in no layer yet.
    /// They are also appended to `reached`.
    fn grow(&mut self, frontier: &[LineId], reached: &mut Vec<LineId>);

    /// Takes the next neighbour of `left` out of the layer at `depth`.
    /// `cursor` starts at 0 and remembers how far the scan has come.
    fn take(&mut self, left: LineId, depth: u32, cursor: &mut u32) -> Option<LineId>;
}
