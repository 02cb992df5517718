//! Work on several threads, with the results in order.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{panic, thread};

/// Maps `items` on several threads, up to the first result that `is_last`.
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
        let mut results = Vec::new();
        loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(result) = items.get(index).map(&job) else { return results };
            if is_last(&result) {
                next.store(items.len(), Relaxed);
            }
            results.push((index, result));
        }
    };
    thread::scope(|scope| {
        let helpers: Vec<_> =
            (1..threads).flat_map(|_| thread::Builder::new().spawn_scoped(scope, work)).collect();
        let mut results = work();
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        results.sort_unstable_by_key(|&(index, _)| index);
        results.into_iter().map(|(_, result)| result).collect()
    })
}
