//! Finds a board that breaks a program, then the smallest that it can.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{panic, thread};

use crate::{Recipe, shrink};
use anyhow::Result;

use super::trial::{Failure, Kind, Program};
use crate::cli::progress::Bar;

/// Cases for each job between two moments with no program running, when strays are ended.
const BATCH: usize = 32;
/// Shrinking may lose this many runs to the time limit.
const SLOW_RUNS: u32 = 6;
/// With a short limit it may lose more, up to this much time.
const SLOW_TIME: Duration = Duration::from_secs(5);
/// The cases tried on smaller sides, once a board shrinks no further.
const SMALLER_CASES: usize = 300;

pub struct Hunt<'a> {
    pub program: Program<'a>,
    pub seed: u64,
    pub cases: usize,
    pub jobs: usize,
}

impl Hunt<'_> {
    /// The first case that fails, with its number. Which that is does not depend on `jobs`.
    pub fn search(&self, largest: usize, count: usize) -> Result<Option<(usize, Recipe, Failure)>> {
        let mut cases =
            (1..=count).zip(Recipe::stress_cases(self.program.rules, largest, self.seed)?);
        let bar = Bar::new("testing", Some(count as u64), "boards", Duration::ZERO);
        loop {
            let batch: Vec<_> = cases.by_ref().take(BATCH * self.jobs).collect();
            if batch.is_empty() {
                return Ok(None);
            }
            // Cases are handed out in order, so all before a failing one are run to their end.
            let next = AtomicUsize::new(0);
            let work = || loop {
                let (number, recipe) = batch.get(next.fetch_add(1, Relaxed))?;
                let board = recipe.board().map_err(anyhow::Error::from);
                if let Some(outcome) =
                    board.and_then(|board| self.program.try_on(&board)).transpose()
                {
                    next.store(batch.len(), Relaxed);
                    return Some((*number, recipe, outcome));
                }
                bar.update(|| *number as u64);
            };
            let first = thread::scope(|scope| {
                let spawn = |_| thread::Builder::new().spawn_scoped(scope, work);
                let helpers: Vec<_> = (1..self.jobs).flat_map(spawn).collect();
                let own = work();
                let theirs = helpers.into_iter().map(|helper| {
                    helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
                });
                theirs.chain([own]).flatten().min_by_key(|&(number, ..)| number)
            });
            if let Some((number, recipe, failure)) = first {
                return Ok(Some((number, recipe.clone(), failure?)));
            }
        }
    }

    /// Finds a smaller failure of the same kind. Also gives a sentence on how that went.
    pub fn minimise(&self, mut failure: Failure) -> Result<(Failure, String)> {
        const UNSTEADY: &str = "The program does not answer the same way twice, \
                                so this board may not be the smallest, and may not fail every time.";
        let mut slow_time_left = self.program.timeout.saturating_mul(SLOW_RUNS).max(SLOW_TIME);
        let summary = loop {
            if !self.is_steady(&failure)? {
                break UNSTEADY.to_owned();
            }
            let finished = self.shrink(&mut failure, &mut slow_time_left)?;
            let (rows, columns) = (failure.board.rows(), failure.board.columns());
            if !self.is_steady(&failure)? {
                break UNSTEADY.to_owned();
            } else if !finished {
                break format!(
                    "Shrinking stopped early at {rows}×{columns}, as time-outs are slow; a lower --timeout gets further."
                );
            }
            // Shrinking ends where no small change helps. A fresh board may be smaller still.
            let smaller = match rows.max(columns) - 1 {
                side @ 1.. if failure.kind != Kind::TimeOut => {
                    self.search(side, self.cases.min(SMALLER_CASES))?
                }
                _ => None,
            };
            match smaller {
                Some((.., smaller)) if smaller.kind == failure.kind => failure = smaller,
                _ => {
                    break format!(
                        "Shrunk to {rows}×{columns}; closing any one open cell ends this failure."
                    );
                }
            }
        };
        Ok((failure, summary))
    }

    /// Whether the program fails in the same way again. Repeating a time-out would take too long.
    fn is_steady(&self, failure: &Failure) -> Result<bool> {
        let is_same = |again: Failure| again.kind == failure.kind;
        Ok(failure.kind == Kind::TimeOut
            || self.program.try_on(&failure.board)?.is_some_and(is_same))
    }

    /// Returns whether it finished before `slow_time_left` ran out.
    fn shrink(&self, failure: &mut Failure, slow_time_left: &mut Duration) -> Result<bool> {
        let bar = Bar::new("shrinking:", None, "runs", Duration::ZERO);
        let (kind, mut finished, mut runs) = (failure.kind, Ok(true), 0);
        shrink(failure.board.clone(), self.program.rules, |board| {
            if slow_time_left.is_zero() {
                finished = Ok(false);
                return None;
            }
            let start = Instant::now();
            let outcome = self.program.try_on(board).map_err(|error| finished = Err(error)).ok()?;
            // Near a time-out, the runs that pass are slow as well.
            if kind == Kind::TimeOut
                || outcome.as_ref().is_some_and(|other| other.kind == Kind::TimeOut)
            {
                *slow_time_left = slow_time_left.saturating_sub(start.elapsed());
            }
            runs += 1;
            bar.update(|| runs);
            let Some(smaller) = outcome.filter(|other| other.kind == kind) else {
                return Some(false);
            };
            *failure = smaller;
            Some(true)
        });
        finished
    }
}
