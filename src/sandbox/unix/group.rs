//! A program and its children, as a process group.
#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::mem::MaybeUninit;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::Mutex;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process_group};

use super::guard::{Guard, Ticket};
#[cfg(target_os = "macos")]
use super::macos::look_at;
use super::proc;
#[cfg(not(target_os = "macos"))]
use super::proc::look_at;
use crate::sandbox::usage::{Snapshot, State, Usage};
use crate::threads::lock;

/// The first process of each group.
static RUNNING: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

/// While this lives, programs stop and end with us, and those that leave their group are found.
pub struct Supervisor {
    _guard: Guard,
}

impl Supervisor {
    pub fn start() -> io::Result<Self> {
        let guard = Guard::start()?;
        #[cfg(target_os = "linux")]
        super::orphans::adopt();
        Ok(Self { _guard: guard })
    }
}

/// Dropping it ends the program and its children.
pub struct Group {
    pub child: Child,
    pub usage: Usage,
    status: Option<ExitStatus>,
    _ticket: Ticket,
}

impl Group {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let ticket = Ticket::new(command);
        #[cfg(target_os = "linux")]
        super::orphans::keep_together(command);
        let mut running = lock(&RUNNING);
        let child = command.process_group(0).spawn()?;
        running.push(Pid::from_child(&child));
        Ok(Self { child, usage: Usage::default(), status: None, _ticket: ticket })
    }

    /// Brings `usage` up to date.
    pub fn poll(&mut self) -> io::Result<State> {
        let Snapshot { usage, is_busy } = look_at(self.child.id()).unwrap_or_default();
        self.usage.raise_to(usage);
        self.reap(libc::WNOHANG)?;
        Ok(match self.status {
            Some(status) if status.signal() == Some(libc::SIGPROF) => State::OutOfTime,
            Some(status) => State::Ended(status),
            None => match is_busy {
                Some(true) => State::Busy,
                Some(false) => State::Waiting,
                None => State::Unknown,
            },
        })
    }

    /// The size of the files that the program has removed but keeps open, other than our `streams`.
    pub fn bytes_in_removed_files(&self, streams: [&File; 2]) -> u64 {
        if self.status.is_some() {
            return 0;
        }
        let mut sizes = proc::removed_files(self.child.id());
        for stream in streams.iter().flat_map(|stream| stream.metadata()) {
            sizes.remove(&stream.ino());
        }
        sizes.values().sum()
    }

    /// Ends the program and its children.
    pub fn end(&mut self) {
        // A failure means that the process has ended already.
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        if self.status.is_none() {
            let _ = self.child.kill();
            let _ = self.reap(0);
        }
    }

    /// Takes the program's status and its exact usage, if it has ended.
    fn reap(&mut self, options: i32) -> io::Result<()> {
        let mut status = 0;
        let mut used = MaybeUninit::<libc::rusage>::zeroed();
        // SAFETY: both pointers are to our own variables. `rusage` is only numbers, so zeros are a
        // valid value if `wait4` writes nothing.
        let (id, used) = unsafe {
            let id = libc::wait4(self.child.id() as i32, &mut status, options, used.as_mut_ptr());
            (id, used.assume_init())
        };
        if id <= 0 {
            return if id == 0 { Ok(()) } else { Err(io::Error::last_os_error()) };
        }
        self.status = Some(ExitStatus::from_raw(status));
        let time =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        let cpu_time = time(used.ru_utime) + time(used.ru_stime);
        self.usage.raise_to(Usage { cpu_time, peak_bytes: self.own_peak(&used) });
        Ok(())
    }

    /// The program's peak memory, without ours.
    ///
    /// Linux starts a child's peak at its parent's. So the system's figure is the program's own
    /// only if it is clearly above our peak.
    fn own_peak(&self, used: &libc::rusage) -> u64 {
        let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
        let reported = used.ru_maxrss as u64 * unit;
        let Some(ours) = proc::peak_bytes(Path::new("/proc/self")) else { return reported };
        if reported > ours + (1 << 20) {
            reported
        } else if self.usage.peak_bytes > 0 {
            // This is what we saw while it ran.
            self.usage.peak_bytes
        } else {
            // It ended before we could look, so we count the pages that it asked for.
            reported.min(used.ru_minflt as u64 * 4096)
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.end();
        let mut running = lock(&RUNNING);
        running.retain(|&id| id != Pid::from_child(&self.child));
        #[cfg(target_os = "linux")]
        super::orphans::kill(&running);
    }
}
