//! Marks an output against the boards of its input, and keeps what a report needs.

pub mod moves;
pub mod protocol;
mod verdict;

use std::io::Read;

use crate::check::cursor::Reading;
use crate::check::exam::{ANY_READING, Exam};
use crate::{Solution, Square};
use anyhow::bail;
use moves::Moves;
pub use verdict::{Failure, Verdict};

/// The plain engine's graph takes about 60 bytes a cell. Every judge's boards are smaller.
const MOST_CELLS_FOR_MOVES: usize = 1_000_000;

/// What an output must have for each board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asked {
    Count,
    /// A count, with or without its pieces.
    Either,
    Placement,
}

pub struct Marking<R> {
    /// It keeps the index of the board at fault, and the pieces there if they are only too few.
    exam: Exam<R, Failure>,
    boards: usize,
}

impl Asked {
    /// With or without `--placement`.
    pub fn with(placement: bool) -> Self {
        if placement { Self::Placement } else { Self::Either }
    }
}

impl<R: Read> Marking<R> {
    pub fn new(output: R, asked: Asked) -> Self {
        let readings = match asked {
            Asked::Count => &[Reading::Counts],
            Asked::Either => ANY_READING,
            Asked::Placement => &[Reading::Placements],
        };
        Self { exam: Exam::new(output, readings), boards: 0 }
    }

    pub fn add(&mut self, solution: &Solution) {
        let (index, &Solution { board, piece, .. }) = (self.boards, solution);
        let context = |too_few: Option<Vec<Square>>| {
            let placement = too_few.filter(|_| board.size().area() <= MOST_CELLS_FOR_MOVES);
            let moves = placement.as_ref().and_then(|it| Moves::to_fit_one_more(board, piece, it));
            let advice = moves.map(|moves| format!("to fit one more: {moves}"));
            Failure { board: Some(index), placement, advice, ..Failure::default() }
        };
        // Only the verdict on the whole output counts.
        let _ = self.exam.answer(solution, context);
        self.boards += 1;
    }

    /// The first thing that is wrong with the output.
    pub fn finish(mut self) -> Option<Failure> {
        let (rejection, context) = self.exam.finish().err()?;
        if let Some(cause) = self.exam.numbers.io_error() {
            return Some(Verdict::JuryFault.because(cause));
        }
        let (Failure { verdict, mut sentence, .. }, context) =
            (rejection.into(), context.unwrap_or_default());
        if let Some(index) = context.board.filter(|_| self.boards > 1) {
            sentence = format!("on board {}, {sentence}", index + 1);
        }
        Some(Failure { verdict, sentence, ..context })
    }

    /// The same, for a stored answer with this `name`.
    pub fn finish_for_jury(self, name: &str) -> anyhow::Result<()> {
        let Some(Failure { verdict, sentence, .. }) = self.finish() else { return Ok(()) };
        let fault =
            if verdict == Verdict::WrongAnswer { "is not optimal" } else { "cannot be read" };
        bail!("the jury's {name} {fault}: {sentence}")
    }
}
