//! The arguments of `bishops stress`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use crate::cli::flags::{InputFlags, ProgramArgs, parse_seconds};

/// Find a small input that breaks a program
#[derive(clap::Args)]
#[command(
    override_usage = "bishops stress [OPTIONS] <FILE>\n       bishops stress [OPTIONS] --project <DIR>\n       bishops stress [OPTIONS] -- <COMMAND>...",
    after_help = "\
Exit status: 0 nothing failed, 1 a failure was found, 2 bad usage or the program cannot start

Examples:
  bishops stress main.py
  bishops stress --problem boj-2570 --timeout 1 -- ./my-solution"
)]
pub struct Args {
    /// How many inputs to try
    #[arg(long, value_name = "COUNT", default_value = "1000")]
    pub cases: NonZeroUsize,
    /// Decides the inputs [default: a fresh one, printed]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// The limit on CPU time for one input
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    pub timeout: Duration,
    /// The time to spend on making a failure smaller
    #[arg(long, value_name = "SECONDS", default_value = "15", value_parser = parse_seconds)]
    pub shrink_time: Duration,
    /// How many inputs to try at once [default: the number of cores, or 1 for a command]
    #[arg(long, value_name = "COUNT", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub jobs: Option<u16>,
    /// Save the input and its answer as PREFIX.in and PREFIX.out, or into a folder/
    #[arg(long, value_name = "PREFIX", default_value = "counterexample")]
    pub save: PathBuf,
    /// Try this input first, to make a known failure smaller
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
    /// The same for the built-in case of `judge` with this name
    #[arg(long, value_name = "NAME", conflicts_with = "from")]
    pub case: Option<String>,
    /// The limit on peak memory for one input
    #[arg(long, value_name = "MB", default_value = "1024")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    pub memory_limit: u64,
    #[command(flatten)]
    pub program: ProgramArgs,
    #[command(flatten)]
    pub inputs: InputFlags,
}
