//! The lines of both halves as one graph, and the layers of a search in it.

use super::lines::{Lines, Seen};
use super::spot::Spot;
use super::table::{Crossing, LineTable};
use crate::board::{ByHalf, Half};
use crate::fast::graph::depths::Depth;
use crate::fast::graph::matrix::Matrix;
use crate::fast::graph::storage::{Graph, Layers, LineNumber};
use crate::kernel::vectorised;
use crate::threads;

/// A left line is known by any [`Spot`] on it, because its neighbours are found from there.
pub struct Walled {
    pub lines: ByHalf<Lines>,
    /// The number of cells that are not walls.
    pub clear_cells: usize,
    /// The number of open cells.
    pub edges: usize,
    /// Whether our left lines are the board's right lines. A left line that can never be matched
    /// costs time in every phase, so the half with fewer lines goes on the left.
    is_swapped: bool,
}

impl Walled {
    /// `clear` has the cells that are not walls, and `holes` those of them that are not open.
    pub fn new(clear: &Matrix, holes: Option<&Matrix>, has_spare_thread: bool) -> Self {
        let build = |half| {
            vectorised(
                #[inline(always)]
                || Lines::new(clear, holes, half),
            )
        };
        let [mut left, mut right] =
            threads::join_if(has_spare_thread, || build(Half::Left), || build(Half::Right));
        let is_swapped = left.count > right.count;
        if is_swapped {
            std::mem::swap(&mut left, &mut right);
        }
        let clear_cells = clear.edges();
        let edges = clear_cells - holes.map_or(0, Matrix::edges);
        Self { lines: ByHalf { left, right }, clear_cells, edges, is_swapped }
    }

    /// What a left line meets in each of its cells, after the first `skipped` cells.
    #[inline(always)]
    pub fn crossings(&self, left: Spot, skipped: usize) -> impl Iterator<Item = Crossing> {
        let extent = self.lines.left.runs.extent(left);
        self.lines.right.crossings(extent.start + skipped..extent.end, left.track())
    }

    /// The two tracks of the board that a left and a right line lie on.
    pub fn tracks(&self, left: Spot, right: LineNumber) -> ByHalf<usize> {
        let ours = ByHalf { left: left.track(), right: self.lines.right.track_of(right as usize) };
        ByHalf::from_fn(|half| ours[self.on_board(half)])
    }

    /// The half of the board's graph that a half of this one is.
    pub fn on_board(&self, half: Half) -> Half {
        if self.is_swapped { half.other() } else { half }
    }
}

impl Graph for Walled {
    type Left = Spot;
    const NO_LEFT: Spot = Spot::NONE;

    fn line_counts(&self) -> ByHalf<usize> {
        ByHalf::from_fn(|half| self.lines[half].count)
    }

    fn neighbours(&self, left: Spot) -> impl Iterator<Item = LineNumber> {
        self.crossings(left, 0).filter_map(|crossing| crossing.line(self.lines.right.count))
    }

    fn is_mostly_holes(&self) -> bool {
        8 * self.edges < self.clear_cells
    }

    fn layers(&self) -> impl Layers<Spot> {
        let depths = LineTable::from_fn(self.lines.right.count, |_| Depth::UNREACHED, Depth::TAKEN);
        WalledLayers { graph: self, depths, seen: Seen::default(), layers: 0 }
    }
}

struct WalledLayers<'a> {
    graph: &'a Walled,
    /// The depth of each right line.
    depths: LineTable<Depth>,
    seen: Seen,
    layers: u32,
}

impl Layers<Spot> for WalledLayers<'_> {
    fn clear(&mut self) {
        self.depths.lines_mut().fill(Depth::UNREACHED);
        self.graph.lines.right.begin_search(&mut self.seen);
        self.layers = 0;
    }

    fn grow(&mut self, frontier: &[Spot], reached: &mut Vec<LineNumber>) {
        let ByHalf { left: lefts, right: rights } = &self.graph.lines;
        let new_layer = Depth::of_layer(self.layers);
        let depths = self.depths.lines_mut();
        let add_to_layer = |right: LineNumber, _| {
            if depths[right as usize] == Depth::UNREACHED {
                depths[right as usize] = new_layer;
                reached.push(right);
            }
        };
        vectorised(
            #[inline(always)]
            || rights.reach(lefts, frontier, &mut self.seen, add_to_layer),
        );
        self.layers += 1;
    }

    fn take(&mut self, left: Spot, depth: u32, cursor: &mut u32) -> Option<LineNumber> {
        let wanted = Depth::of_layer(depth);
        let mut untried = self.graph.crossings(left, *cursor as usize).enumerate();
        let (skipped, crossing) = untried.find(|&(_, crossing)| self.depths[crossing] == wanted)?;
        *cursor += skipped as u32 + 1;
        self.depths[crossing] = Depth::TAKEN;
        crossing.line(self.graph.lines.right.count)
    }
}
