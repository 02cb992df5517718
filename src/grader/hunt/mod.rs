//! Finds an input that breaks a program, then a small one.

mod runner;
mod shrink;
#[cfg(test)]
mod tests;

use std::time::Duration;

use anyhow::Result;
pub use runner::{Counterexample, FirstFailure, Records};
use runner::{RunProgram, Runner};
use shrink::shrink_input;

use super::verdict::Verdict;
use crate::cases::{Case, TestInput, searched_cases, stress_cases};
use crate::formats::problem::Rules;
use crate::sandbox::pool::{Pool, Stop};

/// The cases tried on smaller sides, once an input shrinks no further.
const SMALLER_CASES: usize = 300;
/// After a time-out we look for a wrong answer. That search uses sides up to this, tries this many
/// cases, and waits this long for each.
const SIDE_AFTER_TIME_OUT: usize = 100;
const CASES_AFTER_TIME_OUT: usize = 1000;
const WAIT_AFTER_TIME_OUT: Duration = Duration::from_secs(1);

/// Why the shrinking ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopReason {
    /// No step makes it smaller.
    Shrunk,
    /// A time-out is not shrunk: that would end on a board that is barely slow.
    TimeOut,
    /// The time for shrinking is over.
    OutOfTime,
    /// The program does not fail in the same way twice.
    Unsteady,
}

pub struct Settings<'a> {
    pub rules: &'a Rules,
    /// The largest side.
    pub largest: usize,
    pub seed: u64,
    /// How many cases to try.
    pub cases: usize,
    pub pool: &'a Pool,
    /// The limit for one run, with the allowance of the language.
    pub timeout: Duration,
    /// The time for everything after the first failure.
    pub shrink_time: Duration,
}

pub struct Hunt<'a> {
    pub runner: Runner<'a>,
    pub settings: &'a Settings<'a>,
}

impl<'a> Hunt<'a> {
    pub fn new(program: RunProgram<'a>, settings: &'a Settings) -> Self {
        Self { runner: Runner::new(program, settings.pool), settings }
    }

    /// The first case that fails, of those `given` and then of ours. Which that is does not depend
    /// on the number of jobs.
    pub fn search(&self, given: Vec<Case>) -> Result<Option<FirstFailure>> {
        let &Settings { rules, largest, seed, cases, timeout, .. } = self.settings;
        let all = given.into_iter().chain(stress_cases(rules, largest, seed)?);
        self.runner.first_failure(all.take(cases), timeout, |_| true)
    }

    /// Makes `example` smaller. `improved` is told of each step, so that none can be lost.
    pub fn minimise(
        &mut self,
        example: &mut Counterexample,
        mut improved: impl FnMut(&Counterexample),
    ) -> Result<StopReason> {
        self.runner.allow(self.settings.shrink_time);
        if example.outcome.verdict() == Verdict::TimeLimit {
            let Some(other) = self.other_failure_below(&example.input)? else {
                return Ok(StopReason::TimeOut);
            };
            *example = other;
            improved(example);
        }
        if !self.fails_again(example)? {
            return Ok(StopReason::Unsteady);
        }
        let confirmed = example.input.clone();
        loop {
            self.shrink(example, &mut improved)?;
            // Shrinking ends where no small change helps. A fresh board may be smaller still.
            let Some(smaller) = self.same_failure_below(example)? else { break };
            *example = smaller;
            improved(example);
        }
        Ok(if example.input != confirmed && !self.fails_again(example)? {
            StopReason::Unsteady
        } else if self.runner.is_out_of_time() {
            StopReason::OutOfTime
        } else {
            StopReason::Shrunk
        })
    }

    /// The same for a short `shrink_time`. A slow program gets too few runs in it to shrink a large
    /// board, so we first try the small boards that beat most wrong methods.
    pub fn minimise_quickly(&mut self, example: &mut Counterexample) -> Result<StopReason> {
        let &Settings { rules, largest, timeout, shrink_time, .. } = self.settings;
        self.runner.allow(shrink_time / 2);
        let traps = searched_cases(rules, largest.min(example.input.longest_side() - 1));
        let is_same = |verdict| verdict == example.outcome.verdict();
        if let Some(first) = self.runner.first_failure(traps.into_iter(), timeout, is_same)? {
            *example = first.example;
        }
        self.minimise(example, |_| {})
    }

    /// This goes past the runner, which would not run an input a second time.
    fn fails_again(&self, example: &Counterexample) -> Result<bool> {
        let outcome =
            (self.runner.program)(&example.input, self.settings.timeout, &Stop::default())?;
        Ok(outcome.verdict() == example.outcome.verdict())
    }

    fn shrink(
        &self,
        example: &mut Counterexample,
        improved: &mut impl FnMut(&Counterexample),
    ) -> Result<()> {
        let mut result = Ok(());
        shrink_input(example.input.boards.clone(), self.settings.rules, |boards| {
            let input = TestInput::new(boards.to_vec(), example.input.order);
            match self.runner.failure_on(&input, self.settings.timeout) {
                Ok(Some(outcome)) if outcome.verdict() == example.outcome.verdict() => {
                    *example = Counterexample { input, outcome };
                    improved(example);
                    Some(true)
                }
                Ok(_) if self.runner.is_out_of_time() => None,
                Ok(_) => Some(false),
                Err(error) => {
                    result = Err(error);
                    None
                }
            }
        });
        result
    }

    /// Looks for the same verdict among new cases with a smaller side.
    fn same_failure_below(&self, example: &Counterexample) -> Result<Option<Counterexample>> {
        let &Settings { rules, seed, cases, timeout, .. } = self.settings;
        let side = example.input.longest_side() - 1;
        if side == 0 || self.runner.is_out_of_time() {
            return Ok(None);
        }
        let cases = stress_cases(rules, side, seed)?.take(cases.min(SMALLER_CASES));
        let is_same = |verdict| verdict == example.outcome.verdict();
        let first = self.runner.first_failure(cases, timeout, is_same)?;
        Ok(first.map(|first| first.example))
    }

    /// Looks for a failure that is not a time-out, on inputs lighter than `slow`. The lightest come first.
    fn other_failure_below(&self, slow: &TestInput) -> Result<Option<Counterexample>> {
        let &Settings { rules, seed, cases, timeout, .. } = self.settings;
        let side = slow.longest_side().min(SIDE_AFTER_TIME_OUT);
        let mut inputs = Vec::new();
        for case in stress_cases(rules, side, seed)?.take(cases.min(CASES_AFTER_TIME_OUT)) {
            inputs.push(case.input()?);
        }
        inputs.sort_by_cached_key(Weight::of);

        let mut too_heavy = vec![Weight::of(slow)];
        for input in inputs {
            let weight = Weight::of(&input);
            if too_heavy.iter().any(|&heavy| weight.is_at_least(heavy)) {
                continue;
            }
            let failure = self.runner.failure_on(&input, timeout.min(WAIT_AFTER_TIME_OUT))?;
            if self.runner.is_out_of_time() {
                break;
            }
            match failure {
                Some(outcome) if outcome.verdict() == Verdict::TimeLimit => too_heavy.push(weight),
                Some(outcome) => return Ok(Some(Counterexample { input, outcome })),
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
    fn of(input: &TestInput) -> Self {
        let cells = input.boards.iter().map(|board| board.size().area()).sum();
        Self { cells, open_cells: input.open_cells() }
    }

    fn is_at_least(self, other: Self) -> bool {
        self.cells >= other.cells && self.open_cells >= other.open_cells
    }
}
