//! The arguments of `bishops judge`.

use std::path::PathBuf;
use std::time::Duration;

use crate::cli::flags::{InputFlags, Named, ProgramArgs, one_of, parse_seconds};
use crate::grader::subtask::Subtask;
use crate::submissions::lms::Lms;

/// Give programs the verdicts that a judge would, with their time and memory
#[derive(clap::Args)]
#[command(
    override_usage = "bishops judge [OPTIONS] <FILE or FOLDER>...\n       bishops judge [OPTIONS] --project <DIR>\n       bishops judge [OPTIONS] -- <COMMAND>...",
    after_help = "\
Exit status: 0 all are accepted, 1 some are not, 2 bad usage, a broken suite or a missing compiler
On Linux with Landlock, source files run in a sandbox. Elsewhere they have all your rights, and a class needs --trust.

Examples:
  bishops judge main.cpp
  bishops judge submissions --output marks.csv --reports feedback
  bishops judge --problem boj-2570 --time-limit 5 -- ./my-solution"
)]
pub struct Args {
    /// Use the cases below DIR, or one: NAME.in, with NAME.out or NAME.ans [default: built-in cases]
    #[arg(long, value_name = "DIR", conflicts_with_all = ["size", "boards"])]
    pub suite: Option<PathBuf>,
    /// Give POINTS for passing every input up to this SIDE, or every full one; it may be repeated
    #[arg(long = "subtask", value_name = "POINTS:SIDE[:full]", conflicts_with = "size")]
    pub subtasks: Vec<Subtask>,
    /// Chooses the built-in cases, as in `gen` [default: a fresh one for a class, else 1]
    #[arg(long, value_name = "S", conflicts_with = "suite")]
    pub seed: Option<u64>,
    /// The LMS that has named the entries of a folder [default: by the look of the names]
    #[arg(long, value_name = "NAME", conflicts_with_all = ["command", "project"])]
    #[arg(value_parser = one_of(Lms::NAMES))]
    pub lms: Option<Named<Lms>>,
    /// Run only the case with this name
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    pub case: Option<String>,
    /// The CPU time for one case [default: the problem's]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub time_limit: Option<Duration>,
    /// The peak memory for one case [default: the problem's]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..))]
    pub memory_limit: Option<u64>,
    /// What to print
    #[arg(long, default_value = "text")]
    pub format: RowFormat,
    /// Run every case of a file, even after a failure
    #[arg(long, conflicts_with = "command")]
    pub keep_going: bool,
    /// Write the scores as CSV into FILE, which must be new
    #[arg(long, value_name = "FILE", conflicts_with = "command")]
    pub output: Option<PathBuf>,
    /// Write a report for each row into DIR, which must be new or empty
    #[arg(long, value_name = "DIR", conflicts_with = "command")]
    pub reports: Option<PathBuf>,
    /// How many runs to make at once [default: the number of cores]
    #[arg(long, value_name = "COUNT", conflicts_with = "command")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=256))]
    pub jobs: Option<u16>,
    #[command(flatten)]
    pub program: ProgramArgs,
    #[command(flatten)]
    pub inputs: InputFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum RowFormat {
    /// One line a case, or one a student or file if there are several
    Text,
    /// One object a student or file, or one a case of a command; the rest goes to stderr
    Json,
    /// One row a student or program, for a spreadsheet; the rest goes to stderr
    Csv,
}
