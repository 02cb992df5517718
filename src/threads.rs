//! The library's only use of threads.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;

/// Runs before a thread is started, and gives what that thread does first. Only `bishops solve` sets it.
pub static BEFORE_START: OnceLock<fn() -> FirstStep> = OnceLock::new();
pub type FirstStep = Box<dyn FnOnce() + Send>;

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
        let first_step = BEFORE_START.get().map(|before| before());
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            if let Some(step) = first_step {
                step();
            }
            run_second();
        });
        // The new thread must run for a moment to take that step.
        thread::yield_now();
        let first = first();
        run_second();
        first
    });
    let second = lock(&result).take();
    (first, second.expect("the scope has waited for the job"))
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
