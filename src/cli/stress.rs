//! `bishops stress`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{panic, thread};

use bishops::{Board, Recipe, shrink};
use indicatif::ProgressBar;

use super::child;
use super::files::Case;
use super::flags::{RuleFlags, fresh_seed};
use super::input::progress_bar;
use super::report::{self, Status, note, printable};
use super::trial::{Failure, Kind, Program};

/// Cases for each job between two moments with no program running, when strays are ended.
const BATCH: usize = 32;
/// Shrinking may lose this many runs to the time limit.
const SLOW_RUNS: u32 = 6;
/// With a short limit it may lose more, up to this much time.
const SLOW_TIME: Duration = Duration::from_secs(5);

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
    let cases = Recipe::stress_cases(rules, largest, seed)?.take(args.cases.get());
    let jobs = args
        .jobs
        .map_or_else(|| thread::available_parallelism().map_or(1, usize::from), usize::from);
    let program = Program { command: &args.command, rules, timeout: args.timeout };
    child::supervise()?;

    let bar = progress_bar(Some(args.cases.get() as u64), "testing {wide_bar} {pos}/{len}");
    let found = search(&program, cases, jobs, &bar)?;
    drop(bar);
    let out = &mut io::stdout();
    let Some((number, recipe, failure)) = found else {
        let tried = format!("{} cases with sides up to {largest}, extremes first", args.cases);
        writeln!(out, "No failure in {tried} (seed {seed}).")?;
        return Ok(Status::Done);
    };

    note(format_args!("Case {number} ({}) fails. Shrinking it.", recipe.name()));
    let (failure, summary) = minimise(&program, failure)?;
    let saved = save(&args.save, &failure.board, &program);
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

/// The first case that fails, with its number. Which that is does not depend on `jobs`.
fn search(
    program: &Program,
    mut cases: impl Iterator<Item = Recipe>,
    jobs: usize,
    bar: &ProgressBar,
) -> anyhow::Result<Option<(usize, Recipe, Failure)>> {
    let mut done = 0;
    loop {
        let batch: Vec<_> = cases.by_ref().take(BATCH * jobs).collect();
        if batch.is_empty() {
            return Ok(None);
        }
        // Cases are handed out in order, so all before a failing one are run to their end.
        let next = AtomicUsize::new(0);
        let work = || loop {
            let index = next.fetch_add(1, Relaxed);
            let board = batch.get(index)?.board().map_err(anyhow::Error::from);
            if let Some(outcome) = board.and_then(|board| program.try_on(&board)).transpose() {
                next.store(batch.len(), Relaxed);
                return Some((index, outcome));
            }
            bar.inc(1);
        };
        let first = thread::scope(|scope| {
            let helpers: Vec<_> =
                (1..jobs).flat_map(|_| thread::Builder::new().spawn_scoped(scope, work)).collect();
            let own = work();
            let theirs = helpers
                .into_iter()
                .map(|helper| helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
            theirs.chain([own]).flatten().min_by_key(|&(index, _)| index)
        });
        if let Some((index, failure)) = first {
            return Ok(Some((done + index + 1, batch[index].clone(), failure?)));
        }
        done += batch.len();
    }
}

/// Shrinks the board, keeping the kind of failure. Also gives a sentence on how that went.
fn minimise(program: &Program, mut failure: Failure) -> anyhow::Result<(Failure, String)> {
    const UNSTEADY: &str = "The program does not answer the same way twice, so this board may not be the smallest, \
                            and may not fail every time.";
    let kind = failure.kind;
    // Repeating a time-out would take long, and prove little.
    let is_steady = |board: &Board| {
        anyhow::Ok(
            kind == Kind::TimeOut || program.try_on(board)?.is_some_and(|again| again.kind == kind),
        )
    };
    if !is_steady(&failure.board)? {
        return Ok((failure, UNSTEADY.to_owned()));
    }

    let bar = progress_bar(None, "shrinking: {pos} runs");
    let mut slow_time_left = program.timeout.saturating_mul(SLOW_RUNS).max(SLOW_TIME);
    let (mut stopped, mut error) = (false, None);
    shrink(failure.board.clone(), program.rules, |board| {
        stopped = slow_time_left.is_zero();
        if stopped {
            return None;
        }
        let start = Instant::now();
        let outcome = program.try_on(board).map_err(|cause| error = Some(cause)).ok()?;
        // Near a time-out, the runs that pass are slow as well.
        if kind == Kind::TimeOut
            || outcome.as_ref().is_some_and(|other| other.kind == Kind::TimeOut)
        {
            slow_time_left = slow_time_left.saturating_sub(start.elapsed());
        }
        bar.inc(1);
        Some(
            outcome
                .filter(|smaller| smaller.kind == kind)
                .map(|smaller| failure = smaller)
                .is_some(),
        )
    });
    error.map_or(Ok(()), Err)?;

    let size = format!("{}×{}", failure.board.rows(), failure.board.columns());
    let summary = if !is_steady(&failure.board)? {
        UNSTEADY.to_owned()
    } else if stopped {
        format!(
            "Shrinking stopped early at {size}, as time-outs are slow; a lower --timeout gets further."
        )
    } else {
        format!("Shrunk to {size}; closing any one open cell ends this failure.")
    };
    Ok((failure, summary))
}

/// Saves the case under the first free name, and returns the two names.
fn save(prefix: &Path, board: &Board, program: &Program) -> anyhow::Result<String> {
    let (mut case, mut number) = (Case::named(prefix, ""), 1);
    while case.existing().is_some() {
        number += 1;
        case = Case::named(prefix, &format!("-{number}"));
    }
    case.save(board, program.rules)?;
    Ok(printable(format_args!("{}, {}", case.input.display(), case.answer.display())))
}

/// This run's command line, with the seed if the user gave none.
fn repeat_command(seed: Option<u64>) -> String {
    let mut words = vec!["bishops".to_owned(), "stress".to_owned()];
    words.extend(seed.map(|seed| format!("--seed {seed}")));
    for argument in std::env::args_os().skip(2) {
        let argument = argument.to_string_lossy();
        words.push(quoted(&argument));
    }
    words.join(" ")
}

/// A word as a POSIX shell reads it, with no control character left in it.
fn quoted(word: &str) -> String {
    match shlex::try_quote(word) {
        Ok(quoted) if !word.contains(char::is_control) => quoted.into_owned(),
        _ => format!("$'{}'", word.as_bytes().escape_ascii()),
    }
}
