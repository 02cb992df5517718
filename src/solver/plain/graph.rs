//! The board as a graph: lines are the nodes, and **each open cell is an edge** between its two
//! lines. A piece on a cell uses up both lines, so a placement is a matching.

use petgraph::graph::{NodeIndex, UnGraph};

use crate::board::{Board, ByHalf, Cell, Half, Line, Piece, Square};

/// Each edge goes from a left line to a right line, and holds the square where they cross.
pub type LineGraph = UnGraph<Node, Square>;

/// A line that has an open cell.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub half: Half,
    pub line: Line,
}

pub fn line_graph(board: &Board, piece: Piece) -> LineGraph {
    let size = board.size();
    let mut graph = LineGraph::with_capacity(2 * (size.rows + size.columns), size.area());
    // For each track, the node of the line that we are on. A wall ends that line.
    let mut current = ByHalf::from_fn(|_| vec![None; size.rows + size.columns]);
    let mut edges = Vec::with_capacity(size.area());
    for square in size.squares() {
        let track = ByHalf::from_fn(|half| piece.direction(half).track(square, size));
        match board.cell(square) {
            Some(Cell::Open) => {
                let [left, right] = Half::BOTH.map(|half| {
                    *current[half][track[half]].get_or_insert_with(|| {
                        let line = board.line_through(square, piece.direction(half));
                        graph.add_node(Node { half, line })
                    })
                });
                edges.push((left, right, square));
            }
            Some(Cell::Wall) => {
                current.left[track.left] = None;
                current.right[track.right] = None;
            }
            _ => {}
        }
    }
    // petgraph lists a node's newest edge first. This way a search tries cells in reading order.
    for (left, right, square) in edges.into_iter().rev() {
        graph.add_edge(left, right, square);
    }
    graph
}

/// The open cell where two neighbouring lines cross.
pub fn crossing(graph: &LineGraph, one: NodeIndex, other: NodeIndex) -> Option<Square> {
    graph.find_edge(one, other).map(|edge| graph[edge])
}
