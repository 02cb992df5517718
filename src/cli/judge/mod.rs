//! `bishops judge`: gives programs the verdicts that a judge would.
//!
//! `plan` holds the cases and the limits, and `marks` runs a program on them. `text`, `json` and
//! `report` turn its results into words. This file decides what is printed, and the exit status.

mod args;
mod json;
mod marks;
mod names;
mod offers;
mod plan;
mod report;
mod row;
mod suite;
mod text;

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
pub use args::Args;
use args::FormatName;
use marks::{AfterFailure, CaseResult, Judged};
use plan::Plan;
use report::Reporter;
use row::Row;
use text::Columns;

use super::flags::TypedFlags;
use super::marking::Verdict;
use super::messages::{self, is_closed_pipe, note};
use super::platform;
use super::program::{Program, child, command, show};
use super::signals::Interrupted;
use super::status::Status;

pub fn run(args: &Args, typed: &TypedFlags) -> Result<Status> {
    let plan = Plan::new(args)?;
    let _supervisor = child::supervise()?;
    let files = platform::expand_patterns(&args.program.files);
    let columns = Columns::new(&plan, files.iter().map(|file| file.display().to_string()));
    let mut judging = Judging {
        args,
        plan: &plan,
        reporter: Reporter { plan: &plan, typed },
        columns,
        status: Status::Done,
    };
    let has_rows = files.len() > 1 || (files.len() == 1 && args.format == FormatName::Json);
    let report =
        if has_rows { judging.judge_files(&files) } else { judging.judge_one(files.first()) };
    match report {
        Ok(report) => write_report(&report, args.format)?,
        Err(error) if !is_closed_pipe(&error) => return Err(error),
        // Cases that were never run have not passed.
        Err(_) if judging.status == Status::Done => return Ok(Status::CutShort),
        Err(_) => {}
    }
    Ok(judging.status)
}

/// One run of the command. Its two main methods print the lines of the cases or of the files as
/// they come, and return the report that follows those.
struct Judging<'a> {
    args: &'a Args,
    plan: &'a Plan,
    reporter: Reporter<'a>,
    columns: Columns,
    status: Status,
}

impl Judging<'_> {
    /// Judges one file, or else the command.
    fn judge_one(&mut self, file: Option<&PathBuf>) -> Result<Vec<u8>> {
        let plan = self.plan;
        let program_args = &self.args.program;
        let print = |result: &CaseResult| self.print_case(result);
        let judged = if let Some(path) = file {
            marks::judge_file(plan, path, program_args.language(), print)?
        } else {
            if let Some(message) = command::about_namesake(&program_args.command) {
                note(message);
            }
            let program = Program::of_command(&program_args.command);
            Judged::Ran(marks::run_cases(plan, program, AfterFailure::KeepGoing, print)?)
        };
        self.count(judged.verdict());
        let mut report = Vec::new();
        self.reporter.write(&mut report, &judged)?;
        Ok(report)
    }

    fn judge_files(&mut self, files: &[PathBuf]) -> Result<Vec<u8>> {
        let plan = self.plan;
        let mut report = Vec::new();
        let mut allowances = BTreeSet::new();
        for path in files {
            let judged =
                match marks::judge_file(plan, path, self.args.program.language(), |_| Ok(())) {
                    Ok(judged) => judged,
                    Err(error) if error.is::<Interrupted>() => return Err(error),
                    // A missing compiler is not the student's fault, so the file gets no verdict.
                    Err(error) => {
                        self.status.raise_to(messages::error(&error));
                        continue;
                    }
                };
            self.print_row(&Row::of(path, &judged))?;
            if files.len() == 1 {
                self.reporter.write(&mut report, &judged)?;
                return Ok(report);
            }
            allowances.extend(judged.source().map(show::built_with));
            if let Judged::Ran(marks) = judged {
                allowances.extend(
                    marks.program.about_allowance(plan.time.value, Some(plan.megabytes.value)),
                );
            }
        }
        writeln!(report, "\nEach ran {}", text::conditions(plan))?;
        for sentence in allowances {
            writeln!(report, "{sentence}")?;
        }
        Ok(report)
    }

    fn print_case(&mut self, result: &CaseResult) -> Result<()> {
        self.count(result.outcome.verdict());
        let line = match self.args.format {
            FormatName::Text => self.columns.case_line(result),
            FormatName::Json => json::case_line(result)?,
        };
        Ok(writeln!(io::stdout(), "{line}")?)
    }

    fn print_row(&mut self, row: &Row) -> Result<()> {
        self.count(row.verdict);
        let line = match self.args.format {
            FormatName::Text => self.columns.row_line(row),
            FormatName::Json => json::row_line(row)?,
        };
        Ok(writeln!(io::stdout(), "{line}")?)
    }

    fn count(&mut self, verdict: Verdict) {
        if verdict != Verdict::Accepted {
            self.status.raise_to(Status::Wrong);
        }
    }
}

fn write_report(report: &[u8], format: FormatName) -> io::Result<()> {
    let written = match format {
        FormatName::Text => io::stdout().write_all(report),
        FormatName::Json => io::stderr().write_all(report),
    };
    match written {
        // The verdict stands, even if nobody reads it.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}
