//! Runs a user's program on one input, and marks what it prints.

use std::time::Duration;

use anyhow::anyhow;

use super::child::{self, CannotStart, Exit, Limits, MEGABYTE, Run, megabytes};
use super::command;
use super::failure::{Cause, Failure, Outcome, Printed};
use super::ready::Program;
use crate::cases::TestInput;
use crate::cli::marking::{Asked, Marker, Mistake};
use crate::escape::{first_lines, shown_line};
use crate::{Board, Rules, Solution, solve};

/// At a judge, a program may sleep for this many times its limit on processor time.
pub const SLEEP_FACTOR: u32 = 3;

/// More than the text of one `row column` pair.
const BYTES_PER_PIECE: u64 = 32;
/// A right program may have arrays of this size that it never touches. C allows no larger static array.
const UNTOUCHED_BYTES: u64 = 2048 * MEGABYTE;
/// This many lines of stdout and of stderr are kept for a report.
const KEPT_LINES: usize = 5;

/// A program, and the conditions that stay the same from one input to the next.
pub struct Trial<'a> {
    pub program: &'a Program,
    pub rules: &'a Rules,
    pub asked: Asked,
    /// How many times its limit on processor time the program may spend asleep.
    pub sleep_factor: u32,
    /// The limit on memory, before the allowance of the language.
    pub megabytes: Option<u64>,
}

impl Trial<'_> {
    /// Runs the program on `text`, which holds these `boards`. `time` includes the allowance.
    pub fn run(&self, text: &[u8], boards: &[Board], time: Duration) -> anyhow::Result<Outcome> {
        let solutions: Vec<_> =
            boards.iter().map(|board| solve(board, self.rules.piece())).collect();
        let limits = self.limits(&solutions, time);
        let run = child::run(&self.program.launch(), text, &limits)
            .map_err(|error| self.with_help(error))?;

        let stdout = String::from_utf8_lossy(&run.stdout);
        let has_pieces = stdout.split_whitespace().count() > boards.len();
        let mut failure = bad_ending(&run, &limits).or_else(|| self.mark(&run.stdout, &solutions));
        if let Some(failure) = &mut failure {
            let stderr = run.stderr();
            let is_heap_full =
                self.program.language().is_some_and(|language| language.tool.is_heap_full(&stderr));
            if is_heap_full && !matches!(run.exit, Exit::TooSlow | Exit::TooLongAsleep) {
                *failure = Failure::new(Cause::TooMuchMemory, "too much memory: its heap is full");
            }
            failure.printed = Printed {
                stdout: first_lines(&stdout, KEPT_LINES),
                stderr: telling_lines(&stderr),
                has_pieces,
                counts: if has_pieces { None } else { numbers_of(&stdout) },
            };
        }
        Ok(Outcome { usage: run.usage, has_pieces, failure })
    }

    /// The same for an input in our own order and spelling.
    pub fn run_input(&self, input: &TestInput, time: Duration) -> anyhow::Result<Outcome> {
        self.run(&input.text(self.rules)?, &input.boards, time)
    }

    fn limits(&self, solutions: &[Solution], time: Duration) -> Limits {
        let pieces: usize = solutions.iter().map(Solution::count).sum();
        let megabytes = self.megabytes.map(|stated| self.program.allowance().megabytes(stated));
        let stack_bytes = stack_megabytes(megabytes) * MEGABYTE;
        let threads = self.program.runtime().map_or(0, |language| language.tool.own_threads());
        Limits {
            stack_bytes,
            reserved_bytes: UNTOUCHED_BYTES + threads * stack_bytes,
            processor: time,
            asleep: time.saturating_mul(self.sleep_factor),
            memory_bytes: megabytes.map(|megabytes| megabytes.saturating_mul(MEGABYTE)),
            output_bytes: MEGABYTE + BYTES_PER_PIECE * pieces as u64,
        }
    }

    fn with_help(&self, error: anyhow::Error) -> anyhow::Error {
        match command::probably_meant(&self.program.words) {
            Some(help) if error.is::<CannotStart>() => anyhow!("{error}\nhelp: {help}"),
            _ => error,
        }
    }

    /// Marks the output as `check` does, and names the two slips that students often make.
    fn mark(&self, output: &[u8], solutions: &[Solution]) -> Option<Failure> {
        let mut mistake = self.mistake(output, solutions, self.asked)?;
        let verdict = mistake.verdict.name();
        let sentence = format!("{verdict}: {}", mistake.sentence);
        let text = String::from_utf8_lossy(output);
        let words = text.split_whitespace().count();
        if words == 0 {
            return Some(Failure::new(Cause::NoOutput, sentence));
        }

        let has_only_numbers = text.split_whitespace().all(|word| word.parse::<i64>().is_ok());
        if has_only_numbers && words > solutions.len() && !self.is_meant_as_pieces(&text, &mistake)
        {
            let are_pieces = self.mistake(output, solutions, Asked::Placement).is_none();
            let cause = Cause::ExtraNumbers { numbers: words, are_pieces };
            return Some(Failure::new(cause, "unreadable output: it has too many numbers"));
        }
        if self.asked != Asked::Placement {
            // A program that prints only counts has not placed anything when it prints 0.
            mistake.too_few.take_if(|too_few| too_few.placement.is_empty());
        }
        Some(Failure::new(Cause::Mistake(mistake), sentence))
    }

    /// Whether the numbers after the counts of an output are pieces that we should mark.
    fn is_meant_as_pieces(&self, text: &str, mistake: &Mistake) -> bool {
        let has_pairs =
            text.trim().lines().skip(1).any(|line| line.split_whitespace().count() == 2);
        match self.asked {
            Asked::Count => false,
            Asked::Either => has_pairs || mistake.too_few.is_some(),
            Asked::Placement => true,
        }
    }

    fn mistake(&self, output: &[u8], solutions: &[Solution], asked: Asked) -> Option<Mistake> {
        let mut marker = Marker::new(output, asked, self.rules.piece());
        for solution in solutions {
            marker.add(solution);
        }
        marker.finish()
    }
}

