//! What only Node needs: a heap that fits the limit, and the judge's ways to read the input.

use std::ffi::OsString;
use std::path::Path;
use std::{fs, io};

/// What Node prints when its heap is full.
pub const HEAP_IS_FULL: &str = "JavaScript heap out of memory";

/// In megabytes: what Node needs beside the heap of its old objects, new ones included.
const BESIDE_HEAP: u64 = 56;

/// Baekjoon runs Linux, and many solutions rely on that. They read `/dev/stdin`, which Windows
/// lacks, or they read `input.txt` unless `process.platform` is `linux`.
const AS_ON_LINUX: &str = "
const fs = require('fs');
for (const name of ['readFileSync', 'readFile']) {
    const read = fs[name];
    fs[name] = (file, ...rest) => read(file === '/dev/stdin' ? 0 : file, ...rest);
}
const stream = fs.createReadStream;
fs.createReadStream = (file, ...rest) => (file === '/dev/stdin' ? process.stdin : stream(file, ...rest));
Object.defineProperty(process, 'platform', { value: 'linux' });
";
const AS_ON_LINUX_FILE: &str = ".as-on-linux.cjs";
const IS_LINUX: bool = cfg!(target_os = "linux");

/// Baekjoon gives 64 MB. `node.exe` has only 8 MB, and macOS allows a little under 64 MB.
const STACK_KILOBYTES: u32 = if IS_LINUX {
    65_536
} else if cfg!(windows) {
    7_500
} else {
    60_000
};

/// Whether a program has run out of a stack that is shorter than Baekjoon's.
pub fn has_lacked_stack(stderr: &str) -> bool {
    !IS_LINUX && stderr.contains("Maximum call stack size exceeded")
}

pub fn prepare_folder(folder: &Path) -> io::Result<()> {
    if !IS_LINUX {
        fs::write(folder.join(AS_ON_LINUX_FILE), AS_ON_LINUX)?;
    }
    // Node obeys the nearest `package.json`, which must not be one above our folder.
    fs::write(folder.join("package.json"), "{}")
}

/// The arguments that run the file `entry` of a `folder` within this many `megabytes`.
pub fn run_arguments(folder: &Path, entry: &str, megabytes: u64) -> Vec<OsString> {
    // Left alone, Node sizes its heap by the machine, and lets garbage grow far past our limit.
    let heap = megabytes.saturating_sub(BESIDE_HEAP).max(megabytes / 2).min(1 << 20);
    let mut arguments: Vec<OsString> = vec![
        format!("--stack-size={STACK_KILOBYTES}").into(),
        format!("--max-old-space-size={heap}").into(),
        "--max-semi-space-size=8".into(),
    ];
    if !IS_LINUX {
        arguments.extend(["--require".into(), folder.join(AS_ON_LINUX_FILE).into()]);
    }
    arguments.push(folder.join(entry).into());
    arguments
}
