//! From a board to its solution.

use std::fmt;

use crate::board::{Board, Line, Piece, Square};
use crate::fast::graph::{Dense, Graph, Sparse, Tracks};
use crate::fast::matching::{Matching, hopcroft_karp, konig, start};
use crate::threads;

/// Below this many cells a second thread costs more than it saves.
const PARALLEL_CELLS: usize = 100_000;

/// Finds the most pieces that fit on `board` with no two attacking.
///
/// Takes O(E√V) time for E open cells on V lines. On a large board, bishops get a thread for
/// each square colour; the result does not depend on that.
pub fn solve(board: &Board, piece: Piece) -> Solution<'_> {
    let colours = for_each_colour(board, piece, |colour| -> Box<dyn Colour> {
        let tracks = Tracks::new(board, piece, colour);
        match board.walls() {
            None => matched(tracks, Dense::new(tracks, board.open()), start::shortest_first),
            Some(walls) => matched(tracks, Sparse::new(tracks, board.open(), walls), start::nearby),
        }
    });
    Solution { board, piece, colours }
}

/// A maximum placement. Its squares and its proof are worked out when asked for.
pub struct Solution<'a> {
    pub(crate) board: &'a Board,
    pub(crate) piece: Piece,
    colours: Vec<Box<dyn Colour>>,
}

impl Solution<'_> {
    /// The most pieces that fit.
    pub fn count(&self) -> usize {
        self.colours.iter().map(|colour| colour.count()).sum()
    }

    /// Where [`count`](Self::count) pieces can stand, in reading order.
    pub fn placement(&self) -> Vec<Square> {
        self.collect_sorted(|colour| colour.placement())
    }

    /// [`count`](Self::count) lines that hold every open cell, sorted.
    ///
    /// A line holds one piece at most, so no more pieces fit.
    pub fn cover(&self) -> Vec<Line> {
        let directions = self.piece.directions();
        self.collect_sorted(|colour| {
            let pieces = colour.placement().into_iter().zip(colour.cover());
            let line =
                |(square, side): (_, usize)| self.board.line_through(square, directions[side]);
            pieces.map(line).collect()
        })
    }

    fn collect_sorted<T: Ord + Send>(&self, of: impl Fn(&dyn Colour) -> Vec<T> + Sync) -> Vec<T> {
        let colours = for_each_colour(self.board, self.piece, |colour| of(&*self.colours[colour]));
        let mut all: Vec<T> = colours.into_iter().flatten().collect();
        all.sort_unstable();
        all
    }
}

impl fmt::Debug for Solution<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = f.debug_struct("Solution");
        fields.field("piece", &self.piece).field("count", &self.count());
        fields.finish_non_exhaustive()
    }
}

/// The solved part of one square colour, whichever storage it has.
trait Colour: Send + Sync {
    fn count(&self) -> usize;
    fn placement(&self) -> Vec<Square>;
    /// For each piece of the placement, the side whose line through it is in the cover.
    fn cover(&self) -> Vec<usize>;
}

struct Matched<G> {
    tracks: Tracks,
    graph: G,
    matching: Matching,
}

fn matched<G: Graph>(tracks: Tracks, graph: G, start: fn(&G) -> Matching) -> Box<Matched<G>> {
    let mut matching = start(&graph);
    hopcroft_karp::maximise(&graph, &mut matching);
    Box::new(Matched { tracks, graph, matching })
}

impl<G: Graph + Send + Sync> Colour for Matched<G> {
    fn count(&self) -> usize {
        self.matching.pairs().count()
    }

    fn placement(&self) -> Vec<Square> {
        let square = |(left, right)| self.tracks.square(self.graph.tracks(left, right));
        self.matching.pairs().map(square).collect()
    }

    fn cover(&self) -> Vec<usize> {
        konig::cover(&self.graph, &self.matching).collect()
    }
}

fn for_each_colour<T: Send>(
    board: &Board,
    piece: Piece,
    job: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    if piece.colours() == 1 || board.rows() * board.columns() < PARALLEL_CELLS {
        return (0..piece.colours()).map(job).collect();
    }
    let (first, second) = threads::join(|| job(0), || job(1));
    vec![first, second]
}
