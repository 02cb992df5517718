//! What differs between systems when a program is built.

use std::path::Path;

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// The linker's flag for a stack of 512 MiB. Linux needs none: it raises the stack when a program
/// starts. macOS allows only 64 MB that way, and Windows nothing.
pub const STACK_FLAG: Option<&str> = if cfg!(windows) {
    Some("-Wl,--stack,536870912")
} else if cfg!(target_os = "macos") {
    Some("-Wl,-stack_size,0x20000000")
} else {
    None
};

/// The same for `rustc`, as sets of flags to try. On Windows the linker is Microsoft's or GNU's.
pub const RUST_STACK_FLAGS: &[&[&str]] = if cfg!(windows) {
    &[&["-Clink-arg=/STACK:536870912"], &["-Clink-arg=-Wl,--stack,536870912"]]
} else if cfg!(target_os = "macos") {
    &[&["-Clink-arg=-Wl,-stack_size,0x20000000"]]
} else {
    &[&[]]
};

/// On some disks every file may be executed. So it must also be a script with `#!`, or be binary.
#[cfg(unix)]
pub fn is_executable(path: &Path) -> bool {
    use std::fs::File;
    use std::io::Read;

    use rustix::fs::{Access, access};

    let mut buffer = [0; 16];
    let Ok(length) = File::open(path).and_then(|mut file| file.read(&mut buffer)) else {
        return false;
    };
    let is_script = buffer.starts_with(b"#!");
    let is_binary = buffer[..length].contains(&0);
    (is_script || is_binary) && access(path, Access::EXEC_OK).is_ok()
}

#[cfg(windows)]
pub fn is_executable(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("exe"))
}
