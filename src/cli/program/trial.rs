//! One run of a user's program on one input, and how it failed.

use std::time::Duration;

use super::build::Program;
use super::child::{self, Exit, Limits};
use super::{MEGABYTE, command, megabytes, show};
use crate::board::counted;
use crate::cli::marking::Verdict::*;
use crate::cli::marking::{Asked, Failure, Marking, Verdict};
use crate::cli::platform::Usage;
use crate::{Board, Rules, Solution, solve};

/// At a judge, a program may sleep for this many times its limit on processor time.
pub const PATIENCE: u32 = 3;

pub struct Trial<'a> {
    pub program: &'a Program,
    pub rules: &'a Rules,
    pub asked: Asked,
    /// How many times its limit on processor time the program may spend asleep.
    pub patience: u32,
    /// The limit on memory, before the allowance of the language.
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
    /// `time` includes the allowance of the language.
    pub fn run(&self, text: &[u8], boards: &[Board], time: Duration) -> anyhow::Result<Outcome> {
        let solutions: Vec<_> =
            boards.iter().map(|board| solve(board, self.rules.piece())).collect();
        let pieces: usize = solutions.iter().map(Solution::count).sum();
        let Program { words, folder, language, .. } = self.program;
        let most = self.megabytes.map(|stated| language.megabytes(stated));
        let waiting = time.saturating_mul(self.patience);
        let limits = Limits {
            processor: time,
            waiting,
            memory_bytes: most.map(|most| most.saturating_mul(MEGABYTE)),
            output_bytes: MEGABYTE + 32 * pieces as u64,
        };
        let (folder, help) = (folder.as_ref().map(|it| it.path()), command::probably_meant(words));
        let run = child::run(words, folder, text, &limits, help.as_deref())?;
        let stdout = String::from_utf8_lossy(&run.stdout);
        let used = format!("it used {:.2} s of processor time", run.usage.processor.as_secs_f64());
        let (most, peak) = (most.unwrap_or(0), megabytes(run.usage.peak_bytes));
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
        let has_pieces = stdout.split_whitespace().count() > boards.len();
        if let Some(failure) = &mut failure {
            let stderr = run.stderr();
            let is_heap_full = language.out_of_memory.is_some_and(|sign| stderr.contains(sign));
            if is_heap_full && failure.verdict != TimeOut {
                *failure = Memory.because("too much memory: its heap is full");
            }
            failure.only_waited = matches!(run.exit, Exit::OnlyWaiting);
            failure.has_pieces = has_pieces;
            failure.stdout = show::first_lines(&stdout, show::LINES);
            failure.stderr = show::telling_lines(&stderr);
        }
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
