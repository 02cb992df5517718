//! What Linux tells of running processes in `/proc`. Other systems have none, and tell nothing.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::sandbox::usage::{Snapshot, Usage};

const TICK: Duration = Duration::from_millis(10);
/// The places of some fields of `stat`, counted after the name.
const STATE: usize = 0;
const FLAGS: usize = 6;
const TIMES: std::ops::Range<usize> = 11..15;
/// The flag of a process that has not called `exec` yet.
const FORKED_ONLY: u32 = 0x40;

pub fn exists() -> bool {
    Path::new("/proc/self/task").exists()
}

/// The fields of a process's or a thread's `stat` that follow its name.
fn stat(folder: &Path) -> Option<Vec<String>> {
    let line = fs::read(folder.join("stat")).ok()?;
    let line = String::from_utf8_lossy(&line);
    Some(line.rsplit(')').next()?.split_whitespace().map(String::from).collect())
}

/// The most resident memory that a process has had.
pub fn peak_bytes(folder: &Path) -> Option<u64> {
    let status = fs::read(folder.join("status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let kilobytes = status.split_once("\nVmHWM:")?.1.split_whitespace().next()?;
    Some(kilobytes.parse::<u64>().ok()? << 10)
}

fn threads(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder.join("task")).into_iter().flatten().flatten().map(|thread| thread.path())
}

pub fn children(folder: &Path) -> Vec<i32> {
    let lists =
        threads(folder).filter_map(|thread| fs::read_to_string(thread.join("children")).ok());
    lists.collect::<String>().split_whitespace().filter_map(|id| id.parse().ok()).collect()
}

/// The folders of a process and of its descendants. Its own comes first.
fn family(id: u32) -> Vec<PathBuf> {
    let mut folders = vec![PathBuf::from(format!("/proc/{id}"))];
    let mut next = 0;
    while let Some(folder) = folders.get(next) {
        let children = children(folder);
        folders.extend(children.iter().map(|id| format!("/proc/{id}").into()));
        next += 1;
    }
    folders
}

/// The size of each file that has no name any more, but that a process or a descendant keeps open.
/// The key is its inode.
pub fn removed_files(id: u32) -> BTreeMap<u64, u64> {
    let mut sizes = BTreeMap::new();
    for folder in family(id) {
        for link in fs::read_dir(folder.join("fd")).into_iter().flatten().flatten() {
            if let Ok(file) = fs::metadata(link.path())
                && file.is_file()
                && file.nlink() == 0
            {
                sizes.insert(file.ino(), file.len());
            }
        }
    }
    sizes
}

/// Looks at a process and its descendants.
pub fn look_at(id: u32) -> Option<Snapshot> {
    if !exists() {
        return None;
    }
    let mut usage = Usage::default();
    let mut is_busy = false;
    for (index, folder) in family(id).into_iter().enumerate() {
        let Some(fields) = stat(&folder).filter(|fields| fields.len() >= TIMES.end) else {
            continue;
        };
        let number = |field: &String| field.parse::<u32>().unwrap_or(0);
        usage.cpu_time += fields[TIMES].iter().map(|ticks| TICK * number(ticks)).sum::<Duration>();
        // Until `exec`, the process that we started still has our memory.
        if index > 0 || number(&fields[FLAGS]) & FORKED_ONLY == 0 {
            usage.peak_bytes = usage.peak_bytes.max(peak_bytes(&folder).unwrap_or(0));
        }
        let is_running = |fields: Vec<String>| fields.get(STATE).is_some_and(|state| state == "R");
        is_busy |= threads(&folder).filter_map(|thread| stat(&thread)).any(is_running);
    }
    Some(Snapshot { usage, is_busy: Some(is_busy) })
}
