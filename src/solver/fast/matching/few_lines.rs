//! Solves a board with few walls. There the lines are few and long, as they are without walls.
//!
//! Push-relabel would walk along a whole line for each push. So we copy the graph into a matrix,
//! whose searches take 64 cells in a step, and solve that.

use super::pairs::Pairs;
use super::{hopcroft_karp, shortest_first};
use crate::kernel::{positions_of, vectorised};
use crate::solver::fast::graph::{Graph, LineTable, Matrix, Walled};

/// The most bits that the matrix may have for each cell.
const BITS_PER_CELL: usize = 12;

/// Whether the matrix would be small enough.
pub fn suits(graph: &Walled) -> bool {
    let counts = graph.line_counts();
    counts.left.saturating_mul(counts.right) <= BITS_PER_CELL * graph.clear_cells
}

/// A largest matching.
pub fn solve(graph: &Walled) -> Pairs {
    let matrix = vectorised(
        #[inline(always)]
        || as_matrix(graph),
    );
    hopcroft_karp::finish(&matrix, shortest_first::initial_matching(&matrix))
}

#[inline(always)]
fn as_matrix(graph: &Walled) -> Matrix {
    let counts = graph.line_counts();
    let mut matrix = Matrix::with_capacity(counts, counts.left * counts.right);
    // Setting a byte is quicker than setting a bit, so each row is first made of bytes.
    let mut is_neighbour = LineTable::from_fn(counts.right, |_| 0, 0);
    let mut words = Vec::new();
    for &span in &graph.lines.left.spans {
        is_neighbour.lines_mut().fill(0);
        for crossing in graph.lines.right.crossings(span) {
            is_neighbour[crossing] = 1;
        }
        words.clear();
        for bytes in is_neighbour.lines().chunks(64) {
            let mut block = [0; 64];
            block[..bytes.len()].copy_from_slice(bytes);
            words.push(positions_of(1, &block));
        }
        matrix.push_row(0, &words);
    }
    matrix
}
