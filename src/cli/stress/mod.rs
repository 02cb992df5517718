//! `bishops stress`.

mod found;
mod hunt;
mod jobs;
mod runner;
mod save;
mod shrink;
mod summary;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use found::Found;
use hunt::{Hunt, Settings};

use super::cases::Case;
use super::cases::test_input::TestInput;
use super::flags::{RuleFlags, TypedFlags, fresh_seed};
use super::input::{self, Input};
use super::marking::Asked;
use super::program::trial::Trial;
use super::program::{ProgramArgs, child, parse_seconds};
use super::progress::{self, Bar};
use super::report::Status;
use crate::Rules;
use crate::problem::table::Site;

/// Find a small input that breaks a program
#[derive(clap::Args)]
#[command(
    override_usage = "bishops stress [OPTIONS] -- <COMMAND>...",
    after_help = "\
Exit status: 0 nothing failed, 1 a failure was found, 2 bad usage or COMMAND cannot start

Examples:
  bishops stress -- ./my-solution
  bishops stress --problem boj-2570 --timeout 1 -- python3 solution.py"
)]
pub struct Args {
    /// The largest side [default: the judge's]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// How many inputs to try
    #[arg(long, value_name = "COUNT", default_value = "1000")]
    cases: NonZeroUsize,
    /// Decides the inputs [default: a fresh one, printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The limit on processor time for one input, and on time asleep
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    timeout: Duration,
    /// The time to spend on making a failure smaller
    #[arg(long, value_name = "SECONDS", default_value = "15", value_parser = parse_seconds)]
    shrink_time: Duration,
    /// How many inputs to try at once [default: the number of cores]
    #[arg(long, value_name = "COUNT", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Save the input and its answer as PREFIX.in and PREFIX.out, or into a folder/
    #[arg(long, value_name = "PREFIX", default_value = "counterexample")]
    save: PathBuf,
    /// Try this input first, to make a known failure smaller
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// A run that takes more memory is a failure [default: no limit]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..))]
    memory_limit: Option<u64>,
    #[command(flatten)]
    program: ProgramArgs,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(args: &Args, typed: &TypedFlags) -> anyhow::Result<Status> {
    let rules = &args.rules.rules()?;
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let settings = Settings {
        rules,
        largest: args.size.unwrap_or(rules.largest_side()),
        seed: args.seed.unwrap_or_else(fresh_seed),
        cases: args.cases.get(),
        jobs: args.jobs.map_or_else(cores, usize::from),
        timeout: args.timeout,
        shrink_time: args.shrink_time,
    };
    let (command, asked) = (args.program.command()?, Asked::with(args.program.placement));
    let trial = Trial { command, rules, asked, patience: 1, megabytes: args.memory_limit };
    let (bar, runs) = (Bar::after(Duration::ZERO), AtomicU64::new(0));
    let program = |input: &TestInput, time| {
        let runs = runs.fetch_add(1, Relaxed);
        bar.update(|| format!("testing: {runs} runs"));
        trial.run(&input.text(rules)?, &input.boards, time)
    };
    let given = given_cases(args, rules)?;
    child::supervise()?;

    let mut hunt = Hunt::new(&program, &settings);
    let found = hunt.search(given);
    progress::wipe();
    if let Some((case, find)) = found? {
        return Ok(Found::after_shrinking(args, &mut hunt, case, find).report(typed));
    }
    let (out, records) = (&mut io::stdout(), &hunt.runner.records);
    let site =
        Site::named(&args.rules.problem).filter(|_| settings.largest <= rules.largest_side());
    summary::of_success(out, &settings, hunt.runner.inputs(), records, site)?;
    if records.has_pieces && !args.program.placement {
        writeln!(out, "It prints the pieces too, but the judge asks for the count alone.")?;
    }
    Ok(Status::Done)
}

fn given_cases(args: &Args, rules: &Rules) -> anyhow::Result<Vec<Case>> {
    let Some(path) = &args.from else { return Ok(Vec::new()) };
    let boards: Vec<_> = Input::open(path, rules, input::tell(""))?.collect::<Result<_, _>>()?;
    let case = (!boards.is_empty()).then(|| Case::of_boards("given".into(), boards));
    Ok(case.map_or_else(Vec::new, |case| case.in_each_order(rules)))
}
