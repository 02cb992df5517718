//! `bishops check`, a checker with testlib's arguments and exit statuses.

use std::path::PathBuf;

use crate::{Judge, Rejection, solve};
use anyhow::{Context, ensure};

use super::flags::RuleFlags;
use super::input;
use super::report::{Status, note};

/// Judge a contestant's output: a count, alone or with that many `row column` lines
#[derive(clap::Args)]
#[command(after_help = "\
Exit status, as in testlib:
  0 accepted, 1 wrong answer, 2 unreadable output, 3 broken BOARD, ANSWER or usage

Examples:
  ./my-solution < board.txt | bishops check board.txt -
  oj test --command ./my-solution --judge-command 'bishops check'")]
pub struct Args {
    /// The input that the contestant was given
    board: PathBuf,
    /// What the contestant printed; `-` is standard input
    output: PathBuf,
    /// The jury's answer, which must be optimal too
    answer: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(args: &Args) -> Status {
    let (status, verdict) = match judge(args) {
        Ok(Ok(())) => (Status::Done, "accepted".to_owned()),
        Ok(Err(wrong @ Rejection::Wrong(_))) => (Status::Wrong, wrong.to_string()),
        Ok(Err(unreadable)) => (Status::BadInput, unreadable.to_string()),
        Err(error) => (Status::Internal, format!("error: {error:#}")),
    };
    note(verdict);
    status
}

/// The contestant's verdict. A fault of the jury comes first, so every board is read.
fn judge(args: &Args) -> anyhow::Result<Result<(), Rejection>> {
    let rules = args.rules.rules()?;
    let paths = [&args.board, &args.output].into_iter().chain(&args.answer);
    ensure!(
        paths.filter(|path| input::is_stdin(path)).count() < 2,
        "only one argument can be standard input"
    );
    let jury_fault = || "the jury's ANSWER is not optimal";

    let mut jury = args.answer.as_deref().map(input::open).transpose()?.map(Judge::new);
    let output =
        input::open(&args.output).map_err(|error| Rejection::Unreadable(format!("{error:#}")));
    let mut contestant = output.map(Judge::new);
    let mut boards = (1..).zip(input::Input::open(&args.board, &rules)?).peekable();
    while let Some((number, board)) = boards.next() {
        let board = board?;
        let solution = solve(&board, rules.piece());
        let is_one_of_several = number > 1 || boards.peek().is_some();
        let placed = |rejection: Rejection| {
            if is_one_of_several { rejection.on_board(number) } else { rejection }
        };
        if let Some(jury) = &mut jury {
            jury.answer(&solution).map_err(placed).with_context(jury_fault)?;
        }
        contestant = contestant
            .and_then(|mut judge| judge.answer(&solution).map(|()| judge).map_err(placed));
    }
    jury.map(Judge::finish).transpose().with_context(jury_fault)?;
    Ok(contestant.and_then(Judge::finish))
}
