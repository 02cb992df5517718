//! Runs two jobs side by side. This is the library's only use of threads.

use std::sync::{LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;

/// What a new thread does before its job.
pub type FirstStep = Box<dyn FnOnce() + Send>;

/// Is called just before a thread is started, and gives that thread's first step.
/// Only `bishops solve` sets this, to move the new thread to another core.
pub static BEFORE_START: OnceLock<fn() -> FirstStep> = OnceLock::new();

/// Runs two jobs side by side, or one after the other if no thread can be had.
pub fn join<T: Send>(first: impl FnOnce() -> T, second: impl FnOnce() -> T + Send) -> [T; 2] {
    // The second job is done by the thread that takes it out of here first.
    let waiting_job = Mutex::new(Some(second));
    let second_result = Mutex::new(None);
    let run_second = || {
        if let Some(job) = lock(&waiting_job).take() {
            *lock(&second_result) = Some(job());
        }
    };
    let first_result = thread::scope(|scope| {
        let first_step = BEFORE_START.get().map(|before_start| before_start());
        // If this fails, we do the second job ourselves below.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            if let Some(step) = first_step {
                step();
            }
            run_second();
        });
        // The new thread must run for a moment to take its first step.
        thread::yield_now();
        let result = first();
        run_second();
        result
    });
    let second_result = lock(&second_result).take().expect("the scope has waited for the job");
    [first_result, second_result]
}

/// As [`join`], if a thread `is_worth` starting. Otherwise one job runs after the other.
pub fn join_if<T: Send>(
    is_worth: bool,
    first: impl FnOnce() -> T,
    second: impl FnOnce() -> T + Send,
) -> [T; 2] {
    if is_worth { join(first, second) } else { [first(), second()] }
}

/// How many threads can really run at the same time.
pub fn cores() -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
    *CORES
}

/// Locks a mutex, even if a thread has panicked while it held it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
