//! `bishops judge`: gives programs the verdicts that a judge would.
//!
//! `plan` holds the cases and the limits, and `results` runs a program on them. The `printer` shows
//! those results as `text`, `json` or a `sheet`, and `report` explains a failure. `class/` does all
//! this for many files at once.

mod args;
mod class;
mod json;
mod names;
mod offers;
mod plan;
mod printer;
mod report;
mod results;
mod row;
mod score;
mod sheet;
mod smaller;
mod suite;
mod text;

use std::path::PathBuf;

use anyhow::Result;
pub use args::Args;
use args::RowFormat;
use class::Class;
use plan::Plan;
use printer::Printer;
use report::{Reporter, Shrinking};
use results::CaseResult;
use row::TableRow;
use text::Columns;

use super::flags::TypedFlags;
use super::messages::{colours_of_stdout, is_closed_pipe};
use super::offer::shell_line;
use super::platform;
use super::program::{build, child, command};
use super::status::Status;
use crate::render::Colours;

pub fn run(args: &Args, typed: &TypedFlags) -> Result<Status> {
    let plan = &Plan::new(args)?;
    let paths = platform::expand_patterns(&args.program.files);
    let is_class =
        paths.len() > 1 || paths.iter().any(|path| path.is_dir()) || args.reports.is_some();
    let class = if is_class { Some(Class::new(args, &paths)) } else { None };
    let columns = Columns::new(plan, class.iter().flat_map(Class::names));
    let mut printer = Printer::new(args.format, columns);

    let _supervisor = child::supervise()?;
    if let Some(class) = &class {
        class.prepare(plan)?;
    }
    let last_words = printer.start(plan).and_then(|()| match &class {
        Some(class) => class.judge(plan, typed, &mut printer),
        None => judge_one(args, paths.first(), plan, typed, &mut printer),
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
    file: Option<&PathBuf>,
    plan: &Plan,
    typed: &TypedFlags,
    printer: &mut Printer,
) -> Result<Vec<u8>> {
    let has_row = match args.format {
        RowFormat::Text => false,
        RowFormat::Json => file.is_some(),
        RowFormat::Csv => true,
    };
    let print_case = |result: &CaseResult| if has_row { Ok(()) } else { printer.case(result) };
    let words = &args.program.command;
    let built = match file {
        Some(path) => plan.builder.build(path, args.program.language())?,
        None => build::of_command(words),
    };
    let judged = results::judge(plan, built, print_case)?;
    printer.add_to_status(judged.verdict());
    if has_row {
        let name = file
            .map_or_else(|| shell_line(&command::lossy(words)), |path| path.display().to_string());
        printer.row(&TableRow::of(plan, name, &judged))?;
    }

    let is_text = args.format == RowFormat::Text;
    let colours = if is_text { colours_of_stdout() } else { Colours::Off };
    // A script that reads JSON or a sheet should not wait for a picture.
    let shrinking = if is_text { Shrinking::IfTooLargeToShow } else { Shrinking::Never };
    Reporter { plan, typed, colours, shrinking }.report(&judged)
}
