//! Judges one program: a file, a command or a project. Each function prints its lines, and returns
//! the report.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};

use super::args::{Args, RowFormat};
use super::printer::Printer;
use super::report::Reporter;
use super::row::TableRow;
use super::{choice, secrets};
use crate::cli::offer::shell_line;
use crate::cli::report::show;
use crate::cli::{build, command_help};
use crate::escape::lossless;
use crate::grader::results::{self, CaseResult, Judged};
use crate::grader::submission;
use crate::grader::verdict::Verdict;
use crate::sandbox::signals;
use crate::submissions::programs;
use crate::submissions::students::Student;

/// With no `file`, the program is the command.
pub fn file_or_command(
    args: &Args,
    file: Option<&Path>,
    reporter: &Reporter,
    printer: &mut Printer,
) -> Result<Vec<u8>> {
    let plan = reporter.plan;
    let language = file.and_then(|file| args.program.language_of(file));
    secrets::ensure_hidden(args, plan, &[], language.as_slice())?;
    printer.start(plan)?;
    let has_row = match args.format {
        RowFormat::Text => false,
        RowFormat::Json => file.is_some(),
        RowFormat::Csv => true,
    };
    let words = &args.program.command;
    let name = file.map_or_else(|| shell_line(&command_help::lossy(words)), lossless);
    let built = build::program(&plan.builder, &args.program, file);
    let print_case = |result: &CaseResult| if has_row { Ok(()) } else { printer.case(result) };
    let judged = built.and_then(|built| results::judge(plan, built, print_case));

    let is_source = file.is_some_and(|path| args.program.is_source(path));
    match &judged {
        Ok(judged) if has_row => printer.row(&TableRow::of(plan, name, judged))?,
        Ok(judged) => printer.add_to_status(judged.verdict()),
        Err(error) if has_row && is_source => {
            signals::check()?;
            printer.row(&TableRow::not_judged(plan, name, &format!("{error:#}")))?;
        }
        Err(_) => {}
    }
    let judged = judged?;
    let mut report = reporter.report(&judged, &build::arguments(&args.program, file))?;
    let neighbour =
        file.and_then(|file| build::about_neighbour(&args.program, file, judged.messages()));
    show::labelled(&mut report, "note:", neighbour)?;
    Ok(report)
}

pub fn project(
    args: &Args,
    folder: &Path,
    reporter: &Reporter,
    printer: &mut Printer,
) -> Result<Vec<u8>> {
    let plan = reporter.plan;
    let student = Student::of_project(folder)?;
    let programs = programs::find(&student.work, args.program.language());
    let languages: Vec<_> = programs.iter().map(|program| program.sources.language).collect();
    secrets::ensure_hidden(args, plan, &[], &languages)?;
    printer.start(plan)?;
    let submission = submission::judge(plan, &student.work, &programs)?;
    if args.format != RowFormat::Text {
        printer.row(&TableRow::of_submission(plan, &student, &submission))?;
    }

    let mut report = Vec::new();
    let Some(best) = submission.best() else {
        if let Some(doubt) = &submission.doubt {
            bail!("{doubt}");
        }
        printer.add_to_status(Verdict::NoProgram);
        writeln!(report, "Verdict: {}", Verdict::NoProgram.name())?;
        choice::write_no_program(&mut report, &student.work)?;
        return Ok(report);
    };
    printer.add_to_status(best.judged.verdict());
    if let (Judged::Ran(results), RowFormat::Text) = (&best.judged, args.format) {
        for result in &results.cases {
            printer.case(result)?;
        }
    }
    report = reporter.report(&best.judged, &build::arguments(&args.program, None))?;
    choice::write_programs(&mut report, &submission)?;
    if let Some(doubt) = &submission.doubt {
        writeln!(report, "\nIn a class it is not judged, and goes to a person, because {doubt}")?;
    }
    Ok(report)
}
