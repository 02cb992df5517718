//! Runs a program on inputs: several at a time, none twice, and not past a deadline.
//!
//! The program is any function from an input to an outcome, so nothing here starts a process.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::cases::{Case, TestInput};
use crate::cli::jobs;
use crate::cli::marking::Verdict;
use crate::cli::program::failure::{Failure, Outcome};
use crate::threads::lock;

/// The cases are endless, so we make this many for each job at a time.
const CASES_PER_JOB: usize = 32;

/// Runs the program under test on an input, within some processor time.
pub type RunProgram<'a> = &'a (dyn Fn(&TestInput, Duration) -> Result<Outcome> + Sync);

/// An input, and how the program fails on it.
#[derive(Clone)]
pub struct Counterexample {
    pub input: TestInput,
    pub failure: Failure,
}

pub struct FirstFailure {
    pub case: CaseLabel,
    pub example: Counterexample,
}

/// What a case is called in a report. Its number counts from 1.
#[derive(Clone, Debug, Default)]
pub struct CaseLabel {
    pub number: usize,
    pub name: String,
}

impl fmt::Display for CaseLabel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ({})", self.number, self.name)
    }
}

/// What the cases that passed have shown.
#[derive(Default)]
pub struct Records {
    pub slowest_case: CaseLabel,
    pub most_time: Duration,
    pub peak_bytes: u64,
    pub has_pieces: bool,
}

impl Records {
    fn add(&mut self, case: CaseLabel, outcome: &Outcome) {
        self.peak_bytes = self.peak_bytes.max(outcome.usage.peak_bytes);
        self.has_pieces |= outcome.has_pieces;
        if outcome.usage.processor > self.most_time || case.number == 1 {
            self.most_time = outcome.usage.processor;
            self.slowest_case = case;
        }
    }
}

pub struct Runner<'a> {
    pub program: RunProgram<'a>,
    jobs: usize,
    /// The failure of each input that was run, by its fingerprint.
    known: Mutex<HashMap<u64, Option<Failure>>>,
    pub records: Records,
    pub deadline: Option<Instant>,
    /// Whether the deadline has stopped a run. From then on, every new input counts as passed.
    is_out_of_time: AtomicBool,
}

/// A case that has been run.
struct Tried {
    fingerprint: u64,
    outcome: Outcome,
}

impl<'a> Runner<'a> {
    pub fn new(program: RunProgram<'a>, jobs: usize) -> Self {
        Self {
            program,
            jobs,
            known: Mutex::default(),
            records: Records::default(),
            deadline: None,
            is_out_of_time: AtomicBool::new(false),
        }
    }

    /// The number of different inputs that were run.
    pub fn inputs(&self) -> usize {
        lock(&self.known).len()
    }

    pub fn is_out_of_time(&self) -> bool {
        self.is_out_of_time.load(Relaxed)
    }

    /// Runs an input, unless its outcome is known.
    pub fn run_once(&self, input: &TestInput, limit: Duration) -> Result<Outcome> {
        let key = fingerprint(input);
        match lock(&self.known).entry(key) {
            Entry::Occupied(known) => {
                return Ok(Outcome { failure: known.get().clone(), ..Outcome::default() });
            }
            // Until this run ends, another job that has the same input sees no failure.
            Entry::Vacant(new) => new.insert(None),
        };
        let Some(outcome) = self.run_before_deadline(input, limit)? else {
            self.is_out_of_time.store(true, Relaxed);
            return Ok(Outcome::default());
        };
        lock(&self.known).insert(key, outcome.failure.clone());
        Ok(outcome)
    }

    /// `None` if the deadline has left too little time to tell.
    fn run_before_deadline(&self, input: &TestInput, limit: Duration) -> Result<Option<Outcome>> {
        let time_left = self
            .deadline
            .map_or(limit, |deadline| deadline.saturating_duration_since(Instant::now()));
        if time_left.is_zero() {
            return Ok(None);
        }
        let outcome = (self.program)(input, limit.min(time_left))?;
        let was_cut_short = time_left < limit && outcome.verdict() == Verdict::TimeLimit;
        Ok((!was_cut_short).then_some(outcome))
    }

    /// The first of the cases whose failure `is_wanted`, whatever the number of jobs.
    pub fn first_failure(
        &mut self,
        mut cases: impl Iterator<Item = Case>,
        limit: Duration,
        is_wanted: impl Fn(&Failure) -> bool + Sync,
    ) -> Result<Option<FirstFailure>> {
        let mut number = 0;
        while !self.is_out_of_time() {
            let batch: Vec<_> = cases.by_ref().take(CASES_PER_JOB * self.jobs).collect();
            if batch.is_empty() {
                break;
            }
            // A failure that another job has found is worth more than an error, so errors wait.
            let mut error = None;
            for (case, result) in batch.iter().zip(self.run_batch(&batch, limit, &is_wanted)) {
                number += 1;
                let label = CaseLabel { number, name: case.name() };
                let tried = match result {
                    Ok(tried) => tried,
                    Err(cause) => {
                        error = Some(cause);
                        continue;
                    }
                };
                // We look it up, because the same input may have been run by another job.
                let failure = lock(&self.known)[&tried.fingerprint].clone();
                if let Some(failure) = failure.filter(&is_wanted) {
                    let example = Counterexample { input: case.input()?, failure };
                    return Ok(Some(FirstFailure { case: label, example }));
                }
                self.records.add(label, &tried.outcome);
            }
            if let Some(error) = error {
                return Err(error);
            }
        }
        Ok(None)
    }

    /// Runs some cases side by side, up to the first error or wanted failure.
    fn run_batch(
        &self,
        batch: &[Case],
        limit: Duration,
        is_wanted: impl Fn(&Failure) -> bool + Sync,
    ) -> Vec<Result<Tried>> {
        let run = |case: &Case| {
            let input = case.input()?;
            Ok(Tried { fingerprint: fingerprint(&input), outcome: self.run_once(&input, limit)? })
        };
        let is_last = |result: &Result<Tried>| match result {
            Ok(tried) => tried.outcome.failure.as_ref().is_some_and(&is_wanted),
            Err(_) => true,
        };
        jobs::map_until(self.jobs, batch, run, is_last)
    }
}

/// A number by which we recognise an input, without keeping it.
fn fingerprint(input: &TestInput) -> u64 {
    let mut hasher = DefaultHasher::new();
    input.order.hash(&mut hasher);
    for board in &input.boards {
        (board.size(), board.open(), board.walls()).hash(&mut hasher);
    }
    hasher.finish()
}
