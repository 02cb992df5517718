//! The library's only use of threads.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

/// Runs two jobs side by side, or one after the other if no thread can be had.
pub fn join<A, B: Send>(first: impl FnOnce() -> A, second: impl FnOnce() -> B + Send) -> (A, B) {
    // The second job is done by whoever takes it out of here.
    let (second, result) = (Mutex::new(Some(second)), Mutex::new(None));
    let run_second = || {
        if let Some(job) = lock(&second).take() {
            *lock(&result) = Some(job());
        }
    };
    let first = thread::scope(|scope| {
        let leave_our_core = core_leaver();
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            leave_our_core();
            run_second();
        });
        // The new thread must run for a moment before it can leave.
        thread::yield_now();
        let first = first();
        run_second();
        first
    });
    let second = lock(&result).take();
    (first, second.expect("the scope has waited for the job"))
}

/// Returns a function that moves another thread off the core that this one is on.
///
/// In a virtual machine, Linux often starts a thread on its parent's core although another is idle,
/// and takes 4 ms to notice. That is longer than many of our jobs.
#[cfg(all(target_os = "linux", feature = "cli"))]
fn core_leaver() -> impl FnOnce() {
    use rustix::thread::{sched_getaffinity, sched_getcpu, sched_setaffinity};
    let taken = sched_getcpu();
    move || {
        if let Ok(allowed) = sched_getaffinity(None) {
            let mut others = allowed;
            others.unset(taken);
            // The first call moves the thread, if there is another core. The second frees it again.
            let _ = sched_setaffinity(None, &others);
            let _ = sched_setaffinity(None, &allowed);
        }
    }
}

#[cfg(not(all(target_os = "linux", feature = "cli")))]
fn core_leaver() -> impl FnOnce() {
    || {}
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// As [`join`], if a thread `is_worth` starting. Otherwise one job runs after the other.
pub fn join_if<A, B: Send>(
    is_worth: bool,
    first: impl FnOnce() -> A,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    if is_worth { join(first, second) } else { (first(), second()) }
}
