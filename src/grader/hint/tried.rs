//! The hints that one run cannot support. Each tries its idea on more boards first.

use super::evidence::{BEYOND_BACKTRACKING, Evidence, Hint};
use crate::grader::outcome::Outcome;
use crate::grader::verdict::Verdict;
use crate::sandbox::process::Exit;
use crate::{Board, Cell, Square};

/// Any search finishes a board of this side.
const TINY_SIDE: usize = 4;
/// An idea must hold on this many boards of this side.
const CONFIRMATIONS: usize = 5;
const SMALL_SIDE: usize = 8;

fn is_accepted(outcome: Option<Outcome>) -> bool {
    outcome.is_some_and(|outcome| !outcome.has_failed())
}

/// A slow matching is quick on a middle-sized board, and an endless loop is slow on a tiny one.
pub fn needs_a_matching(evidence: &Evidence) -> Option<Hint> {
    let largest = evidence.largest;
    if evidence.outcome.exit != Exit::TooSlow || largest < BEYOND_BACKTRACKING {
        return None;
    }
    let tiny = evidence.generated("random", TINY_SIDE, 0.7, 1)?;
    if evidence.try_on(&tiny)?.verdict() == Verdict::TimeLimit {
        return None;
    }
    let side = BEYOND_BACKTRACKING;
    let is_too_slow = |density: f64| {
        let board = evidence.generated("random", side, density, 1);
        let outcome = board.and_then(|board| evidence.try_on(&board));
        outcome.is_some_and(|outcome| outcome.exit == Exit::TooSlow)
    };
    // A search that stops at a full board is slow only where few cells are open.
    if ![0.7, 0.1].into_iter().any(is_too_slow) {
        return None;
    }
    let sentence = format!(
        "it is too slow even on {side}×{side}, and sides go up to {largest}. No backtracking can pass \
         at this size, but a matching can. docs/method.md teaches it, also for walls and rooks"
    );
    Some(Hint { sentence, lesson: Some(tiny) })
}

pub fn confuses_walls_and_holes(evidence: &Evidence) -> Option<Hint> {
    if treats_as(evidence, Cell::Wall, Cell::Hole) {
        Some(Hint::new(
            "your answer would be right if walls were holes; a wall stops an attack, \
             so it cuts a line in two (see Walls in docs/method.md)",
        ))
    } else if treats_as(evidence, Cell::Hole, Cell::Wall) {
        Some(Hint::new(
            "your answer would be right if holes were walls; pieces attack across a hole",
        ))
    } else {
        None
    }
}

/// Whether the program answers as if each cell of the kind `real` were of the kind `believed`.
fn treats_as(evidence: &Evidence, real: Cell, believed: Cell) -> bool {
    let as_believed =
        |board: &Board| changed(board, |_, cell| if cell == real { believed } else { cell });
    if evidence.outcome.verdict() != Verdict::WrongAnswer {
        return false;
    }
    let believed_boards: Vec<_> = evidence.input.boards.iter().map(as_believed).collect();
    if !evidence.has_counts_of(&believed_boards) {
        return false;
    }
    // One count may agree by chance, so we try more boards on which the difference matters.
    let side = SMALL_SIDE.min(evidence.largest);
    let boards = (1..100).filter_map(|seed| evidence.generated("random", side, 0.5, seed));
    let matters = |board: &Board| evidence.answer(board) != evidence.answer(&as_believed(board));
    for board in boards.filter(matters).take(CONFIRMATIONS) {
        let outcome = evidence.try_and_mark_as(&board, &as_believed(&board));
        if !is_accepted(outcome) {
            return false;
        }
    }
    true
}

/// The only open cell is the last, and the program is right when it is the first instead.
pub fn misses_the_last_cell(evidence: &Evidence) -> Option<Hint> {
    let [board] = &evidence.input.boards[..] else { return None };
    let first = Square { row: 0, column: 0 };
    let last = board.size().last_square();
    let is_only_last_open = first != last && board.open_squares().eq([last]);
    if evidence.outcome.verdict() != Verdict::WrongAnswer || !is_only_last_open || evidence.has_line
    {
        return None;
    }
    let closed = board.cell(first)?;
    let moved = changed(board, |square, cell| match cell {
        _ if square == first => Cell::Open,
        Cell::Open => closed,
        other => other,
    });
    let hint = "it is wrong when only the last cell is open, but right when only the first is; \
                a loop may stop one too early, or an array be one too short";
    is_accepted(evidence.try_on(&moved)).then(|| Hint::new(hint))
}

fn changed(board: &Board, new_cell: impl Fn(Square, Cell) -> Cell) -> Board {
    let cell = |square| new_cell(square, board.cell(square).unwrap_or(Cell::Hole));
    // Only a huge board can break a limit by gaining walls. It then stays as it is.
    Board::from_fn(board.rows(), board.columns(), cell).unwrap_or_else(|_| board.clone())
}
