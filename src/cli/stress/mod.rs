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

use super::cases::test_input::TestInput;
use super::cases::{self, Case};
use super::flags::{InputFlags, TypedFlags, fresh_seed};
use super::input::{self, Input};
use super::marking::Asked;
use super::program::trial::Trial;
use super::program::{ProgramArgs, child, command, parse_seconds, show};
use super::progress::{self, Bar};
use super::report::{Status, note};
use crate::Rules;

/// With no limit on memory, this one sets the size of a heap, and is offered to `judge`.
const AMPLE_MEGABYTES: u64 = 1024;

/// Find a small input that breaks a program
#[derive(clap::Args)]
#[command(
    override_usage = "bishops stress [OPTIONS] <FILE>\n       bishops stress [OPTIONS] -- <COMMAND>...",
    after_help = "\
Exit status: 0 nothing failed, 1 a failure was found, 2 bad usage or the program cannot start

Examples:
  bishops stress main.py
  bishops stress --problem boj-2570 --timeout 1 -- ./my-solution"
)]
pub struct Args {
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
    /// The same for the built-in case of `judge` with this name
    #[arg(long, value_name = "NAME", conflicts_with = "from")]
    case: Option<String>,
    /// A run that takes more memory is a failure [default: no limit]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..))]
    memory_limit: Option<u64>,
    #[command(flatten)]
    program: ProgramArgs,
    #[command(flatten)]
    inputs: InputFlags,
}

pub fn run(args: &Args, typed: &TypedFlags) -> anyhow::Result<Status> {
    let (ref rules, largest) = args.inputs.rules()?;
    let files = &args.program.files;
    anyhow::ensure!(files.len() < 2, "stress takes one file\n{}", command::NEEDS_DASHES);
    let given = given_cases(args, rules, largest)?;
    child::supervise()?;
    let program =
        &match args.program.program(files.first(), args.memory_limit.unwrap_or(AMPLE_MEGABYTES))? {
            Ok(program) => program,
            Err(failure) => {
                let _ = show::compile_error(&mut io::stdout(), &failure);
                return Ok(Status::Wrong);
            }
        };
    if let Some(sentence) = program.language.allowance(args.timeout, args.memory_limit) {
        note(sentence);
    }
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let settings = Settings {
        rules,
        largest,
        seed: args.seed.unwrap_or_else(fresh_seed),
        cases: args.cases.get(),
        jobs: args.jobs.map_or_else(cores, usize::from),
        timeout: program.language.time(args.timeout),
        shrink_time: args.shrink_time,
    };
    let asked = Asked::with(args.program.placement);
    let trial = Trial { program, rules, asked, patience: 1, megabytes: args.memory_limit };
    let (bar, runs) = (Bar::after(Duration::ZERO), AtomicU64::new(0));
    let run = |input: &TestInput, time| {
        let runs = runs.fetch_add(1, Relaxed);
        bar.update(|| format!("testing: {runs} runs"));
        trial.run(&input.text(rules)?, &input.boards, time)
    };

    let mut hunt = Hunt::new(&run, &settings);
    let found = hunt.search(given);
    progress::wipe();
    if let Some((case, find)) = found? {
        let found = Found { args, typed, program, settings: &settings, case };
        return Ok(found.shrink_and_report(&mut hunt, find));
    }
    let (out, records) = (&mut io::stdout(), &hunt.runner.records);
    summary::of_success(out, &settings, hunt.runner.inputs(), records)?;
    let (site, is_its_own) = args.inputs.judge(rules, largest);
    if is_its_own {
        summary::of_limits(out, records, site, program.language)?;
    }
    if records.has_pieces && !args.program.placement {
        writeln!(
            out,
            "It prints the pieces too, but without --placement `judge` asks for the count alone."
        )?;
    }
    Ok(Status::Done)
}

fn given_cases(args: &Args, rules: &Rules, largest: usize) -> anyhow::Result<Vec<Case>> {
    if args.case.is_some() {
        return cases::built_in(rules, largest, args.case.as_deref());
    }
    let Some(path) = &args.from else { return Ok(Vec::new()) };
    let boards: Vec<_> = Input::open(path, rules, input::tell(""))?.collect::<Result<_, _>>()?;
    let case = (!boards.is_empty()).then(|| Case::of_boards("given".into(), boards));
    Ok(case.map_or_else(Vec::new, |case| case.in_each_order(rules)))
}
