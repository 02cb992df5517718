//! Linux isolates a program from before it starts, and asks for no privilege.
//!
//! Landlock has the list of `files`, and a seccomp filter has the list of system `calls`.
#![allow(unsafe_code)]

mod calls;
mod files;

use std::fs::File;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use anyhow::Result;
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::rights::Rights;

/// The version of Landlock, or the number of the error that asking for it gives.
static VERSION: LazyLock<Result<i64, i32>> = LazyLock::new(|| {
    const ASK_FOR_VERSION: u32 = 1;
    // SAFETY: with this flag, the call reads no memory and changes nothing.
    let version = unsafe {
        libc::syscall(libc::SYS_landlock_create_ruleset, 0_usize, 0_usize, ASK_FOR_VERSION)
    };
    if version < 0 {
        Err(io::Error::last_os_error().raw_os_error().unwrap_or(0))
    } else {
        Ok(version)
    }
});

/// Why this machine has no sandbox, if it has none.
pub fn why_not() -> Option<&'static str> {
    match *VERSION {
        Ok(version) if version >= files::OLDEST as i64 => None,
        Ok(_) => Some("it needs the Landlock of Linux 6.2 or later, and this kernel's is older"),
        Err(libc::EOPNOTSUPP) => {
            Some("it needs Landlock, which this kernel has, but has not turned on at boot")
        }
        Err(libc::ENOSYS) => {
            Some("it needs Landlock, which this kernel or this container does not offer")
        }
        Err(_) => Some("it needs Landlock, which this container or a security policy forbids"),
    }
}

/// Isolates a program that is about to start in its `own_folder`, with these `streams` as stdin and
/// stdout. If any step fails, it does not start.
pub fn isolate(
    command: &mut Command,
    rights: &Rights,
    own_folder: &Path,
    streams: [&File; 2],
) -> Result<()> {
    let mut rules = Some(files::rules(rights, own_folder, streams)?);
    let guards_signals = VERSION.is_ok_and(|version| version >= files::GUARDING_SIGNALS as i64);
    let mut filter = calls::filter(rights.executable.is_none(), guards_signals)?;
    let enter = move || {
        close_inherited_files()?;
        // A program of root's could otherwise undo much of the rest.
        let none = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
        let rules = rules.take().ok_or(io::ErrorKind::Unsupported)?;
        let rules = files::with_own_process(rules).map_err(|_| io::Error::last_os_error())?;
        rules.restrict_self().map_err(|_| io::Error::last_os_error())?;
        calls::fill_in_own_id(&mut filter, std::process::id());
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
