//! Gives one entrant a row and a report.

use std::io::Write;
use std::path::Path;

use anyhow::Result;

use super::entrant::Entrant;
use super::student_report;
use crate::cli::build::{self, arguments_at_home};
use crate::cli::flags::ProgramArgs;
use crate::cli::judge::choice;
use crate::cli::judge::report::Reporter;
use crate::cli::judge::row::TableRow;
use crate::cli::offer::path_word;
use crate::cli::report::show;
use crate::escape::lossless;
use crate::grader::plan::Plan;
use crate::grader::results::{self, Judged};
use crate::grader::submission;
use crate::languages::sources::Sources;
use crate::submissions::programs::Candidate;
use crate::submissions::students::Student;

/// All that is kept of one entrant. Its programs and their temporary folders are gone.
pub struct Marked {
    pub row: TableRow,
    /// Why it is not judged, if it is not.
    pub doubt: Option<String>,
    pub report: Vec<u8>,
    /// Sentences about its language, for the end of the table.
    pub about_language: Vec<String>,
}

pub struct ClassMarker<'a> {
    pub plan: &'a Plan,
    pub args: &'a ProgramArgs,
    /// `None` if no reports are wanted.
    pub reporter: Option<Reporter<'a>>,
}

impl ClassMarker<'_> {
    pub fn mark(&self, entrant: &Entrant) -> Result<Marked> {
        match entrant {
            Entrant::File(path) => self.mark_file(path),
            Entrant::Student { student, programs } => self.mark_student(student, programs),
        }
    }

    pub fn not_judged(&self, entrant: &Entrant, cause: &str) -> Marked {
        let mut row = TableRow::not_judged(self.plan, lossless(entrant.path()), cause);
        if let Some(student) = entrant.student() {
            row.name(student);
        }
        let report = student_report::heading(self.plan, &row, Some(cause));
        Marked { row, doubt: None, report, about_language: Vec::new() }
    }

    fn mark_file(&self, path: &Path) -> Result<Marked> {
        let built = build::program(&self.plan.builder, self.args, Some(path))?;
        let judged = results::judge(self.plan, built, |_| Ok(()))?;
        // The report goes to somebody who has only the file.
        let arguments = match judged.language() {
            Some(language) => arguments_at_home(&Sources::of_file(path, language), true),
            None => vec![path_word(path.file_name().unwrap_or_default().as_ref())],
        };
        let mut row = TableRow::of(self.plan, lossless(path), &judged);
        row.reason = build::about_neighbour(self.args, path, judged.messages());
        let mut report = student_report::heading(self.plan, &row, None);
        report.extend(self.report(&judged, &arguments)?);
        Ok(Marked { row, doubt: None, report, about_language: self.about_language(&judged) })
    }

    fn mark_student(&self, student: &Student, programs: &[Candidate]) -> Result<Marked> {
        let submission = submission::judge(self.plan, &student.work, programs)?;
        let row = TableRow::of_submission(self.plan, student, &submission);
        let mut report = student_report::heading(self.plan, &row, submission.doubt.as_deref());
        let mut about_language = Vec::new();
        if let Some(best) = submission.best() {
            if submission.doubt.is_some() {
                writeln!(report, "\nThis is what we saw. It does not count:")?;
            }
            let Candidate { sources, helpers, .. } = best.candidate;
            let arguments = arguments_at_home(sources, helpers.is_empty());
            report.extend(self.report(&best.judged, &arguments)?);
            choice::write_programs(&mut report, &submission)?;
            about_language = self.about_language(&best.judged);
        } else if submission.doubt.is_none() {
            choice::write_no_program(&mut report, &student.work)?;
        }
        Ok(Marked { row, doubt: submission.doubt, report, about_language })
    }

    fn report(&self, judged: &Judged, arguments: &[String]) -> Result<Vec<u8>> {
        self.reporter
            .as_ref()
            .map_or(Ok(Vec::new()), |it| student_report::body(it, judged, arguments))
    }

    fn about_language(&self, judged: &Judged) -> Vec<String> {
        let mut sentences = Vec::new();
        if let (Some(language), Some(version)) = (judged.language(), judged.compiler_version()) {
            sentences.push(show::built_with(language, version));
            sentences.extend(show::without_sandbox(&self.plan.builder));
        }
        if let Judged::Ran(results) = judged {
            sentences.extend(self.plan.trial(&results.program).about_allowance());
        }
        sentences
    }
}
