//! What a sandboxed program may touch.

use std::fs::File;
use std::path::{Path, PathBuf};

/// What every program may read. Runtimes look up their own limits in `/proc` and `/sys`.
const SYSTEM: &str = "/usr /bin /sbin /lib /lib32 /lib64 /etc /proc /sys /nix/store \
    /dev/zero /dev/random /dev/urandom";

/// All that a program may touch beside the system.
#[allow(dead_code, reason = "only Linux reads the fields")]
pub struct Rights<'a> {
    pub readable: &'a [PathBuf],
    pub own_folder: &'a Path,
    /// `/dev/stdin` and `/dev/stdout` open these files again.
    pub streams: [&'a File; 2],
    /// A linker must make its output executable. It runs none of the student's code.
    pub may_change_modes: bool,
}

pub fn system() -> Vec<PathBuf> {
    SYSTEM.split(' ').map(PathBuf::from).collect()
}
