//! Finds the students in the folders that the coach has named.
//!
//! Each entry of a folder is a student, unless its name shows that an LMS has made it. Then
//! the name tells whose it is.

use std::collections::HashMap;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::files::{Work, is_litter, is_made_by_tools};
use super::names::natural_order;
use super::{lms, programs};
use crate::escape::{lossless, shown_path};

/// The CSV file of every release begins with these columns.
const FIRST_COLUMNS: &str = "program,language,verdict,";

pub struct Student {
    pub name: String,
    /// Only an LMS gives one.
    pub id: String,
    /// The entry that stands for the student: the first that has a file of theirs.
    pub entry: PathBuf,
    pub work: Work,
}

/// The students so far, in the order of their first entries.
#[derive(Default)]
pub struct Roll {
    pub students: Vec<Student>,
    /// The folders that we have stepped into, because each holds a whole class.
    pub stepped_into: Vec<PathBuf>,
    /// The entries that are no students, because a tool has made them.
    pub made_by_tools: Vec<PathBuf>,
    /// The index of each student whom n LMS has named, by their key.
    of_sites: HashMap<String, usize>,
    /// The indices of those whose names still begin with the homework's.
    with_homework: Vec<usize>,
}

impl Roll {
    /// Adds the students of a `folder`. `ours` are the files that this run will write.
    pub fn add_folder(&mut self, folder: &Path, ours: &[PathBuf]) -> Result<()> {
        // A path such as `.` gets its name only in this way.
        let real = folder.canonicalize().unwrap_or(folder.to_owned());
        if lms::read(&name_of(&real)).is_some_and(|(_, label)| label.file.is_none()) {
            // The coach has named this folder, so it may be a link. With a `/` at its end, it is followed.
            let entry = if folder.is_symlink() { folder.join("") } else { folder.to_owned() };
            self.add_entry(&entry, &name_of(&real));
            return Ok(());
        }
        let mut entries = self.entries_of(folder, ours)?;
        while let [only] = &entries[..]
            && is_around_class(only, ours)
        {
            self.stepped_into.push(only.clone());
            entries = self.entries_of(only, ours)?;
        }
        if entries.is_empty() {
            self.students.push(Student::new(name_of(&real), String::new(), folder));
        }
        for entry in entries {
            self.add_entry(&entry, &name_of(&entry));
        }
        Ok(())
    }

    /// What lies directly in a folder and may be a student's, in natural order.
    fn entries_of(&mut self, folder: &Path, ours: &[PathBuf]) -> Result<Vec<PathBuf>> {
        let cannot_read = || format!("cannot read the folder {}", shown_path(folder));
        let mut entries = Vec::new();
        for entry in fs::read_dir(folder).with_context(cannot_read)? {
            let entry = entry.with_context(cannot_read)?;
            let path = entry.path();
            if is_litter(&entry.file_name()) || is_ours(&path, ours) {
                continue;
            }
            if is_made_by_tools(&path) || is_from_earlier_run(&path) {
                self.made_by_tools.push(path);
            } else {
                entries.push(path);
            }
        }
        entries.sort_by_cached_key(|path| natural_order(&name_of(path)));
        Ok(entries)
    }

    fn add_entry(&mut self, entry: &Path, name: &str) {
        let Some((site, label)) = lms::read(name) else {
            let mut student = Student::new(name.to_owned(), String::new(), entry);
            student.work.add(entry, name, "");
            self.students.push(student);
            return;
        };
        let next = self.students.len();
        let index = *self.of_sites.entry(label.key).or_insert(next);
        if index == next {
            self.students.push(Student::new(label.student, label.id, entry));
            if site.names_homework {
                self.with_homework.push(index);
            }
        }

        let student = &mut self.students[index];
        let files_before = student.work.files.len();
        match label.file {
            None if !entry.is_dir() => student.work.skipped.push(name.to_owned()),
            file => student.work.add(entry, &file.unwrap_or_default(), &label.attempt),
        }
        if let Some(first_new) = student.work.files.get_mut(files_before) {
            first_new.renamed = label.renamed.filter(|_| entry.is_file());
            if files_before == 0 {
                student.entry = entry.to_owned();
            }
        }
    }

