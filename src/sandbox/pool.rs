//! Shares the cores between jobs, and keeps the jobs' results in order.
//!
//! A job may have jobs of its own: a class has students, and a student has cases. All draw on one
//! pool. So a class gives each core a student, and one file alone gives each core a case.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::mpsc;
use std::thread;

use anyhow::{Context, Result};

use crate::threads;

pub struct Pool {
    /// The cores that no job is using. The thread that calls `in_order` has one already.
    spare_cores: AtomicUsize,
}

/// Tells the jobs that are running that nobody needs their results any more.
#[derive(Default)]
pub struct Stop(AtomicBool);

impl Stop {
    pub fn is_asked(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// A job that is done. `index` is its place in the order.
struct Done<T, R> {
    index: usize,
    item: T,
    result: R,
}

impl Pool {
    /// A pool for the value of `--jobs`. The default is one job for each core.
    pub fn new(jobs: Option<u16>) -> Self {
        let cores = jobs.map_or(threads::cores(), usize::from);
        Self { spare_cores: AtomicUsize::new(cores - 1) }
    }

    /// Does a `job` for each item, and gives each result to `take` once all before it are taken.
    ///
    /// An item is asked for only when a core is free for it. When `take` breaks or fails, no more
    /// jobs begin, and those that are running are told to stop.
    pub fn in_order<T: Send, R: Send>(
        &self,
        mut items: impl Iterator<Item = T>,
        job: impl Fn(&T, &Stop) -> R + Sync,
        mut take: impl FnMut(T, R) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        let stop = &Stop::default();
        let job = &job;
        let mut cores = Loan { pool: self, held: 1 };
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            let mut in_turn = InTurn::default();
            let mut begun = 0;
            let mut running = 0;
            let mut run_all = || loop {
                while cores.hold_more_than(running)
                    && let Some(item) = items.next()
                {
                    let index = begun;
                    let sender = sender.clone();
                    let work = move || {
                        let result = job(&item, stop);
                        let _ = sender.send(Done { index, item, result });
                    };
                    let thread = thread::Builder::new().spawn_scoped(scope, work);
                    thread.context("cannot start a thread; try fewer --jobs")?;
                    begun += 1;
                    running += 1;
                }
                cores.keep_only(running);
                if running == 0 {
                    return Ok(());
                }
                in_turn.add(receiver.recv()?);
                running -= 1;
                while let Some(done) = in_turn.next() {
                    if take(done.item, done.result)?.is_break() {
                        return Ok(());
                    }
                }
            };
            let result = run_all();
            stop.0.store(true, Relaxed);
            result
        })
    }
}

/// The cores that one call of `in_order` holds: its caller's, and those that it has borrowed.
struct Loan<'a> {
    pool: &'a Pool,
    held: usize,
}

impl Loan<'_> {
    /// Whether we hold more than this many cores, or could borrow one so that we do.
    fn hold_more_than(&mut self, cores: usize) -> bool {
        let take_one = |spare: usize| spare.checked_sub(1);
        if self.held == cores
            && self.pool.spare_cores.fetch_update(Relaxed, Relaxed, take_one).is_ok()
        {
            self.held += 1;
        }
        self.held > cores
    }

    /// Gives back the rest, but never the caller's own.
    fn keep_only(&mut self, cores: usize) {
        let kept = cores.max(1);
        self.pool.spare_cores.fetch_add(self.held - kept, Relaxed);
        self.held = kept;
    }
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        self.keep_only(1);
    }
}

/// A job that is done before its turn waits here.
struct InTurn<T, R> {
    waiting: BTreeMap<usize, Done<T, R>>,
    turn: usize,
}

impl<T, R> Default for InTurn<T, R> {
    fn default() -> Self {
        Self { waiting: BTreeMap::new(), turn: 0 }
    }
}

impl<T, R> InTurn<T, R> {
    fn add(&mut self, done: Done<T, R>) {
        self.waiting.insert(done.index, done);
    }

    fn next(&mut self) -> Option<Done<T, R>> {
        let done = self.waiting.remove(&self.turn)?;
        self.turn += 1;
        Some(done)
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow::{Break, Continue};
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn results_come_in_order_and_a_break_stops_the_running_jobs() {
        // The first job ends only after the second, and the third only when it is told to.
        let second_is_done = AtomicBool::new(false);
        let job = |&item: &usize, stop: &Stop| match item {
            0 => wait_for(|| second_is_done.load(Relaxed)),
            1 => second_is_done.store(true, Relaxed),
            _ => wait_for(|| stop.is_asked()),
        };
        let mut taken = Vec::new();
        let take = |item, ()| {
            taken.push(item);
            Ok(if item == 1 { Break(()) } else { Continue(()) })
        };
        Pool::new(Some(3)).in_order(0.., job, take).unwrap();
        assert_eq!(taken, [0, 1]);
    }

    #[test]
    fn jobs_within_jobs_use_all_the_cores_and_no_more() {
        let pool = Pool::new(Some(3));
        let [running, most] = [0, 0].map(AtomicUsize::new);
        let count = |wait: &dyn Fn()| {
            most.fetch_max(running.fetch_add(1, Relaxed) + 1, Relaxed);
            wait();
            running.fetch_sub(1, Relaxed);
        };
        let nested = |outer: usize, inner: usize, wait: &(dyn Fn() + Sync)| {
            let student = |_: &usize, _: &Stop| {
                pool.in_order(0..inner, |_, _| count(wait), |_, ()| Ok(Continue(())))
            };
            pool.in_order(0..outer, student, |_, result| result.map(Continue)).unwrap();
        };
        nested(20, 20, &thread::yield_now);
        // These end only if three run at once, so every core has come back.
        let three = Barrier::new(3);
        nested(1, 3, &|| _ = three.wait());
        assert_eq!(most.into_inner(), 3);
    }

    fn wait_for(is_so: impl Fn() -> bool) {
        while !is_so() {
            thread::yield_now();
        }
    }
}
