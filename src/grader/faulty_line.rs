//! Finds the line of the student's own source at which a program has gone wrong.

use std::ops::ControlFlow::{Break, Continue};

use anyhow::Result;

use super::hunt::Counterexample;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::cases::{Case, TestInput};
use crate::languages::fault::description::{FILLS_THE_STACK, Fault};
use crate::languages::fault::rebuild::{self, LIMITS};
use crate::languages::fault::sanitizer::{self, UsualRun};
use crate::languages::fault::stack_trace::{self, has_lost_a_thread};
use crate::languages::program::Program;
use crate::sandbox::limits::{Limits, MEGABYTE};
use crate::sandbox::pool::{Pool, Stop};
use crate::sandbox::process::Exit;

/// A faulty line, and the input that shows it.
pub struct FaultyLine<'a> {
    pub fault: Fault<'a>,
    pub input: TestInput,
}

/// The fault of the first of some `examples` that shows one. C and C++ get a line only if we
/// `may_build_again`, and so does an endless recursion in Java and Rust.
pub fn find<'a>(
    trial: Trial<'a>,
    may_build_again: bool,
    examples: &[&Counterexample],
) -> Option<FaultyLine<'a>> {
    let sources = &trial.program.build()?.sources;
    let tool = sources.language.tool;
    let mut sanitized = None;
    for Counterexample { input, outcome } in examples {
        let verdict = outcome.verdict();
        let stderr = &outcome.printed.stderr;
        let fault = if tool.has_sanitizers() {
            let usual_run = usual_run(verdict).filter(|_| may_build_again)?;
            let build = || rebuild::with_sanitizers(trial.builder, trial.program);
            let program = sanitized.get_or_insert_with(build).as_ref()?;
            sanitizer::read(&stderr_on(input, program, trial, &LIMITS)?, sources, usual_run)
        } else if verdict == Verdict::Crash || has_lost_a_thread(stderr) {
            stack_trace::read(stderr, sources, tool)
        } else if verdict == Verdict::MemoryLimit && may_build_again {
            endless_recursion(trial, input)
        } else {
            None
        };
        if let Some(fault) = fault {
            return Some(FaultyLine { fault, input: input.clone() });
        }
    }
    None
}

fn usual_run(verdict: Verdict) -> Option<UsualRun> {
    match verdict {
        Verdict::WrongAnswer => Some(UsualRun::Finished),
        Verdict::Crash => Some(UsualRun::Crashed),
        // An endless recursion breaks the limit on memory.
        Verdict::MemoryLimit => Some(UsualRun::OutOfMemory),
        _ => None,
    }
}

/// The calls are to blame for the memory if they alone take half of it.
fn endless_recursion<'a>(trial: Trial<'a>, input: &TestInput) -> Option<Fault<'a>> {
    let sources = &trial.program.build()?.sources;
    let megabytes = (trial.megabytes / 2).clamp(1, LIMITS.stack_bytes / MEGABYTE);
    let program = rebuild::with_short_stack(trial.builder, trial.program, megabytes)?;
    let limits = Limits { stack_bytes: megabytes * MEGABYTE, ..LIMITS };
    let stderr = stderr_on(input, &program, trial, &limits)?;
    let fault = stack_trace::read(&stderr, sources, sources.language.tool)?;
    (fault.description == FILLS_THE_STACK).then_some(fault)
}

fn stderr_on(
    input: &TestInput,
    program: &Program,
    trial: Trial,
    limits: &Limits,
) -> Option<String> {
    let text = input.text(trial.statement.rules).ok()?;
    let run = program.run(&text, limits, &Stop::default()).ok()?;
    Some(program.with_sent_names(run.stderr()))
}

/// What the sanitizers have found in a program whose answers were right.
#[derive(Default)]
pub struct Sanitized<'a> {
    /// How many cases were run to their end with no finding.
    pub clean_cases: usize,
    pub finding: Option<FaultyLine<'a>>,
}

/// Runs a C or C++ program on some `cases` with the sanitizers, up to the first finding or the first
/// case that is too slow. `None` if it cannot be built with them.
pub fn sanitize<'a>(
    trial: Trial<'a>,
    cases: &[Case],
    pool: &Pool,
) -> Result<Option<Sanitized<'a>>> {
    let program = rebuild::with_sanitizers(trial.builder, trial.program);
    let (Some(build), Some(program)) = (trial.program.build(), program) else { return Ok(None) };
    let run = |case: &&Case, stop: &Stop| {
        program.run(&case.input()?.text(trial.statement.rules)?, &LIMITS, stop)
    };
    let mut sanitized = Sanitized::default();
    pool.in_order(cases.iter(), run, |case, run| {
        let run = run?;
        let stderr = program.with_sent_names(run.stderr());
        if let Some(fault) = sanitizer::read(&stderr, &build.sources, UsualRun::Finished) {
            sanitized.finding = Some(FaultyLine { fault, input: case.input()? });
        }
        sanitized.clean_cases += usize::from(run.exit.is_success());
        let is_over = sanitized.finding.is_some() || run.exit == Exit::TooSlow;
        Ok(if is_over { Break(()) } else { Continue(()) })
    })?;
    Ok(Some(sanitized))
}
