//! Marks an output against the boards of its input, and keeps what a report needs.

pub mod moves;
pub mod protocol;

use std::io::Read;

use crate::check::cursor::{Cursor, Reading};
use crate::check::exam::{ANY_READING, Exam};
use crate::check::numbers::Numbers;
use crate::{Board, Piece, Rejection, Solution, Square};
use moves::Moves;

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
    exam: Exam<R, (usize, Option<TooFew>)>,
    boards: usize,
}

/// The first thing that is wrong with an output.
pub struct Mistake {
    pub is_unreadable: bool,
    /// Whether the system could not give us the output. That is not its writer's fault.
    pub is_io: bool,
    pub sentence: String,
    /// The index of the board whose answer it is in.
    pub board: Option<usize>,
    pub too_few: Option<TooFew>,
}

/// A legal placement that is too small.
pub struct TooFew {
    board: Board,
    piece: Piece,
    pub placement: Vec<Square>,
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
        let context = |placement: Option<Vec<Square>>| {
            let placement = placement.filter(|_| board.size().area() <= MOST_CELLS_FOR_MOVES);
            (index, placement.map(|placement| TooFew { board: board.clone(), piece, placement }))
        };
        // Only the verdict on the whole output counts.
        let _ = self.exam.answer(solution, context);
        self.boards += 1;
    }

    pub fn finish(mut self) -> Option<Mistake> {
        let (rejection, context) = self.exam.finish().err()?;
        let mut mistake = Mistake::from(rejection);
        if let Some(cause) = self.exam.numbers.io_error() {
            (mistake.is_io, mistake.sentence) = (true, cause.to_owned());
        } else if let Some((index, too_few)) = context {
            (mistake.board, mistake.too_few) = (Some(index), too_few);
            if self.boards > 1 {
                mistake.sentence = format!("on board {}, {}", index + 1, mistake.sentence);
            }
        }
        Some(mistake)
    }
}

impl From<Rejection> for Mistake {
    fn from(rejection: Rejection) -> Self {
        let is_unreadable = matches!(rejection, Rejection::Unreadable(_));
        let (Rejection::Wrong(sentence) | Rejection::Unreadable(sentence)) = rejection;
        Self { is_unreadable, is_io: false, sentence, board: None, too_few: None }
    }
}

impl TooFew {
    /// A line that says how to fit one more piece.
    pub fn advice(&self) -> Option<String> {
        let moves = Moves::to_fit_one_more(&self.board, self.piece, &self.placement)?;
        Some(format!("to fit one more: {moves}"))
    }
}

/// Reads a whole output that is a legal placement of any size, and sorts it.
pub fn read_placement(output: impl Read, solution: &Solution) -> Result<Vec<Square>, Rejection> {
    let (mut numbers, mut cursor) = (Numbers::new(output), Cursor::new(Reading::Placements));
    let placement = cursor.read(&mut numbers, solution)?.placement(solution)?;
    cursor.finish(&mut numbers)?;
    Ok(placement)
}
