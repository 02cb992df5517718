//! What a rule for a hint is given, and what it gives.

use std::time::Duration;

use crate::cases::TestInput;
use crate::grader::outcome::Outcome;
use crate::grader::subtask::Subtask;
use crate::grader::trial::Trial;
use crate::{Board, Recipe, Rules, solve};

/// On a board of this side a matching needs no time, and backtracking does not finish.
pub const BEYOND_BACKTRACKING: usize = 30;
/// The most time for each further run.
pub const TIME_FOR_A_TRY: Duration = Duration::from_secs(2);

/// What we know about a failure, and the means to learn more.
pub struct Evidence<'a> {
    pub outcome: &'a Outcome,
    pub input: &'a TestInput,
    pub trial: Trial<'a>,
    /// The inputs that it has yet to master: the easiest subtask that it has lost, or else all.
    pub subtask: Subtask,
    /// Whether shrinking has made this input from a larger one.
    pub is_shrunk: bool,
    /// Whether the report shows the faulty line.
    pub has_line: bool,
}

pub struct Hint {
    pub sentence: String,
    /// The flag with which the person who runs `bishops` may put it right.
    pub flag: Option<String>,
    /// Whether the cause has nothing to do with the board, so that showing one would not help.
    pub is_on_any_board: bool,
    /// A board on which `explain` shows the method, where the failure has none that is small.
    pub lesson: Option<Board>,
}

impl Hint {
    pub fn new(sentence: impl Into<String>) -> Self {
        Self { sentence: sentence.into(), flag: None, is_on_any_board: false, lesson: None }
    }

    pub fn on_any_board(sentence: impl Into<String>) -> Self {
        Self { is_on_any_board: true, ..Self::new(sentence) }
    }
}

impl Evidence<'_> {
    /// Whether the program has printed the right count for each of these boards.
    pub fn has_counts_of(&self, boards: &[Board]) -> bool {
        let counts = boards.iter().map(|board| self.answer(board)).collect();
        self.outcome.printed.counts == Some(counts)
    }

    pub fn rules(&self) -> &Rules {
        self.trial.statement.rules
    }

    pub fn answer(&self, board: &Board) -> usize {
        solve(board, self.rules().piece()).count()
    }

    pub fn generated(&self, family: &str, side: usize, density: f64, seed: u64) -> Option<Board> {
        Recipe::new(self.rules(), family, [side; 2], Some(density), seed).ok()?.board().ok()
    }

    /// Runs the program on one more board. `None` if it could not be run.
    pub fn try_on(&self, board: &Board) -> Option<Outcome> {
        self.try_and_mark_as(board, board)
    }

    /// The same, but the output is marked as if the board had been `meant`.
    pub fn try_and_mark_as(&self, board: &Board, meant: &Board) -> Option<Outcome> {
        let text = TestInput::of_one(board).text(self.rules()).ok()?;
        let stored_text = Some(String::from_utf8(text).ok()?);
        let input = TestInput { stored_text, ..TestInput::of_one(meant) };
        self.trial.within(TIME_FOR_A_TRY).run(&input).ok()
    }
}
