//! The idea of `plain/`, tuned for large boards. Read `plain/` first.
//!
//! Bishops on different colours never meet, so each colour is solved alone, in four steps:
//!
//! 1. [`turn`] turns the board, so that each left track is a row of bits.
//! 2. [`graph`] stores the graph in a form that suits the board.
//! 3. A cheap *initial matching* from [`matching`] matches most of the lines.
//! 4. Hopcroft-Karp finishes the matching. So the answer never depends on step 3.
//!
//! Bishops among random holes have a shorter way, in [`border`]. It takes steps 3 and 4 on a few of
//! the cells, and then checks the result against all of them.
//!
//! `docs/architecture.md` follows one small board through these steps.

mod border;
mod colour;
mod graph;
mod matching;
mod sweep;
mod turn;

use colour::{Holes, SolvedColour};
use turn::Tracks;

use crate::board::{Board, Colour, Line, Piece, Square};
use crate::threads;

/// Below this many cells a second thread costs more than it saves.
const PARALLEL_CELLS: usize = 100_000;

/// A largest matching for each colour.
pub struct Solved<'a> {
    board: &'a Board,
    piece: Piece,
    colours: Vec<SolvedColour>,
}

impl<'a> Solved<'a> {
    pub fn new(board: &'a Board, piece: Piece) -> Self {
        let are_lines_whole_diagonals = piece == Piece::Bishop && !board.has_walls();
        if are_lines_whole_diagonals && let Some(colours) = border::solve(board, is_large(board)) {
            return Self { board, piece, colours: colours.into() };
        }
        // Bishops use the second thread for their second colour.
        let has_spare_thread = piece.colours().len() == 1 && is_large(board);
        let holes = Holes::among_walls(board);
        let solve = |&colour: &Colour| {
            let tracks = Tracks::new(board.size(), piece, colour);
            SolvedColour::new(board, holes.as_ref(), tracks, has_spare_thread)
        };
        Self { board, piece, colours: for_each_colour(board, piece.colours(), solve) }
    }

    pub fn count(&self) -> usize {
        self.colours.iter().map(SolvedColour::count).sum()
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

    /// One of the two lines of each piece, such that they hold every open cell.
    pub fn cover(&self) -> Vec<Line> {
        let halves = for_each_colour(self.board, &self.colours, SolvedColour::cover);
        let mut cover = Vec::with_capacity(self.count());
        for (colour, halves) in self.colours.iter().zip(halves) {
            for (square, half) in colour.pieces().zip(halves) {
                cover.push(self.board.line_through(square, self.piece.direction(half)));
            }
        }
        cover
    }
}

fn is_large(board: &Board) -> bool {
    board.size().area() >= PARALLEL_CELLS
}

/// Does a job for each colour: side by side, if there are two and the board is large.
fn for_each_colour<C: Sync, T: Send>(
    board: &Board,
    colours: &[C],
    job: impl Fn(&C) -> T + Sync,
) -> Vec<T> {
    match colours {
        [light, dark] => threads::join_if(is_large(board), || job(light), || job(dark)).into(),
        _ => colours.iter().map(job).collect(),
    }
}
