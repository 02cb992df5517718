//! Judges a whole output, however its numbers are spread over lines.
//!
//! `2 1 1` may be three counts, or a count and one cell. Only the number of boards tells, and that
//! is known at the end. So the output is followed in each reading, side by side.

use std::io::Read;

use super::Rejection;
use super::cursor::{Cursor, Reading};
use super::numbers::Numbers;
use crate::board::Square;
use crate::solve::Solution;

/// The first is the one to believe if none makes sense of the whole output.
pub const ANY_READING: &[Reading] = &[Reading::ByLines, Reading::Counts, Reading::Placements];

/// `Context` is what the caller keeps about the board whose answer is at fault.
pub struct Exam<R, Context> {
    pub numbers: Numbers<R>,
    attempts: Vec<Attempt<Context>>,
}

/// The first thing that is wrong with an output. It has no context if it follows the last answer.
pub type Fault<Context> = (Rejection, Option<Context>);

struct Attempt<Context> {
    cursor: Cursor,
    fault: Option<Fault<Context>>,
    /// Whether every answer so far has the shape that this reading expects.
    makes_sense: bool,
    /// What is wrong with the last answer, and whether each of its pieces has a line of its own.
    rejection: Option<Rejection>,
    is_laid_out: bool,
}

impl<Context> Attempt<Context> {
    fn read(
        &mut self,
        numbers: &mut Numbers<impl Read>,
        solution: &Solution,
        context: impl Fn(Option<Vec<Square>>) -> Context,
    ) {
        let answer = self.cursor.read(numbers, solution);
        self.makes_sense &= answer.is_ok();
        self.is_laid_out = answer.as_ref().is_ok_and(|answer| answer.is_laid_out);
        self.rejection = match &answer {
            Ok(answer) => answer.judge(solution).err(),
            Err(unreadable) => Some(unreadable.clone()),
        };
        if let (Some(rejection), None) = (&self.rejection, &self.fault) {
            let too_few = answer.ok().and_then(|answer| answer.too_few(solution));
            self.fault = Some((rejection.clone(), Some(context(too_few))));
        }
    }
}

impl<R: Read, Context> Exam<R, Context> {
    pub fn new(output: R, readings: &[Reading]) -> Self {
        let attempt = |&reading| Attempt {
            cursor: Cursor::new(reading),
            fault: None,
            makes_sense: true,
            rejection: None,
            is_laid_out: false,
        };
        Self { numbers: Numbers::new(output), attempts: readings.iter().map(attempt).collect() }
    }

    /// Looks at the answer for the next board. `context` gets its pieces, if they are only too few.
    ///
    /// It fails if the first reading rejects it, and the end cannot show that another is right.
    /// Pieces that stand one on each line are not taken for the counts of later boards.
    pub fn answer(
        &mut self,
        solution: &Solution,
        context: impl Fn(Option<Vec<Square>>) -> Context,
    ) -> Result<(), Rejection> {
        for (index, attempt) in self.attempts.iter_mut().enumerate() {
            if index == 0 || attempt.makes_sense {
                attempt.read(&mut self.numbers, solution, &context);
            }
        }
        let first = &self.attempts[0];
        let Some(rejection) = &first.rejection else { return Ok(()) };
        let may_be_right = |other: &Attempt<Context>| {
            let takes_pieces_for_counts =
                first.is_laid_out && other.cursor.reading == Reading::Counts;
            other.fault.is_none() && !takes_pieces_for_counts
        };
        if self.attempts.iter().any(may_be_right) {
            Ok(())
        } else if first.is_laid_out {
            // The lines leave no doubt about what was meant.
            Err(rejection.clone())
        } else {
            // A reading that still makes sense names the fault best.
            let mut sensible = self.attempts.iter().filter(|attempt| attempt.makes_sense);
            Err(sensible.find_map(|it| it.rejection.as_ref()).unwrap_or(rejection).clone())
        }
    }

    /// Whether the output ends here in the first reading.
    pub fn is_at_end(&mut self) -> bool {
        self.attempts.first().is_some_and(|first| first.cursor.finish(&mut self.numbers).is_ok())
    }

    /// The verdict on the whole output.
    pub fn finish(&mut self) -> Result<(), Fault<Context>> {
        for attempt in self.attempts.iter_mut().filter(|attempt| attempt.makes_sense) {
            if let Err(rejection) = attempt.cursor.finish(&mut self.numbers) {
                attempt.makes_sense = false;
                attempt.fault.get_or_insert((rejection, None));
            }
        }
        if self.attempts.iter().any(|attempt| attempt.fault.is_none()) {
            return Ok(());
        }
        let believed = self.attempts.iter().position(|attempt| attempt.makes_sense).unwrap_or(0);
        self.attempts.swap_remove(believed).fault.map_or(Ok(()), Err)
    }
}
