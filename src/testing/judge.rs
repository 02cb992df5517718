//! Judges someone else's answers.

use std::cmp::Ordering;
use std::io::Read;

use crate::board::{Square, counted};
use crate::proof::certificate;
use crate::solve::Solution;
use crate::text::escape::clipped;
use crate::text::reader::{TextLine, TextReader};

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
    /// The same, about one of several boards, which count from 1.
    pub(crate) fn on_board(self, number: usize) -> Self {
        let placed = |sentence| format!("on board {number}, {sentence}");
        match self {
            Self::Wrong(sentence) => Self::Wrong(placed(sentence)),
            Self::Unreadable(sentence) => Self::Unreadable(placed(sentence)),
        }
    }
}

/// A program's output: for each board a count, alone or with that many `row column` lines.
pub struct Judge<R> {
    lines: TextReader<R>,
    peeked: Option<TextLine>,
}

impl<R: Read> Judge<R> {
    /// Judges `output`, which needs no buffer.
    pub fn new(output: R) -> Self {
        Self { lines: TextReader::new(output), peeked: None }
    }

    /// Judges the next answer. Any optimal placement passes.
    ///
    /// # Errors
    /// If the answer is missing, malformed or not optimal.
    pub fn answer(&mut self, solution: &Solution) -> Result<(), Rejection> {
        let missing = || Rejection::Unreadable("expected a count, but the output ends".to_owned());
        let line = self.line()?.ok_or_else(missing)?;
        let [count] = integers(&line).ok_or_else(|| unreadable(&line, "a count"))?;
        let mut cells = Vec::new();
        while let Some(line) = self.line()? {
            if integers::<1>(&line).is_some() {
                self.peeked = Some(line);
                break;
            } else if cells.len() as i64 >= count {
                return Err(unreadable(&line, &format!("only {count} `row column` lines")));
            }
            cells.push(integers(&line).ok_or_else(|| unreadable(&line, "`row column`"))?);
            // One piece more than fits is sure to show a fault, so the rest need no memory.
            if cells.len() > solution.count() {
                return check_cells(solution, &cells);
            }
        }
        if !cells.is_empty() && cells.len() as i64 != count {
            let listed = counted(cells.len(), "`row column` line");
            return Err(Rejection::Unreadable(format!(
                "the count is {count}, but it has {listed}"
            )));
        }
        check_cells(solution, &cells)?;

        let best = solution.count() as i64;
        let most = counted(solution.count(), solution.piece);
        Err(Rejection::Wrong(match count.cmp(&best) {
            Ordering::Equal => return Ok(()),
            Ordering::Greater => format!("the count is {count}, but at most {most} can fit"),
            Ordering::Less => format!(
                "the count is {count}, but {} more would fit ({most})",
                best.abs_diff(count)
            ),
        }))
    }

    /// Checks that nothing follows the last answer.
    ///
    /// # Errors
    /// If something does.
    pub fn finish(mut self) -> Result<(), Rejection> {
        self.line()?.map_or(Ok(()), |line| Err(unreadable(&line, "the end of the output")))
    }

    fn line(&mut self) -> Result<Option<TextLine>, Rejection> {
        while self.peeked.is_none() {
            match self
                .lines
                .next()
                .map_err(|error| Rejection::Unreadable(error.cause().to_string()))?
            {
                Some(line) if line.text.chars().all(crate::problem::is_separator) => {}
                line => return Ok(line),
            }
        }
        Ok(self.peeked.take())
    }
}

fn check_cells(solution: &Solution, cells: &[[i64; 2]]) -> Result<(), Rejection> {
    let square = |&[row, column]: &[i64; 2]| {
        let square = || Square::from_one_based(row.try_into().ok()?, column.try_into().ok()?);
        square().ok_or_else(|| {
            let place = format!("the {} at ({row},{column})", solution.piece);
            Rejection::Wrong(format!("{place} is off the board; rows and columns count from 1"))
        })
    };
    let placement: Vec<_> = cells.iter().map(square).collect::<Result<_, _>>()?;
    let legal = certificate::check_placement(solution.board, solution.piece, &placement);
    legal.map_err(|flaw| Rejection::Wrong(flaw.to_string()))
}

/// The line's integers, if it holds exactly `N` and nothing else.
fn integers<const N: usize>(line: &TextLine) -> Option<[i64; N]> {
    let integers = line.text.split_whitespace().take(N + 1).map(|field| field.parse().ok());
    integers.collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn unreadable(line: &TextLine, expected: &str) -> Rejection {
    let (number, text) = (line.number, clipped(line.text.trim(), 36));
    Rejection::Unreadable(format!("line {number} is `{text}`; expected {expected}"))
}
