//! `bishops stress`.

mod child;
mod hunt;
#[cfg(target_os = "linux")]
mod strays;
mod trial;

use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use crate::{Board, Rules};

use crate::cli::files::Case;
use crate::cli::flags::{RuleFlags, fresh_seed};
use crate::cli::report::{self, Status, note};
use crate::text::escape::{escaped, is_unsafe};
use hunt::Hunt;
use trial::Program;

/// Find the smallest board that breaks a program
#[derive(clap::Args)]
#[command(after_help = "\
Exit status: 0 nothing failed, 1 a board was found, 2 bad usage or COMMAND cannot start

Examples:
  bishops stress -- ./my-solution
  bishops stress --problem boj-2570 --timeout 1 -- python3 solution.py")]
pub struct Args {
    /// The largest side [default: the judge's]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// How many boards to try
    #[arg(long, value_name = "COUNT", default_value = "1000")]
    cases: NonZeroUsize,
    /// Decides the boards [default: a fresh one, printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The time limit for one board
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    timeout: Duration,
    /// How many boards to try at once [default: the number of cores]
    #[arg(long, value_name = "COUNT", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Save the board and its answer as PREFIX.in and PREFIX.out, or under a fresh name
    #[arg(long, value_name = "PREFIX", default_value = "counterexample")]
    save: PathBuf,
    /// The program and its arguments, run without a shell, with a board on stdin
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    rules: RuleFlags,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let rules = &args.rules.rules()?;
    let largest = args.size.unwrap_or(rules.largest_side());
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let hunt = Hunt {
        program: Program { command: &args.command, rules, timeout: args.timeout },
        seed,
        cases: args.cases.get(),
        jobs: args.jobs.map_or_else(cores, usize::from),
    };
    child::supervise()?;

    let found = hunt.search(largest, hunt.cases)?;
    let out = &mut io::stdout();
    let Some((number, recipe, failure)) = found else {
        let tried = format!("{} cases with sides up to {largest}, extremes first", args.cases);
        writeln!(out, "No failure in {tried} (seed {seed}).")?;
        return Ok(Status::Done);
    };

    note(format_args!("Case {number} ({}) fails. Shrinking it.", recipe.name()));
    let (failure, summary) = hunt.minimise(failure)?;
    let saved = save(&args.save, &failure.board, rules);
    let mut show = || {
        writeln!(out, "{summary}\n")?;
        failure.show(out, rules)?;
        if let Ok(names) = &saved {
            writeln!(out, "saved:    {names}")?;
        }
        writeln!(out, "repeat:   {}", repeat_command(args.seed.is_none().then_some(seed)))
    };
    // The program is wrong even if we cannot say so everywhere.
    for error in [show().err().map(Into::into), saved.err()].iter().flatten() {
        report::error(error);
    }
    Ok(Status::Wrong)
}

/// Saves the case under the first free name, and returns the two names.
fn save(prefix: &Path, board: &Board, rules: &Rules) -> anyhow::Result<String> {
    let (mut case, mut number) = (Case::named(prefix, ""), 1);
    while case.existing().is_some() {
        number += 1;
        case = Case::named(prefix, &format!("-{number}"));
    }
    case.save(board, rules)?;
    Ok(escaped(format_args!("{}, {}", case.input.display(), case.answer.display())))
}

/// This run's command line, with the seed if the user gave none, and without `--jobs`,
/// which changes nothing.
fn repeat_command(seed: Option<u64>) -> String {
    let mut words = vec!["bishops stress".to_owned()];
    words.extend(seed.map(|seed| format!("--seed {seed}")));
    let mut arguments = std::env::args_os().skip(2).map(|word| quoted(&word.to_string_lossy()));
    while let Some(word) = arguments.next() {
        match &*word {
            "--jobs" => drop(arguments.next()),
            "--" => words.extend([word].into_iter().chain(&mut arguments)),
            _ if word.trim_start_matches('\'').starts_with("--jobs=") => {}
            _ => words.push(word),
        }
    }
    words.join(" ")
}

/// A word as a POSIX shell reads it, with no control character left in it.
fn quoted(word: &str) -> String {
    match shlex::try_quote(word) {
        Ok(quoted) if !word.contains(is_unsafe) => quoted.into_owned(),
        _ => format!("$'{}'", word.as_bytes().escape_ascii()),
    }
}
