//! A program and its children, as a job object.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};

use win32job::{ExtendedLimitInfo, Job, JobError};
use windows_sys::Win32::System::Threading::CREATE_NEW_PROCESS_GROUP;

/// Puts us into a job too. That ends any child which a program started before it joined its own.
pub fn adopt_descendants() {
    if let Ok(job) = job_that_kills()
        && job.assign_current_process().is_ok()
    {
        // Windows closes it when we end.
        std::mem::forget(job);
    }
}

/// Dropping it ends the program and its children.
pub struct Group {
    pub child: Child,
    _job: Job,
}

impl Group {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let job = job_that_kills()?;
        // Otherwise Ctrl-C would reach the program too, and look like its crash.
        let child = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
        // This fails for a program that has ended already.
        let _ = job.assign_process(child.as_raw_handle() as isize);
        Ok(Self { child, _job: job })
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn job_that_kills() -> Result<Job, JobError> {
    Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())
}
