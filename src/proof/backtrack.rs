//! The classic search, as a cross-check that shares nothing with the matching.
//!
//! It takes one square colour at a time, and goes line by line: place a piece on the line, go on,
//! undo; or skip the line. Five rules leave out branches, and none of them changes the result.
//! Rules 3 and 4 rest on one fact: a piece costs the later lines one piece at most, because it
//! takes only one crossing line from them.

use rustc_hash::FxHashMap;

use super::choices::{Choice, Choices};
use crate::board::{Board, Piece};

/// Boards up to this side are always searched to the end.
const ALWAYS_FINISHED: usize = 16;
/// The steps that a larger board gets: under a second. Looking at one cell is one step.
const BUDGET: u64 = 100_000_000;
const STEPS_FOR_A_LINE: u64 = 4;
const STEPS_FOR_THE_MEMO: u64 = 24;

/// Why the search has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GaveUp {
    /// It did not start.
    BoardTooLarge,
    BudgetSpent,
}

/// The most pieces that fit.
pub fn most_pieces(board: &Board, piece: Piece) -> Result<usize, GaveUp> {
    let mut choices_by_colour = Vec::new();
    for &colour in piece.colours() {
        choices_by_colour.push(Choices::of(board, piece, colour).ok_or(GaveUp::BoardTooLarge)?);
    }
    let is_small = board.size().longest_side() <= ALWAYS_FINISHED;
    let mut budget = if is_small { u64::MAX } else { BUDGET };
    let mut total = 0;
    for choices in &choices_by_colour {
        let mut search = ColourSearch {
            choices,
            is_taken: vec![false; choices.crossings],
            memo: vec![FxHashMap::default(); choices.lines.len()],
            budget: &mut budget,
        };
        total += search.best_from(0, 0).ok_or(GaveUp::BudgetSpent)?;
    }
    Ok(total)
}

/// The search of one colour. Its methods return `None` once the budget is spent.
struct ColourSearch<'a> {
    choices: &'a Choices,
    /// For each crossing line, whether a piece stands on it.
    is_taken: Vec<bool>,
    /// For each line, the results so far, by the `taken_tracks` of [`Self::best_from`].
    memo: Vec<FxHashMap<u64, usize>>,
    budget: &'a mut u64,
}

impl ColourSearch<'_> {
    /// The most pieces that fit on `line` and the lines after it.
    ///
    /// `taken_tracks` has a bit for each taken crossing line that meets one of those lines.
    fn best_from(&mut self, line: usize, taken_tracks: u64) -> Option<usize> {
        if line == self.choices.lines.len() {
            return Some(0);
        }
        if !self.choices.tracks_fit_a_word {
            return self.try_line(line, taken_tracks);
        }
        // Rule 1: remember results. They depend only on which crossing lines are taken.
        self.spend(STEPS_FOR_THE_MEMO)?;
        if let Some(&best) = self.memo[line].get(&taken_tracks) {
            return Some(best);
        }
        let best = self.try_line(line, taken_tracks)?;
        self.memo[line].insert(taken_tracks, best);
        Some(best)
    }

    fn try_line(&mut self, line: usize, taken_tracks: u64) -> Option<usize> {
        let lines = &self.choices.lines;
        let cells = &lines[line].cells;
        let lasting_tracks = !lines[line].ending_tracks;
        self.spend(STEPS_FOR_A_LINE + cells.len() as u64)?;

        let mut best: Option<usize> = None;
        for cell in self.worth_trying(cells) {
            if self.is_taken[cell.crossing] {
                continue;
            }
            // Place, go on, undo.
            self.is_taken[cell.crossing] = true;
            let taken_later = (taken_tracks | cell.track_bit) & lasting_tracks;
            let found = 1 + self.best_from(line + 1, taken_later)?;
            self.is_taken[cell.crossing] = false;

            // Rule 2: stop when every remaining line has a piece. A line cannot hold two.
            let are_all_lines_used = found == lines.len() - line;
            // Rule 3: the cells of a line give only two possible results. Stop when we have seen both.
            let has_seen_both = best.is_some_and(|best| best != found);
            best = best.max(Some(found));
            if are_all_lines_used || has_seen_both {
                break;
            }
        }
        // Rule 4: skip a line only if it has no safe cell. Placing a piece is never worse.
        best.or_else(|| self.best_from(line + 1, taken_tracks & lasting_tracks))
    }

    /// Rule 5: if a safe cell attacks nothing in the later lines, try no other cell.
    fn worth_trying<'c>(&self, cells: &'c [Choice]) -> &'c [Choice] {
        let is_harmless = |cell: &&Choice| cell.is_last && !self.is_taken[cell.crossing];
        cells.iter().find(is_harmless).map_or(cells, std::slice::from_ref)
    }

    fn spend(&mut self, steps: u64) -> Option<()> {
        *self.budget = self.budget.checked_sub(steps)?;
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Square;
    use crate::board::samples::{self, PIECES, drawn};
    use crate::proof::certificate::check_placement;

    /// Tries every subset of the `open` squares, with no rule at all.
    fn by_every_subset(
        board: &Board,
        piece: Piece,
        open: &[Square],
        placed: &mut Vec<Square>,
    ) -> usize {
        let Some((&square, rest)) = open.split_first() else { return placed.len() };
        let mut best = by_every_subset(board, piece, rest, placed);
        placed.push(square);
        if check_placement(board, piece, placed).is_ok() {
            best = best.max(by_every_subset(board, piece, rest, placed));
        }
        placed.pop();
        best
    }

    #[test]
    fn the_rules_do_not_change_the_result() {
        for round in 0..600 {
            let board = samples::random(2 + round % 4, 2 + round % 5, round);
            let open: Vec<_> = board.open_squares().collect();
            for piece in PIECES {
                let most = by_every_subset(&board, piece, &open, &mut Vec::new());
                assert_eq!(most_pieces(&board, piece), Ok(most), "{piece} on {board:?}");
            }
        }
    }

    #[test]
    fn the_memo_does_not_confuse_tracks_that_have_no_bit() {
        // The first row's rook must stand in the last column, and tries the one before it first.
        for holes in (60..66).map(|width| "0".repeat(width)) {
            let board = drawn(&format!("{holes}011 {holes}010 {holes}101"));
            assert_eq!(most_pieces(&board, Piece::Rook), Ok(3), "{board:?}");
        }
    }

    #[test]
    fn the_search_starts_on_a_million_cells_and_a_thousand_lines_and_no_more() {
        let one_open_column = |rows, columns: usize| {
            let row = format!("1{}", "0".repeat(columns - 1));
            most_pieces(&drawn(&vec![row; rows].join(" ")), Piece::Rook)
        };
        assert_eq!(one_open_column(1000, 1000), Ok(1));
        assert_eq!(one_open_column(1000, 1001), Err(GaveUp::BoardTooLarge));
        assert_eq!(one_open_column(1001, 1), Err(GaveUp::BoardTooLarge));
    }
}
