//! Does many jobs on several threads, and keeps their results in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

/// How often progress is reported while no result comes.
const TICK: Duration = Duration::from_millis(100);

/// The number of threads that `--jobs` asks for. The default is one for each core.
pub fn threads(jobs: Option<u16>) -> usize {
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    jobs.map_or_else(cores, usize::from)
}

/// Does a `job` for each item, up to the first result that `is_last`.
///
/// Items are handed out in order, so none before that one is left out. A few after it may be done.
pub fn map_until<T: Sync, R: Send>(
    threads: usize,
    items: &[T],
    job: impl Fn(&T) -> R + Sync,
    is_last: impl Fn(&R) -> bool + Sync,
) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let work = || {
        let mut results = BTreeMap::new();
        loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(item) = items.get(index) else { return results };
            let result = job(item);
            if is_last(&result) {
                next.store(items.len(), Relaxed);
            }
            results.insert(index, result);
        }
    };
    thread::scope(|scope| {
        let mut helpers = Vec::new();
        for _ in 1..threads {
            // If the system refuses a thread, the others do its work.
            if let Ok(helper) = thread::Builder::new().spawn_scoped(scope, work) {
                helpers.push(helper);
            }
        }
        let mut results = work();
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        results.into_values().collect()
    })
}

/// Does a `job` for each item, and gives each result to `take` as soon as all before it are taken.
///
/// `progress` is often told how many jobs are done. If `take` fails, no more jobs are begun.
pub fn in_order<T: Sync, R: Send>(
    threads: usize,
    items: &[T],
    job: impl Fn(&T) -> R + Sync,
    progress: impl Fn(usize),
    mut take: impl FnMut(&T, R) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let next = &AtomicUsize::new(0);
    let job = &job;
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for _ in 0..threads.min(items.len()) {
            let sender = sender.clone();
            thread::Builder::new().spawn_scoped(scope, move || {
                loop {
                    let index = next.fetch_add(1, Relaxed);
                    let Some(item) = items.get(index) else { return };
                    if sender.send((index, job(item))).is_err() {
                        return;
                    }
                }
            })?;
        }
        drop(sender);

        // A result that comes before its turn waits here.
        let mut early = BTreeMap::new();
        let mut taken = 0;
        loop {
            progress(taken + early.len());
            match receiver.recv_timeout(TICK) {
                Ok((index, result)) => early.insert(index, result),
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            };
            while let Some(result) = early.remove(&taken) {
                take(&items[taken], result)?;
                taken += 1;
            }
        }
    })
}
