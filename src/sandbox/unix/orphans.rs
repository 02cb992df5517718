//! Ends the processes that a program has left behind outside its process group. Linux only.
//!
//! A process whose parent has ended gets a new parent: the nearest ancestor that has asked for
//! that. Each program asks, and so do we. So a process becomes our child only once its own program
//! has ended, and we never take another program's process for a leftover.
#![allow(unsafe_code)]

use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;

use rustix::process::{
    Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
};

use super::proc;

/// Our children from before the first program: the guard, or one that a shell left for `> >(tee log)`.
static OLDER_CHILDREN: OnceLock<Vec<Pid>> = OnceLock::new();

/// From now on, what a program leaves behind becomes our child, where we can find it.
pub fn adopt() {
    OLDER_CHILDREN.get_or_init(children);
    if proc::exists() {
        become_parent_of_orphans();
    }
}

/// Makes a program that is about to start keep its descendants for as long as it runs.
pub fn keep_together(command: &mut Command) {
    let ask = || {
        become_parent_of_orphans();
        Ok(())
    };
    // SAFETY: `ask` only makes system calls. It takes no lock, and does not allocate.
    unsafe { command.pre_exec(ask) };
}

/// Ends all our children but the programs that are `running`. None may start meanwhile.
pub fn kill(running: &[Pid]) {
    let Some(older) = OLDER_CHILDREN.get() else { return };
    // The children of an orphan become ours when it ends, so we look again.
    loop {
        let mut killed = Vec::new();
        for id in children() {
            let is_orphan = !older.contains(&id) && !running.contains(&id);
            if is_orphan && kill_process(id, Signal::KILL).is_ok() {
                killed.push(id);
            }
        }
        if killed.is_empty() {
            return;
        }
        for id in killed {
            let _ = waitpid(Some(id), WaitOptions::empty());
        }
    }
}

fn become_parent_of_orphans() {
    // If this is refused, the process groups still catch all but daemons.
    let _ = set_child_subreaper(Some(getpid()));
}

fn children() -> Vec<Pid> {
    proc::children(Path::new("/proc/self")).into_iter().filter_map(Pid::from_raw).collect()
}
