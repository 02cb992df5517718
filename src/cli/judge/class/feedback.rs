//! The folder of `--reports`, with one text file for each row.

use std::collections::HashSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::cli::case_files::{self, Draft};
use crate::cli::input;
use crate::escape::is_unsafe;

/// File systems allow 255 bytes in a name. This leaves room for a number and the ending.
const LONGEST_NAME: usize = 200;

pub struct Feedback<'a> {
    folder: &'a Path,
    /// The start that is left out of the names.
    class_folder: Option<&'a Path>,
    /// The names so far. Some file systems do not tell capitals from small letters, so all are small.
    used: HashSet<String>,
}

/// Makes the folder. One that holds anything is refused, so that old and new reports never mix.
pub fn prepare(folder: &Path) -> Result<()> {
    let name = input::name(folder);
    let mut files = fs::create_dir_all(folder)
        .and_then(|()| fs::read_dir(folder))
        .with_context(|| format!("cannot use {name} for the reports"))?;
    ensure!(
        files.next().is_none(),
        "{name} is not empty, so nothing was run; choose a new folder for the reports"
    );
    Ok(())
}

impl<'a> Feedback<'a> {
    pub fn new(folder: &'a Path, class_folder: Option<&'a Path>) -> Self {
        Self { folder, class_folder, used: HashSet::new() }
    }

    /// Writes the report on the file or folder at `path`. It appears whole or not at all.
    pub fn write(&mut self, path: &Path, report: &[u8]) -> Result<()> {
        let file = self.unused_file(path);
        case_files::publish([Draft::new(&file, |out| out.write_all(report))?])
    }

    fn unused_file(&mut self, path: &Path) -> PathBuf {
        let below = self.class_folder.and_then(|folder| path.strip_prefix(folder).ok());
        let stem = one_name(below.filter(|below| below.file_name().is_some()).unwrap_or(path));
        let mut name = format!("{stem}.txt");
        let mut number = 1;
        while !self.used.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{stem}-{number}.txt");
        }
        self.folder.join(name)
    }
}

/// A path as the name of one file: `kim/main.cpp` gives `kim_main.cpp`.
fn one_name(path: &Path) -> String {
    let parts = path.components().filter(|part| matches!(part, Component::Normal(_)));
    let parts: Vec<_> = parts.map(|part| part.as_os_str().to_string_lossy()).collect();
    let mut name = parts.join("_").replace(is_unsafe, "_");
    // The student's name is at the start, so we cut the end.
    while name.len() > LONGEST_NAME {
        name.pop();
    }
    if name.is_empty() { "report".to_owned() } else { name }
}
