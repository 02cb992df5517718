//! Linux isolates a program from before it starts, and asks for no privilege.
//!
//! Landlock holds the `files` and the signals. A seccomp filter refuses the system `calls` that
//! Landlock does not see.
#![allow(unsafe_code)]

mod calls;
mod files;

use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;

use anyhow::Result;
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::rights::Rights;

/// Why this machine have no sandbox, if it cannot.
pub fn why_not() -> Option<&'static str> {
    files::nothing_allowed().err().map(|_| "that needs Landlock, in Linux 6.2 or later")
}

/// Isolates a program that is about to start. If any step fails, it does not start.
pub fn isolate(command: &mut Command, rights: &Rights) -> Result<()> {
    let mut rules = Some(files::rules(rights)?);
    let filter = calls::filter(rights.may_change_modes)?;
    let enter = move || {
        close_inherited_files()?;
        // A program of root's could otherwise undo much of the rest.
        let none = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
        let rules = rules.take().ok_or(io::ErrorKind::Unsupported)?;
        rules.restrict_self().map_err(|_| io::Error::last_os_error())?;
        seccompiler::apply_filter(&filter).map_err(|_| io::Error::last_os_error())
    };
    // SAFETY: `enter` only makes system calls. It takes no lock, and does not allocate.
    unsafe { command.pre_exec(enter) };
    Ok(())
}

/// The user's shell may have left us an open file, as with `3> marks.csv`. It closes at `exec`.
fn close_inherited_files() -> io::Result<()> {
    // SAFETY: this call takes only numbers, and closes nothing yet.
    let result =
        unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
    if result == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}
