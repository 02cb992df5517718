//! Finds an input that breaks a program, then a small one.

#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use anyhow::Result;

use super::runner::{Find, Named, Program, Runner};
use super::shrink::shrink_input;
use crate::cli::cases::test_input::TestInput;
use crate::cli::cases::{Case, stress_cases};
use crate::cli::marking::Verdict;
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

pub struct Hunt<'a> {
    pub runner: Runner<'a>,
    pub settings: &'a Settings<'a>,
}

impl<'a> Hunt<'a> {
    pub fn new(program: Program<'a>, settings: &'a Settings) -> Self {
        Self { runner: Runner::new(program, settings.jobs), settings }
    }

    /// The first case that fails, of those `given` and then of ours. Which that is does not depend
    /// on the number of jobs.
    pub fn search(&mut self, given: Vec<Case>) -> Result<Option<(Named, Find)>> {
        let &Settings { rules, largest, seed, cases, timeout, .. } = self.settings;
        let all = given.into_iter().chain(stress_cases(rules, largest, seed)?);
        self.runner.first_failure(all.take(cases), timeout, |_| true)
    }

    /// Makes `find` smaller. `improved` is told of each step, so that none can be lost.
    pub fn minimise(&mut self, find: &mut Find, mut improved: impl FnMut(&Find)) -> Result<Ending> {
        self.runner.deadline = Instant::now().checked_add(self.settings.shrink_time);
        if find.failure.verdict == Verdict::TimeOut {
            let Some(other) = self.other_failure_below(&find.input)? else {
                return Ok(Ending::TimeOut);
            };
            *find = other;
            improved(find);
        }
        if !self.fails_again(find)? {
            return Ok(Ending::Unsteady);
        }
        let confirmed = find.input.clone();
        loop {
            self.shrink(find, &mut improved)?;
            // Shrinking ends where no small change helps. A fresh board may be smaller still.
            let Some(smaller) = self.same_failure_below(find)? else { break };
            *find = smaller;
            improved(find);
        }
        Ok(if find.input != confirmed && !self.fails_again(find)? {
            Ending::Unsteady
        } else if self.runner.is_out_of_time() {
            Ending::OutOfTime
        } else {
            Ending::Shrunk
        })
    }

    /// Runs an input a second time. Nothing else does.
    fn fails_again(&self, find: &Find) -> Result<bool> {
        let outcome = (self.runner.program)(&find.input, self.settings.timeout)?;
        Ok(outcome.failure.is_some_and(|failure| failure.verdict == find.failure.verdict))
    }

    fn shrink(&mut self, find: &mut Find, improved: &mut impl FnMut(&Find)) -> Result<()> {
        let mut result = Ok(());
        shrink_input(find.input.boards.clone(), self.settings.rules, |boards| {
            let input = TestInput { boards: boards.to_vec(), order: find.input.order };
            match self.runner.run_once(&input, self.settings.timeout).map(|it| it.failure) {
                Ok(Some(failure)) if failure.verdict == find.failure.verdict => {
                    *find = Find { input, failure };
                    improved(find);
                    Some(true)
                }
                Ok(_) => (!self.runner.is_out_of_time()).then_some(false),
                Err(stop) => {
                    result = Err(stop);
                    None
                }
            }
        });
        result
    }

    fn same_failure_below(&mut self, find: &Find) -> Result<Option<Find>> {
        let &Settings { rules, seed, cases, timeout, .. } = self.settings;
        let side = find.input.longest_side() - 1;
        if side == 0 || self.runner.is_out_of_time() {
            return Ok(None);
        }
        let cases = stress_cases(rules, side, seed)?.take(cases.min(SMALLER_CASES));
        let found = self.runner.first_failure(cases, timeout, |it| it == find.failure.verdict)?;
        Ok(found.map(|(_, smaller)| smaller))
    }

    /// Looks for a failure that is no time-out, on inputs smaller than `slow`, the smallest first.
    fn other_failure_below(&mut self, slow: &TestInput) -> Result<Option<Find>> {
        let &Settings { rules, seed, cases, timeout, .. } = self.settings;
        let mut inputs = Vec::new();
        for case in
            stress_cases(rules, slow.longest_side().min(SIDE_AFTER_TIME_OUT), seed)?.take(cases)
        {
            let input = case.input()?;
            inputs.push((weight(&input), input));
        }
        inputs.sort_by_key(|&(weight, _)| weight);

        let mut too_heavy = vec![weight(slow)];
        for (weight @ [cells, open], input) in inputs {
            if too_heavy.iter().any(|&[too_many, too_open]| cells >= too_many && open >= too_open) {
                continue;
            }
            match self.runner.run_once(&input, timeout.min(WAIT_AFTER_TIME_OUT))?.failure {
                _ if self.runner.is_out_of_time() => break,
                Some(failure) if failure.verdict == Verdict::TimeOut => too_heavy.push(weight),
                Some(failure) => return Ok(Some(Find { input, failure })),
                None => {}
            }
        }
        Ok(None)
    }
}

/// How much work an input is likely to be: its cells, and its open cells.
fn weight(input: &TestInput) -> [usize; 2] {
    [input.boards.iter().map(|board| board.size().area()).sum(), input.open_cells()]
}
