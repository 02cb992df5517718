//! The lines of both halves as one graph, and the layers of a search in it.

use std::ops::Range;

use super::lines::{Lines, Span};
use crate::board::{ByHalf, Half};
use crate::kernel::vectorised;
use crate::solver::fast::graph::depths::Depth;
use crate::solver::fast::graph::matrix::Matrix;
use crate::solver::fast::graph::storage::{Graph, Layers, LineNumber, TwoWay};
use crate::solver::fast::graph::table::{Crossing, LineTable};
use crate::threads;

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
        let is_swapped = left.count() > right.count();
        if is_swapped {
            std::mem::swap(&mut left, &mut right);
        }
        let clear_cells = clear.edges();
        let edges = clear_cells - holes.map_or(0, Matrix::edges);
        Self { lines: ByHalf { left, right }, clear_cells, edges, is_swapped }
    }

    /// The two tracks of the board that a left and a right line lie on.
    pub fn tracks(&self, pair: ByHalf<LineNumber>) -> ByHalf<usize> {
        let ours = ByHalf::from_fn(|half| usize::from(self.lines[half].span(pair[half]).track));
        ByHalf::from_fn(|half| ours[self.on_board(half)])
    }

    /// The half of the board's graph that a half of this one is.
    pub fn on_board(&self, half: Half) -> Half {
        if self.is_swapped { half.other() } else { half }
    }
}

impl Graph for Walled {
    fn line_counts(&self) -> ByHalf<usize> {
        ByHalf::from_fn(|half| self.lines[half].count())
    }

    fn neighbours(&self, left: LineNumber) -> impl Iterator<Item = LineNumber> {
        let ByHalf { left: lefts, right: rights } = &self.lines;
        rights.crossings(lefts.span(left)).filter_map(|crossing| crossing.line(rights.count()))
    }

    fn is_mostly_holes(&self) -> bool {
        8 * self.edges < self.clear_cells
    }

    fn layers(&self) -> impl Layers {
        let depths =
            LineTable::from_fn(self.lines.right.count(), |_| Depth::UNREACHED, Depth::TAKEN);
        WalledLayers { lines: &self.lines, depths, layers: 0 }
    }
}

impl TwoWay for Walled {
    fn cells(&self) -> usize {
        self.clear_cells
    }

    #[inline(always)]
    fn crossings(&self, half: Half, line: LineNumber) -> impl ExactSizeIterator<Item = Crossing> {
        self.lines[half.other()].crossings(self.lines[half].span(line))
    }

    #[inline(always)]
    fn prefetch(&self, half: Half, coming: &[LineNumber]) {
        self.lines[half.other()].prefetch_along(&self.lines[half], coming);
    }

    #[inline(always)]
    fn right_tracks(&self, left: LineNumber) -> Range<u16> {
        let span = self.lines.left.span(left);
        span.start..span.end
    }

    /// Track by track.
    fn greedy_order(&self) -> impl Iterator<Item = LineNumber> {
        0..self.lines.left.count() as LineNumber
    }

    /// The later tracks have the least use for the line that ends soonest.
    fn greedy_rank(&self, right: LineNumber) -> u16 {
        self.lines.right.span(right).end
    }
}

struct WalledLayers<'a> {
    lines: &'a ByHalf<Lines>,
    /// The depth of each right line.
    depths: LineTable<Depth>,
    layers: u32,
}

impl Layers for WalledLayers<'_> {
    fn clear(&mut self) {
        self.depths.lines_mut().fill(Depth::UNREACHED);
        self.layers = 0;
    }

    fn grow(&mut self, frontier: &[LineNumber], reached: &mut Vec<LineNumber>) {
        let ByHalf { left: lefts, right: rights } = self.lines;
        let new_layer = Depth::of_layer(self.layers);
        vectorised(
            #[inline(always)]
            || {
                for (index, &left) in frontier.iter().enumerate() {
                    rights.prefetch_along(lefts, &frontier[index..]);
                    for crossing in rights.crossings(lefts.span(left)) {
                        if self.depths[crossing] == Depth::UNREACHED {
                            self.depths[crossing] = new_layer;
                            reached.push(crossing.number());
                        }
                    }
                }
            },
        );
        self.layers += 1;
    }

    fn take(&mut self, left: LineNumber, depth: u32, cursor: &mut u32) -> Option<LineNumber> {
        let wanted = Depth::of_layer(depth);
        let span = self.lines.left.span(left);
        let rest = Span { start: span.start + *cursor as u16, ..span };
        let mut untried = self.lines.right.crossings(rest).enumerate();
        let (skipped, crossing) = untried.find(|&(_, crossing)| self.depths[crossing] == wanted)?;
        *cursor += skipped as u32 + 1;
        self.depths[crossing] = Depth::TAKEN;
        Some(crossing.number())
    }
}
