//! The folder of `--reports`, with one text file for each row.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::entrant::Entrant;
use crate::cli::input;
use crate::escape::{is_unsafe, lossless};
use crate::submissions::lms::Lms;
use crate::submissions::names::name_of;

/// File systems allow 255 bytes in a name. This leaves room for a number and the extension.
const LONGEST_NAME: usize = 200;

/// Makes the folder. One that holds anything is refused, so that old and new reports never mix.
pub fn prepare(folder: &Path) -> Result<()> {
    let name = input::name(folder);
    let cannot_use = || format!("cannot use {name} for the reports, so nothing was run");
    fs::create_dir_all(folder).with_context(cannot_use)?;
    let is_empty = fs::read_dir(folder).with_context(cannot_use)?.next().is_none();
    ensure!(
        is_empty,
        "{name} is not empty, so nothing was run; choose a new folder for the reports"
    );
    tempfile::tempfile_in(folder).with_context(cannot_use)?;
    Ok(())
}

/// The file for each entrant's report. Where two would get one name, neither does.
pub fn files(folder: &Path, entrants: &[Entrant]) -> Vec<PathBuf> {
    // Some file systems do not tell capitals from small letters.
    let stems: Vec<_> = entrants.iter().map(stem).collect();
    let mut counts = HashMap::new();
    for stem in &stems {
        *counts.entry(stem.to_lowercase()).or_insert(0) += 1;
    }
    let mut taken: HashSet<_> = counts.keys().cloned().collect();
    let mut files = Vec::new();
    for (row, mut stem) in (1..).zip(stems) {
        let mut is_shared = counts[&stem.to_lowercase()] > 1;
        while is_shared {
            stem += &format!(" (row {row})");
            is_shared = !taken.insert(stem.to_lowercase());
        }
        files.push(folder.join(stem + ".txt"));
    }
    files
}

/// An LMS takes reports back by the start of their names, so each begins as the student's entry does.
fn stem(entrant: &Entrant) -> String {
    let entry = name_of(entrant.path());
    let name = match entrant.student() {
        // Moodle wants a file's name after that of its folder.
        Some(student) if student.lms != Lms::None && student.entry.is_dir() => {
            format!("{}_report", entry.trim_end_matches('_'))
        }
        Some(student) if student.name == entry || student.lms != Lms::None => entry,
        _ => one_name(entrant.path()),
    };
    let mut name = name.replace(r"\x", "%").replace(is_unsafe, "_");
    // The student's name is at the start, so we cut the end.
    while name.len() > LONGEST_NAME {
        name.pop();
    }
    if name.is_empty() { "report".to_owned() } else { name }
}

/// A path as the name of one file: `kim/main.cpp` gives `kim_main.cpp`.
fn one_name(path: &Path) -> String {
    let parts = path.components().filter(|part| matches!(part, Component::Normal(_)));
    parts.map(lossless).collect::<Vec<_>>().join("_")
}
