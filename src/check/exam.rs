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
}

impl<R: Read, Context> Exam<R, Context> {
    pub fn new(output: R, readings: &[Reading]) -> Self {
        let attempt =
            |&reading| Attempt { cursor: Cursor::new(reading), fault: None, makes_sense: true };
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
        let (mut first, mut sensible) = (None, None);
        for attempt in &mut self.attempts {
            if !attempt.makes_sense && first.is_some() {
                continue;
            }
            let answer = attempt.cursor.read(&mut self.numbers, solution);
            let verdict = answer.as_ref().map_err(Clone::clone).and_then(|it| it.judge(solution));
            let answer = answer.ok();
            attempt.makes_sense &= answer.is_some();
            if let (Err(rejection), None) = (&verdict, &attempt.fault) {
                let too_few = answer.as_ref().and_then(|answer| answer.too_few(solution));
                attempt.fault = Some((rejection.clone(), Some(context(too_few))));
            }
            if attempt.makes_sense && sensible.is_none() {
                sensible = verdict.clone().err();
            }
            first.get_or_insert((verdict, answer.is_some_and(|answer| answer.is_laid_out)));
        }
        let Some((Err(rejection), is_laid_out)) = first else { return Ok(()) };
        let may_be_right = |attempt: &Attempt<Context>| {
            attempt.fault.is_none() && !(is_laid_out && attempt.cursor.reading == Reading::Counts)
        };
        if self.attempts.iter().any(may_be_right) {
            return Ok(());
        }
        Err(sensible.filter(|_| !is_laid_out).unwrap_or(rejection))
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
