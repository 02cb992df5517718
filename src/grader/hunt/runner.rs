//! Runs a program on inputs: several at a time, none twice, and not past a deadline.
//!
//! The program is any function from an input to an outcome, so nothing here starts a process.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};
use std::{fmt, iter};

use anyhow::Result;

use crate::SizeError;
use crate::cases::{Case, TestInput, fingerprint};
use crate::grader::outcome::Outcome;
use crate::grader::verdict::Verdict;
use crate::sandbox::pool::{Pool, Stop};
use crate::sandbox::usage::Usage;
use crate::threads::lock;

/// After this many cases in a row with no new input, we take it that there is none left.
const MOST_REPEATS: usize = 10_000;

/// Runs the program under test on an input, within some CPU time.
pub type RunProgram<'a> = &'a (dyn Fn(&TestInput, Duration, &Stop) -> Result<Outcome> + Sync);

/// An input, and how the program fails on it.
#[derive(Clone)]
pub struct Counterexample {
    pub input: TestInput,
    pub outcome: Outcome,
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
    /// How many cases the last search has drawn, with those that were repeats.
    pub cases: usize,
    pub slowest_case: CaseLabel,
    pub most: Usage,
}

impl Records {
    fn add(&mut self, case: CaseLabel, usage: Usage) {
        if usage.cpu_time > self.most.cpu_time || case.number == 1 {
            self.slowest_case = case;
        }
        self.most.raise_to(usage);
    }
}

pub struct Runner<'a> {
    pub program: RunProgram<'a>,
    pool: &'a Pool,
    /// The inputs that were run, by their fingerprints, each with its outcome if it has failed.
    known: Mutex<HashMap<u64, Option<Outcome>>>,
    pub records: Mutex<Records>,
    deadline: Option<Instant>,
    /// Whether the deadline has stopped a run. From then on, every new input counts as passed.
    is_out_of_time: AtomicBool,
}

/// A case that is about to run.
struct Task {
    label: CaseLabel,
    input: Result<TestInput, SizeError>,
}

impl<'a> Runner<'a> {
    pub fn new(program: RunProgram<'a>, pool: &'a Pool) -> Self {
        Self {
            program,
            pool,
            known: Mutex::default(),
            records: Mutex::default(),
            deadline: None,
            is_out_of_time: AtomicBool::new(false),
        }
    }

    /// The number of different inputs that were run.
    pub fn inputs(&self) -> usize {
        lock(&self.known).len()
    }

    /// From now on, all the runs together get this much time.
    pub fn allow(&mut self, time: Duration) {
        self.deadline = Instant::now().checked_add(time);
        self.is_out_of_time = AtomicBool::new(false);
    }

    pub fn is_out_of_time(&self) -> bool {
        self.is_out_of_time.load(Relaxed)
    }

    /// The outcome of an input, if the program fails on it.
    pub fn failure_on(&self, input: &TestInput, limit: Duration) -> Result<Option<Outcome>> {
        let outcome = self.run_once(input, limit, &Stop::default())?;
        Ok(outcome.filter(Outcome::has_failed))
    }

    /// The first of the cases that fails with a verdict which `is_wanted`, whatever the number of jobs.
    pub fn first_failure(
        &self,
        cases: impl Iterator<Item = Case>,
        limit: Duration,
        is_wanted: impl Fn(Verdict) -> bool,
    ) -> Result<Option<FirstFailure>> {
        let mut tasks = (1..).zip(cases).map(|(number, case)| Task {
            label: CaseLabel { number, name: case.name() },
            input: case.input(),
        });
        // Two jobs must not run the same input side by side.
        let mut begun = HashSet::new();
        let next_new_task = || {
            for task in tasks.by_ref().take(MOST_REPEATS) {
                lock(&self.records).cases = task.label.number;
                if task.input.as_ref().map_or(true, |input| begun.insert(fingerprint(input))) {
                    return Some(task);
                }
            }
            None
        };
        let new_tasks = iter::from_fn(next_new_task).fuse();
        let run = |task: &Task, stop: &Stop| match &task.input {
            Ok(input) => self.run_once(input, limit, stop),
            Err(error) => Err((*error).into()),
        };

        let mut first = None;
        self.pool.in_order(new_tasks, run, |task, result| {
            match result? {
                Some(outcome) if outcome.has_failed() && is_wanted(outcome.verdict()) => {
                    let example = Counterexample { input: task.input?, outcome };
                    first = Some(FirstFailure { case: task.label, example });
                }
                Some(outcome) => lock(&self.records).add(task.label, outcome.usage),
                None => {}
            }
            Ok(if first.is_some() || self.is_out_of_time() { Break(()) } else { Continue(()) })
        })?;
        Ok(first)
    }

    /// Runs an input, unless its outcome is known. `None` if it has passed before, or if the
    /// deadline has left too little time to tell.
    fn run_once(&self, input: &TestInput, limit: Duration, stop: &Stop) -> Result<Option<Outcome>> {
        let key = fingerprint(input);
        if let Some(known) = lock(&self.known).get(&key) {
            return Ok(known.clone());
        }
        let Some(outcome) = self.run_before_deadline(input, limit, stop)? else {
            self.is_out_of_time.store(true, Relaxed);
            return Ok(None);
        };
        lock(&self.known).insert(key, outcome.has_failed().then(|| outcome.clone()));
        Ok(Some(outcome))
    }

    fn run_before_deadline(
        &self,
        input: &TestInput,
        limit: Duration,
        stop: &Stop,
    ) -> Result<Option<Outcome>> {
        let time_left = self
            .deadline
            .map_or(limit, |deadline| deadline.saturating_duration_since(Instant::now()));
        if time_left.is_zero() {
            return Ok(None);
        }
        let outcome = (self.program)(input, limit.min(time_left), stop)?;
        let was_cut_short = time_left < limit && outcome.verdict() == Verdict::TimeLimit;
        Ok((!was_cut_short).then_some(outcome))
    }
}
