//! Gives one entrant a row and a report. A zero must be the student's own doing: whatever else
//! stands in the way is an error, and gives `not judged`.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::entrant::Entrant;
use crate::cli::build::{self, arguments_at_home};
use crate::cli::flags::ProgramArgs;
use crate::cli::judge::report::Reporter;
use crate::cli::judge::row::TableRow;
use crate::cli::offer::path_word;
use crate::cli::report::show;
use crate::escape::{escaped, lossless};
use crate::grader::plan::Plan;
use crate::grader::results::{self, Judged};
use crate::grader::verdict::Verdict;
use crate::languages::sources::Sources;
use crate::languages::table::LANGUAGES;
use crate::submissions::files::Work;
use crate::submissions::programs::MOST_PROGRAMS;
use crate::submissions::students::Student;

/// The most files that are listed where there is no program.
const MOST_FILES: usize = 20;
const ARCHIVES: [&str; 7] = ["zip", "7z", "rar", "tar", "gz", "tgz", "egg"];

/// All that is kept of one entrant. Its programs and their temporary folders are gone.
pub struct Marked {
    pub row: TableRow,
    /// This is empty unless there is a folder for reports.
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

/// One of a student's programs, and how it did.
struct Tried<'a> {
    sources: &'a Sources,
    judged: Judged<'a>,
    row: TableRow,
}

impl ClassMarker<'_> {
    pub fn mark(&self, entrant: &Entrant) -> Result<Marked> {
        let mut marked = match entrant {
            Entrant::File(path) => self.mark_file(path)?,
            Entrant::Student { student, programs } => self.mark_student(student, programs)?,
        };
        name_student(&mut marked.row, entrant);
        Ok(marked)
    }

    pub fn not_judged(&self, entrant: &Entrant, cause: &str) -> Marked {
        let path = match entrant {
            Entrant::Student { programs, .. } if programs.len() == 1 => &programs[0].main.path,
            _ => entrant.path(),
        };
        let mut row = TableRow::without_runs(self.plan, lossless(path), Verdict::NotJudged);
        name_student(&mut row, entrant);
        let report = format!(
            "Verdict: not judged\nThis is no fault of the program, and it has no mark yet.\nerror: {cause}\n"
        );
        Marked { row, report: report.into_bytes(), about_language: Vec::new() }
    }

    fn mark_file(&self, path: &Path) -> Result<Marked> {
        let built = build::program(&self.plan.builder, self.args, Some(path))?;
        let judged = results::judge(self.plan, built, |_| Ok(()))?;
        // The report goes to somebody who has only the file.
        let arguments = match judged.language() {
            Some(language) => arguments_at_home(&Sources::of_file(path, language)),
            None => vec![path_word(path.file_name().unwrap_or_default().as_ref())],
        };
        self.marked(TableRow::of(self.plan, lossless(path), &judged), &judged, &arguments)
    }

    fn mark_student(&self, student: &Student, programs: &[Sources]) -> Result<Marked> {
        ensure!(
            programs.len() <= MOST_PROGRAMS,
            "it has more than {MOST_PROGRAMS} programs\nhelp: if it is a whole section, name that folder; if not, leave only the program that counts"
        );
        let mut doubts = student.work.obstacles.clone();
        let mut tried = Vec::new();
        for sources in programs {
            match self.try_program(sources) {
                Ok(one) => tried.push(one),
                Err(error) => doubts.push(format!("{error:#}")),
            }
            // Nothing that we have not seen could do better.
            if tried.last().is_some_and(|last| last.row.verdict == Verdict::Accepted) {
                doubts.clear();
                break;
            }
        }
        if let Some(doubt) = doubts.first() {
            bail!("{doubt}");
        }
        // Of equal programs the first counts, which is the latest attempt.
        let merit =
            |one: &&Tried| (one.row.score, one.row.verdict == Verdict::Accepted, one.row.passed);
        let Some(best) = tried.iter().rev().max_by_key(merit) else {
            return self.no_program(student);
        };
        let mut marked =
            self.marked(best.row.clone(), &best.judged, &arguments_at_home(best.sources))?;
        if programs.len() > 1 {
            write_choice(&mut marked.report, programs, &tried, best)?;
        }
        Ok(marked)
    }

    fn try_program<'a>(&'a self, sources: &'a Sources) -> Result<Tried<'a>> {
        let judged = results::judge(self.plan, self.plan.builder.build(sources)?, |_| Ok(()))?;
        let row = TableRow::of(self.plan, lossless(&sources.main.path), &judged);
        Ok(Tried { sources, judged, row })
    }

    fn marked(&self, row: TableRow, judged: &Judged, arguments: &[String]) -> Result<Marked> {
        let mut about_language = Vec::new();
        if let (Some(language), Some(version)) = (judged.language(), judged.compiler_version()) {
            about_language.push(show::built_with(language, version));
        }
        if judged.language().is_some() {
            about_language.extend(show::without_sandbox(&self.plan.builder));
        }
        if let Judged::Ran(results) = judged {
            about_language.extend(self.plan.trial(&results.program).about_allowance());
        }
        let report = match &self.reporter {
            Some(reporter) => reporter.report(judged, arguments)?,
            None => Vec::new(),
        };
        Ok(Marked { row, report, about_language })
    }

    fn no_program(&self, student: &Student) -> Result<Marked> {
        for sent in &student.work.files {
            let extension = Path::new(&sent.file.name).extension().unwrap_or_default();
            let is_archive = ARCHIVES.iter().any(|archive| extension.eq_ignore_ascii_case(archive));
            ensure!(
                !is_archive,
                "{} is an archive\nhelp: unpack it, and judge again",
                escaped(&sent.file.name)
            );
        }
        let row = TableRow::without_runs(self.plan, lossless(&student.entry), Verdict::NoProgram);
        Ok(Marked { row, report: no_program_report(&student.work)?, about_language: Vec::new() })
    }
}

