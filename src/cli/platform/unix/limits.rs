//! Limits that the system itself enforces on a program. They hold whatever happens to us.
#![allow(unsafe_code)]

use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use super::proc;
use crate::cli::platform::Ceilings;
/// The system counts a program's time by ticks, and on a busy machine that was seen to run a third
/// ahead. So it ends a program only at one and a half times its limit, and this much later.
const GRACE: Duration = Duration::from_millis(100);

/// Sets the limits of a program that is about to start.
pub fn set_ceilings(command: &mut Command, ceilings: Ceilings) {
    let time = ceilings.processor.min(Duration::from_secs(1 << 30)) * 3 / 2 + GRACE;
    // The timer is exact, but the program's children inherit only the limit in whole seconds.
    let it_value =
        libc::timeval { tv_sec: time.as_secs() as _, tv_usec: time.subsec_micros() as _ };
    let timer = libc::itimerval { it_value, it_interval: libc::timeval { tv_sec: 0, tv_usec: 0 } };
    let mut limits = vec![
        (Resource::Cpu, time.as_secs() + 1),
        (Resource::Fsize, ceilings.file_bytes),
        (Resource::Stack, ceilings.stack_bytes),
    ];
    // This limit also counts memory that is never touched. So we use it only if we must.
    if !proc::exists() {
        limits.push((Resource::Data, ceilings.data_bytes));
    }
    let set = move || {
        for &(resource, wanted) in &limits {
            let most = getrlimit(resource).maximum.unwrap_or(u64::MAX);
            let limit = Some(wanted.min(most));
            // Where the system refuses, the old limit stays.
            let _ = setrlimit(resource, Rlimit { current: limit, maximum: limit });
        }
        // SAFETY: the pointer is to our own variable, and the old timer is not asked for.
        unsafe { libc::setitimer(libc::ITIMER_PROF, &timer, std::ptr::null_mut()) };
        Ok(())
    };
    // SAFETY: `set` only makes system calls. It takes no lock, and does not allocate.
    unsafe { command.pre_exec(set) };
}
