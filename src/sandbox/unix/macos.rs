//! What macOS tells of a running process. This has been compiled, but never run.

use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

use crate::sandbox::usage::{Snapshot, Usage};

/// Only the process itself is seen. Its children are counted when it ends.
pub fn look_at(id: u32) -> Option<Snapshot> {
    let id = Pid::from_u32(id);
    let wanted = ProcessRefreshKind::nothing().with_memory().with_cpu();
    let mut system = System::new();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, wanted);
    let process = system.process(id)?;
    let cpu_time = Duration::from_millis(process.accumulated_cpu_time());
    let usage = Usage { cpu_time, peak_bytes: process.memory() };
    // The status is that of its first thread, so only "busy" can be believed.
    let is_busy = (process.status() == ProcessStatus::Run).then_some(true);
    Some(Snapshot { usage, is_busy })
}
