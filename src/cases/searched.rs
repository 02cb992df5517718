//! Boards that beat nearly right methods. They are too rare for any family, so
//! `tests/wrong/search.rs` has looked for them. Released suites hold them: they must never change.

use super::generate::random::Random;
use crate::{Board, Boards, Cell, Piece, Rules, SizeError, Square};

/// The most that one suite gets.
const MOST: usize = 16;

/// The boards for this piece that the rules can express, with sides up to `largest`.
pub fn boards(rules: &Rules, largest: usize) -> Vec<Board> {
    let text = match rules.piece() {
        Piece::Bishop => include_str!("../../data/searched/bishops.txt"),
        Piece::Rook => include_str!("../../data/searched/rooks.txt"),
    };
    expressible(text, rules).filter(|board| board.rows() <= largest).take(MOST).collect()
}

/// The boards that were searched for at this very side. Sides 4 to 9 have some.
pub fn of_small_side(rules: &Rules, side: usize) -> Vec<Board> {
    let text = match rules.piece() {
        Piece::Bishop => include_str!("../../data/searched/small-bishops.txt"),
        Piece::Rook => include_str!("../../data/searched/small-rooks.txt"),
    };
    expressible(text, rules).filter(|board| board.rows() == side).collect()
}

fn expressible(text: &str, rules: &Rules) -> impl Iterator<Item = Board> {
    let fits = |board: &Board| rules.generates(closed_cell(board)) && rules.is_within_limits(board);
    Boards::new(text.as_bytes(), &Rules::of_any_board()).flatten().filter(fits)
}

/// Each of these boards has holes or walls, not both.
fn closed_cell(board: &Board) -> Cell {
    if board.has_walls() { Cell::Wall } else { Cell::Hole }
}

/// The board turned and mirrored at random, with up to three cells changed.
pub fn varied(board: &Board, random: &mut Random) -> Result<Board, SizeError> {
    let side = board.rows();
    let flips_rows = random.below(2) == 1;
    let flips_columns = random.below(2) == 1;
    let is_transposed = random.below(2) == 1;
    let mut changed = Vec::new();
    for _ in 0..random.below(4) {
        changed.push(Square { row: random.below(side), column: random.below(side) });
    }
    Board::from_fn(side, side, |square @ Square { row, column }| {
        let (row, column) = if is_transposed { (column, row) } else { (row, column) };
        let row = if flips_rows { side - 1 - row } else { row };
        let column = if flips_columns { side - 1 - column } else { column };
        let was_open = board.cell(Square { row, column }) == Some(Cell::Open);
        let is_open = if changed.contains(&square) { !was_open } else { was_open };
        if is_open { Cell::Open } else { closed_cell(board) }
    })
}
