//! The graph of a board with walls. It has nearly as many lines as cells, and stores no edge.

use super::clear::Spot;
use super::dense::Dense;
use super::depths::{Depths, Scan};
use super::lines::Lines;
use super::storage::{Graph, Layers, LineId, Turned};
use crate::board::{ByHalf, Half};
use crate::{kernel, threads};

/// A right line is known by its number, and a left line by a [`Spot`]. The left half is the one with
/// fewer lines, as a line that can never be matched costs time there.
pub struct Walled {
    pub lines: ByHalf<Lines>,
    /// The cells that are no walls.
    pub cells: usize,
    edges: usize,
    is_swapped: bool,
}

impl Walled {
    /// `clear` has the cells that are no walls, and `holes` those of them that are not open.
    pub fn new(clear: &Dense, holes: Option<&Dense>, has_second_thread: bool) -> Self {
        let build = |half| {
            kernel::vectorised(
                #[inline(always)]
                || Lines::new(clear, holes, half),
            )
        };
        let (left, right) =
            threads::join_if(has_second_thread, || build(Half::Left), || build(Half::Right));
        let is_swapped = left.count > right.count;
        let lines =
            if is_swapped { ByHalf { left: right, right: left } } else { ByHalf { left, right } };
        let cells = clear.edges();
        Self { lines, cells, edges: cells - holes.map_or(0, Dense::edges), is_swapped }
    }
}

impl Scan for Walled {
    #[inline(always)]
    fn scan(&self, left: LineId, from: usize) -> impl Iterator<Item = LineId> {
        let extent = self.lines.left.clear.extent(Spot(left));
        self.lines.right.numbers(extent.start + from..extent.end, Spot(left).track())
    }

    fn begin_search(&self, seen: &mut Vec<u32>) {
        self.lines.right.begin_search(seen);
    }

    #[inline(always)]
    fn reach(&self, frontier: &[LineId], seen: &mut [u32], mut visit: impl FnMut(LineId)) {
        self.lines.right.reach(&self.lines.left, frontier, seen, |right, _| visit(right));
    }
}

impl Graph for Walled {
    fn lines(&self) -> ByHalf<usize> {
        ByHalf::from_fn(|half| self.lines[half].count)
    }

    fn layers(&self) -> impl Layers {
        Depths::new(self)
    }
}

impl Turned for Walled {
    fn neighbours(&self, left: LineId) -> impl Iterator<Item = LineId> {
        self.scan(left, 0).filter(|&right| (right as usize) < self.lines.right.count)
    }

    fn tracks(&self, left: LineId, right: LineId) -> ByHalf<usize> {
        let tracks =
            ByHalf { left: Spot(left).track(), right: self.lines.right.track_of(right as usize) };
        ByHalf::from_fn(|half| tracks[self.on_board(half)])
    }

    fn on_board(&self, half: Half) -> Half {
        if self.is_swapped { half.other() } else { half }
    }

    fn edges(&self) -> usize {
        self.edges
    }

    fn is_thin(&self) -> bool {
        8 * self.edges < self.cells
    }
}
