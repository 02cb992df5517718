//! Does many jobs on several threads, and keeps their results in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{panic, thread};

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
            helpers.extend(thread::Builder::new().spawn_scoped(scope, work));
        }
        let mut results = work();
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        results.into_values().collect()
    })
}
