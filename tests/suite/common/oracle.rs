//! Answers that owe nothing to the library's lines, graph or searches.

use std::collections::HashMap;

use bishops::{Board, Cell, Piece, Square};
use petgraph::graph::UnGraph;

use super::boards::{square, squares};

fn moves(piece: Piece) -> [(isize, isize); 2] {
    if piece == Piece::Rook { [(0, 1), (1, 0)] } else { [(1, 1), (1, -1)] }
}

/// The squares from `start` on, up to a wall or the edge.
fn ray(
    board: &Board,
    start: Square,
    (down, right): (isize, isize),
) -> impl Iterator<Item = Square> {
    let step = move |at: &Square| {
        Some(square(at.row.checked_add_signed(down)?, at.column.checked_add_signed(right)?))
    };
    std::iter::successors(Some(start), step)
        .take_while(|&at| matches!(board.cell(at), Some(Cell::Open | Cell::Hole)))
}

pub fn is_legal(board: &Board, piece: Piece, placement: &[Square]) -> bool {
    let is_attacked = |&from: &Square| {
        let mut seen = moves(piece).into_iter().flat_map(|step| ray(board, from, step).skip(1));
        seen.any(|at| placement.contains(&at))
    };
    placement.iter().all(|at| board.cell(*at) == Some(Cell::Open) && !is_attacked(at))
}

/// The size of the largest placements and their number, by walking each piece's moves.
pub fn brute_force(board: &Board, piece: Piece) -> (usize, usize) {
    let mut placements: Vec<Vec<Square>> = vec![Vec::new()];
    for next in squares(board, Cell::Open) {
        let attacks = |&from: &Square| {
            moves(piece).into_iter().any(|step| ray(board, from, step).any(|at| at == next))
        };
        let safe = placements.iter().filter(|placed| !placed.iter().any(attacks));
        let longer: Vec<_> = safe.map(|placed| [placed, &[next][..]].concat()).collect();
        placements.extend(longer);
    }
    let most = placements.iter().map(Vec::len).max().unwrap();
    (most, placements.iter().filter(|placed| placed.len() == most).count())
}

/// The answer by petgraph's matching for general graphs. A line is known by its last square.
pub fn petgraph_matching(board: &Board, piece: Piece) -> usize {
    let mut graph = UnGraph::<(), ()>::default();
    let mut nodes = HashMap::new();
    for open in squares(board, Cell::Open) {
        let line = |step| (step, ray(board, open, step).last());
        let [a, b] =
            moves(piece).map(|step| *nodes.entry(line(step)).or_insert_with(|| graph.add_node(())));
        graph.add_edge(a, b, ());
    }
    petgraph::algo::maximum_matching(&graph).len()
}
