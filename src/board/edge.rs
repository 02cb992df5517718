//! The board as the edges of a graph.

use serde::{Deserialize, Serialize};

use super::cell::Square;
use super::direction::Line;
use super::grid::Board;
use super::half::{ByHalf, Half};
use super::piece::Piece;

/// An open square, as the edge between its two lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Edge {
    /// Where the two lines cross.
    pub square: Square,
    /// The anti-diagonal, or the row.
    pub left: Line,
    /// The main diagonal, or the column.
    pub right: Line,
}

impl Board {
    /// The edges of the bipartite graph, in reading order. Its nodes are the lines.
    /// This takes time in line with the number of cells.
    ///
    /// Any maximum matching of this graph is as large as our answer:
    ///
    /// ```
    /// use std::collections::HashMap;
    ///
    /// use bishops::{Board, Piece, solve};
    /// use petgraph::algo::maximum_matching;
    /// use petgraph::graph::UnGraph;
    ///
    /// let board: Board = "1 1 1
    ///                     0 # 1
    ///                     1 0 1".parse()?;
    /// let mut graph = UnGraph::new_undirected();
    /// let mut nodes = HashMap::new();
    /// for edge in board.edges(Piece::Bishop) {
    ///     let left = *nodes.entry(edge.left).or_insert_with(|| graph.add_node(edge.left));
    ///     let right = *nodes.entry(edge.right).or_insert_with(|| graph.add_node(edge.right));
    ///     graph.add_edge(left, right, edge.square);
    /// }
    /// assert_eq!(maximum_matching(&graph).len(), 5);
    /// assert_eq!(solve(&board, Piece::Bishop).count(), 5);
    /// # Ok::<(), bishops::ReadError>(())
    /// ```
    pub fn edges(&self, piece: Piece) -> impl Iterator<Item = Edge> {
        let size = self.size();
        // We keep the latest line of each track, so that each line's ends are found only once.
        let mut latest = ByHalf::from_fn(|_| vec![None; size.rows + size.columns]);
        let mut line_through = move |square: Square, half: Half| {
            let direction = piece.direction(half);
            let known: &mut Option<Line> = &mut latest[half][direction.track(square, size)];
            match *known {
                Some(line) if square <= line.to => line,
                _ => *known.insert(self.line_through(square, direction)),
            }
        };
        self.open_squares().map(move |square| Edge {
            square,
            left: line_through(square, Half::Left),
            right: line_through(square, Half::Right),
        })
    }
}
