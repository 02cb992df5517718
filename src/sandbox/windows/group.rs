//! A program and its children, as a job object.
#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::Foundation::{FILETIME, HANDLE, STATUS_STACK_OVERFLOW};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, GetProcessTimes, OpenProcess,
    PROCESS_QUERY_INFORMATION,
};

use crate::sandbox::limits::Limits;
use crate::sandbox::usage::{State, Usage};

#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> i32;
}

/// Windows needs none: no process can leave its job, and the job ends with us.
pub struct Supervisor;

impl Supervisor {
    pub fn start() -> io::Result<Self> {
        Ok(Self)
    }
}

/// We can always watch a job, and nothing stops us as Ctrl-Z does on Unix.
pub fn set_rlimits(_: &mut Command, _: &Limits) {}

/// We do not ask Windows for this. A full disk shows only in the messages of a run.
pub fn room_beside(_: &File) -> Option<u64> {
    None
}

/// Windows has no low limit on open files.
pub fn allow_many_files() {}

/// A runtime such as `node.exe` has the stack that it was linked with, which is a few megabytes.
pub fn may_have_lacked_stack(status: ExitStatus, _needed_bytes: u64) -> bool {
    status.code() == Some(STATUS_STACK_OVERFLOW)
}

/// Dropping it ends the program and its children, and so does our own end.
pub struct Group {
    pub child: Child,
    pub usage: Usage,
    job: Job,
}

impl Group {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        // In a group of its own, Ctrl-C does not reach it and look like its crash. It is suspended
        // until it is in the job, so that none of its children can miss that.
        let child = command.creation_flags(CREATE_NEW_PROCESS_GROUP | CREATE_SUSPENDED).spawn()?;
        let group = Self { child, usage: Usage::default(), job };
        group.job.assign_process(group.child.as_raw_handle() as isize)?;
        // SAFETY: the handle is the child's, and is open.
        match unsafe { NtResumeProcess(group.child.as_raw_handle()) } {
            0 => Ok(group),
            _ => Err(io::Error::other("it cannot be resumed")),
        }
    }

    /// Brings `usage` up to date.
    pub fn poll(&mut self) -> io::Result<State> {
        let status = self.child.try_wait()?;
        let before = self.usage.cpu_time;
        let mut usage = usage_of(self.child.as_handle());
        let others = self.job.query_process_id_list().unwrap_or_default();
        for id in others.into_iter().filter(|&id| id as u32 != self.child.id()) {
            let other =
                open(id as u32).map(|other| usage_of(other.as_handle())).unwrap_or_default();
            usage.cpu_time += other.cpu_time;
            usage.peak_bytes = usage.peak_bytes.max(other.peak_bytes);
        }
        self.usage.raise_to(usage);
        // The job also knows the time of the processes that have ended.
        if let Ok(job) = self.job.query_basic_and_io_accounting_info() {
            self.usage.raise_to(Usage {
                cpu_time: job.total_user_time + job.total_kernel_time,
                peak_bytes: 0,
            });
        }
        Ok(match status {
            Some(status) => State::Ended(status),
            None if self.usage.cpu_time > before => State::Busy,
            None => State::Waiting,
        })
    }

    /// We do not look for these on Windows.
    pub fn bytes_in_removed_files(&self, _streams: [&File; 2]) -> u64 {
        0
    }

    pub fn end(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.end();
    }
}

fn open(id: u32) -> Option<OwnedHandle> {
    // SAFETY: `OpenProcess` gives null, or a handle that nothing else owns.
    let handle =
        unsafe { HandleOrNull::from_raw_handle(OpenProcess(PROCESS_QUERY_INFORMATION, 0, id)) };
    handle.try_into().ok()
}

fn usage_of(process: BorrowedHandle) -> Usage {
    let [mut start, mut end, mut kernel, mut user] = [FILETIME::default(); 4];
    let mut memory = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the handle is open, and each pointer is to a variable of ours of the size stated.
    // Where a call fails, the zeros stay.
    unsafe {
        GetProcessTimes(process.as_raw_handle(), &mut start, &mut end, &mut kernel, &mut user);
        K32GetProcessMemoryInfo(process.as_raw_handle(), &mut memory, size_of_val(&memory) as u32);
    }
    let ticks =
        |time: FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    let cpu_time = Duration::from_nanos(100 * (ticks(kernel) + ticks(user)));
    Usage { cpu_time, peak_bytes: memory.PeakWorkingSetSize as u64 }
}
