//! A program and its children, as a process group.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::{Mutex, PoisonError};

use rustix::process::{Pid, Signal, kill_process_group};

/// How many groups there are.
static RUNNING: Mutex<usize> = Mutex::new(0);

/// Arranges that processes which leave their group can be found.
pub fn adopt_descendants() {
    #[cfg(target_os = "linux")]
    super::strays::adopt();
}

/// Dropping it ends the program and its children.
pub struct Group {
    pub child: Child,
}

impl Group {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let mut running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
        let child = command.process_group(0).spawn()?;
        *running += 1;
        Ok(Self { child })
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // A failure means that the process has ended already.
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.kill();
        let _ = self.child.wait();
        let mut running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
        *running -= 1;
        // While other programs run, a stray could be one of theirs.
        #[cfg(target_os = "linux")]
        if *running == 0 {
            super::strays::kill();
        }
    }
}
