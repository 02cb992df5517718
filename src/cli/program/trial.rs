//! One run of a user's program on one input, and how it failed.

use std::ffi::OsString;
use std::time::Duration;

use super::child::{self, Exit, Limits};
use super::{MEGABYTE, megabytes};
use crate::board::counted;
use crate::cli::marking::Verdict::*;
use crate::cli::marking::{Asked, Failure, Marking, Verdict};
use crate::cli::platform::Usage;
use crate::escape::clipped;
use crate::{Board, Rules, Solution, solve};

/// The lines of a program's output and of its stderr that are shown, and the characters of each.
const SHOWN_LINES: usize = 5;
const SHOWN_WIDTH: usize = 160;

pub struct Trial<'a> {
    pub command: &'a [OsString],
    pub rules: &'a Rules,
    pub asked: Asked,
    /// How many times its limit on processor time the program may spend asleep.
    pub patience: u32,
    pub megabytes: Option<u64>,
}

/// How one run went.
#[derive(Clone, Default)]
pub struct Outcome {
    pub usage: Usage,
    /// Whether the output has more than a count for each board.
    pub has_pieces: bool,
    pub failure: Option<Failure>,
}

impl Trial<'_> {
    /// Runs the program on `text`, which holds these `boards`, and marks it as `check` does.
    pub fn run(&self, text: &[u8], boards: &[Board], time: Duration) -> anyhow::Result<Outcome> {
        let solutions: Vec<_> =
            boards.iter().map(|board| solve(board, self.rules.piece())).collect();
        let pieces: usize = solutions.iter().map(Solution::count).sum();
        let waiting = time.saturating_mul(self.patience);
        let limits = Limits {
            processor: time,
            waiting,
            memory_bytes: self.megabytes.map_or(u64::MAX, |limit| limit.saturating_mul(MEGABYTE)),
            output_bytes: MEGABYTE + 32 * pieces as u64,
        };
        let run = child::run(self.command, text, &limits)?;
        let stdout = String::from_utf8_lossy(&run.stdout);
        let used = format!("it used {:.2} s of processor time", run.usage.processor.as_secs_f64());
        let (most, peak) = (megabytes(limits.memory_bytes), megabytes(run.usage.peak_bytes));
        let fails = |verdict: Verdict, sentence: String| Some(verdict.because(sentence));
        let mut failure = match run.exit {
            Exit::TooSlow => fails(TimeOut, format!("time-out: no answer within {time:?}; {used}")),
            Exit::OnlyWaiting => {
                fails(TimeOut, format!("time-out: it waited for {waiting:?}; {used}"))
            }
            Exit::TooLarge => {
                fails(Memory, format!("too much memory: over {most} MB; it had {peak:.0} MB"))
            }
            Exit::Flooded => {
                fails(Flood, "too much output: over 1 MiB more than an answer needs".into())
            }
            Exit::Status(status) if !status.success() => fails(Crash, format!("crash: {status}")),
            Exit::Status(_) => self.mark(&run.stdout, &solutions),
        };
        if let Some(failure) = &mut failure {
            failure.only_waited = matches!(run.exit, Exit::OnlyWaiting);
            failure.stdout = stdout.lines().take(SHOWN_LINES).map(shown).collect();
            failure.stdout.extend(stdout.lines().nth(SHOWN_LINES).map(|_| "…".to_owned()));
            // A process that we could not end may hold the pipe open for ever.
            let stderr = run.stderr.recv_timeout(Duration::from_secs(1)).unwrap_or_default();
            let stderr = String::from_utf8_lossy(&stderr);
            failure.stderr = stderr.trim().lines().rev().take(SHOWN_LINES).map(shown).collect();
            failure.stderr.reverse();
        }
        let has_pieces = failure.is_none() && stdout.split_whitespace().count() > boards.len();
        Ok(Outcome { usage: run.usage, has_pieces, failure })
    }

    fn mark(&self, output: &[u8], solutions: &[Solution]) -> Option<Failure> {
        let mark_as = |asked| {
            let mut marking = Marking::new(output, asked);
            for solution in solutions {
                marking.add(solution);
            }
            marking.finish()
        };
        let mut failure = mark_as(self.asked)?;
        let text = String::from_utf8_lossy(output);
        let numbers = text.split_whitespace().count();
        // Lines of two numbers below the first are meant as pieces.
        let has_pairs =
            text.trim().lines().skip(1).any(|line| line.split_whitespace().count() == 2);
        let has_extra_numbers = numbers > solutions.len()
            && text.split_whitespace().all(|word| word.parse::<i64>().is_ok())
            && (self.asked == Asked::Count
                || (self.asked == Asked::Either && !has_pairs && failure.placement.is_none()));
        if has_extra_numbers {
            let cause = match mark_as(Asked::Placement) {
                None => "the judge asks for the count alone; --placement asks for the pieces too",
                Some(_) => "a debug print may be left in",
            };
            let (printed, expected) = (counted(numbers, "number"), solutions.len());
            failure = Unreadable.because("it has too many numbers");
            failure.hint = Some(format!("{printed} printed, {expected} expected; {cause}"));
        } else if numbers == 0 {
            failure.hint =
                Some("it printed nothing; a `freopen` or a file name may be left in".into());
        } else if self.asked != Asked::Placement && failure.placement == Some(Vec::new()) {
            // A program that prints only counts has not placed anything when it prints 0.
            (failure.placement, failure.advice) = (None, None);
        }
        failure.sentence = format!("{}: {}", failure.verdict.name(), failure.sentence);
        Some(failure)
    }
}

pub fn shown(line: &str) -> String {
    clipped(&line.replace('\t', "    "), SHOWN_WIDTH)
}
