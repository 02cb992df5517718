//! Runs a program on inputs: several at a time, none twice, and not past a deadline.
//!
//! The program is any function from an input to an outcome, so nothing here starts a process.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use super::jobs;
use crate::cli::cases::Case;
use crate::cli::cases::test_input::TestInput;
use crate::cli::marking::{Failure, Verdict};
use crate::cli::program::trial::Outcome;
use crate::threads::lock;

/// Cases for each job between two moments when no program runs.
const BATCH: usize = 32;

/// The program under test: how it does on an input, within some processor time.
pub type Program<'a> = &'a (dyn Fn(&TestInput, Duration) -> anyhow::Result<Outcome> + Sync);

/// An input, and how the program fails on it.
#[derive(Clone)]
pub struct Find {
    pub input: TestInput,
    pub failure: Failure,
}

/// A case, by its number and its name.
#[derive(Clone, Debug, Default)]
pub struct Named {
    pub number: usize,
    pub name: String,
}

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ({})", self.number, self.name)
    }
}

/// What the cases that passed have shown.
#[derive(Default)]
pub struct Records {
    pub slowest: (Duration, Named),
    pub peak_bytes: u64,
    pub has_pieces: bool,
}

pub struct Runner<'a> {
    pub program: Program<'a>,
    jobs: usize,
    /// The failure of each input that was run, by its fingerprint.
    known: Mutex<HashMap<u64, Option<Failure>>>,
    pub records: Records,
    pub deadline: Option<Instant>,
    /// Set once the deadline has stopped a run. From then on every new input passes.
    out_of_time: OnceLock<()>,
}

impl<'a> Runner<'a> {
    pub fn new(program: Program<'a>, jobs: usize) -> Self {
        Self {
            program,
            jobs,
            known: Mutex::default(),
            records: Records::default(),
            deadline: None,
            out_of_time: OnceLock::new(),
        }
    }

    /// The number of different inputs that were run.
    pub fn inputs(&self) -> usize {
        lock(&self.known).len()
    }

    pub fn is_out_of_time(&self) -> bool {
        self.out_of_time.get().is_some()
    }

    /// Runs an input, unless its outcome is known.
    pub fn run_once(&self, input: &TestInput, limit: Duration) -> anyhow::Result<Outcome> {
        let key = fingerprint(input);
        match lock(&self.known).entry(key) {
            Entry::Occupied(known) => {
                return Ok(Outcome { failure: known.get().clone(), ..Outcome::default() });
            }
            // While this input runs, its twin in another job passes.
            Entry::Vacant(new) => new.insert(None),
        };
        let left = self
            .deadline
            .map_or(limit, |deadline| deadline.saturating_duration_since(Instant::now()));
        if !left.is_zero() {
            let outcome = (self.program)(input, limit.min(left))?;
            let verdict = outcome.failure.as_ref().map(|failure| failure.verdict);
            let was_cut_short = left < limit && verdict == Some(Verdict::TimeOut);
            if !was_cut_short {
                lock(&self.known).insert(key, outcome.failure.clone());
                return Ok(outcome);
            }
        }
        self.out_of_time.get_or_init(|| ());
        Ok(Outcome::default())
    }

    /// The first of the cases that fails in a `wanted` way, whatever the number of jobs.
    pub fn first_failure(
        &mut self,
        cases: impl Iterator<Item = Case>,
        limit: Duration,
        wanted: impl Fn(Verdict) -> bool + Sync,
    ) -> anyhow::Result<Option<(Named, Find)>> {
        let is_wanted = |failure: &Failure| wanted(failure.verdict);
        let mut cases = (1..).zip(cases).peekable();
        while cases.peek().is_some() && !self.is_out_of_time() {
            let batch: Vec<_> = cases.by_ref().take(BATCH * self.jobs).collect();
            let run = |(_, case): &(usize, Case)| -> anyhow::Result<_> {
                let input = case.input()?;
                Ok((fingerprint(&input), self.run_once(&input, limit)?))
            };
            let results = jobs::map_until(self.jobs, &batch, run, |result| match result {
                Ok((_, outcome)) => outcome.failure.as_ref().is_some_and(is_wanted),
                Err(_) => true,
            });

            let mut stop = None;
            for ((number, case), result) in batch.iter().zip(results) {
                let named = Named { number: *number, name: case.name() };
                // A failure that another job has found is worth more than the reason to stop.
                let (key, Outcome { usage, has_pieces, .. }) = match result {
                    Ok(run) => run,
                    Err(reason) => {
                        stop = Some(reason);
                        continue;
                    }
                };
                if let Some(failure) = lock(&self.known)[&key].clone().filter(is_wanted) {
                    return Ok(Some((named, Find { input: case.input()?, failure })));
                }
                let records = &mut self.records;
                records.peak_bytes = records.peak_bytes.max(usage.peak_bytes);
                records.has_pieces |= has_pieces;
                if usage.processor > records.slowest.0 || named.number == 1 {
                    records.slowest = (usage.processor, named);
                }
            }
            if let Some(reason) = stop {
                return Err(reason);
            }
        }
        Ok(None)
    }
}

fn fingerprint(input: &TestInput) -> u64 {
    let mut hasher = DefaultHasher::new();
    input.order.hash(&mut hasher);
    for board in &input.boards {
        (board.size(), board.open(), board.walls()).hash(&mut hasher);
    }
    hasher.finish()
}
