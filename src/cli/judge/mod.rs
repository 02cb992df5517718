//! `bishops judge`.

mod report;
mod session;
mod suite;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use session::Session;

use super::flags::{InputFlags, TypedFlags};
use super::platform;
use super::program::{ProgramArgs, child, parse_seconds};
use super::report::{Status, error, is_closed_pipe};
use super::signals::Interrupted;
use crate::escape::escaped;

/// Give programs the verdicts that a judge would, with their time and memory
#[derive(clap::Args)]
#[command(
    override_usage = "bishops judge [OPTIONS] <FILE>...\n       bishops judge [OPTIONS] -- <COMMAND>...",
    after_help = "\
Exit status: 0 all are accepted, 1 some are not, 2 bad usage, a broken suite or a missing compiler
This is no sandbox: the programs run with all your rights.

Examples:
  bishops judge main.cpp
  bishops judge --size 30 class/*
  bishops judge --problem boj-2570 --time-limit 5 -- ./my-solution"
)]
pub struct Args {
    /// Use the cases below DIR, or one: NAME.in, with NAME.out or NAME.ans [default: built-in cases]
    #[arg(long, value_name = "DIR", conflicts_with_all = ["size", "boards"])]
    suite: Option<PathBuf>,
    /// Run only the case with this name
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    case: Option<String>,
    /// The processor time for one case [default: the problem's]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    /// The peak memory for one case [default: the problem's]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..))]
    memory_limit: Option<u64>,
    /// What to print
    #[arg(long, default_value = "text")]
    format: FormatName,
    #[command(flatten)]
    program: ProgramArgs,
    #[command(flatten)]
    inputs: InputFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum FormatName {
    /// One line a case, or one a file if there are several
    Text,
    /// One object a file, or one a case of a command; the rest goes to stderr
    Json,
}

pub fn run(args: &Args, typed: &TypedFlags) -> anyhow::Result<Status> {
    let mut session = Session::new(args, typed)?;
    child::supervise()?;
    let mut report = Vec::new();
    match judge_all(&mut session, &mut report) {
        // Cases that were never run have not passed.
        Err(error) if is_closed_pipe(&error) && session.status == Status::Done => {
            return Ok(Status::CutShort);
        }
        Err(error) if !is_closed_pipe(&error) => return Err(error),
        _ => {}
    }
    let out: &mut dyn Write =
        if args.format == FormatName::Json { &mut io::stderr() } else { &mut io::stdout() };
    match out.write_all(&report) {
        // The verdict stands, even if nobody reads it.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(session.status),
    }
}

/// Prints the lines of the cases or of the files. `report` gets what follows them.
fn judge_all(session: &mut Session, report: &mut Vec<u8>) -> anyhow::Result<()> {
    let files = platform::expand_patterns(&session.args.program.files);
    let has_rows = files.len() > 1 || (files.len() == 1 && session.args.format == FormatName::Json);
    if !has_rows {
        let sheet = session.judge(files.first(), true)?;
        return session.write_report(report, &sheet);
    }
    let width = report::widest(files.iter().map(|file| escaped(file.display())));
    let mut allowances = std::collections::BTreeSet::new();
    for file in &files {
        match session.judge(Some(file), false) {
            Ok(sheet) => {
                writeln!(io::stdout(), "{}", session.row(file, &sheet, width))?;
                allowances.extend(session.allowance(&sheet));
                if files.len() == 1 {
                    return session.write_report(report, &sheet);
                }
            }
            Err(fault) if fault.is::<Interrupted>() => return Err(fault),
            // That is nobody's verdict, and does not hold up the others.
            Err(fault) => session.status = session.status.max(error(&fault)),
        }
    }
    writeln!(report, "\nEach ran {}", session.conditions())?;
    Ok(allowances.iter().try_for_each(|sentence| writeln!(report, "{sentence}"))?)
}
