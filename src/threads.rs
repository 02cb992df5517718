//! The library's only use of threads.

use std::{panic, thread};

/// Runs two jobs side by side, or one after the other if no thread can be had.
pub fn join<A, B: Send>(first: impl FnOnce() -> A, second: impl Fn() -> B + Sync) -> (A, B) {
    thread::scope(|scope| {
        let helper = thread::Builder::new().spawn_scoped(scope, &second);
        let first = first();
        match helper {
            Ok(helper) => {
                (first, helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
            }
            Err(_) => (first, second()),
        }
    })
}
