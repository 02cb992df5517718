//! Finds an input that breaks a program, then a small one.

#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use super::runner::{Find, Found, Program, Runner, Symptom};
use super::shrink::shrink_input;
use crate::board::Board;
use crate::cli::cases::stress_cases;
use crate::problem::Rules;

/// The cases tried on smaller sides, once an input shrinks no further.
const SMALLER_CASES: usize = 300;
/// After a time-out we look for a wrong answer. That search uses sides up to this, and waits this
/// long for each run.
const SIDE_AFTER_TIME_OUT: usize = 100;
const WAIT_AFTER_TIME_OUT: Duration = Duration::from_secs(1);

/// Why a find is no smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Shrunk,
    /// A time-out is not shrunk: that would end on a board that is barely slow.
    TimeOut,
    OutOfTime,
    /// The program does not fail in the same way twice.
    Unsteady,
}

pub struct Settings<'a> {
    pub rules: &'a Rules,
    pub largest: usize,
    pub seed: u64,
    pub cases: usize,
    pub jobs: usize,
    pub timeout: Duration,
    /// The time for everything after the first failure.
    pub shrink_time: Duration,
}

pub struct Hunt<'a, P: Program> {
    pub runner: Runner<'a, P>,
    pub settings: &'a Settings<'a>,
}

impl<'a, P: Program> Hunt<'a, P> {
    pub fn new(program: &'a P, settings: &'a Settings) -> Self {
        Self { runner: Runner::new(program, settings.jobs), settings }
    }

    /// The first case that fails. Which that is does not depend on the number of jobs.
    pub fn search(&mut self) -> Result<Found<P>, P::Stop> {
        let &Settings { rules, largest, seed, cases, timeout, .. } = self.settings;
        self.runner
            .first_failure(stress_cases(rules, largest, seed)?.take(cases), timeout, |_| true)
    }

    /// Makes `find` smaller. `improved` is told of each step, so that none can be lost.
    pub fn minimise(
        &mut self,
        find: &mut Find<P::Detail>,
        mut improved: impl FnMut(&Find<P::Detail>),
    ) -> Result<Ending, P::Stop> {
        self.runner.deadline = Instant::now().checked_add(self.settings.shrink_time);
        if find.symptom == Symptom::TimeOut {
            let Some(other) = self.other_failure_below(&find.boards)? else {
                return Ok(Ending::TimeOut);
            };
            *find = other;
            improved(find);
        }
        if !self.fails_again(find)? {
            return Ok(Ending::Unsteady);
        }
        let confirmed = find.boards.clone();
        loop {
            self.shrink(find, &mut improved)?;
            // Shrinking ends where no small change helps. A fresh board may be smaller still.
            let Some(smaller) = self.same_failure_below(find)? else { break };
            *find = smaller;
            improved(find);
        }
        Ok(if find.boards != confirmed && !self.fails_again(find)? {
            Ending::Unsteady
        } else if self.runner.is_out_of_time() {
            Ending::OutOfTime
        } else {
            Ending::Shrunk
        })
    }

    /// Runs an input a second time. Nothing else does.
    fn fails_again(&self, find: &Find<P::Detail>) -> Result<bool, P::Stop> {
        let outcome = self.runner.program.run(&find.boards, self.settings.timeout)?;
        Ok(outcome.failure.is_some_and(|(symptom, _)| symptom == find.symptom))
    }

    fn shrink(
        &mut self,
        find: &mut Find<P::Detail>,
        improved: &mut impl FnMut(&Find<P::Detail>),
    ) -> Result<(), P::Stop> {
        let mut result = Ok(());
        shrink_input(find.boards.clone(), self.settings.rules, |boards| {
            let failure = match self.runner.run_once(boards, self.settings.timeout) {
                Ok(outcome) => outcome.failure,
                Err(stop) => {
                    result = Err(stop);
                    return None;
                }
            };
            match failure {
                Some((symptom, detail)) if symptom == find.symptom => {
                    *find = Find { boards: boards.to_vec(), symptom, detail };
                    improved(find);
                    Some(true)
                }
                _ => (!self.runner.is_out_of_time()).then_some(false),
            }
        });
        result
    }

    fn same_failure_below(
        &mut self,
        find: &Find<P::Detail>,
    ) -> Result<Option<Find<P::Detail>>, P::Stop> {
        let &Settings { rules, seed, cases, timeout, .. } = self.settings;
        let side = longest_side(&find.boards) - 1;
        if side == 0 || self.runner.is_out_of_time() {
            return Ok(None);
        }
        let cases = stress_cases(rules, side, seed)?.take(cases.min(SMALLER_CASES));
        let found = self.runner.first_failure(cases, timeout, |symptom| symptom == find.symptom)?;
        Ok(found.map(|(_, smaller)| smaller))
    }

    /// Looks for a failure that is no time-out, on inputs smaller than `slow`, the smallest first.
    fn other_failure_below(&mut self, slow: &[Board]) -> Result<Option<Find<P::Detail>>, P::Stop> {
        let &Settings { rules, seed, cases, timeout, .. } = self.settings;
        let mut inputs = Vec::new();
        for case in
            stress_cases(rules, longest_side(slow).min(SIDE_AFTER_TIME_OUT), seed)?.take(cases)
        {
            let boards = case.boards()?;
            inputs.push((Weight::of(&boards), boards));
        }
        inputs.sort_by_key(|&(weight, _)| weight);

        let mut too_heavy = vec![Weight::of(slow)];
        for (weight, boards) in inputs {
            if too_heavy.iter().any(|&limit| weight.is_at_least(limit)) {
                continue;
            }
            match self.runner.run_once(&boards, timeout.min(WAIT_AFTER_TIME_OUT))?.failure {
                _ if self.runner.is_out_of_time() => break,
                Some((Symptom::TimeOut, _)) => too_heavy.push(weight),
                Some((symptom, detail)) => return Ok(Some(Find { boards, symptom, detail })),
                None => {}
            }
        }
        Ok(None)
    }
}

/// How much work an input is likely to be.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Weight {
    cells: usize,
    open_cells: usize,
}

impl Weight {
    fn of(boards: &[Board]) -> Self {
        Self {
            cells: boards.iter().map(|board| board.size().area()).sum(),
            open_cells: boards.iter().map(|board| board.open_squares().count()).sum(),
        }
    }

    fn is_at_least(self, other: Self) -> bool {
        self.cells >= other.cells && self.open_cells >= other.open_cells
    }
}

fn longest_side(boards: &[Board]) -> usize {
    boards.iter().map(|board| board.size().longest_side()).max().unwrap_or(1)
}