/// The stack of each thread, for a limit on memory.
///
/// It is larger than that limit, so that an endless recursion breaks the limit and does not crash.
/// It is finite, because with an unlimited stack glibc gives each new thread only 2 MB.
fn stack_megabytes(limit: Option<u64>) -> u64 {
    limit.map_or(1024, |limit| limit.saturating_mul(2).clamp(512, 2048))
}

/// The failure of a program that has broken a limit or crashed.
fn bad_ending(run: &Run, limits: &Limits) -> Option<Failure> {
    let used = format!("it used {:.2} s of processor time", run.usage.processor.as_secs_f64());
    Some(match run.exit {
        Exit::Status(status) if status.success() => return None,
        Exit::Status(status) => {
            Failure::new(Cause::Crash { exit_status: status.code() }, format!("crash: {status}"))
        }
        Exit::TooSlow => Failure::new(
            Cause::TooSlow,
            format!("time-out: no answer within {:?}; {used}", limits.processor),
        ),
        Exit::TooLongAsleep => Failure::new(
            Cause::TooLongAsleep,
            format!("time-out: it waited for {:?}; {used}", limits.asleep),
        ),
        Exit::TooMuchMemory => {
            let most = limits.memory_bytes.unwrap_or(0) / MEGABYTE;
            let peak = megabytes(run.usage.peak_bytes);
            Failure::new(
                Cause::TooMuchMemory,
                format!("too much memory: over {most} MB; it had {peak:.0} MB"),
            )
        }
        Exit::TooMuchOutput => Failure::new(
            Cause::TooMuchOutput,
            "too much output: over 1 MiB more than an answer needs",
        ),
    })
}

fn numbers_of(text: &str) -> Option<Vec<usize>> {
    text.split_whitespace().map(|word| word.parse().ok()).collect()
}

/// The end of stderr. Some languages name an error far above that, so its line is kept too.
fn telling_lines(stderr: &str) -> Vec<String> {
    const SIGNS: [&str; 4] = ["Error:", "Error [", "Exception", "panicked"];
    let lines: Vec<_> = stderr.trim().lines().collect();
    let (above, last) = lines.split_at(lines.len().saturating_sub(KEPT_LINES));
    let mut kept = Vec::new();
    if let Some(&error) = above.iter().find(|line| SIGNS.iter().any(|sign| line.contains(sign))) {
        kept.extend([error, "…"]);
    }
    kept.extend(last);
    kept.into_iter().map(shown_line).collect()
}
