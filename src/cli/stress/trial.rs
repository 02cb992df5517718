//! One run of a user's program on one board, and how it failed.

use std::ffi::OsString;
use std::io::{self, Write};
use std::time::Duration;

use crate::{Board, Judge, Rejection, Rules, solve};

use super::child::{self, Ending, Limits, StderrTail};
use crate::cli::report::board_format;
use crate::text::escape::clipped;

/// The lines of a program's output that are shown, and the characters of each.
const SHOWN_LINES: usize = 10;
const SHOWN_WIDTH: usize = 200;

pub struct Program<'a> {
    pub command: &'a [OsString],
    pub rules: &'a Rules,
    pub timeout: Duration,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    WrongAnswer,
    Unreadable,
    Crash,
    TimeOut,
    Flood,
}

pub struct Failure {
    pub kind: Kind,
    pub board: Board,
    sentence: String,
    stdout: Vec<u8>,
    stderr: StderrTail,
}

impl Program<'_> {
    /// Runs the program, and judges it as `check` does.
    pub fn try_on(&self, board: &Board) -> anyhow::Result<Option<Failure>> {
        let solution = solve(board, self.rules.piece());
        let mut input = Vec::new();
        board.write(&mut input, self.rules)?;
        let limits =
            Limits { time: self.timeout, output_bytes: (1 << 20) + 32 * solution.count() as u64 };
        let run = child::run(self.command, &input, &limits)?;
        let (kind, sentence) = match run.ending {
            Ending::TimedOut => {
                (Kind::TimeOut, format!("time-out: no answer within {:?}", self.timeout))
            }
            Ending::Flooded => {
                (Kind::Flood, "too much output: over 1 MiB more than an answer needs".to_owned())
            }
            Ending::Exited(status) if !status.success() => {
                (Kind::Crash, format!("crash: {status}"))
            }
            Ending::Exited(_) => {
                let mut judge = Judge::new(&*run.stdout);
                match judge.answer(&solution).and_then(|()| judge.finish()) {
                    Ok(()) => return Ok(None),
                    Err(wrong @ Rejection::Wrong(_)) => (Kind::WrongAnswer, wrong.to_string()),
                    Err(unreadable) => (Kind::Unreadable, unreadable.to_string()),
                }
            }
        };
        Ok(Some(Failure {
            kind,
            board: board.clone(),
            sentence,
            stdout: run.stdout,
            stderr: run.stderr,
        }))
    }
}

impl Failure {
    /// Shows the board with an optimal placement, and what the program did on it.
    pub fn show(&self, out: &mut dyn Write, rules: &Rules) -> io::Result<()> {
        let solution = solve(&self.board, rules.piece());
        match solution.write(out, board_format(), None) {
            Err(error) if error.kind() == io::ErrorKind::InvalidInput => writeln!(out, "{error}")?,
            written => written?,
        }
        writeln!(out, "\n{}\nexpected: {}", self.sentence, solution.count())?;

        let stdout = String::from_utf8_lossy(&self.stdout);
        let mut lines: Vec<_> = stdout.lines().take(SHOWN_LINES + 1).collect();
        if lines.is_empty() {
            lines.push("(nothing)");
        } else if let Some(last) = lines.get_mut(SHOWN_LINES) {
            *last = "…";
        }
        show_lines(out, "actual:", &lines)?;

        let stderr = self.stderr.bytes();
        let stderr = String::from_utf8_lossy(&stderr);
        let lines: Vec<_> = stderr.trim().lines().collect();
        show_lines(out, "stderr:", &lines[lines.len().saturating_sub(SHOWN_LINES)..])
    }
}

fn show_lines(out: &mut dyn Write, mut label: &str, lines: &[&str]) -> io::Result<()> {
    lines.iter().try_for_each(|line| {
        let shown = clipped(&line.replace('\t', "    "), SHOWN_WIDTH);
        writeln!(out, "{:9} {shown}", std::mem::take(&mut label))
    })
}
