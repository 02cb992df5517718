//! What only Java needs: a file with the right name, a class to start, and a limit on its heap.

use std::path::{self, Path};

use walkdir::WalkDir;

/// What Java prints when its heap is full.
pub const HEAP_IS_FULL: &str = "java.lang.OutOfMemoryError";

/// The megabytes that the virtual machine needs beside its heap.
const BESIDE_HEAP: u64 = 64;
const LARGEST_HEAP: u64 = 4096;

/// The names that the main class may have. A public class must be in a file of its name, and only
/// the compiler knows which class is public. So we try each name.
pub fn class_names(path: &Path, text: &str) -> Vec<String> {
    let mut names = vec!["Main".to_owned()];
    let is_declared =
        |name: &&str| text.split("class").any(|rest| rest.trim_start().starts_with(name));
    names.extend(
        path.file_stem().and_then(|stem| stem.to_str()).filter(is_declared).map(String::from),
    );
    names.dedup();
    names
}

/// The full name of a class that was built in `folder`. The folders above its file are its package.
pub fn full_name(folder: &Path, name: &str) -> Option<String> {
    let mut files = WalkDir::new(folder).into_iter().flatten();
    let file = files.find(|file| *file.file_name() == *format!("{name}.class"))?;
    let class = file.path().strip_prefix(folder).ok()?.with_extension("");
    Some(class.to_str()?.replace(path::is_separator, "."))
}

pub fn run_command(class: &str, megabytes: u64) -> Vec<String> {
    // Garbage is collected when the heap is full, so that must happen below the limit.
    let heap = megabytes.saturating_sub(BESIDE_HEAP).max(megabytes / 2).min(LARGEST_HEAP);
    let heap = format!("-Xmx{heap}m");
    ["java", "-Xss512m", &heap, "-XX:+UseSerialGC", "-DONLINE_JUDGE=1", "-cp", ".", class]
        .map(String::from)
        .into()
}
