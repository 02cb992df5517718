//! `bishops stress`: finds a small input that breaks a program, saves it, and reports it.

mod args;
mod project;
mod report;
mod sanitize;
mod save;
mod summary;

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Result, ensure};
pub use args::Args;
use report::{Find, Stress};
use save::Saver;

use super::flags::{TypedFlags, fresh_seed};
use super::input::{self, Input};
use super::messages::{self, note};
use super::progress::{self, Bar};
use super::report::show;
use super::status::Status;
use super::{build, command_help};
use crate::cases::{self, Case, TestInput};
use crate::formats::problem::Inputs;
use crate::grader::hunt::{FirstFailure, Hunt, Settings};
use crate::grader::trial::{Statement, Trial};
use crate::grader::verdict::Verdict;
use crate::languages::builder::Builder;
use crate::sandbox::pool::{Pool, Stop};
use crate::sandbox::process;

pub fn run(args: &Args, typed: &TypedFlags) -> Result<Status> {
    let inputs = args.inputs.inputs()?;
    ensure!(args.program.files.len() < 2, "stress takes one file\n{}", command_help::NEEDS_DASHES);
    let given = given_cases(args, &inputs)?;
    let _supervisor = process::supervise()?;
    let builder = &Builder::new(args.memory_limit, args.program.trust)?;
    let file = args.program.files.first().map(PathBuf::as_path);
    let built = match &args.program.project {
        Some(folder) => builder.build(&project::sources(folder, &args.program, &inputs)?)?,
        None => build::program(builder, &args.program, file)?,
    };
    let program = match built {
        Ok(program) => program,
        Err(error) => {
            // The verdict stands, even if nobody reads it.
            let _ = show::compile_error(&mut io::stdout(), &error);
            tell_of_neighbour(args, &error.messages);
            return Ok(Status::Wrong);
        }
    };
    if program.language().is_some()
        && let Some(sentence) = show::without_sandbox(builder)
    {
        note(sentence);
    }
    let statement = Statement {
        rules: &inputs.rules,
        asked: args.program.asked(),
        time: args.timeout,
        megabytes: args.memory_limit,
    };
    let trial = Trial::new(&program, builder, statement);
    if let Some(sentence) = trial.about_allowance() {
        note(sentence);
    }

    let settings = Settings {
        rules: &inputs.rules,
        largest: inputs.largest,
        seed: args.seed.unwrap_or_else(fresh_seed),
        cases: args.cases.get(),
        // All the runs of a command share the user's folder, so they take turns.
        pool: &Pool::new(args.jobs.or(program.is_command().then_some(1))),
        timeout: trial.time,
        shrink_time: args.shrink_time,
    };
    let bar = Bar::after(Duration::ZERO);
    let runs = AtomicU64::new(0);
    let run = |input: &TestInput, time, stop: &Stop| {
        let runs_so_far = runs.fetch_add(1, Relaxed);
        bar.update(|| format!("testing: {runs_so_far} runs"));
        trial.within(time).run_until(input, stop)
    };

    let mut hunt = Hunt::new(&run, &settings);
    let first = hunt.search(given.clone());
    progress::wipe();
    let arguments = &build::arguments(&args.program, file);
    let stress = Stress { args, arguments, typed, inputs: &inputs, trial, seed: settings.seed };
    match first? {
        Some(first) => Ok(shrink_and_report(&mut hunt, &first, &stress)),
        None => {
            let mut words = Vec::new();
            let status = sanitize::run(&mut words, &stress, given, settings.pool)?;
            if status == Status::Done {
                summary::of_success(&mut io::stdout(), &hunt, &inputs, &trial)?;
            }
            // The verdict stands, even if nobody reads it.
            let _ = io::stdout().write_all(&words);
            Ok(status)
        }
    }
}

fn tell_of_neighbour(args: &Args, messages: &str) {
    let file = args.program.files.first();
    if let Some(sentence) = file.and_then(|it| build::about_neighbour(&args.program, it, messages))
    {
        note(format_args!("note: {sentence}"));
    }
}

/// The cases of `--case` or `--from`.
fn given_cases(args: &Args, Inputs { rules, largest, .. }: &Inputs) -> Result<Vec<Case>> {
    if args.case.is_some() {
        let built_in = crate::grader::built_in::built_in(rules, *largest, &[], cases::JUDGE_SEED)?;
        return crate::grader::built_in::only_named(built_in, args.case.as_deref());
    }
    let Some(path) = &args.from else { return Ok(Vec::new()) };
    let boards: Vec<_> = Input::open(path, rules, input::tell(""))?.collect::<Result<_>>()?;
    if boards.is_empty() {
        return Ok(Vec::new());
    }
    Ok(Case::of_boards("given".into(), boards).in_each_order(rules))
}

fn shrink_and_report(hunt: &mut Hunt, first: &FirstFailure, stress: &Stress) -> Status {
    let args = stress.args;
    let rules = hunt.settings.rules;
    let first_verdict = first.example.outcome.verdict();
    let mut saver = Saver::new(args, "", rules);
    saver.save(&first.example.input);
    let next = match first_verdict {
        Verdict::TimeLimit => "is too slow. Looking for a wrong answer on smaller boards",
        _ => "fails. Shrinking it",
    };
    note(format_args!("Case {} {next}, for {:?} at most.", first.case, args.shrink_time));

    let mut smallest = first.example.clone();
    let reason = hunt.minimise(&mut smallest, |smaller| saver.save(&smaller.input));
    progress::wipe();

    // A time-out is saved too, if a smaller input then failed in another way.
    let mut slow_saver = Saver::new(args, "-slow", rules);
    if smallest.outcome.verdict() != first_verdict {
        slow_saver.save(&first.example.input);
    }
    let find = Find {
        first,
        smallest: &smallest,
        reason: reason.as_ref().ok().copied(),
        files: saver.files.as_ref(),
        slow_files: slow_saver.files.as_ref(),
    };
    let written = stress.write_report(&mut io::stdout(), &find);

    tell_of_neighbour(args, &first.example.outcome.printed.stderr);

    // The program is wrong, even if we could not finish, save or print everything.
    let errors = [written.err(), saver.error, slow_saver.error, reason.err()];
    let mut status = Status::Wrong;
    for error in errors.iter().flatten() {
        if messages::error(error) == Status::Interrupted {
            status = Status::Interrupted;
        }
    }
    status
}
