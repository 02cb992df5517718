//! The signals that we handle.
#![allow(unsafe_code)]

use std::mem::MaybeUninit;

use signal_hook::consts::{SIGABRT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};

/// The signals that ask us to stop. One that we were told to ignore, as by `nohup`, is left out.
pub fn stopping_signals() -> Vec<i32> {
    [SIGINT, SIGTERM, SIGHUP, SIGQUIT].into_iter().filter(|&signal| !is_ignored(signal)).collect()
}

fn is_ignored(signal: i32) -> bool {
    let mut action = MaybeUninit::<libc::sigaction>::zeroed();
    // SAFETY: with no new action, `sigaction` only writes the present one into `action`. If it
    // fails, that stays all zeros, which is a valid value too.
    unsafe {
        libc::sigaction(signal, std::ptr::null(), action.as_mut_ptr());
        action.assume_init().sa_sigaction == libc::SIG_IGN
    }
}

/// From now on, an abort writes `message` to stderr and ends the program with `status`.
pub fn exit_on_abort(message: &'static str, status: i32) {
    let report = move || {
        let _ = rustix::io::write(rustix::stdio::stderr(), message.as_bytes());
        signal_hook::low_level::exit(status)
    };
    // SAFETY: `sigaction` needs a handler that is safe inside a signal. This one makes only the
    // system calls `write` and `_exit`, which are.
    let _ = unsafe { signal_hook::low_level::register(SIGABRT, report) };
}
