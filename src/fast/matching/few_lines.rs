//! The start among few walls. There the lines are few and long, as among holes. A push would scan a
//! whole line, so the graph is copied into a bit matrix, whose searches take 64 cells in a step.

use super::{Matching, hopcroft_karp, shortest_first};
use crate::board::bits::BitRows;
use crate::board::{Colour, Piece, Size};
use crate::fast::graph::{Dense, Graph, Scan, Tracks, Walled};
use crate::kernel::{self, Alphabet, Packed};

/// The most bits that the matrix may have for each cell.
const BITS_PER_CELL: usize = 12;
const BYTES: Alphabet = Alphabet { open: 1, hole: 0, wall: None, separator: None };

pub fn suits(graph: &Walled) -> bool {
    graph.lines().left.saturating_mul(graph.lines().right) <= BITS_PER_CELL * graph.cells
}

pub fn start(graph: &Walled) -> Matching {
    let mut lefts = Vec::new();
    graph.lines.left.clear.for_each_line(|spot| lefts.push(spot.0));
    // Any graph of lines is a board for rooks, with a row for each left line.
    let size = Size { rows: lefts.len(), columns: graph.lines().right };
    let mut matrix = BitRows::new(size.columns);
    // A byte for each cell needs no branch. The last one takes the holes.
    let (mut is_open, mut walls) = (vec![0; size.columns + 1], vec![0; size.columns.div_ceil(64)]);
    for (row, &left) in lefts.iter().enumerate() {
        is_open.fill(0);
        kernel::vectorised(
            #[inline(always)]
            || graph.scan(left, 0).for_each(|right| is_open[right as usize] = 1),
        );
        let open = matrix.rows_mut(row..row + 1, size.rows);
        let mut row = Packed { columns: size.columns, open, walls: &mut walls };
        kernel::pack(&is_open[..size.columns], BYTES, &mut row);
    }
    let dense = Dense::new(Tracks::new(size, Piece::Rook, Colour::Both), &matrix);
    drop(matrix);
    let mut matching = shortest_first::start(&dense);
    hopcroft_karp::finish(&dense, &mut matching);
    matching.rename(|row| lefts[row as usize]);
    matching
}
