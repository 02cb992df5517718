//! An augmenting path as moves on the board: `add (2,1), remove (1,2), add (2,3)`.

use std::fmt;

use petgraph::graph::NodeIndex;

use crate::board::{Board, Piece, Square};
use crate::solver::plain::graph::{LineGraph, crossing, line_graph};
use crate::solver::plain::hopcroft_karp::{Matching, phase};

/// The squares of a path. Pieces are added to the first, third, fifth…, and removed from the rest.
#[derive(Clone)]
pub struct Moves {
    pub squares: Vec<Square>,
}

impl Moves {
    pub fn along(graph: &LineGraph, path: &[NodeIndex]) -> Self {
        let squares = path.windows(2).filter_map(|pair| crossing(graph, pair[0], pair[1]));
        Self { squares: squares.collect() }
    }

    /// The fewest moves that add a piece to a legal placement, which is in reading order.
    pub fn to_fit_one_more(board: &Board, piece: Piece, placement: &[Square]) -> Option<Self> {
        let graph = line_graph(board, piece);
        let paths = phase(&graph, &mut Matching::of(&graph, placement));
        Some(Self::along(&graph, paths.first()?))
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, square) in self.squares.iter().enumerate() {
            let comma = if index == 0 { "" } else { ", " };
            let verb = if index % 2 == 0 { "add" } else { "remove" };
            write!(f, "{comma}{verb} {square}")?;
        }
        Ok(())
    }
}
