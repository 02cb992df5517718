//! Boards for the unit tests.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

use super::{Board, Cell, Piece, Square};

pub const PIECES: [Piece; 2] = [Piece::Bishop, Piece::Rook];

/// A random board. In turn, the seeds close cells with holes, with walls, and with both.
pub fn random(rows: usize, columns: usize, seed: usize) -> Board {
    let mut random = Pcg64::new(seed as u128, 0);
    let wall_percent = [0, 100, 33][seed % 3];
    let open_percent = [2, 10, 30, 50, 70, 90, 98][random.next_u64() as usize % 7];
    let cell = |_| match [(); 2].map(|()| random.next_u64() % 100) {
        [draw, _] if draw < open_percent => Cell::Open,
        [_, draw] if draw < wall_percent => Cell::Wall,
        _ => Cell::Hole,
    };
    Board::from_fn(rows, columns, cell).unwrap()
}

/// A board from rows such as `"10# 011"`.
pub fn drawn(rows: &str) -> Board {
    format!(
        "{} {}\n{}",
        rows.split(' ').count(),
        rows.find(' ').unwrap_or(rows.len()),
        rows.replace(' ', "\n")
    )
    .parse()
    .unwrap()
}

pub fn square(row: usize, column: usize) -> Square {
    Square { row, column }
}
