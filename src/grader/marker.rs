//! Gives an output its verdict, with all that a report says about it.

use std::io::Read;

use anyhow::bail;

use super::verdict::Verdict;
use crate::check::checker::{ANY_READING, Checker};
use crate::check::cursor::{Reading, Spelling};
use crate::check::moves::Moves;
use crate::{Piece, Rejection, Solution, Square};

/// What an output must have for each board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asked {
    Count,
    /// A count, with or without its pieces.
    Either,
    Placement,
}

/// A verdict, with its reasons.
#[derive(Clone)]
pub struct Judgement {
    pub verdict: Verdict,
    pub sentence: String,
    /// The index of the board whose answer is at fault, if one is.
    pub board_index: Option<usize>,
    pub too_few: Option<TooFewPieces>,
}

/// A legal placement that is not the largest.
#[derive(Clone)]
pub struct TooFewPieces {
    pub placement: Vec<Square>,
    pub to_fit_one_more: Moves,
}

impl Judgement {
    pub fn new(verdict: Verdict, sentence: impl Into<String>) -> Self {
        Self { verdict, sentence: sentence.into(), board_index: None, too_few: None }
    }

    /// A line that says how to fit one more piece, if the pieces are only too few.
    pub fn advice(&self) -> Option<String> {
        Some(format!("to fit one more: {}", self.too_few.as_ref()?.to_fit_one_more))
    }
}

impl From<Rejection> for Judgement {
    fn from(rejection: Rejection) -> Self {
        match rejection {
            Rejection::Wrong(sentence) => Self::new(Verdict::WrongAnswer, sentence),
            Rejection::Unreadable(sentence) => Self::new(Verdict::Unreadable, sentence),
            Rejection::Io(cause) => Self::new(Verdict::JuryFault, cause),
        }
    }
}

/// Marks one output. Give it the solution of each board in turn, and then finish it.
pub struct Marker<R> {
    checker: Checker<R>,
    piece: Piece,
}

impl<R: Read> Marker<R> {
    pub fn new(output: R, asked: Asked, piece: Piece) -> Self {
        let readings = match asked {
            Asked::Count => &[Reading::Counts],
            Asked::Either => ANY_READING,
            Asked::Placement => &[Reading::Placements],
        };
        Self { checker: Checker::new(output, readings, Spelling::Usual), piece }
    }

    /// A marker for a stored answer, which may be written in any way.
    pub fn for_jury(answer: R, piece: Piece) -> Self {
        Self { checker: Checker::new(answer, ANY_READING, Spelling::Any), piece }
    }

    pub fn add(&mut self, solution: &Solution) {
        self.checker.add(solution);
    }

    pub fn finish(mut self) -> Judgement {
        let Some(first) = self.checker.first_rejection() else {
            return Judgement::new(Verdict::Accepted, Verdict::Accepted.name());
        };
        let mut judgement = Judgement::from(first.rejection);
        judgement.board_index = first.board_index;
        if self.checker.boards > 1
            && let Some(index) = first.board_index
        {
            judgement.sentence = format!("on board {}, {}", index + 1, judgement.sentence);
        }
        if let Some(kept) = first.too_few
            && let Some(moves) = Moves::to_fit_one_more(&kept.board, self.piece, &kept.placement)
        {
            judgement.too_few =
                Some(TooFewPieces { placement: kept.placement, to_fit_one_more: moves });
        }
        judgement
    }

    /// The same for a stored answer with this `name`. Any rejection there is an error.
    pub fn finish_for_jury(self, name: &str) -> anyhow::Result<()> {
        let Judgement { verdict, sentence, .. } = self.finish();
        match verdict {
            Verdict::Accepted => Ok(()),
            Verdict::WrongAnswer => bail!("the jury's {name} is not optimal: {sentence}"),
            _ => bail!("the jury's {name} cannot be read: {sentence}"),
        }
    }
}
