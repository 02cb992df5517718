//! Ends the processes of a tested program that left its process group. Linux only.

use std::path::Path;
use std::sync::OnceLock;

use rustix::process::{
    Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, wait, waitpid,
};

/// Children that we did not start: a shell leaves one for `> >(tee log)`.
static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

/// From now on, orphaned descendants become our children, where they can be found.
pub fn adopt() {
    INHERITED.get_or_init(children);
    // If this is refused, the process groups still catch all but daemons.
    let _ = set_child_subreaper(Some(getpid()));
}

/// Call this only while no tested program runs.
pub fn kill() {
    // Waiting fails once no child is left, which spares the search.
    while let Ok(ended) = wait(WaitOptions::NOHANG) {
        if ended.is_some() {
            continue;
        }
        let mut strays = children();
        strays.retain(|pid| INHERITED.get().is_some_and(|spared| !spared.contains(pid)));
        strays.retain(|&pid| kill_process(pid, Signal::KILL).is_ok());
        if strays.is_empty() {
            return;
        }
        for pid in strays {
            let _ = waitpid(Some(pid), WaitOptions::empty());
        }
    }
}

fn children() -> Vec<Pid> {
    super::proc::children(Path::new("/proc/self")).into_iter().filter_map(Pid::from_raw).collect()
}
