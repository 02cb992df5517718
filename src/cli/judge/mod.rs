//! `bishops judge`.

mod suite;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use serde_json::Value;
use suite::JudgeCase;

use super::flags::{RuleFlags, TypedFlags};
use super::marking::{Asked, Failure, Verdict};
use super::program::trial::{Outcome, Trial};
use super::program::{ProgramArgs, child, command, hint, megabytes, parse_seconds, show};
use super::report::{self, Status};
use crate::board::counted;
use crate::escape::escaped;
use crate::problem::table::Site;

/// Our limits, where the judge's are not known.
const OUR_SECONDS: u64 = 10;
const OUR_MEGABYTES: u64 = 256;
/// A program may sleep for this many times its limit on processor time.
const PATIENCE: u32 = 3;

/// Give a program a verdict on each of a fixed set of cases, with its time and memory
#[derive(clap::Args)]
#[command(
    override_usage = "bishops judge [OPTIONS] -- <COMMAND>...",
    after_help = "\
Exit status: 0 all cases pass, 1 some do not, 2 bad usage or a broken suite
This is no sandbox: COMMAND runs with all your rights.

Examples:
  bishops judge -- ./my-solution
  bishops judge --problem boj-2570 --time-limit 5 -- python3 solution.py"
)]
pub struct Args {
    /// Use the cases in DIR: NAME.in, with NAME.out or NAME.ans [default: built-in cases]
    #[arg(long, value_name = "DIR")]
    suite: Option<PathBuf>,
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
    rules: RuleFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum FormatName {
    /// One line a case, then the score
    Text,
    /// One object a case, on one line; the score goes to stderr
    Json,
}

pub fn run(args: &Args, typed: &TypedFlags) -> anyhow::Result<Status> {
    let (rules, command) = (&args.rules.rules()?, args.program.command()?);
    let site = Site::named(&args.rules.problem);
    let seconds = site.and_then(|site| site.seconds).map(Duration::from_secs);
    let (time, time_is) = limit(args.time_limit, seconds, Duration::from_secs(OUR_SECONDS));
    let (memory, memory_is) =
        limit(args.memory_limit, site.and_then(|it| it.megabytes), OUR_MEGABYTES);
    let asked = if args.program.placement { Asked::Placement } else { Asked::Count };
    let trial = Trial { command, rules, asked, patience: PATIENCE, megabytes: Some(memory) };
    let cases = match &args.suite {
        Some(folder) => suite::in_folder(folder, rules)?,
        None => suite::built_in(rules)?,
    };
    child::supervise()?;

    let width = cases.iter().map(|case| escaped(&case.name).chars().count()).max().unwrap_or(0);
    let mut failures = Vec::new();
    let mut judge_all = || {
        for case in &cases {
            let (text, input) = case.load(rules)?;
            let outcome = trial.run(&text, &input.boards, time)?;
            let line = line(case, &outcome, args.format, width);
            failures.extend(outcome.failure.map(|it| (case, input.longest_side(), it)));
            writeln!(io::stdout(), "{line}")?;
        }
        let out: &mut dyn Write =
            if args.format == FormatName::Json { &mut io::stderr() } else { &mut io::stdout() };
        let (passed, all) = (cases.len() - failures.len(), counted(cases.len(), "case"));
        let seconds = time.as_secs_f64();
        writeln!(
            out,
            "\nScore: {passed} of {all}, within {seconds} s ({time_is}) and {memory} MB ({memory_is})."
        )?;
        if failures.is_empty() {
            writeln!(
                out,
                "Passing is no proof that it is right; `bishops stress` tries many more cases."
            )?;
        }
        report_failures(out, &failures, &trial, time, typed)
    };
    match judge_all() {
        // The verdict so far stands, even if nobody reads it.
        Err(error) if !report::is_closed_pipe(&error) => Err(error),
        _ => Ok(if failures.is_empty() { Status::Done } else { Status::Wrong }),
    }
}

/// A limit, and whose it is.
fn limit<T>(given: Option<T>, of_judge: Option<T>, ours: T) -> (T, &'static str) {
    match (given, of_judge) {
        (Some(limit), _) => (limit, "your limit"),
        (None, Some(limit)) => (limit, "the judge's limit"),
        (None, None) => (ours, "our limit; the judge's is not known"),
    }
}

fn line(case: &JudgeCase, outcome: &Outcome, format: FormatName, width: usize) -> String {
    let verdict = outcome.failure.as_ref().map_or("accepted", |failure| failure.verdict.name());
    let (seconds, megabytes) =
        (outcome.usage.processor.as_secs_f64(), megabytes(outcome.usage.peak_bytes));
    match format {
        FormatName::Text => {
            format!(
                "{:width$}  {verdict:17} {seconds:6.2} s {megabytes:7.1} MB",
                escaped(&case.name)
            )
        }
        FormatName::Json => format!(
            r#"{{"case":{},"verdict":"{verdict}","seconds":{seconds:.3},"megabytes":{megabytes:.1}}}"#,
            Value::from(&*case.name)
        ),
    }
}

/// Explains the first failure. Each comes with its case and that one's longest side.
fn report_failures(
    out: &mut dyn Write,
    failures: &[(&JudgeCase, usize, Failure)],
    trial: &Trial,
    time: Duration,
    typed: &TypedFlags,
) -> anyhow::Result<()> {
    let Some((case, side, failure)) = failures.first() else { return Ok(()) };
    let is_limit =
        |failure: &Failure| matches!(failure.verdict, Verdict::TimeOut | Verdict::Memory);
    if failures.iter().any(|(.., failure)| is_limit(failure)) {
        writeln!(
            out,
            "Judges gave Python and Java more; --time-limit and --memory-limit change the limits."
        )?;
    }
    writeln!(out, "The first failure is {}:", escaped(&case.name))?;
    let (text, input) = case.load(trial.rules)?;
    show::failure(out, failure, &text, &input.boards, trial.rules)?;
    // So few cases cannot show that a wrong answer needs a large board.
    let passes_smaller =
        failure.verdict == Verdict::Crash && failures.iter().all(|it| it.1 >= *side);
    let hint =
        hint::for_failure(failure, &input, trial.rules, trial.rules.largest_side(), passes_smaller);
    show::labelled(out, "hint:", hint.as_slice())?;

    let mut flags = typed.rules_and(&["--placement"]);
    let (file, write) = case.file(&flags);
    show::labelled(out, "get it:", write.as_slice())?;
    flags.extend(["--from".to_owned(), file]);
    match (failure.verdict, trial.megabytes) {
        (Verdict::TimeOut, _) => {
            flags.extend(["--timeout".to_owned(), time.as_secs_f64().to_string()])
        }
        (Verdict::Memory, Some(limit)) => {
            flags.extend(["--memory-limit".to_owned(), limit.to_string()])
        }
        _ => {}
    }
    Ok(writeln!(out, "shrink:   {}", command::with_program("stress", &flags, trial.command))?)
}
