//! Finds the students in the folders that the coach has named.
//!
//! Each entry of a folder is a student, unless its name shows that an LMS has made it. Then
//! the name tells whose it is.

use std::collections::HashMap;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::files::{Work, is_litter, is_made_by_tools};
use super::lms::{self, Label, Lms};
use super::names::{name_of, natural_order};
use super::project::{self, IsProject};
use super::{labels, programs};
use crate::escape::{lossless, shown_path};

/// The CSV file of every release begins with these columns.
const FIRST_COLUMNS: &str = "program,language,verdict,";

pub struct Student {
    pub name: String,
    /// Only an LMS gives one.
    pub id: String,
    /// The LMS that has named their entries.
    pub lms: Lms,
    pub is_late: bool,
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
    /// The folders that may be one project each, and no class.
    pub perhaps_projects: Vec<PathBuf>,
    /// The index of each student whom an LMS has named, by their key.
    by_key: HashMap<String, usize>,
}

/// A folder that was named as a class holds one program of several files.
#[derive(Debug, thiserror::Error)]
#[error("{} looks like one project, and not a class, so nothing was run", shown_path(.0))]
pub struct OneProject(pub PathBuf);

impl Roll {
    /// Adds the students of a `folder`. `ours` are the files that this run will write.
    pub fn add_folder(
        &mut self,
        folder: &Path,
        chosen: Option<Lms>,
        ours: &[PathBuf],
    ) -> Result<()> {
        let name = real_name(folder);
        let label = chosen.unwrap_or(Lms::Moodle).read(&name, &[]);
        if label.as_ref().is_some_and(|label| label.file.is_none()) {
            // The coach has named this folder, so it may be a link. With a `/` at its end, it is followed.
            let entry = if folder.is_symlink() { folder.join("") } else { folder.to_owned() };
            self.add_entry(&entry, &name, label);
            return Ok(());
        }
        let mut class = folder.to_owned();
        let mut entries = self.entries_of(folder, ours)?;
        while let [only] = &entries[..]
            && is_around_class(only, ours)
        {
            class.clone_from(only);
            self.stepped_into.push(class.clone());
            entries = self.entries_of(&class, ours)?;
        }
        if entries.is_empty() {
            self.students.push(Student::new(name, folder));
        }

        let labels = labels::of(&entries, chosen)?;
        if chosen.is_none() && labels.iter().all(Option::is_none) {
            match project::is_one(&class, &entries) {
                IsProject::Surely => return Err(OneProject(class).into()),
                IsProject::Perhaps => self.perhaps_projects.push(class),
                IsProject::No => {}
            }
        }
        for (entry, label) in entries.iter().zip(labels) {
            self.add_entry(entry, &name_of(entry), label);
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

    fn add_entry(&mut self, entry: &Path, name: &str, label: Option<Label>) {
        let Some(label) = label else {
            let mut student = Student::new(name.to_owned(), entry);
            student.work.add(entry, name, "");
            self.students.push(student);
            return;
        };
        let next = self.students.len();
        let index = *self.by_key.entry(label.key()).or_insert(next);
        if index == next {
            let student = Student::new(label.student, entry);
            self.students.push(Student { id: label.id, lms: label.lms, ..student });
        }

        let student = &mut self.students[index];
        student.is_late |= label.is_late;
        let files_before = student.work.files.len();
        let is_typed = !entry.is_dir() || name.contains("_assignsubmission_onlinetext");
        match label.file {
            None if is_typed => student.work.add_typed(entry, name),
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
        let has_homework = |student: &Student| student.lms == Lms::Blackboard;
        let with_homework = self.students.iter().filter(|student| has_homework(student));
        let names: Vec<_> = with_homework.map(|student| student.name.as_str()).collect();
        let homework = shared_start(&names).len();
        for student in self.students.iter_mut().filter(|student| has_homework(student)) {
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
    /// The student whose whole work is this `folder`.
    pub fn of_project(folder: &Path) -> Result<Self> {
        ensure!(folder.is_dir(), "{} is no folder", shown_path(folder));
        let name = real_name(folder);
        let mut student = match Lms::Moodle.read(&name, &[]) {
            Some(label) => {
                Self { id: label.id, lms: label.lms, ..Self::new(label.student, folder) }
            }
            None => Self::new(name, folder),
        };
        student.work.add_folder(folder, "");
        Ok(student)
    }

    fn new(name: String, entry: &Path) -> Self {
        let entry = entry.to_owned();
        Self {
            name,
            id: String::new(),
            lms: Lms::None,
            is_late: false,
            entry,
            work: Work::default(),
        }
    }
}

/// A path such as `.` gets its name only in this way.
fn real_name(folder: &Path) -> String {
    name_of(&folder.canonicalize().unwrap_or(folder.to_owned()))
}

/// The longest start of all the `names` that ends with `_`.
fn shared_start<'a>(names: &[&'a str]) -> &'a str {
    let Some(first) = names.first() else { return "" };
    let mut starts = first.rmatch_indices('_').map(|(index, _)| &first[..=index]);
    starts.find(|start| names.iter().all(|name| name.starts_with(start))).unwrap_or_default()
}

/// Whether the only entry of a folder is a class, and not one student.
fn is_around_class(entry: &Path, ours: &[PathBuf]) -> bool {
    let is_of_lms = |name: &str| lms::read_by_any(name, &[]).is_some();
    // A link could lead round in a circle.
    if entry.is_symlink() || is_of_lms(&name_of(entry)) {
        return false;
    }
    let Ok(inside) = fs::read_dir(entry) else { return false };
    if inside.flatten().any(|inner| is_of_lms(&name_of(&inner.path()))) {
        return true;
    }
    let mut work = Work::default();
    work.add(entry, "", "");
    work.files.retain(|sent| !is_ours(&sent.file.path, ours));
    let has_lms_below = work.files.iter().any(|sent| sent.file.name.split('/').any(is_of_lms));
    has_lms_below || programs::count(&programs::find(&work, None)) > 1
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
