//! From a board to its solution: a maximum matching of a bipartite graph, and a vertex cover.
//!
//! This file only chooses the engine. The idea is in `plain/`, and `fast/` tunes it for large boards.
//!
//! It may use `board/`, `proof/`, `kernel/` and `threads.rs`.

mod fast;
pub mod plain;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::Arc;

use plain::graph::{LineGraph, line_graph};
use plain::hopcroft_karp::{Matching, maximum_matching};
use plain::konig;

use crate::board::{Board, Line, Piece, Square};
use crate::proof::{CertificateError, Verification, verify, verify_certificate};

/// Boards of up to this many cells go to the plain engine.
pub const PLAIN_CELLS: usize = 1024;

/// Finds the most pieces that fit on `board` with no two attacking.
///
/// Takes O(E√V) time for E open cells on V lines. A large board gets two threads; the result does
/// not depend on that.
pub fn solve(board: &Board, piece: Piece) -> Solution<'_> {
    if board.size().area() <= PLAIN_CELLS {
        solve_plain(board, piece)
    } else {
        solve_fast(board, piece)
    }
}

pub fn solve_plain(board: &Board, piece: Piece) -> Solution<'_> {
    let graph = line_graph(board, piece);
    let matching = maximum_matching(&graph);
    Solution {
        board,
        piece,
        count: matching.count(),
        engine: Arc::new(Engine::Plain(graph, matching)),
    }
}

pub fn solve_fast(board: &Board, piece: Piece) -> Solution<'_> {
    let solved = fast::Solved::new(board, piece);
    Solution { board, piece, count: solved.count(), engine: Arc::new(Engine::Fast(solved)) }
}

/// A maximum placement. Its squares and its proof are worked out when asked for.
#[derive(Clone)]
pub struct Solution<'a> {
    pub(crate) board: &'a Board,
    pub(crate) piece: Piece,
    count: usize,
    /// This can be large and never changes, so clones share it.
    engine: Arc<Engine<'a>>,
}

enum Engine<'a> {
    Plain(LineGraph, Matching),
    Fast(fast::Solved<'a>),
}

impl Solution<'_> {
    /// The most pieces that fit.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Where [`count`](Self::count) pieces can stand, in reading order.
    pub fn placement(&self) -> Vec<Square> {
        match &*self.engine {
            Engine::Plain(graph, matching) => matching.placement(graph),
            Engine::Fast(solved) => solved.placement(),
        }
    }

    /// [`count`](Self::count) lines that hold every open cell, sorted.
    ///
    /// A line holds one piece at most, so no more pieces fit.
    pub fn cover(&self) -> Vec<Line> {
        let mut cover = match &*self.engine {
            Engine::Plain(graph, matching) => {
                konig::cover(graph, matching).into_iter().map(|node| graph[node].line).collect()
            }
            Engine::Fast(solved) => solved.cover(),
        };
        cover.sort_unstable();
        cover
    }

    /// Checks this solution with [`verify`], which uses neither engine.
    pub fn verify(&self) -> Verification {
        verify(self.board, self.piece, self.count, &self.placement(), &self.cover())
    }

    /// Checks only the proof, with [`verify_certificate`]. This is quick at every size.
    ///
    /// # Errors
    /// Only if the solver has a fault.
    pub fn verify_certificate(&self) -> Result<(), CertificateError> {
        verify_certificate(self.board, self.piece, self.count, &self.placement(), &self.cover())
    }
}

impl fmt::Debug for Solution<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = f.debug_struct("Solution");
        fields.field("piece", &self.piece).field("count", &self.count);
        fields.finish_non_exhaustive()
    }
}
