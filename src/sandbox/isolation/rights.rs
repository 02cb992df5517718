//! What a sandboxed process may read and run. It may write only in its own folder.

use std::path::{self, Path, PathBuf};

/// The system's libraries, and what runtimes read to learn about the machine.
const FOR_EVERY_PROCESS: &str = "/lib /lib32 /lib64 /usr/lib /usr/lib32 /usr/lib64 /usr/share \
    /usr/local/lib /usr/local/lib64 /usr/local/share /nix/store /etc \
    /dev/zero /dev/random /dev/urandom \
    /proc/cpuinfo /proc/meminfo /proc/stat /proc/cgroups /proc/sys \
    /sys/devices/system /sys/fs/cgroup /sys/kernel/mm";

/// A compiler also needs headers, and starts an assembler and a linker.
const FOR_COMPILERS: &str = "/usr /bin /sbin";

#[derive(Clone)]
#[allow(dead_code, reason = "only Linux reads all the fields")]
pub struct Rights {
    /// Files, and folders with all that lies below them.
    pub readable: Vec<PathBuf>,
    /// The files that it may run. `None` for a compiler, which may run all that it can read.
    pub executable: Option<Vec<PathBuf>>,
}

impl Rights {
    /// For a compiler that needs these `paths` beside the system. It runs none of the student's code.
    pub fn of_compiler(paths: &[PathBuf]) -> Self {
        let mut rights = Self::of_program(paths, Vec::new());
        rights.readable.extend(FOR_COMPILERS.split(' ').map(PathBuf::from));
        Self { executable: None, ..rights }
    }

    /// For a program that needs these `paths` beside the system's libraries.
    pub fn of_program(paths: &[PathBuf], executable: Vec<PathBuf>) -> Self {
        let mut readable: Vec<_> = FOR_EVERY_PROCESS.split(' ').map(PathBuf::from).collect();
        readable.extend_from_slice(paths);
        readable.sort();
        readable.dedup();
        Self { readable, executable: Some(executable) }
    }

    /// The first of some `secrets` that can be read, with the folder that lets it be.
    pub fn first_exposed<'a>(&self, secrets: &'a [PathBuf]) -> Option<Exposed<'a>> {
        let folders: Vec<_> = self.readable.iter().flat_map(|path| path.canonicalize()).collect();
        secrets.iter().find_map(|secret| {
            let real = real_place(secret)?;
            let folder = folders.iter().find(|folder| real.starts_with(folder))?.clone();
            Some(Exposed { secret, folder })
        })
    }
}

pub struct Exposed<'a> {
    pub secret: &'a Path,
    pub folder: PathBuf,
}

/// Where a path leads. For one that is not there yet, that is the folder in which it will be made.
fn real_place(path: &Path) -> Option<PathBuf> {
    path::absolute(path).ok()?.ancestors().find_map(|above| above.canonicalize().ok())
}
