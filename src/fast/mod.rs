//! The idea of `plain/`, tuned for large boards. Read that first.
//!
//! Each square colour has a graph of its own. A cheap *start* matches most of its lines, and
//! Hopcroft-Karp finishes.

mod graph;
mod matching;

use graph::{Dense, Graph, Sparse, Tracks};
use matching::{Matching, hopcroft_karp, konig, start};

use crate::board::{Board, Colour, Half, Line, Piece, Square};
use crate::threads;

/// Below this many cells a second thread costs more than it saves.
const PARALLEL_CELLS: usize = 100_000;

/// A largest matching for each colour.
pub struct Solved<'a> {
    board: &'a Board,
    piece: Piece,
    colours: Vec<Box<dyn SolvedColour>>,
}

impl<'a> Solved<'a> {
    pub fn new(board: &'a Board, piece: Piece) -> Self {
        let solve_colour = |&colour: &Colour| -> Box<dyn SolvedColour> {
            let tracks = Tracks::new(board.size(), piece, colour);
            match board.walls() {
                None => matched(tracks, Dense::new(tracks, board.open()), start::shortest_first),
                Some(walls) => {
                    matched(tracks, Sparse::new(tracks, board.open(), walls), start::nearby)
                }
            }
        };
        Self { board, piece, colours: each_colour(board, piece.colours(), solve_colour) }
    }

    pub fn count(&self) -> usize {
        self.colours.iter().map(|colour| colour.count()).sum()
    }

    /// The pieces, in reading order.
    pub fn placement(&self) -> Vec<Square> {
        let mut placement = Vec::with_capacity(self.count());
        for colour in &self.colours {
            placement.extend(colour.pieces());
        }
        placement.sort_unstable();
        placement
    }

    pub fn cover(&self) -> Vec<Line> {
        let halves = each_colour(self.board, &self.colours, |colour| colour.cover());
        let mut cover = Vec::with_capacity(self.count());
        for (colour, halves) in self.colours.iter().zip(halves) {
            for (square, half) in colour.pieces().zip(halves) {
                cover.push(self.board.line_through(square, self.piece.direction(half)));
            }
        }
        cover
    }
}

/// The solved graph of one colour, whichever storage it has.
trait SolvedColour: Send + Sync {
    fn count(&self) -> usize;
    fn pieces(&self) -> Box<dyn Iterator<Item = Square> + '_>;
    /// For each of the pieces, which of its two lines is in the cover.
    fn cover(&self) -> Vec<Half>;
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

impl<G: Graph + Send + Sync> SolvedColour for Matched<G> {
    fn count(&self) -> usize {
        self.matching.pairs().count()
    }

    fn pieces(&self) -> Box<dyn Iterator<Item = Square> + '_> {
        let square = |(left, right)| self.tracks.square(self.graph.tracks(left, right));
        Box::new(self.matching.pairs().map(square))
    }

    fn cover(&self) -> Vec<Half> {
        konig::cover(&self.graph, &self.matching)
    }
}

/// Does a job for each colour: side by side, if there are two and the board is large.
fn each_colour<C: Sync, T: Send>(
    board: &Board,
    colours: &[C],
    job: impl Fn(&C) -> T + Sync,
) -> Vec<T> {
    match colours {
        [light, dark] if board.size().area() >= PARALLEL_CELLS => {
            let (light, dark) = threads::join(|| job(light), || job(dark));
            vec![light, dark]
        }
        _ => colours.iter().map(job).collect(),
    }
}
