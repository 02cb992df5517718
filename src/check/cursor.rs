//! Takes one answer after another from the numbers of an output.

use std::io::Read;

use super::answer::Answer;
use super::numbers::Numbers;
use super::rejection::Rejection;
use crate::board::counted;
use crate::solver::Solution;

/// A count far above the answer must not make us read, and keep, a flood of pairs.
const MOST_SKIPPED: usize = 1000;

/// A way to tell whether pairs follow a count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    /// They follow, unless the next number is alone on its line.
    ByLines,
    /// They never follow.
    Counts,
    /// They always follow.
    Placements,
}

/// How a count may be written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    /// Judges refuse a contestant's `+7`, `07` and `-0`.
    Usual,
    /// Files that users have stored may have those.
    Any,
}

/// A place in an output.
pub struct Cursor {
    pub reading: Reading,
    spelling: Spelling,
    /// The index of the next number.
    position: usize,
}

impl Cursor {
    pub fn new(reading: Reading, spelling: Spelling) -> Self {
        Self { reading, spelling, position: 0 }
    }

    /// Reads a count, and the pairs that follow it.
    pub fn read(
        &mut self,
        numbers: &mut Numbers<impl Read>,
        solution: &Solution,
    ) -> Result<Answer, Rejection> {
        let is_count_alone = numbers.words_on_line_of(self.position) == 1;
        if self.spelling == Spelling::Usual && !numbers.is_usual(self.position) {
            return Err(self.unexpected(numbers, "a count with no `+` and no leading zero"));
        }
        let count = self.take(numbers, "a count")?;
        let mut answer = self.read_pairs(numbers, count, solution)?;
        answer.has_line_for_each_pair &= is_count_alone;
        Ok(answer)
    }

    /// Reads what follows a count.
    pub fn read_pairs(
        &mut self,
        numbers: &mut Numbers<impl Read>,
        count: i64,
        solution: &Solution,
    ) -> Result<Answer, Rejection> {
        let mut answer = Answer { count, pairs: Vec::new(), has_line_for_each_pair: true };
        while self.has_pair_next(numbers, &answer) {
            if answer.pairs.len() as i64 >= count {
                return Err(self.unexpected(numbers, &format!("only {count} `row column` lines")));
            }
            answer.has_line_for_each_pair &= numbers.words_on_line_of(self.position) == 2;
            let row = self.take(numbers, "`row column`")?;
            let column = self.take(numbers, "`row column`")?;
            answer.pairs.push((row, column));
            // One piece more than fits is sure to show a fault, so the rest are skipped.
            if answer.pairs.len() > solution.count() {
                let pairs_left = count as usize - answer.pairs.len();
                self.position += 2 * pairs_left.min(solution.count().max(MOST_SKIPPED));
                return Ok(answer);
            }
        }
        let is_bare_count = answer.pairs.is_empty() && self.reading != Reading::Placements;
        if is_bare_count {
            answer.has_line_for_each_pair = false;
        } else if answer.pairs.len() as i64 != count {
            let listed = counted(answer.pairs.len(), "`row column` line");
            return Err(Rejection::Unreadable(format!(
                "the count is {count}, but it has {listed}"
            )));
        }
        Ok(answer)
    }

    /// Checks that the output ends here.
    pub fn finish(&self, numbers: &mut Numbers<impl Read>) -> Result<(), Rejection> {
        if numbers.ends_at(self.position) {
            Ok(())
        } else {
            Err(self.unexpected(numbers, "the end of the output"))
        }
    }

    /// Whether the next numbers are a pair of this `answer`.
    fn has_pair_next(&self, numbers: &mut Numbers<impl Read>, answer: &Answer) -> bool {
        if answer.count < 0 || self.reading == Reading::Counts || numbers.ends_at(self.position) {
            false
        } else if self.reading == Reading::ByLines {
            numbers.words_on_line_of(self.position) != 1
        } else {
            (answer.pairs.len() as i64) < answer.count
        }
    }

    fn take(&mut self, numbers: &mut Numbers<impl Read>, expected: &str) -> Result<i64, Rejection> {
        let Ok(number) = numbers.get(self.position) else {
            return Err(self.unexpected(numbers, expected));
        };
        self.position += 1;
        Ok(number)
    }

    fn unexpected(&self, numbers: &mut Numbers<impl Read>, expected: &str) -> Rejection {
        Rejection::Unreadable(numbers.unexpected(self.position, expected))
    }
}
