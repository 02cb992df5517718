//! One run of a user's program on one input, and how it failed.

use std::ffi::OsString;
use std::time::Duration;

use super::child::{self, Exit, Limits};
use super::{MEGABYTE, megabytes};
use crate::board::counted;
use crate::cli::marking::{Asked, Marking};
use crate::cli::platform::Usage;
use crate::escape::clipped;
use crate::{Board, Rules, Solution, Square, solve};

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symptom {
    #[default]
    WrongAnswer,
    Unreadable,
    Crash,
    TimeOut,
    Memory,
    Flood,
}

/// How one run went.
#[derive(Clone, Default)]
pub struct Outcome {
    pub usage: Usage,
    /// Whether the output has more than a count for each board.
    pub has_pieces: bool,
    pub failure: Option<Failure>,
}

/// What a report says about a failure.
#[derive(Clone, Default)]
pub struct Failure {
    pub symptom: Symptom,
    pub sentence: String,
    /// The index of the board whose answer is wrong, if one is.
    pub board: Option<usize>,
    /// The program's own pieces, if they are legal but too few, and how to fit one more.
    pub placement: Option<Vec<Square>>,
    pub advice: Option<String>,
    /// The likely cause, where this one run shows it.
    pub hint: Option<String>,
    /// Whether a time-out was spent asleep.
    pub only_waited: bool,
    /// The start of stdout and the end of stderr, ready to show.
    pub stdout: Vec<String>,
    pub stderr: Vec<String>,
}

impl Symptom {
    /// As a judge says it.
    pub fn verdict(self) -> &'static str {
        match self {
            Self::WrongAnswer => "wrong answer",
            Self::Unreadable => "unreadable output",
            Self::Crash => "crash",
            Self::TimeOut => "time limit",
            Self::Memory => "memory limit",
            Self::Flood => "output limit",
        }
    }

    fn failure(self, sentence: String) -> Option<Failure> {
        Some(Failure { symptom: self, sentence, ..Failure::default() })
    }
}

impl Trial<'_> {
    /// Runs the program on `text`, which holds these `boards`, and marks it as `check` does.
    pub fn run(&self, text: &[u8], boards: &[Board], time: Duration) -> anyhow::Result<Outcome> {
        let solutions: Vec<_> =
            boards.iter().map(|board| solve(board, self.rules.piece())).collect();
        let pieces: usize = solutions.iter().map(Solution::count).sum();
        let limits = Limits {
            processor: time,
            waiting: time.saturating_mul(self.patience),
            memory_bytes: self.megabytes.map_or(u64::MAX, |limit| limit.saturating_mul(MEGABYTE)),
            output_bytes: MEGABYTE + 32 * pieces as u64,
        };
        let run = child::run(self.command, text, &limits)?;
        let stdout = String::from_utf8_lossy(&run.stdout);
        let used = format!("it used {:.2} s of processor time", run.usage.processor.as_secs_f64());
        let mut failure = match run.exit {
            Exit::TooSlow => {
                Symptom::TimeOut.failure(format!("time-out: no answer within {time:?}; {used}"))
            }
            Exit::OnlyWaiting => Symptom::TimeOut
                .failure(format!("time-out: it waited for {:?}; {used}", limits.waiting)),
            Exit::TooLarge => Symptom::Memory.failure(format!(
                "too much memory: over {} MB; it had {:.0} MB",
                megabytes(limits.memory_bytes),
                megabytes(run.usage.peak_bytes)
            )),
            Exit::Flooded => Symptom::Flood
                .failure("too much output: over 1 MiB more than an answer needs".into()),
            Exit::Status(status) if !status.success() => {
                Symptom::Crash.failure(format!("crash: {status}"))
            }
            Exit::Status(_) => self.mark(&run.stdout, &solutions),
        };
        if let Some(failure) = &mut failure {
            failure.only_waited = matches!(run.exit, Exit::OnlyWaiting);
            failure.stdout = stdout.lines().take(SHOWN_LINES).map(shown).collect();
            failure.stdout.extend(stdout.lines().nth(SHOWN_LINES).map(|_| "…".to_owned()));
            let stderr = run.stderr.bytes();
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
        let mistake = mark_as(self.asked)?;
        let text = String::from_utf8_lossy(output);
        let numbers = text.split_whitespace().count();
        // Lines of two numbers below the first are meant as pieces.
        let has_pairs =
            text.trim().lines().skip(1).any(|line| line.split_whitespace().count() == 2);
        let has_extra_numbers = numbers > solutions.len()
            && text.split_whitespace().all(|word| word.parse::<i64>().is_ok())
            && (self.asked == Asked::Count
                || (self.asked == Asked::Either && !has_pairs && mistake.too_few.is_none()));
        if has_extra_numbers {
            let cause = match mark_as(Asked::Placement) {
                None => "the judge asks for the count alone; --placement asks for the pieces too",
                Some(_) => "a debug print may be left in",
            };
            let hint = format!(
                "{} printed, {} expected; {cause}",
                counted(numbers, "number"),
                solutions.len()
            );
            let failure =
                Symptom::Unreadable.failure("unreadable output: it has too many numbers".into());
            return failure.map(|failure| Failure { hint: Some(hint), ..failure });
        }

        let symptom =
            if mistake.is_unreadable { Symptom::Unreadable } else { Symptom::WrongAnswer };
        // A program that prints only counts has not placed anything when it prints 0.
        let too_few =
            mistake.too_few.filter(|it| self.asked == Asked::Placement || !it.placement.is_empty());
        let no_output = "it printed nothing; a `freopen` or a file name may be left in";
        Some(Failure {
            symptom,
            sentence: format!("{}: {}", symptom.verdict(), mistake.sentence),
            board: mistake.board,
            advice: too_few.as_ref().and_then(|too_few| too_few.advice()),
            placement: too_few.map(|too_few| too_few.placement),
            hint: (numbers == 0).then(|| no_output.to_owned()),
            ..Failure::default()
        })
    }
}

pub fn shown(line: &str) -> String {
    clipped(&line.replace('\t', "    "), SHOWN_WIDTH)
}
