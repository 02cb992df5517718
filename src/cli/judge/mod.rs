//! `bishops judge`: gives programs the verdicts that a judge would.
//!
//! The flags become the grader's `plan`. The `printer` shows the results as `text`, `json` or a
//! `csv_file`, and `report` explains a failure. `one` does this for one program, and `class/` for many.

mod args;
mod choice;
mod class;
mod csv_file;
mod json;
mod offers;
mod one;
mod plan;
mod printer;
mod report;
mod row;
mod score;
mod secrets;
mod suite;
mod text;

use std::path::PathBuf;

use anyhow::Result;
pub use args::Args;
use args::RowFormat;
use class::Class;
use printer::Printer;
use report::{Reader, Reporter};
use text::Columns;

use super::flags::{TypedFlags, fresh_seed};
use super::messages::is_closed_pipe;
use super::platform;
use super::status::Status;
use crate::cases::JUDGE_SEED;
use crate::sandbox::process;

pub fn run(args: &Args, typed: &TypedFlags) -> Result<Status> {
    let paths = platform::expand_patterns(&args.program.files);
    let is_class = paths.len() > 1 || paths.iter().any(|path| path.is_dir());
    // A table of the public answers would pass the public cases.
    let seed = args.seed.unwrap_or_else(|| if is_class { fresh_seed() } else { JUDGE_SEED });
    let plan = &plan::of(args, seed)?;
    let _supervisor = process::supervise()?;
    let has_table = is_class || args.reports.is_some() || args.output.is_some();
    let class = if has_table { Some(Class::new(args, plan, &paths)?) } else { None };
    let columns = Columns::new(plan, class.iter().flat_map(Class::paths_in_rows));
    let mut printer = Printer::new(args.format, columns);

    let reader = if args.format == RowFormat::Text { Reader::User } else { Reader::Script };
    let reporter = Reporter { plan, typed, reader };
    let file = paths.first().map(PathBuf::as_path);
    let last_words = match (&class, &args.program.project) {
        (Some(class), _) => class.judge(typed, &mut printer),
        (None, Some(folder)) => one::project(args, folder, &reporter, &mut printer),
        (None, None) => one::file_or_command(args, file, &reporter, &mut printer),
    };
    match last_words {
        Ok(words) => printer.finish(&words)?,
        Err(error) if !is_closed_pipe(&error) => return Err(error),
        // Cases that were never run have not passed.
        Err(_) if printer.status == Status::Done => return Ok(Status::CutShort),
        Err(_) => {}
    }
    Ok(printer.status)
}
