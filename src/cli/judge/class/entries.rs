//! Finds the programs of a class, in the files and folders that the coach has named.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::cli::judge::names::{is_hidden, natural_order};
use crate::cli::messages::note;
use crate::cli::program::language::Language;
use crate::escape::escaped;

/// What gets one row.
pub struct Entry {
    pub path: PathBuf,
    pub kind: EntryKind,
}

impl Entry {
    /// What its row is called.
    pub fn name(&self) -> String {
        self.path.display().to_string()
    }
}

pub enum EntryKind {
    /// A file that is named on the command line.
    Named,
    /// A source file in a folder.
    Found,
    /// A student's file or folder, with no source file. It has these files instead.
    NoProgram { files: Vec<PathBuf> },
}

/// The entries of some `paths`. If the folder for `reports` lies among them, it is no student.
pub fn find(paths: &[PathBuf], reports: Option<&Path>) -> Vec<Entry> {
    let reports = reports.and_then(|folder| folder.canonicalize().ok());
    let mut entries = Vec::new();
    for path in paths {
        if !path.is_dir() {
            entries.push(Entry { path: path.clone(), kind: EntryKind::Named });
            continue;
        }
        let mut students = below(path, 1);
        students.retain(|student| reports.is_none() || student.canonicalize().ok() != reports);
        if students.is_empty() {
            students.push(path.clone());
        }
        entries.extend(students.into_iter().flat_map(of_student));
    }
    entries
}

/// A student is a file or a folder directly inside the class's folder. Each gets one entry at least.
fn of_student(path: PathBuf) -> Vec<Entry> {
    let mut files = if path.is_dir() { below(&path, usize::MAX) } else { vec![path.clone()] };
    files.retain(|file| !file.is_dir());
    let is_source = |file: &&PathBuf| file.is_file() && Language::of_file(file).is_some();
    let found = |file: &PathBuf| Entry { path: file.clone(), kind: EntryKind::Found };
    let programs: Vec<_> = files.iter().filter(is_source).map(found).collect();
    if programs.is_empty() {
        vec![Entry { path, kind: EntryKind::NoProgram { files } }]
    } else {
        programs
    }
}

/// All that lies up to this `depth` below a folder, in natural order.
fn below(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth);
    let walk = walk.sort_by_key(|entry| natural_order(&entry.file_name().to_string_lossy()));
    let mut paths = Vec::new();
    for entry in walk.into_iter().filter_entry(|entry| !is_skipped(entry.file_name())) {
        match entry {
            Ok(entry) => paths.push(entry.into_path()),
            Err(error) => note(format_args!("note: {}", escaped(error))),
        }
    }
    paths
}

/// macOS adds `__MACOSX` to the zip files that it makes.
fn is_skipped(name: &OsStr) -> bool {
    is_hidden(name) || name == "__MACOSX"
}
