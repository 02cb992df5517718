//! Notices a program of several files, where the user has named one file or a class.

use std::fs;
use std::path::{Path, PathBuf};

use super::files::{Work, is_litter};
use super::names::name_of;
use super::{programs, scanned};
use crate::languages::table::Language;

/// These stand at the top of one project, and seldom at the top of a class.
const BUILD_FILES: [&str; 7] = [
    "CMakeLists.txt",
    "Makefile",
    "Cargo.toml",
    "package.json",
    "pom.xml",
    "build.gradle",
    "pyproject.toml",
];

/// A compiler or a runtime says one of these in the line that names what it misses.
const MISSING_FILE: [&str; 7] = [
    "No such file",
    "not found",
    "No module named",
    "Cannot find module",
    "symbol:",
    "does not exist",
    "unresolved import",
];
/// A linker does not know in which file a function should be.
const MISSING_FUNCTION: [&str; 2] = ["undefined reference", "Undefined symbols"];

/// Whether a folder is one project, and not a class.
#[derive(PartialEq, Eq)]
pub enum IsProject {
    No,
    Perhaps,
    Surely,
}

/// `entries` are those of the `folder`, and no LMS has named them.
pub fn is_one(folder: &Path, entries: &[PathBuf]) -> IsProject {
    let has_build_file = entries.iter().any(|entry| BUILD_FILES.contains(&&*name_of(entry)));
    let mut work = Work::default();
    work.add_folder(folder, "");
    let mut found = programs::find(&work, None);
    found.retain(|program| !program.is_test);
    let [only] = &found[..] else {
        return if has_build_file { IsProject::Perhaps } else { IsProject::No };
    };
    let entry_of = |name: &str| name.split('/').next().map(String::from);
    let main = entry_of(&only.sources.main.name);
    let is_spread = only.helpers.iter().any(|helper| entry_of(helper) != main);
    if has_build_file || (is_spread && only.imports_helper) {
        IsProject::Surely
    } else if is_spread {
        // A classmate's file may lack `main`.
        IsProject::Perhaps
    } else {
        IsProject::No
    }
}

/// Whether the `messages` of a failure speak of a missing file or module.
pub fn misses_file(messages: &str) -> bool {
    MISSING_FILE.iter().any(|phrase| messages.contains(phrase))
}

/// An entry beside a `file` that its program seems to miss, by the `messages` of its failure.
pub fn missing_neighbour(file: &Path, language: &Language, messages: &str) -> Option<PathBuf> {
    let lines_with = |phrases: &[&str]| -> Vec<&str> {
        messages.lines().filter(|line| phrases.iter().any(|it| line.contains(it))).collect()
    };
    let about_files = lines_with(&MISSING_FILE);
    let misses_function = lines_with(&MISSING_FUNCTION).iter().any(|line| !line.contains("main'"));

    let mut neighbours = entries_in(&folder_of(file));
    for near in ["include", "src"] {
        neighbours.extend(entries_in(&folder_of(file).join(near)));
    }
    neighbours.retain(|path| path.is_dir() || language.may_use(path));
    neighbours.retain(|path| path.file_name() != file.file_name());
    // `core.h` and `core.c` have one stem, and the message may name one of them whole.
    neighbours.sort_by_key(|path| !messages.contains(&name_of(path)));
    neighbours.into_iter().find(|path| {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let is_named = about_files.iter().any(|line| names_after_place(line, &stem));
        is_named || (misses_function && scanned::is_linked_helper(path, language))
    })
}

/// Whether a message has this `word`. The place before it, such as `main.c:1:10:`, does not count.
fn names_after_place(line: &str, word: &str) -> bool {
    let message = line.split_once(": ").map_or(line, |(_place, message)| message);
    scanned::possible_stems(message).any(|it| it == word)
}

pub fn folder_of(file: &Path) -> PathBuf {
    let parent = file.parent().filter(|parent| !parent.as_os_str().is_empty());
    parent.unwrap_or(Path::new(".")).to_owned()
}

fn entries_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> =
        entries.filter(|entry| !is_litter(&entry.file_name())).map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
