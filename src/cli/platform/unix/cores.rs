//! Moves each new thread off its parent's core. Linux only.
//!
//! In a virtual machine, Linux often starts a thread on its parent's core although another is idle,
//! and takes 4 ms to notice. That is longer than many of our jobs. A sandbox may kill a process for
//! these calls, so the library and the checkers never make them.

use rustix::thread::{sched_getaffinity, sched_getcpu, sched_setaffinity};

pub fn leave_this_core() -> crate::threads::FirstStep {
    let taken = sched_getcpu();
    Box::new(move || {
        let Ok(allowed) = sched_getaffinity(None) else { return };
        let mut others = allowed;
        others.unset(taken);
        // The first call moves the thread, if there is another core. The second frees it again.
        let _ = sched_setaffinity(None, &others);
        let _ = sched_setaffinity(None, &allowed);
    })
}
