//! Runs a program on inputs: several at a time, none twice, and not past a deadline.
//!
//! The program is any function from boards to an outcome, so nothing here starts a process.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use crate::RecipeError;
use crate::board::{Board, SizeError};
use crate::cli::cases::Case;
use crate::cli::jobs;

/// Cases for each job between two moments when no program runs.
const BATCH: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    WrongAnswer,
    Unreadable,
    Crash,
    TimeOut,
    Flood,
}

pub type Failure<Detail> = Option<(Symptom, Detail)>;

/// How one run went.
pub struct Outcome<Detail> {
    pub time: Duration,
    pub failure: Failure<Detail>,
}

/// The program under test.
pub trait Program: Sync {
    /// What a report needs to know about a failure.
    type Detail: Clone + Send + Sync;
    /// Why the hunt cannot go on.
    type Stop: From<RecipeError> + From<SizeError> + Send;

    fn run(&self, boards: &[Board], limit: Duration) -> Result<Outcome<Self::Detail>, Self::Stop>;
}

/// An input, and how the program fails on it.
#[derive(Clone)]
pub struct Find<Detail> {
    pub boards: Vec<Board>,
    pub symptom: Symptom,
    pub detail: Detail,
}

/// A case, by its number and its name.
#[derive(Clone, Debug)]
pub struct Named {
    pub number: usize,
    pub name: String,
}

pub type Found<P> = Option<(Named, Find<<P as Program>::Detail>)>;

pub struct Runner<'a, P: Program> {
    pub program: &'a P,
    jobs: usize,
    /// The failure of each input that was run, by its fingerprint.
    known: Mutex<HashMap<u64, Failure<P::Detail>>>,
    pub slowest: Option<(Duration, Named)>,
    pub deadline: Option<Instant>,
    /// Set once the deadline has stopped a run. From then on every new input passes.
    out_of_time: OnceLock<()>,
}

impl<'a, P: Program> Runner<'a, P> {
    pub fn new(program: &'a P, jobs: usize) -> Self {
        Self {
            program,
            jobs,
            known: Mutex::default(),
            slowest: None,
            deadline: None,
            out_of_time: OnceLock::new(),
        }
    }

    /// The number of different inputs that were run.
    pub fn inputs(&self) -> usize {
        self.known().len()
    }

    pub fn is_out_of_time(&self) -> bool {
        self.out_of_time.get().is_some()
    }

    /// Runs an input, unless its outcome is known.
    pub fn run_once(
        &self,
        boards: &[Board],
        limit: Duration,
    ) -> Result<Outcome<P::Detail>, P::Stop> {
        let key = fingerprint(boards);
        let at_once = |failure| Ok(Outcome { time: Duration::ZERO, failure });
        match self.known().entry(key) {
            Entry::Occupied(known) => return at_once(known.get().clone()),
            // While this input runs, its twin in another job passes.
            Entry::Vacant(new) => new.insert(None),
        };
        let left = self
            .deadline
            .map_or(limit, |deadline| deadline.saturating_duration_since(Instant::now()));
        if !left.is_zero() {
            let outcome = self.program.run(boards, limit.min(left))?;
            let was_cut_short =
                left < limit && matches!(outcome.failure, Some((Symptom::TimeOut, _)));
            if !was_cut_short {
                self.known().insert(key, outcome.failure.clone());
                return Ok(outcome);
            }
        }
        self.out_of_time.get_or_init(|| ());
        at_once(None)
    }

    /// The first of the cases that fails in a `wanted` way, whatever the number of jobs.
    pub fn first_failure(
        &mut self,
        cases: impl Iterator<Item = Case>,
        limit: Duration,
        wanted: impl Fn(Symptom) -> bool + Sync,
    ) -> Result<Found<P>, P::Stop> {
        let is_wanted = |failure: &(Symptom, P::Detail)| wanted(failure.0);
        let mut cases = (1..).zip(cases).peekable();
        while cases.peek().is_some() && !self.is_out_of_time() {
            let batch: Vec<_> = cases.by_ref().take(BATCH * self.jobs).collect();
            let run = |(_, case): &(usize, Case)| -> Result<_, P::Stop> {
                let boards = case.boards()?;
                Ok((fingerprint(&boards), self.run_once(&boards, limit)?))
            };
            let results = jobs::map_until(self.jobs, &batch, run, |result| match result {
                Ok((_, outcome)) => outcome.failure.as_ref().is_some_and(is_wanted),
                Err(_) => true,
            });

            let mut stop = None;
            for ((number, case), result) in batch.iter().zip(results) {
                let named = Named { number: *number, name: case.name() };
                // A failure that another job has found is worth more than the reason to stop.
                let (key, outcome) = match result {
                    Ok(run) => run,
                    Err(reason) => {
                        stop = Some(reason);
                        continue;
                    }
                };
                let failure = self.known()[&key].clone();
                if let Some((symptom, detail)) = failure.filter(is_wanted) {
                    return Ok(Some((named, Find { boards: case.boards()?, symptom, detail })));
                } else if self.slowest.as_ref().is_none_or(|slowest| outcome.time > slowest.0) {
                    self.slowest = Some((outcome.time, named));
                }
            }
            if let Some(reason) = stop {
                return Err(reason);
            }
        }
        Ok(None)
    }

    fn known(&self) -> MutexGuard<'_, HashMap<u64, Failure<P::Detail>>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn fingerprint(boards: &[Board]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for board in boards {
        (board.size(), board.open(), board.walls()).hash(&mut hasher);
    }
    hasher.finish()
}