fn name_student(row: &mut TableRow, entrant: &Entrant) {
    row.student = entrant.student().map(|student| student.name.clone());
    row.id = entrant.student().map(|student| student.id.clone()).filter(|id| !id.is_empty());
}

/// Says which of several programs counts.
fn write_choice(
    out: &mut dyn Write,
    programs: &[Sources],
    tried: &[Tried],
    best: &Tried,
) -> Result<()> {
    writeln!(out, "\nWe found {} programs. The best one counts:", programs.len())?;
    for (index, sources) in programs.iter().enumerate() {
        // Two attempts have the same name, but not the same path.
        let file = escaped(sources.main.path.file_name().map(lossless).unwrap_or_default());
        let name = escaped(&sources.main.name);
        let name = if name.ends_with(&file) { name } else { file };
        let verdict = tried.get(index).map_or("not run", |one| one.row.verdict.name());
        let counts = if sources.main == best.sources.main { " (this one counts)" } else { "" };
        writeln!(out, "  {name}: {verdict}{counts}")?;
    }
    Ok(())
}

fn no_program_report(work: &Work) -> Result<Vec<u8>> {
    let mut out = Vec::new();
    let mut extensions: Vec<_> = LANGUAGES.iter().map(|language| language.extensions[0]).collect();
    extensions.dedup();
    writeln!(out, "Verdict: no program")?;
    writeln!(
        out,
        "Send the source file itself, with an ending such as .{}.",
        extensions.join(" .")
    )?;
    let found: Vec<_> = work.files.iter().map(|sent| &sent.file.name).collect();
    show::labelled(&mut out, "found:", first_names(&found))?;
    show::labelled(&mut out, "skipped:", first_names(&Vec::from_iter(&work.skipped)))?;
    Ok(out)
}

fn first_names(names: &[&String]) -> Vec<String> {
    let mut lines: Vec<_> = names.iter().take(MOST_FILES).map(escaped).collect();
    if names.len() > MOST_FILES {
        lines.push(format!("and {} more", names.len() - MOST_FILES));
    }
    lines
}
