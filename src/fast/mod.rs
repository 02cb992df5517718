//! The idea of `plain/`, tuned for large boards. Read that first.
//!
//! Each square colour has a graph of its own. A cheap *start* matches most of its lines, and
//! Hopcroft-Karp finishes.

mod graph;
mod matching;

use graph::{Dense, Tracks, Turned, Walled};
use matching::{Matching, few_lines, hopcroft_karp, konig, push_relabel, shortest_first};

use crate::board::bits::BitRows;
use crate::board::{Board, Cell, Colour, Half, Line, Piece, Row, Square};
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
        // Bishops use the second thread for their second colour.
        let has_spare_thread = piece.colours().len() == 1 && board.size().area() >= PARALLEL_CELLS;
        let holes = Holes::among_walls(board);
        let solve = |&colour: &Colour| {
            let tracks = Tracks::new(board.size(), piece, colour);
            solve_colour(board, holes.as_ref(), tracks, has_spare_thread)
        };
        Self { board, piece, colours: each_colour(board, piece.colours(), solve) }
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

/// Chooses the storage and the start.
fn solve_colour(
    board: &Board,
    holes: Option<&Holes>,
    tracks: Tracks,
    has_spare_thread: bool,
) -> Box<dyn SolvedColour> {
    let turned = |plane| Dense::new(tracks, plane);
    if !board.has_walls() {
        let graph = turned(board.open());
        let start = shortest_first::start(&graph);
        return finish(tracks, graph, start);
    }
    let graph = match holes {
        Some(Holes { clear, holes }) => {
            Walled::new(&turned(clear), Some(&turned(holes)), has_spare_thread)
        }
        None => Walled::new(&turned(board.open()), None, has_spare_thread),
    };
    let start = if few_lines::suits(&graph) {
        few_lines::start(&graph)
    } else {
        push_relabel::start(&graph, has_spare_thread)
    };
    finish(tracks, graph, start)
}

/// The holes of a board with walls, and its *clear* cells: those that are no walls.
struct Holes {
    clear: BitRows,
    holes: BitRows,
}

impl Holes {
    fn among_walls(board: &Board) -> Option<Self> {
        let (open, walls, all) =
            (board.open(), board.walls()?, Row::filled(board.columns(), Cell::Open));
        let clear = |row, word: usize| all.open[word] & !walls.row(row)[word];
        let holes = |row, word| clear(row, word) & !open.row(row)[word];
        let has_hole = |row| (0..all.open.len()).any(|word| holes(row, word) != 0);
        (0..board.rows()).any(has_hole).then(|| Self {
            clear: BitRows::from_fn(board.size(), clear),
            holes: BitRows::from_fn(board.size(), holes),
        })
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

fn finish<G: Turned>(tracks: Tracks, graph: G, mut matching: Matching) -> Box<Matched<G>> {
    hopcroft_karp::finish(&graph, &mut matching);
    Box::new(Matched { tracks, graph, matching })
}

impl<G: Turned + Send + Sync> SolvedColour for Matched<G> {
    fn count(&self) -> usize {
        self.matching.pairs().count()
    }

    fn pieces(&self) -> Box<dyn Iterator<Item = Square> + '_> {
        let square = |(left, right)| self.tracks.square(self.graph.tracks(left, right));
        Box::new(self.matching.pairs().map(square))
    }

    fn cover(&self) -> Vec<Half> {
        let halves = konig::cover(&self.graph, &self.matching);
        halves.into_iter().map(|half| self.graph.on_board(half)).collect()
    }
}

/// Does a job for each colour: side by side, if there are two and the board is large.
fn each_colour<C: Sync, T: Send>(
    board: &Board,
    colours: &[C],
    job: impl Fn(&C) -> T + Sync,
) -> Vec<T> {
    let [light, dark] = colours else { return colours.iter().map(job).collect() };
    let is_large = board.size().area() >= PARALLEL_CELLS;
    let (light, dark) = threads::join_if(is_large, || job(light), || job(dark));
    vec![light, dark]
}
