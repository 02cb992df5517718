//! Judges a whole output, however its numbers are spread over lines.
//!
//! `2 1 1` may be three counts, or a count and one cell. Only the number of boards tells, and that
//! is known at the end. So the output is followed in each reading, side by side.

use std::io::Read;

use super::answer::{Cursor, Reading, Rejection, Shortfall};
use super::numbers::Numbers;
use crate::solve::Solution;

pub struct Exam<R> {
    numbers: Numbers<R>,
    /// The first is the one to believe if none makes sense of the whole output.
    attempts: Vec<Attempt>,
    boards: usize,
}

/// The first thing that is wrong with an output.
#[derive(Clone)]
pub struct Fault {
    pub rejection: Rejection,
    /// The index of the board whose answer it is in.
    pub board: Option<usize>,
    pub shortfall: Option<Shortfall>,
}

struct Attempt {
    cursor: Cursor,
    fault: Option<Fault>,
    /// Whether every answer so far has the shape that this reading expects.
    makes_sense: bool,
}

impl<R: Read> Exam<R> {
    pub fn new(output: R, needs_placement: bool) -> Self {
        let readings = match needs_placement {
            true => &[Reading::Placements][..],
            false => &[Reading::ByLines, Reading::Counts, Reading::Placements],
        };
        let attempt =
            |&reading| Attempt { cursor: Cursor::new(reading), fault: None, makes_sense: true };
        Self {
            numbers: Numbers::new(output),
            attempts: readings.iter().map(attempt).collect(),
            boards: 0,
        }
    }

    /// Looks at the answer for the next board.
    pub fn answer(&mut self, solution: &Solution) {
        let board = Some(self.boards);
        self.boards += 1;
        for attempt in self.attempts.iter_mut().filter(|attempt| attempt.makes_sense) {
            match attempt.cursor.read(&mut self.numbers, solution) {
                Err(rejection) => attempt.fail(Fault { rejection, board, shortfall: None }),
                Ok(answer) if attempt.fault.is_none() => {
                    let fault = |rejection| Fault {
                        rejection,
                        board,
                        shortfall: answer.shortfall(solution),
                    };
                    attempt.fault = answer.judge(solution).err().map(fault);
                }
                Ok(_) => {}
            }
        }
    }

    pub fn finish(mut self) -> Result<(), Fault> {
        for attempt in self.attempts.iter_mut().filter(|attempt| attempt.makes_sense) {
            if let Err(rejection) = attempt.cursor.finish(&mut self.numbers) {
                attempt.fail(Fault { rejection, board: None, shortfall: None });
            }
        }
        if self.attempts.iter().any(|attempt| attempt.fault.is_none()) {
            return Ok(());
        }
        let believed = self.attempts.iter().position(|attempt| attempt.makes_sense).unwrap_or(0);
        let Some(mut fault) = self.attempts.swap_remove(believed).fault else { return Ok(()) };
        if let Some(index) = fault.board.filter(|_| self.boards > 1) {
            fault.rejection = fault.rejection.on_board(index + 1);
        }
        Err(fault)
    }
}

impl Attempt {
    /// Notes that the output has the wrong shape. An earlier fault stays the first.
    fn fail(&mut self, fault: Fault) {
        self.makes_sense = false;
        self.fault.get_or_insert(fault);
    }
}

impl Fault {
    /// A line that says how to fit one more piece, if the placement is legal but too small.
    pub fn hint(&self) -> Option<String> {
        Some(format!("to fit one more: {}", self.shortfall.as_ref()?.hint.as_ref()?))
    }
}
