//! `bishops judge`: gives programs the verdicts that a judge would.
//!
//! The flags become the grader's `plan`. The `printer` shows the results as `text`, `json` or a
//! `csv_file`, and `report` explains a failure. `class/` does all this for many students at once.

mod args;
mod class;
mod csv_file;
mod json;
mod offers;
mod plan;
mod printer;
mod report;
mod row;
mod score;
mod secrets;
mod suite;
mod text;

use std::path::{Path, PathBuf};

use anyhow::Result;
pub use args::Args;
use args::RowFormat;
use class::Class;
use printer::Printer;
use report::{Reader, Reporter};
use row::TableRow;
use text::Columns;

use super::flags::TypedFlags;
use super::messages::is_closed_pipe;
use super::offer::shell_line;
use super::status::Status;
use super::{build, command_help, platform};
use crate::escape::lossless;
use crate::grader::plan::Plan;
use crate::grader::results;
use crate::grader::results::CaseResult;
use crate::grader::verdict::Verdict;
use crate::sandbox::{process, signals};

pub fn run(args: &Args, typed: &TypedFlags) -> Result<Status> {
    let plan = &plan::of(args)?;
    let paths = platform::expand_patterns(&args.program.files);
    let has_files_to_write = args.reports.is_some() || args.output.is_some();
    let is_class = paths.len() > 1 || paths.iter().any(|path| path.is_dir()) || has_files_to_write;
    let _supervisor = process::supervise()?;
    let class = if is_class { Some(Class::new(args, plan, &paths)?) } else { None };
    if !is_class {
        let language = paths.first().and_then(|file| args.program.language_of(file));
        secrets::ensure_hidden(args, plan, &[], language.as_slice())?;
    }
    let columns = Columns::new(plan, class.iter().flat_map(Class::paths_in_rows));
    let mut printer = Printer::new(args.format, columns);

    let last_words = printer.start(plan).and_then(|()| match &class {
        Some(class) => class.judge(typed, &mut printer),
        None => judge_one(args, paths.first().map(PathBuf::as_path), plan, typed, &mut printer),
    });
    match last_words {
        Ok(words) => printer.finish(&words)?,
        Err(error) if !is_closed_pipe(&error) => return Err(error),
        // Cases that were never run have not passed.
        Err(_) if printer.status == Status::Done => return Ok(Status::CutShort),
        Err(_) => {}
    }
    Ok(printer.status)
}

/// Judges one file, or else the command. It prints their lines, and returns the report.
fn judge_one(
    args: &Args,
    file: Option<&Path>,
    plan: &Plan,
    typed: &TypedFlags,
    printer: &mut Printer,
) -> Result<Vec<u8>> {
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
        Err(_) if has_row && is_source => {
            signals::check()?;
            printer.row(&TableRow::without_runs(plan, name, Verdict::NotJudged))?;
        }
        Err(_) => {}
    }
    let reader = if args.format == RowFormat::Text { Reader::User } else { Reader::Script };
    Reporter { plan, typed, reader }.report(&judged?, &build::arguments(&args.program, file))
}
