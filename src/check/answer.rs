//! Judges one answer after another.

use std::io::Read;

use super::numbers::Numbers;
use crate::board::{Square, counted};
use crate::proof::certificate;
use crate::render::Moves;
use crate::solve::Solution;

/// Why an output is rejected, in one sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Rejection {
    /// It is well formed, and wrong.
    #[error("wrong answer: {0}")]
    Wrong(String),
    /// It is not a count, or a count and that many `row column` lines.
    #[error("unreadable output: {0}")]
    Unreadable(String),
}

impl Rejection {
    /// What is wrong, without the words for the kind.
    pub(crate) fn sentence(&self) -> &str {
        let (Self::Wrong(sentence) | Self::Unreadable(sentence)) = self;
        sentence
    }

    /// The same, about one of several boards, which count from 1.
    pub(crate) fn on_board(self, number: usize) -> Self {
        let placed = |sentence| format!("on board {number}, {sentence}");
        match self {
            Self::Wrong(sentence) => Self::Wrong(placed(sentence)),
            Self::Unreadable(sentence) => Self::Unreadable(placed(sentence)),
        }
    }
}

/// A program's output: for each board a count, alone or with that many `row column` pairs.
pub struct Judge<R> {
    numbers: Numbers<R>,
    cursor: Cursor,
}

impl<R: Read> Judge<R> {
    /// Judges `output`, which needs no buffer.
    pub fn new(output: R) -> Self {
        Self { numbers: Numbers::new(output), cursor: Cursor::new(Reading::ByLines) }
    }

    /// Judges the next answer. Any optimal placement passes. A number alone on its line is a count.
    ///
    /// # Errors
    /// If the answer is missing, malformed or not optimal.
    pub fn answer(&mut self, solution: &Solution) -> Result<(), Rejection> {
        self.cursor.read(&mut self.numbers, solution)?.judge(solution)
    }

    /// Checks that nothing follows the last answer.
    ///
    /// # Errors
    /// If something does.
    pub fn finish(mut self) -> Result<(), Rejection> {
        self.cursor.finish(&mut self.numbers)
    }
}

/// Reads a whole output that is a legal placement of any size, and sorts it.
pub fn read_placement(output: impl Read, solution: &Solution) -> Result<Vec<Square>, Rejection> {
    let (mut numbers, mut cursor) = (Numbers::new(output), Cursor::new(Reading::Placements));
    let placement = cursor.read(&mut numbers, solution)?.placement(solution)?;
    cursor.finish(&mut numbers)?;
    Ok(placement)
}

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
    reading: Reading,
    position: usize,
}

/// One answer, as it is written.
pub struct Answer {
    count: i64,
    cells: Vec<(i64, i64)>,
}

/// A legal placement that is too small.
#[derive(Clone)]
pub struct Shortfall {
    pub placement: Vec<Square>,
    pub hint: Option<Moves>,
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
        let count = self.take(numbers, "a count")?;
        let mut cells = Vec::new();
        while self.goes_on(numbers, (cells.len() as i64) < count) {
            if cells.len() as i64 >= count {
                let expected = format!("only {count} `row column` lines");
                return Err(Rejection::Unreadable(numbers.unexpected(self.position, &expected)));
            }
            cells.push((self.take(numbers, "`row column`")?, self.take(numbers, "`row column`")?));
            // One piece more than fits is sure to show a fault, so the rest are passed over.
            if cells.len() > solution.count() {
                let cells_left = (count as usize - cells.len()).min(solution.board.size().area());
                self.position += 2 * cells_left;
                return Ok(Answer { count, cells });
            }
        }
        let is_bare_count = cells.is_empty() && self.reading != Reading::Placements;
        if !is_bare_count && cells.len() as i64 != count {
            let listed = counted(cells.len(), "`row column` line");
            return Err(Rejection::Unreadable(format!(
                "the count is {count}, but it has {listed}"
            )));
        }
        Ok(Answer { count, cells })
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
            Reading::ByLines => !numbers.is_alone(self.position),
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

    /// Its pieces and how to add one, if it is a legal placement that is too small.
    pub fn shortfall(&self, solution: &Solution) -> Option<Shortfall> {
        let is_too_small =
            self.cells.len() as i64 == self.count && self.cells.len() < solution.count();
        let placement = self.placement(solution).ok().filter(|_| is_too_small)?;
        let hint = Moves::to_fit_one_more(solution.board, solution.piece, &placement);
        Some(Shortfall { placement, hint })
    }

    /// The listed pieces in reading order, if they are legal.
    fn placement(&self, solution: &Solution) -> Result<Vec<Square>, Rejection> {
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
