//! How one run of a program went.

use crate::cli::marking::{Mistake, Verdict};
use crate::cli::platform::Usage;

#[derive(Clone, Default)]
pub struct Outcome {
    pub usage: Usage,
    /// Whether the output has more than a count for each board.
    pub has_pieces: bool,
    pub failure: Option<Failure>,
}

#[derive(Clone)]
pub struct Failure {
    pub cause: Cause,
    /// One line for the user.
    pub sentence: String,
    pub printed: Printed,
}

#[derive(Clone)]
pub enum Cause {
    TooSlow,
    TooLongAsleep,
    TooMuchMemory,
    TooMuchOutput,
    Crash {
        /// `None` if a signal has ended it.
        exit_status: Option<i32>,
    },
    NoOutput,
    /// The output has only numbers, but more than were asked for.
    ExtraNumbers {
        numbers: usize,
        /// Whether they are a right answer with its pieces.
        are_pieces: bool,
    },
    /// Anything else that is wrong with the output.
    Mistake(Mistake),
}

/// What a failed program has printed.
#[derive(Clone, Default)]
pub struct Printed {
    /// Some lines of each stream, ready to show.
    pub stdout: Vec<String>,
    pub stderr: Vec<String>,
    /// Whether stdout has more than a count for each board.
    pub has_pieces: bool,
    /// The counts, if stdout has one for each board and nothing else.
    pub counts: Option<Vec<usize>>,
}

impl Outcome {
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, Failure::verdict)
    }
}

impl Failure {
    pub fn new(cause: Cause, sentence: impl Into<String>) -> Self {
        Self { cause, sentence: sentence.into(), printed: Printed::default() }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.cause {
            Cause::TooSlow | Cause::TooLongAsleep => Verdict::TimeLimit,
            Cause::TooMuchMemory => Verdict::MemoryLimit,
            Cause::TooMuchOutput => Verdict::OutputLimit,
            Cause::Crash { .. } => Verdict::Crash,
            Cause::NoOutput | Cause::ExtraNumbers { .. } => Verdict::Unreadable,
            Cause::Mistake(mistake) => mistake.verdict,
        }
    }

    pub fn mistake(&self) -> Option<&Mistake> {
        match &self.cause {
            Cause::Mistake(mistake) => Some(mistake),
            _ => None,
        }
    }
}
