//! Runs a user's program on one input, and marks what it prints.

use std::time::Duration;

use anyhow::{Result, bail, ensure};

use super::marker::{Asked, Judgement, Marker};
use super::outcome::{ExtraNumbers, Outcome, Printed};
use super::verdict::Verdict;
use crate::cases::TestInput;
use crate::escape::first_lines;
use crate::languages::builder::Builder;
use crate::languages::fault::stack_trace::has_lost_a_thread;
use crate::languages::program::Program;
use crate::languages::refusal;
use crate::sandbox::limits::{Limits, MEGABYTE, megabytes};
use crate::sandbox::pool::Stop;
use crate::sandbox::process::{Exit, Run};
use crate::sandbox::system;
use crate::{Rules, Solution, solve};

/// A program may sleep for this many times its limit on CPU time.
const SLEEP_FACTOR: u32 = 3;
/// More than the text of one `row column` pair.
const BYTES_PER_PIECE: u64 = 32;
/// A right program may have arrays of this size that it never touches. C allows no larger static array.
const UNTOUCHED_BYTES: u64 = 2048 * MEGABYTE;
/// The bounds on a stack, in megabytes.
const SMALLEST_STACK: u64 = 512;
const LARGEST_STACK: u64 = 2048;
/// This many lines of stdout are kept for a report.
const KEPT_LINES: usize = 5;

/// What the statement of a problem demands of every program, in `judge` and `stress` alike.
#[derive(Clone, Copy)]
pub struct Statement<'a> {
    pub rules: &'a Rules,
    pub asked: Asked,
    /// The limits for one input, before the allowance of a language.
    pub time: Duration,
    pub megabytes: u64,
}

/// One program and the statement that it is held to.
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub program: &'a Program,
    /// What has built it.
    pub builder: &'a Builder,
    pub statement: Statement<'a>,
    /// The limits, with the allowance of the program's language.
    pub time: Duration,
    pub megabytes: u64,
}

impl<'a> Trial<'a> {
    pub fn new(program: &'a Program, builder: &'a Builder, statement: Statement<'a>) -> Self {
        let allowance = program.allowance();
        let time = allowance.time(statement.time);
        Self {
            program,
            builder,
            statement,
            time,
            megabytes: allowance.megabytes(statement.megabytes),
        }
    }

    /// The same trial, with at most this much CPU time.
    pub fn within(self, time: Duration) -> Self {
        Self { time: self.time.min(time), ..self }
    }

    /// A sentence on what the limits come to, if this program gets more than was stated.
    pub fn about_allowance(&self) -> Option<String> {
        let language = self.program.language()?.name;
        let limits = format!("{} s and {} MB", self.time.as_secs_f64(), self.megabytes);
        let gets_more = self.time > self.statement.time;
        gets_more.then(|| {
            format!("With Baekjoon's allowance for {language}, the limits came to {limits}.")
        })
    }

    pub fn run(&self, input: &TestInput) -> Result<Outcome> {
        self.run_until(input, &Stop::default())
    }

    /// The same, but it gives up with an error when it is asked to `stop`.
    pub fn run_until(&self, input: &TestInput, stop: &Stop) -> Result<Outcome> {
        let result = self.run_and_mark(input, stop);
        // A program that gives an answer, even a wrong one, shows that its language works here.
        let is_answer = |outcome: &Outcome| {
            matches!(outcome.verdict(), Verdict::Accepted | Verdict::WrongAnswer)
        };
        if !result.as_ref().is_ok_and(is_answer) && !stop.is_asked() {
            self.builder.ensure_language_works(self.program)?;
        }
        result
    }

    fn run_and_mark(&self, input: &TestInput, stop: &Stop) -> Result<Outcome> {
        let rules = self.statement.rules;
        let solutions: Vec<_> =
            input.boards.iter().map(|board| solve(board, rules.piece())).collect();
        let limits = self.limits(&solutions);
        let run = self.program.run(&input.text(rules)?, &limits, stop)?;

        let judgement = match bad_exit(&run, &limits) {
            Some(judgement) => judgement,
            None => self.mark(&run.stdout, &solutions, self.statement.asked),
        };
        let mut outcome =
            Outcome { judgement, exit: run.exit, usage: run.usage, printed: Printed::default() };
        if outcome.has_failed() {
            outcome.printed = self.printed(&run, &solutions);
            run.rule_out_full_disk(&outcome.printed.stderr)?;
            self.name_the_cause(&mut outcome);
            self.rule_out_sandbox(&outcome)?;
            self.rule_out_short_stack(&outcome)?;
        }
        Ok(outcome)
    }

    fn limits(&self, solutions: &[Solution]) -> Limits {
        let pieces: usize = solutions.iter().map(Solution::count).sum();
        let stack_bytes = stack_megabytes(self.megabytes) * MEGABYTE;
        let threads = self.program.runtime().map_or(0, |language| language.tool.own_threads());
        Limits {
            stack_bytes,
            reserved_bytes: UNTOUCHED_BYTES + threads * stack_bytes,
            cpu_time: self.time,
            asleep: self.time.saturating_mul(SLEEP_FACTOR),
            memory_bytes: self.megabytes.saturating_mul(MEGABYTE),
            output_bytes: MEGABYTE + BYTES_PER_PIECE * pieces as u64,
        }
    }

