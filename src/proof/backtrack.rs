//! The classic search, as a cross-check that shares nothing with the matching.
//!
//! Each square colour is searched alone, line by line along the piece's first direction:
//! place a piece on a cell of the line or skip the line, search the rest, undo.

use rustc_hash::FxHashMap;

use crate::board::{Board, Cell, Half, Piece};

/// Boards up to this side are always searched to the end.
const ALWAYS_FINISHED: usize = 16;
/// The steps that a larger board gets: a second or two.
const BUDGET: u64 = 600_000_000;
/// Steps are weighed by their time. Testing one cell of a line is 1.
const CELL_READ: u64 = 16;
const LINE_ENTERED: u64 = 3;
const MEMO_USED: u64 = 50;

/// The most pieces that fit, or `None` if the budget runs out first.
pub fn most_pieces(board: &Board, piece: Piece) -> Option<usize> {
    let small = board.rows().max(board.columns()) <= ALWAYS_FINISHED;
    let mut budget = if small { u64::MAX } else { BUDGET };
    budget = budget.checked_sub((board.rows() * board.columns()) as u64 * CELL_READ)?;
    let colours = (0..piece.colours().len()).map(|colour| Colour::new(board, piece, colour));
    colours.map(|colour| colour.search(&mut budget)).sum()
}

/// An open cell, as a choice for its line.
#[derive(Clone, Copy)]
struct Choice {
    /// The line that crosses it.
    crossing: u32,
    /// The track of that line, counted within this colour.
    track: u32,
}

impl Choice {
    /// Its bit in a set of taken tracks.
    fn bit(self) -> u64 {
        1u64.checked_shl(self.track).unwrap_or(0)
    }
}

/// The open cells of one colour.
struct Colour {
    lines: Vec<Vec<Choice>>,
    /// For each crossing line, the last of `lines` that it meets at an open cell.
    last_met: Vec<usize>,
}

/// A line that the search is in.
struct Frame {
    /// The tracks whose crossing line is taken and still matters: all that the rest depends on.
    taken: u64,
    /// The choices not yet tried.
    untried: std::ops::Range<usize>,
    placed: Option<Choice>,
    /// The most pieces found from this line on.
    best: Option<usize>,
}

impl Colour {
    fn new(board: &Board, piece: Piece, colour: usize) -> Self {
        let (rows, columns) = (board.rows(), board.columns());
        let [along, across] = Half::BOTH.map(|half| piece.direction(half));
        let (mut lines, mut last_met) = (Vec::new(), Vec::new());
        let mut crossings = vec![None; rows + columns];
        for track in (colour..rows + columns).step_by(piece.colours().len()) {
            let mut line = Vec::new();
            for square in along.squares(track, board.size()) {
                let track = across.track(square, board.size()) / piece.colours().len();
                match board.cell(square) {
                    Some(Cell::Open) => {
                        let crossing = *crossings[track].get_or_insert_with(|| {
                            last_met.push(0);
                            last_met.len() - 1
                        });
                        last_met[crossing] = lines.len();
                        let (crossing, track) = (crossing as u32, track as u32);
                        line.push(Choice { crossing, track });
                    }
                    Some(Cell::Wall) => {
                        crossings[track] = None;
                        lines.extend((!line.is_empty()).then(|| std::mem::take(&mut line)));
                    }
                    _ => {}
                }
            }
            lines.extend((!line.is_empty()).then_some(line));
        }
        Self { lines, last_met }
    }

    fn search(&self, budget: &mut u64) -> Option<usize> {
        let memo_fits = self.lines.iter().flatten().all(|choice| choice.bit() != 0);
        let mut memo = vec![FxHashMap::default(); if memo_fits { self.lines.len() } else { 0 }];
        let ending: Vec<u64> = (0..self.lines.len()).map(|line| self.ending_at(line)).collect();
        let mut is_taken = vec![false; self.last_met.len()];
        let mut stack: Vec<Frame> = Vec::new();
        let mut taken = 0;
        loop {
            // Enter the next line, unless the best for the rest is known.
            let line = stack.len();
            let mut rest = memo.get(line).and_then(|memo| memo.get(&taken).copied());
            if line == self.lines.len() {
                rest = Some(0);
            } else if rest.is_none() {
                *budget = budget.checked_sub(self.lines[line].len() as u64)?;
                stack.push(self.enter(line, taken, &is_taken));
            }
            *budget = budget.checked_sub(if memo_fits { MEMO_USED } else { LINE_ENTERED })?;

            // Back up to a line that has something left to try, and try it.
            loop {
                let Some(line) = stack.len().checked_sub(1) else {
                    return rest;
                };
                let frame = &mut stack[line];
                if let Some(rest) = rest {
                    frame.undo(rest, self.lines.len() - line, &mut is_taken);
                }
                let choices = frame.untried.by_ref().map(|index| self.lines[line][index]);
                frame.placed = { choices }.find(|choice| !is_taken[choice.crossing as usize]);
                if let Some(choice) = frame.placed {
                    is_taken[choice.crossing as usize] = true;
                }
                // A line is skipped only if it has no free cell: a piece there displaces one at most.
                let (None, Some(best)) = (frame.placed, frame.best) else {
                    taken = (frame.taken | frame.placed.map_or(0, Choice::bit)) & !ending[line];
                    break;
                };
                if let Some(memo) = memo.get_mut(line) {
                    memo.insert(frame.taken, best);
                }
                rest = Some(best);
                stack.pop();
            }
        }
    }

    /// The tracks whose crossing line meets no line after this one.
    fn ending_at(&self, line: usize) -> u64 {
        let ending = self.lines[line].iter().filter(|choice| self.ends_at(line, choice));
        ending.fold(0, |tracks, choice| tracks | choice.bit())
    }

    fn ends_at(&self, line: usize, choice: &Choice) -> bool {
        self.last_met[choice.crossing as usize] == line
    }

    fn enter(&self, line: usize, taken: u64, is_taken: &[bool]) -> Frame {
        let choices = &self.lines[line];
        // A free cell that attacks nothing further on is as good as any other.
        let harmless =
            |choice: &Choice| !is_taken[choice.crossing as usize] && self.ends_at(line, choice);
        Frame {
            taken,
            untried: choices.iter().position(harmless).map_or(0..choices.len(), |at| at..at + 1),
            placed: None,
            best: None,
        }
    }
}

impl Frame {
    /// Takes the piece back, given the best for the lines after it.
    fn undo(&mut self, rest: usize, lines_left: usize, is_taken: &mut [bool]) {
        let found = rest + usize::from(self.placed.is_some());
        if let Some(choice) = self.placed {
            is_taken[choice.crossing as usize] = false;
        }
        // One choice costs the rest one piece at most, so of two results the greater is the best.
        if found == lines_left || self.best.is_some_and(|best| best != found) {
            self.untried = 0..0;
        }
        self.best = self.best.max(Some(found));
    }
}
