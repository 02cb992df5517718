//! One way to read an output, answer after answer.

use std::io::Read;

use super::Rejection;
use super::numbers::Numbers;
use crate::board::{Square, counted};
use crate::proof::certificate;
use crate::solve::Solution;

/// A count far above the answer must not make us read, and keep, a flood of pairs.
const MOST_SKIPPED: usize = 1000;

/// How to tell whether a placement follows a count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    /// One follows unless the next number is alone on its line.
    ByLines,
    Counts,
    Placements,
}

/// A place in an output.
pub struct Cursor {
    pub reading: Reading,
    position: usize,
}

/// One answer, as it is written.
pub struct Answer {
    count: i64,
    cells: Vec<(i64, i64)>,
    /// Whether it has pieces, with the count and each pair on a line of its own.
    pub is_laid_out: bool,
}

impl Cursor {
    pub fn new(reading: Reading) -> Self {
        Self { reading, position: 0 }
    }

    pub fn read(
        &mut self,
        numbers: &mut Numbers<impl Read>,
        solution: &Solution,
    ) -> Result<Answer, Rejection> {
        let is_alone = numbers.on_line(self.position) == 1;
        let count = self.take(numbers, "a count")?;
        let answer = self.read_pieces(numbers, count, solution)?;
        Ok(Answer { is_laid_out: is_alone && answer.is_laid_out, ..answer })
    }

    /// Reads what follows a count.
    pub fn read_pieces(
        &mut self,
        numbers: &mut Numbers<impl Read>,
        count: i64,
        solution: &Solution,
    ) -> Result<Answer, Rejection> {
        let (mut cells, mut is_laid_out) = (Vec::new(), true);
        while count >= 0 && self.goes_on(numbers, (cells.len() as i64) < count) {
            if cells.len() as i64 >= count {
                let expected = format!("only {count} `row column` lines");
                return Err(Rejection::Unreadable(numbers.unexpected(self.position, &expected)));
            }
            is_laid_out &= numbers.on_line(self.position) == 2;
            cells.push((self.take(numbers, "`row column`")?, self.take(numbers, "`row column`")?));
            // One piece more than fits is sure to show a fault, so the rest are skipped.
            if cells.len() > solution.count() {
                let cells_left =
                    (count as usize - cells.len()).min(solution.count().max(MOST_SKIPPED));
                self.position += 2 * cells_left;
                return Ok(Answer { count, cells, is_laid_out });
            }
        }
        let is_bare_count = cells.is_empty() && self.reading != Reading::Placements;
        if !is_bare_count && cells.len() as i64 != count {
            let listed = counted(cells.len(), "`row column` line");
            return Err(Rejection::Unreadable(format!(
                "the count is {count}, but it has {listed}"
            )));
        }
        Ok(Answer { count, is_laid_out: is_laid_out && !is_bare_count, cells })
    }

    pub fn finish(&self, numbers: &mut Numbers<impl Read>) -> Result<(), Rejection> {
        if numbers.ends_at(self.position) {
            return Ok(());
        }
        Err(Rejection::Unreadable(numbers.unexpected(self.position, "the end of the output")))
    }

    /// Whether the next numbers are a cell of this answer.
    fn goes_on(&self, numbers: &mut Numbers<impl Read>, is_cell_owed: bool) -> bool {
        match self.reading {
            Reading::Counts => false,
            _ if numbers.ends_at(self.position) => false,
            Reading::ByLines => numbers.on_line(self.position) != 1,
            Reading::Placements => is_cell_owed,
        }
    }

    fn take(&mut self, numbers: &mut Numbers<impl Read>, expected: &str) -> Result<i64, Rejection> {
        let value = numbers.get(self.position);
        let value = value
            .map_err(|_| Rejection::Unreadable(numbers.unexpected(self.position, expected)))?;
        self.position += 1;
        Ok(value)
    }
}

impl Answer {
    pub fn judge(&self, solution: &Solution) -> Result<(), Rejection> {
        self.placement(solution)?;
        let (count, best) = (self.count, solution.count() as i64);
        let most = counted(solution.count(), solution.piece);
        if count > best {
            Err(Rejection::Wrong(format!("the count is {count}, but at most {most} can fit")))
        } else if count < best {
            let more = best.abs_diff(count);
            Err(Rejection::Wrong(format!(
                "the count is {count}, but {more} more would fit ({most})"
            )))
        } else {
            Ok(())
        }
    }

    /// Its pieces, if they are legal but too few.
    pub fn too_few(&self, solution: &Solution) -> Option<Vec<Square>> {
        let is_too_few =
            self.cells.len() as i64 == self.count && self.cells.len() < solution.count();
        self.placement(solution).ok().filter(|_| is_too_few)
    }

    /// The listed pieces in reading order, if they are legal.
    pub fn placement(&self, solution: &Solution) -> Result<Vec<Square>, Rejection> {
        if self.count < 0 {
            return Err(Rejection::Wrong(format!("the count is {}, which is below 0", self.count)));
        }
        let mut placement = Vec::new();
        for &(row, column) in &self.cells {
            let square = || Square::from_one_based(row.try_into().ok()?, column.try_into().ok()?);
            placement.push(square().ok_or_else(|| {
                let place = format!("the {} at ({row},{column})", solution.piece);
                Rejection::Wrong(format!("{place} is off the board; rows and columns count from 1"))
            })?);
        }
        let legal = certificate::check_placement(solution.board, solution.piece, &placement);
        legal.map_err(|flaw| Rejection::Wrong(flaw.to_string()))?;
        placement.sort_unstable();
        Ok(placement)
    }
}
