//! The rlimits of a program. The system enforces them, so they hold whatever happens to us. They
//! are looser than the limits of a verdict.
#![allow(unsafe_code)]

use std::fs::File;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use super::proc;
use crate::sandbox::limits::Limits;

/// The system counts a program's time by ticks, and on a busy machine that can run a third
/// ahead. So it ends a program only at one and a half times its limit, and this much later.
const GRACE: Duration = Duration::from_millis(100);

/// Sets the rlimits of a program that is about to start.
pub fn set_rlimits(command: &mut Command, limits: &Limits) {
    let time = limits.cpu_time.min(Duration::from_secs(1 << 30)) * 3 / 2 + GRACE;
    // The timer is exact, but the program's children inherit only the limit in whole seconds.
    let it_value =
        libc::timeval { tv_sec: time.as_secs() as _, tv_usec: time.subsec_micros() as _ };
    let timer = libc::itimerval { it_value, it_interval: libc::timeval { tv_sec: 0, tv_usec: 0 } };
    let mut settings = vec![
        fixed(Resource::Cpu, time.as_secs() + 1),
        fixed(Resource::Fsize, limits.file_bytes()),
        // A core dump would fill the program's folder.
        fixed(Resource::Core, 0),
        liftable(Resource::Stack, limits.stack_bytes),
    ];
    // This limit also counts memory that is never touched. So we use it only if we must.
    if !proc::exists() {
        let data_bytes = limits.memory_bytes.saturating_add(limits.reserved_bytes);
        settings.push(liftable(Resource::Data, data_bytes));
    }
    let set = move || {
        for &Setting { resource, limit } in &settings {
            // Where the system refuses, the old limit stays.
            let _ = setrlimit(resource, limit);
        }
        // SAFETY: the pointer is to our own variable, and the old timer is not asked for.
        unsafe { libc::setitimer(libc::ITIMER_PROF, &timer, std::ptr::null_mut()) };
        Ok(())
    };
    // SAFETY: `set` only makes system calls. It takes no lock, and does not allocate.
    unsafe { command.pre_exec(set) };
}

/// Whether a program that has ended in this way may have run out of a stack that is shorter than
/// `needed_bytes`, because the system allows no more.
pub fn may_have_lacked_stack(status: ExitStatus, needed_bytes: u64) -> bool {
    let is_short = getrlimit(Resource::Stack).maximum.is_some_and(|most| most < needed_bytes);
    // Rust answers a full stack with `abort`.
    let signals = [libc::SIGSEGV, libc::SIGBUS, libc::SIGABRT];
    is_short && status.signal().is_some_and(|signal| signals.contains(&signal))
}

/// The bytes that are still free on the disk of a `file`. With no free inode, that is 0.
pub fn room_beside(file: &File) -> Option<u64> {
    let disk = rustix::fs::fstatvfs(file).ok()?;
    // Some file systems count neither blocks nor inodes, and say 0.
    let lacks_inodes = disk.f_files > 0 && disk.f_favail == 0;
    let bytes = if lacks_inodes { 0 } else { disk.f_bavail.saturating_mul(disk.f_frsize) };
    (disk.f_blocks > 0).then_some(bytes)
}

/// Lets this process open more files than the usual 256 or 1,024, if the system allows that.
pub fn allow_many_files() {
    // macOS allows no more than this.
    let Setting { resource, limit } = liftable(Resource::Nofile, 10_240);
    if limit.current > getrlimit(resource).current {
        let _ = setrlimit(resource, limit);
    }
}

struct Setting {
    resource: Resource,
    limit: Rlimit,
}

/// A limit that the program may raise, as right programs do with their stack.
fn liftable(resource: Resource, wanted: u64) -> Setting {
    let maximum = getrlimit(resource).maximum;
    let current = Some(wanted.min(maximum.unwrap_or(u64::MAX)));
    Setting { resource, limit: Rlimit { current, maximum } }
}

fn fixed(resource: Resource, wanted: u64) -> Setting {
    let current = liftable(resource, wanted).limit.current;
    Setting { resource, limit: Rlimit { current, maximum: current } }
}
