//! The classic search, as a cross-check that shares nothing with the matching.
//!
//! It takes one square colour at a time, and goes line by line: place a piece on the line, go on,
//! undo; or skip the line. [`Pruning`] lists the branches that it may leave out.

use rustc_hash::FxHashMap;

use super::choices::{Choice, Choices};
use crate::board::{Board, Piece};

/// Boards up to this side are always searched to the end.
const ALWAYS_FINISHED: usize = 16;
/// The steps that a larger board gets: under a second. Looking at one cell is one step.
const BUDGET: u64 = 100_000_000;
const STEPS_FOR_A_LINE: u64 = 4;
const STEPS_FOR_THE_MEMO: u64 = 24;

/// The rules that cut the search short. None of them changes the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pruning {
    /// Skip a line only if it has no safe cell. A piece there costs the later lines one piece at
    /// most, so placing it is never worse.
    NoIdleLine,
    /// If a safe cell attacks nothing in the later lines, try no other: it costs them nothing.
    HarmlessCell,
    /// Stop when every remaining line has a piece. A line cannot hold two.
    AllLinesUsed,
    /// Stop when two cells of a line give different results. Each costs the later lines one piece
    /// at most, so there are only two possible results, and we have seen the better one.
    OneApart,
    /// Remember results. The later lines depend only on which of their crossing lines are taken.
    Memo,
}

use Pruning::*;
const ALL_RULES: [Pruning; 5] = [NoIdleLine, HarmlessCell, AllLinesUsed, OneApart, Memo];

/// The most pieces that fit, or `None` if the board is too much for this search.
pub fn most_pieces(board: &Board, piece: Piece) -> Option<usize> {
    search(board, piece, |rule| ALL_RULES.contains(&rule))
}

fn search(board: &Board, piece: Piece, uses: impl Fn(Pruning) -> bool) -> Option<usize> {
    let is_small = board.size().longest_side() <= ALWAYS_FINISHED;
    let mut budget = if is_small { u64::MAX } else { BUDGET };
    let mut total = 0;
    for &colour in piece.colours() {
        let choices = Choices::of(board, piece, colour)?;
        let mut search = Search {
            choices: &choices,
            is_taken: vec![false; choices.crossings],
            memo: vec![FxHashMap::default(); choices.lines.len()],
            uses: &uses,
            budget: &mut budget,
        };
        total += search.best_from(0, 0)?;
    }
    Some(total)
}

struct Search<'a, F> {
    choices: &'a Choices,
    /// For each crossing line, whether a piece stands on it.
    is_taken: Vec<bool>,
    /// For each line, the results so far, by the `taken_tracks` of [`Self::best_from`].
    memo: Vec<FxHashMap<u64, usize>>,
    uses: F,
    budget: &'a mut u64,
}

impl<F: Fn(Pruning) -> bool> Search<'_, F> {
    /// The most pieces that fit on `line` and the lines after it.
    ///
    /// `taken_tracks` has a bit for each taken crossing line that meets one of those lines.
    fn best_from(&mut self, line: usize, taken_tracks: u64) -> Option<usize> {
        if line == self.choices.lines.len() {
            return Some(0);
        }
        if !((self.uses)(Memo) && self.choices.tracks_fit_a_word) {
            return self.try_line(line, taken_tracks);
        }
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
        let (cells, lasting) = (&lines[line].cells, !lines[line].ending_tracks);
        self.spend(STEPS_FOR_A_LINE + cells.len() as u64)?;

        let mut best: Option<usize> = None;
        for cell in self.worth_trying(cells) {
            if self.is_taken[cell.crossing] {
                continue;
            }
            // Place, go on, undo.
            self.is_taken[cell.crossing] = true;
            let found = 1 + self.best_from(line + 1, (taken_tracks | cell.track_bit) & lasting)?;
            self.is_taken[cell.crossing] = false;

            let all_lines_used = (self.uses)(AllLinesUsed) && found == lines.len() - line;
            let one_apart = (self.uses)(OneApart) && best.is_some_and(|best| best != found);
            best = best.max(Some(found));
            if all_lines_used || one_apart {
                break;
            }
        }
        // Skip.
        if best.is_none() || !(self.uses)(NoIdleLine) {
            best = best.max(Some(self.best_from(line + 1, taken_tracks & lasting)?));
        }
        best
    }

    fn worth_trying<'c>(&self, cells: &'c [Choice]) -> &'c [Choice] {
        let is_harmless = |cell: &&Choice| cell.is_last && !self.is_taken[cell.crossing];
        match cells.iter().find(is_harmless) {
            Some(cell) if (self.uses)(HarmlessCell) => std::slice::from_ref(cell),
            _ => cells,
        }
    }

    fn spend(&mut self, steps: u64) -> Option<()> {
        *self.budget = self.budget.checked_sub(steps)?;
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::samples::{self, PIECES, drawn};

    #[test]
    fn no_mix_of_pruning_rules_changes_the_result() {
        for round in 0..300 {
            let board = samples::random(2 + round % 4, 2 + round % 5, round);
            for piece in PIECES {
                let unpruned = search(&board, piece, |_| false).unwrap();
                for mix in 1..1 << ALL_RULES.len() {
                    let pruned = search(&board, piece, |rule| mix >> rule as usize & 1 == 1);
                    assert_eq!(pruned, Some(unpruned), "rules {mix:05b}, {piece} on {board:?}");
                }
            }
        }
    }

    #[test]
    fn each_pruning_rule_shortens_the_search() {
        // The search asks about the memo once each time that it comes to a line.
        let visits = |only: Option<Pruning>| {
            let visits = std::cell::Cell::new(0);
            for round in 0..20 {
                search(&samples::random(6, 6, round), PIECES[round % 2], |rule| {
                    visits.set(visits.get() + usize::from(rule == Memo));
                    only == Some(rule)
                });
            }
            visits.get()
        };
        for rule in ALL_RULES {
            assert!(visits(Some(rule)) < visits(None), "{rule:?}");
        }
    }

    #[test]
    fn the_memo_does_not_confuse_tracks_that_have_no_bit() {
        // The first row's rook must stand in the last column, and tries the one before it first.
        for holes in (60..66).map(|width| "0".repeat(width)) {
            let board = drawn(&format!("{holes}11 {holes}10"));
            assert_eq!(search(&board, Piece::Rook, |rule| rule == Memo), Some(2), "{board:?}");
        }
    }

    #[test]
    fn the_search_starts_on_a_million_cells_and_a_thousand_lines_and_no_more() {
        let one_open_column = |rows, columns: usize| {
            let row = format!("1{}", "0".repeat(columns - 1));
            most_pieces(&drawn(&vec![row; rows].join(" ")), Piece::Rook)
        };
        assert_eq!(one_open_column(1000, 1000), Some(1));
        assert_eq!(one_open_column(1000, 1001), None);
        assert_eq!(one_open_column(1001, 1), None);
    }
}
