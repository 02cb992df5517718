//! What gets one row: a student, or a file that is named on the command line.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::cli::judge::args::Args;
use crate::cli::messages::{note, offer_of_project};
use crate::escape::{lossless, shown_path};
use crate::languages::table::Language;
use crate::submissions::programs;
use crate::submissions::programs::Candidate;
use crate::submissions::students::{Roll, Student};

pub enum Entrant {
    File(PathBuf),
    Student { student: Student, programs: Vec<Candidate> },
}

/// The entrants of some `paths`, in their order.
pub fn find(paths: &[PathBuf], args: &Args) -> Result<Vec<Entrant>> {
    if let Some(folder) = &args.program.project {
        return Ok(vec![Entrant::of_student(Student::of_project(folder)?, args)]);
    }
    let ours: Vec<_> = args.reports.iter().chain(&args.output).cloned().collect();
    let mut roll = Roll::default();
    // A student may have entries in several folders, and keeps the place of the first.
    let mut students_of_path = Vec::new();
    for path in paths {
        let before = roll.students.len();
        if path.is_dir() {
            roll.add_folder(path, args.lms.map(|lms| lms.value), &ours)?;
        }
        students_of_path.push(roll.students.len() - before);
    }

    for folder in &roll.stepped_into {
        note(format_args!("note: the class is taken to be in {}", shown_path(folder)));
    }
    for entry in &roll.made_by_tools {
        note(format_args!("note: {} is no student: a tool has made it", shown_path(entry)));
    }
    for folder in &roll.perhaps_projects {
        note(format_args!("note: {} may be one project, and not a class", shown_path(folder)));
        note(format_args!("help: {}", offer_of_project(folder)));
    }
    let mut students = roll.finish().into_iter();
    let mut entrants = Vec::new();
    for (path, count) in paths.iter().zip(students_of_path) {
        if !path.is_dir() {
            entrants.push(Entrant::File(path.clone()));
        }
        for student in students.by_ref().take(count) {
            entrants.push(Entrant::of_student(student, args));
        }
    }
    Ok(entrants)
}

impl Entrant {
    fn of_student(student: Student, args: &Args) -> Self {
        let programs = programs::find(&student.work, args.program.language());
        Self::Student { student, programs }
    }
    /// Its file, or the student's entry in the class's folder.
    pub fn path(&self) -> &Path {
        match self {
            Self::File(path) => path,
            Self::Student { student, .. } => &student.entry,
        }
    }

    pub fn student(&self) -> Option<&Student> {
        match self {
            Self::File(_) => None,
            Self::Student { student, .. } => Some(student),
        }
    }

    /// Each path that its row may show.
    pub fn paths_in_row(&self) -> Vec<String> {
        let mains = self.programs().iter().map(|program| program.sources.main.path.as_path());
        mains.chain([self.path()]).map(lossless).collect()
    }

    pub fn languages(&self, chosen: Option<&'static Language>) -> Vec<&'static Language> {
        match self {
            Self::File(path) => Vec::from_iter(chosen.or(Language::of_file(path))),
            Self::Student { programs, .. } => {
                programs.iter().map(|it| it.sources.language).collect()
            }
        }
    }

    fn programs(&self) -> &[Candidate] {
        match self {
            Self::File(_) => &[],
            Self::Student { programs, .. } => programs,
        }
    }
}
