//! `bishops stress`.

mod child;
mod command;
mod hunt;
mod runner;
mod save;
mod show;
mod shrink;
mod trial;

use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use save::Saved;
use trial::{Detail, Trial};

use super::flags::{RuleFlags, TypedFlags, answer_format, fresh_seed};
use super::progress::Bar;
use super::report::{self, Status, note};
use crate::board::counted;
use crate::escape::escaped;
use crate::problem::table::time_limit;
use hunt::{Hunt, Settings};
use runner::{Find, Named, Symptom};

/// Find a small input that breaks a program
#[derive(clap::Args)]
#[command(after_help = "\
Exit status: 0 nothing failed, 1 a failure was found, 2 bad usage or COMMAND cannot start

Examples:
  bishops stress -- ./my-solution
  bishops stress --problem boj-2570 --timeout 1 -- python3 solution.py")]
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
    /// The time limit for one input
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
    /// The problem asks for the pieces too, so a bare count is unreadable
    #[arg(long)]
    placement: bool,
    /// The program and its arguments, run without a shell, with the input on stdin
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    rules: RuleFlags,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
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
    let bar = Bar::new("testing:", None, "runs", Duration::ZERO);
    let trial = Trial {
        command: &args.command,
        rules,
        needs_placement: args.placement,
        bar,
        runs: 0.into(),
    };
    child::supervise()?;

    let mut hunt = Hunt::new(&trial, &settings);
    let found = hunt.search();
    trial.bar.wipe();
    match found? {
        Some((case, find)) => Ok(shrink_and_report(args, typed, &mut hunt, &case, find)),
        None => {
            report_success(args, &hunt)?;
            Ok(Status::Done)
        }
    }
}

fn report_success(args: &Args, hunt: &Hunt<Trial>) -> io::Result<()> {
    let &Settings { cases, largest, seed, .. } = hunt.settings;
    let out = &mut io::stdout();
    writeln!(
        out,
        "No failure in {cases} cases with sides up to {largest}, extremes first (seed {seed})."
    )?;
    let Some((time, Named { number, name })) = &hunt.runner.slowest else { return Ok(()) };
    let inputs = counted(hunt.runner.inputs(), "different input");
    writeln!(
        out,
        "Of {inputs}, the slowest was case {number} ({name}): {:.2} s.",
        time.as_secs_f64()
    )?;
    let is_judge_s_size = largest <= hunt.settings.rules.largest_side();
    match time_limit(&args.rules.problem) {
        Some(limit) if *time > limit && is_judge_s_size => writeln!(
            out,
            "That is over the judge's limit of {} s. Judges often allow Python and Java more.",
            limit.as_secs()
        ),
        _ => Ok(()),
    }
}

fn shrink_and_report(
    args: &Args,
    typed: &TypedFlags,
    hunt: &mut Hunt<Trial>,
    case: &Named,
    mut find: Find<Detail>,
) -> Status {
    let (rules, first_symptom) = (hunt.settings.rules, find.symptom);
    let mut saved = Saved::new(&args.save, rules, answer_format(args.placement));
    saved.save(&find.boards);
    let next = match first_symptom {
        Symptom::TimeOut => "is too slow. Looking for a wrong answer on smaller boards",
        _ => "fails. Shrinking it",
    };
    note(format_args!(
        "Case {} ({}) {next}, for {:?} at most.",
        case.number, case.name, args.shrink_time
    ));
    let ending = hunt.minimise(&mut find, |smaller| saved.save(&smaller.boards));
    hunt.runner.program.bar.wipe();

    let show = |out: &mut dyn Write| {
        writeln!(out, "{}\n", show::summary(&find.boards, rules, ending.as_ref().ok().copied()))?;
        show::failure(out, &find, rules)?;
        if first_symptom != find.symptom {
            writeln!(
                out,
                "also:     no answer within {:?} on case {} ({})",
                args.timeout, case.number, case.name
            )?;
        } else if case.number == 1 && find.symptom == Symptom::Crash {
            writeln!(
                out,
                "note:     it crashed on its very first input, so it may not be starting at all"
            )?;
            command::probably_meant(&args.command)
                .map_or(Ok(()), |meant| writeln!(out, "help:     {meant}"))?;
        }
        // The number of jobs changes nothing.
        let mut flags = typed.all_but("--jobs");
        if args.seed.is_none() {
            flags.splice(..0, ["--seed".to_owned(), hunt.settings.seed.to_string()]);
        }
        let repeat = command::with_program("stress", &flags, &args.command);
        let Some(files) = &saved.files else { return writeln!(out, "repeat:   {repeat}") };
        writeln!(
            out,
            "saved:    {}, {}",
            escaped(files.input.display()),
            escaped(files.answer.display())
        )?;
        writeln!(out, "repeat:   {repeat}")?;
        writeln!(out, "retry:    {}", command::retry(&args.command, &typed.rules(), &files.input))
    };
    // The program is wrong even if we cannot say so everywhere.
    let shown = show(&mut io::stdout()).map_err(anyhow::Error::from);
    let errors = [shown.err(), saved.error, ending.err()];
    let statuses: Vec<_> = errors.iter().flatten().map(report::error).collect();
    if statuses.contains(&Status::Interrupted) { Status::Interrupted } else { Status::Wrong }
}
