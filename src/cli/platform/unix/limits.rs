//! Limits that the system enforces. They hold when we are stopped or killed, and without `/proc`.
#![allow(unsafe_code)]

use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// Without a limit on memory, an endless recursion would take all that the machine has.
const UNWATCHED_STACK: u64 = 1 << 30;
/// The system counts a program's time by ticks, and on a busy machine that was seen to run a third
/// ahead. So it ends a program only at one and a half times its limit, and this much later.
const GRACE: Duration = Duration::from_millis(100);

/// Sets the limits of a program that is about to start, and raises its stack.
pub fn set_limits(command: &mut Command, time: Duration, file_bytes: u64, has_memory_limit: bool) {
    let time = time.min(Duration::from_secs(1 << 30)) * 3 / 2 + GRACE;
    // The timer is exact, but the program's children inherit only the limit in whole seconds.
    let it_value =
        libc::timeval { tv_sec: time.as_secs() as _, tv_usec: time.subsec_micros() as _ };
    let timer = libc::itimerval { it_value, it_interval: libc::timeval { tv_sec: 0, tv_usec: 0 } };
    let stack = (!has_memory_limit).then_some(UNWATCHED_STACK);
    let limits = [
        (Resource::Cpu, Some(time.as_secs() + 1)),
        (Resource::Fsize, Some(file_bytes)),
        (Resource::Stack, stack),
    ];
    let set = move || {
        for (resource, wanted) in limits {
            // `None` is no limit. Where the system refuses, the old one stays.
            let limit = [wanted, getrlimit(resource).maximum].into_iter().flatten().min();
            let _ = setrlimit(resource, Rlimit { current: limit, maximum: limit });
        }
        // SAFETY: the pointer is to our own variable, and the old timer is not asked for.
        unsafe { libc::setitimer(libc::ITIMER_PROF, &timer, std::ptr::null_mut()) };
        Ok(())
    };
    // SAFETY: `set` only makes system calls. It takes no lock, and does not allocate.
    unsafe { command.pre_exec(set) };
}
