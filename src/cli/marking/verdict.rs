//! The one verdict of `check`, `judge` and `stress`.

use crate::{Rejection, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    #[default]
    Accepted,
    WrongAnswer,
    Unreadable,
    Crash,
    TimeOut,
    Memory,
    Flood,
    CompileError,
    /// The program is not to blame: the judge's own files or arguments are broken.
    JuryFault,
}

/// A verdict other than `Accepted`, with what a report says about it.
#[derive(Clone, Default)]
pub struct Failure {
    pub verdict: Verdict,
    pub sentence: String,
    /// The index of the board whose answer is wrong, if one is.
    pub board: Option<usize>,
    /// The program's own pieces, if they are legal but too few, and how to fit one more.
    pub placement: Option<Vec<Square>>,
    pub advice: Option<String>,
    /// The likely cause, where this one run shows it.
    pub hint: Option<String>,
    /// Whether a time-out was spent asleep.
    pub only_waited: bool,
    /// Whether the output has more than a count for each board.
    pub has_pieces: bool,
    /// Some lines of stdout and of stderr, ready to show.
    pub stdout: Vec<String>,
    pub stderr: Vec<String>,
}

impl Verdict {
    /// As a judge says it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong answer",
            Self::Unreadable => "unreadable output",
            Self::Crash => "crash",
            Self::TimeOut => "time limit",
            Self::Memory => "memory limit",
            Self::Flood => "output limit",
            Self::CompileError => "compile error",
            Self::JuryFault => "error",
        }
    }

    pub fn because(self, sentence: impl Into<String>) -> Failure {
        Failure { verdict: self, sentence: sentence.into(), ..Failure::default() }
    }
}

impl From<Rejection> for Failure {
    fn from(rejection: Rejection) -> Self {
        match rejection {
            Rejection::Wrong(sentence) => Verdict::WrongAnswer.because(sentence),
            Rejection::Unreadable(sentence) => Verdict::Unreadable.because(sentence),
        }
    }
}
