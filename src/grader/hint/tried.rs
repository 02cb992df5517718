//! The hints that one run cannot support. Each tries its idea on more boards first.

use super::evidence::{BEYOND_BACKTRACKING, Evidence, Hint, TIME_FOR_A_TRY};
use crate::cases::TestInput;
use crate::escape::escaped;
use crate::formats::problem::table::PROBLEMS;
use crate::grader::outcome::Outcome;
use crate::grader::trial::{Statement, Trial};
use crate::grader::verdict::Verdict;
use crate::languages::scan;
use crate::sandbox::process::Exit;
use crate::{Board, Cell, Piece, Rules, Square};

/// Any search finishes a board of this side.
const TINY_SIDE: usize = 4;
/// An idea must hold on this many boards of this side.
const CONFIRMATIONS: usize = 5;
const SMALL_SIDE: usize = 8;

/// A search of one colour at a time finishes boards of up to this side.
const BACKTRACKED_SIDE: usize = 12;

fn is_accepted(outcome: Option<Outcome>) -> bool {
    outcome.is_some_and(|outcome| !outcome.has_failed())
}

/// A program may open a file only if that is there. It then still reads its input, and prints.
pub fn uses_a_file(evidence: &Evidence) -> Option<Hint> {
    let name = escaped(scan::opened_file(evidence.trial.program)?);
    let output_on = |side| {
        let outcome = evidence.try_on(&evidence.generated("full", side, 1.0, 1)?)?;
        outcome.has_failed().then_some(outcome.printed.stdout)
    };
    let hint = format!(
        "it opens `{name}`; a judge gives the board on standard input, and reads standard output"
    );
    (output_on(2)? == output_on(3)?).then(|| Hint::on_any_board(hint))
}

/// A program for another problem misreads even the smallest input.
pub fn solves_another_problem(evidence: &Evidence) -> Option<Hint> {
    let has_failed_at_once = evidence.input.longest_side() <= 2 && !evidence.is_shrunk;
    let is_costly = matches!(evidence.outcome.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit);
    if !has_failed_at_once || is_costly {
        return None;
    }
    let is_solved = |name: &&str| {
        let Some(rules) = Rules::problem(name).filter(|rules| rules != evidence.rules()) else {
            return false;
        };
        let statement = Statement { rules: &rules, ..evidence.trial.statement };
        let trial = Trial { statement, ..evidence.trial };
        solves_small_boards(&Evidence { trial, ..*evidence })
    };
    let names = PROBLEMS.iter().map(|problem| problem.sites[0].name);
    let solved: Vec<_> = names.filter(is_solved).collect();
    let first = solved.first()?;
    let names = solved.join(" and of ");
    let mut hint = Hint::on_any_board(format!(
        "it is right on some small boards of {names}; was it written for another problem?"
    ));
    hint.flag = Some(format!("--problem {first} chooses that one"));
    Some(hint)
}

/// The boards go from nearly empty to full, so no program passes that ignores the cells.
fn solves_small_boards(evidence: &Evidence) -> bool {
    let is_right = |(seed, density)| {
        let board = evidence.generated("random", TINY_SIDE, density, seed);
        is_accepted(board.and_then(|board| evidence.try_on(&board)))
    };
    (1..).zip([0.1, 1.0, 0.2, 0.8, 0.3, 0.6, 0.15, 0.4]).all(is_right)
}

/// If it had split the colours already, one of them would take at least half of its time.
pub fn needs_two_colours(evidence: &Evidence) -> Option<Hint> {
    let Evidence { outcome, input, subtask, trial, .. } = evidence;
    let would_help = evidence.rules().piece() == Piece::Bishop
        && input.longest_side() <= BACKTRACKED_SIDE
        && subtask.side <= BACKTRACKED_SIDE;
    if outcome.exit != Exit::TooSlow || !would_help {
        return None;
    }
    let closed = if evidence.rules().generates(Cell::Hole) { Cell::Hole } else { Cell::Wall };
    for colour in 0..2 {
        let only_colour = |square: Square, cell| {
            if (square.row + square.column) % 2 == colour { cell } else { closed }
        };
        let boards = input.boards.iter().map(|board| changed(board, only_colour)).collect();
        let outcome = trial.within(trial.time / 4).run(&TestInput::new(boards, input.order));
        if !is_accepted(outcome.ok()) {
            return None;
        }
    }
    Some(Hint::new(
        "bishops on different colours never meet, so search the cells with an even \
         row+column and the others separately, and add the two answers",
    ))
}

/// A slow matching is quick on a middle-sized board, and an endless loop is slow on a tiny one.
pub fn needs_a_matching(evidence: &Evidence) -> Option<Hint> {
    let largest = evidence.subtask.side;
    // A formula or a greedy search is enough for full boards.
    let is_hard = largest >= BEYOND_BACKTRACKING && !evidence.subtask.is_full;
    if evidence.outcome.exit != Exit::TooSlow || !is_hard {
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
    let seconds = evidence.trial.time.min(TIME_FOR_A_TRY).as_secs_f64();
    let sentence = format!(
        "it needs over {seconds} s even on {side}×{side}, and sides go up to {largest}. \
         No backtracking can pass at this size, but a bipartite matching can"
    );
    Some(Hint { lesson: Some(tiny), ..Hint::new(sentence) })
}

pub fn confuses_walls_and_holes(evidence: &Evidence) -> Option<Hint> {
    if treats_as(evidence, Cell::Wall, Cell::Hole) {
        Some(Hint::new(
            "your answer would be right if walls were holes; a wall stops an attack, \
             so it cuts a line in two ",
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
    let side = SMALL_SIDE.min(evidence.subtask.side);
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
