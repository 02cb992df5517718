//! One run of a user's program on one input, and how it failed.

use std::ffi::OsString;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::child::{self, Exit, Limits};
use super::runner::{Outcome, Program, Symptom};
use crate::cli::marking::{Asked, Marking};
use crate::cli::progress::Bar;
use crate::escape::clipped;
use crate::write::write_boards;
use crate::{Board, Rules, Solution, Square, solve};

/// The lines of a program's output and of its stderr that are shown, and the characters of each.
const SHOWN_LINES: usize = 5;
const SHOWN_WIDTH: usize = 160;

pub struct Trial<'a> {
    pub command: &'a [OsString],
    pub rules: &'a Rules,
    pub needs_placement: bool,
    pub bar: Bar,
    pub runs: AtomicU64,
}

/// What the report says about a failure.
#[derive(Clone, Default)]
pub struct Detail {
    pub sentence: String,
    /// The index of the board whose answer is wrong, if one is.
    pub board: Option<usize>,
    /// The program's own pieces, if they are legal but too few, and how to fit one more.
    pub placement: Option<Vec<Square>>,
    pub hint: Option<String>,
    /// The start of stdout and the end of stderr, ready to show.
    pub stdout: Vec<String>,
    pub stderr: Vec<String>,
}

impl Program for Trial<'_> {
    type Detail = Detail;
    type Stop = anyhow::Error;

    /// Runs the program, and judges it as `check` does.
    fn run(&self, boards: &[Board], time: Duration) -> anyhow::Result<Outcome<Detail>> {
        let solutions: Vec<_> =
            boards.iter().map(|board| solve(board, self.rules.piece())).collect();
        let mut input = Vec::new();
        write_boards(&mut input, self.rules, boards)?;
        let pieces: usize = solutions.iter().map(Solution::count).sum();
        let run = child::run(
            self.command,
            &input,
            &Limits { time, output_bytes: (1 << 20) + 32 * pieces as u64 },
        )?;
        let runs = self.runs.fetch_add(1, Relaxed) + 1;
        self.bar.update(|| runs);

        let plain = |symptom, sentence| Some((symptom, Detail { sentence, ..Detail::default() }));
        let mut failure = match run.ending {
            Exit::TimedOut => {
                plain(Symptom::TimeOut, format!("time-out: no answer within {time:?}"))
            }
            Exit::Flooded => plain(
                Symptom::Flood,
                "too much output: over 1 MiB more than an answer needs".to_owned(),
            ),
            Exit::Status(status) if !status.success() => {
                plain(Symptom::Crash, format!("crash: {status}"))
            }
            Exit::Status(_) => self.judge(&run.stdout, &solutions),
        };
        if let Some((_, detail)) = &mut failure {
            let stdout = String::from_utf8_lossy(&run.stdout);
            detail.stdout = stdout.lines().take(SHOWN_LINES).map(shown).collect();
            detail.stdout.extend(stdout.lines().nth(SHOWN_LINES).map(|_| "…".to_owned()));
            let stderr = run.stderr.bytes();
            detail.stderr = String::from_utf8_lossy(&stderr)
                .trim()
                .lines()
                .rev()
                .take(SHOWN_LINES)
                .map(shown)
                .collect();
            detail.stderr.reverse();
        }
        Ok(Outcome { time: run.time, failure })
    }
}

impl Trial<'_> {
    fn judge(&self, output: &[u8], solutions: &[Solution]) -> Option<(Symptom, Detail)> {
        let mut marking = Marking::new(output, Asked::with(self.needs_placement));
        solutions.iter().for_each(|solution| marking.add(solution));
        let mistake = marking.finish()?;
        let (symptom, words) = match mistake.is_unreadable {
            true => (Symptom::Unreadable, "unreadable output"),
            false => (Symptom::WrongAnswer, "wrong answer"),
        };
        // A program that prints only counts has not placed anything when it prints 0.
        let too_few = mistake.too_few.filter(|it| self.needs_placement || !it.placement.is_empty());
        let detail = Detail {
            sentence: format!("{words}: {}", mistake.sentence),
            board: mistake.board,
            hint: too_few.as_ref().and_then(|too_few| too_few.advice()),
            placement: too_few.map(|too_few| too_few.placement),
            ..Detail::default()
        };
        Some((symptom, detail))
    }
}

fn shown(line: &str) -> String {
    clipped(&line.replace('\t', "    "), SHOWN_WIDTH)
}