    fn mark(&self, output: &[u8], solutions: &[Solution], asked: Asked) -> Judgement {
        let mut marker = Marker::new(output, asked, self.statement.rules.piece());
        for solution in solutions {
            marker.add(solution);
        }
        let mut judgement = marker.finish();
        judgement.sentence = format!("{}: {}", judgement.verdict.name(), judgement.sentence);
        if asked == Asked::Count {
            // A program that prints only counts has not placed anything when it prints 0.
            judgement.too_few = None;
        }
        judgement
    }

    fn printed(&self, run: &Run, solutions: &[Solution]) -> Printed {
        let stdout = String::from_utf8_lossy(&run.stdout);
        let words: Vec<_> = stdout.split_whitespace().collect();
        let mut printed = Printed {
            stdout: first_lines(&stdout, KEPT_LINES),
            stderr: self.program.with_sent_names(run.stderr()),
            words: words.len(),
            ..Printed::default()
        };
        if words.len() == solutions.len() {
            printed.counts = words.iter().map(|word| word.parse().ok()).collect();
        }
        let has_only_numbers = words.iter().all(|word| word.parse::<i64>().is_ok());
        let has_too_many = self.statement.asked == Asked::Count && words.len() > solutions.len();
        if run.exit.is_success() && has_only_numbers && has_too_many {
            let as_pieces = self.mark(&run.stdout, solutions, Asked::Placement);
            printed.extra_numbers = Some(match as_pieces.verdict {
                Verdict::Accepted => ExtraNumbers::Pieces,
                _ => ExtraNumbers::Unknown,
            });
        }
        printed
    }

    /// Corrects the judgement where what the program has printed shows the true cause.
    fn name_the_cause(&self, outcome: &mut Outcome) {
        let stderr = &outcome.printed.stderr;
        let is_heap_full =
            self.program.language().is_some_and(|language| language.tool.is_heap_full(stderr));
        if is_heap_full && outcome.verdict() != Verdict::TimeLimit {
            outcome.judgement =
                Judgement::new(Verdict::MemoryLimit, "too much memory: its heap is full");
        } else if outcome.printed.extra_numbers.is_some() {
            outcome.judgement =
                Judgement::new(Verdict::Unreadable, "unreadable output: it has too many numbers");
        }
    }

    /// A judge may allow what our sandbox refuses. So such a crash is an error of ours.
    fn rule_out_sandbox(&self, outcome: &Outcome) -> Result<()> {
        let stderr = &outcome.printed.stderr;
        let has_crashed = outcome.verdict() == Verdict::Crash || has_lost_a_thread(stderr);
        if has_crashed && let Some(refused) = refusal::find(self.program, stderr) {
            bail!(
                "it has crashed on something that the sandbox refuses, so there is no verdict: {refused}\n\
             help: if you trust the program, add --trust; it then runs with all your rights"
            );
        }
        Ok(())
    }

    /// What this system lacks must not become a verdict. So such a crash is an error of ours.
    fn rule_out_short_stack(&self, outcome: &Outcome) -> Result<()> {
        let (Some(language), Exit::Status(status)) = (self.program.language(), outcome.exit) else {
            return Ok(());
        };
        let needed_bytes = self.megabytes.min(SMALLEST_STACK) * MEGABYTE;
        let may_have_lacked_stack = language.tool.has_lacked_stack(&outcome.printed.stderr)
            || (!language.tool.is_linked_with_stack()
                && system::may_have_lacked_stack(status, needed_bytes));
        let may_be_our_fault = outcome.verdict() == Verdict::Crash && may_have_lacked_stack;
        ensure!(
            !may_be_our_fault,
            "it has crashed ({status}), but this system gives it less stack than a judge does, so there is no verdict\n\
             help: judge it on Linux, where `ulimit -Hs` is unlimited"
        );
        Ok(())
    }
}

/// The stack of each thread, for a limit on memory.
///
/// It is larger than that limit, so that an endless recursion breaks the limit and does not crash.
/// It is finite, because with an unlimited stack glibc gives each new thread only 2 MB.
fn stack_megabytes(limit: u64) -> u64 {
    limit.saturating_mul(2).clamp(SMALLEST_STACK, LARGEST_STACK)
}

/// The judgement on a program that has broken a limit or crashed.
fn bad_exit(run: &Run, limits: &Limits) -> Option<Judgement> {
    let used = format!("it used {:.2} s of CPU time", run.usage.cpu_time.as_secs_f64());
    Some(match run.exit {
        Exit::Status(status) if status.success() => return None,
        Exit::Status(status) => Judgement::new(Verdict::Crash, format!("crash: {status}")),
        Exit::TooSlow => Judgement::new(
            Verdict::TimeLimit,
            format!("time-out: no answer within {:?}; {used}", limits.cpu_time),
        ),
        Exit::TooLongAsleep => Judgement::new(
            Verdict::TimeLimit,
            format!("time-out: it waited for {:?}; {used}", limits.asleep),
        ),
        Exit::TooMuchMemory => {
            let most = limits.memory_bytes / MEGABYTE;
            let peak = megabytes(run.usage.peak_bytes);
            Judgement::new(
                Verdict::MemoryLimit,
                format!("too much memory: over {most} MB; it had {peak:.0} MB"),
            )
        }
        Exit::TooMuchOutput => Judgement::new(
            Verdict::OutputLimit,
            "too much output: over 1 MiB more than an answer needs",
        ),
        Exit::TooMuchInFiles => Judgement::new(
            Verdict::OutputLimit,
            format!(
                "too much output: its files reach {} MB in all",
                limits.file_bytes() / MEGABYTE
            ),
        ),
    })
}