    /// Gives each student a name that is theirs alone.
    pub fn finish(mut self) -> Vec<Student> {
        // Both a homework's name and a user's may have `_`. The homework is the part that all share.
        let names: Vec<_> =
            self.with_homework.iter().map(|&index| &*self.students[index].name).collect();
        let homework = shared_start(&names).len();
        for &index in &self.with_homework {
            let student = &mut self.students[index];
            student.name.drain(..homework);
            student.id.clone_from(&student.name);
        }

        // Two folders may each have a `kim`.
        let mut counts = HashMap::new();
        for student in &self.students {
            *counts.entry([student.name.clone(), student.id.clone()]).or_insert(0) += 1;
        }
        for student in &mut self.students {
            if counts[&[student.name.clone(), student.id.clone()]] > 1 {
                student.name = lossless(&student.entry);
            }
        }
        self.students
    }
}

impl Student {
    fn new(name: String, id: String, entry: &Path) -> Self {
        Self { name, id, entry: entry.to_owned(), work: Work::default() }
    }
}

/// The longest start of all the `names` that ends with `_`.
fn shared_start<'a>(names: &[&'a str]) -> &'a str {
    let Some(first) = names.first() else { return "" };
    let mut starts = first.rmatch_indices('_').map(|(index, _)| &first[..=index]);
    starts.find(|start| names.iter().all(|name| name.starts_with(start))).unwrap_or_default()
}

/// Whether the only entry of a folder is a class, and not one student.
fn is_around_class(entry: &Path, ours: &[PathBuf]) -> bool {
    let is_of_site = |path: &Path| lms::read(&name_of(path)).is_some();
    // A link could lead round in a circle.
    if entry.is_symlink() || is_of_site(entry) {
        return false;
    }
    let Ok(inside) = fs::read_dir(entry) else { return false };
    if inside.flatten().any(|inner| is_of_site(&inner.path())) {
        return true;
    }
    let mut work = Work::default();
    work.add(entry, "", "");
    work.files.retain(|sent| !is_ours(&sent.file.path, ours));
    let has_site_below = work
        .files
        .iter()
        .any(|sent| sent.file.name.split('/').any(|part| lms::read(part).is_some()));
    has_site_below || programs::find(&work, None).len() > 1
}

fn is_ours(path: &Path, ours: &[PathBuf]) -> bool {
    ours.iter().any(|own| {
        own.canonicalize().is_ok_and(|own| path.canonicalize().is_ok_and(|path| path == own))
    })
}

/// Whether this is a CSV file of ours, or a folder that has only our reports.
fn is_from_earlier_run(path: &Path) -> bool {
    let Ok(inside) = fs::read_dir(path) else {
        // A CSV file is still empty while the shell sends our output into it.
        return start_of(path, "csv").is_some_and(|start| {
            start.is_empty() || start.trim_start_matches('\u{FEFF}').starts_with(FIRST_COLUMNS)
        });
    };
    let is_report = |file: &PathBuf| {
        let is_verdict =
            |line: &str| line.starts_with("Verdict: ") || line.starts_with("The compiler for ");
        start_of(file, "txt").is_some_and(|start| start.lines().any(is_verdict))
    };
    let files: Vec<_> = inside
        .flatten()
        .filter(|file| !is_litter(&file.file_name()))
        .map(|file| file.path())
        .collect();
    !files.is_empty() && files.iter().all(is_report)
}

/// The first text of a file, if it has this `extension`.
fn start_of(file: &Path, extension: &str) -> Option<String> {
    if file.extension()? != extension || !file.is_file() {
        return None;
    }
    let mut bytes = Vec::new();
    fs::File::open(file).ok()?.take(1 << 16).read_to_end(&mut bytes).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

pub fn name_of(path: &Path) -> String {
    lossless(path.file_name().unwrap_or_default())
}
