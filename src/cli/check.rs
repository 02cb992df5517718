//! `bishops check`: one judge, behind the arguments of several online judges.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};

use super::flags::RuleFlags;
use super::input::{self, Input};
use super::marking::protocol::{Grade, Protocol, Report, Verdict};
use super::marking::{Asked, Marking, Mistake};
use super::report::Status;
use crate::solve;

/// Judge a contestant's output: a count, alone or with that many `row column` pairs
#[derive(clap::Args)]
#[command(after_help = "\
Exit status, as in testlib:
  0 accepted, 1 wrong answer, 2 unreadable output, 3 broken BOARD, ANSWER or usage

With --as, the arguments and the verdicts are that judge's:
  testlib  INPUT OUTPUT ANSWER [REPORT [-appes]]
  kattis   INPUT ANSWER FEEDBACK_DIR [MORE]... < OUTPUT
  cms      INPUT ANSWER OUTPUT [TASK_TYPE]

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
    /// The judge's further arguments
    #[arg(requires = "protocol", allow_hyphen_values = true)]
    more: Vec<OsString>,
    /// Take this judge's arguments, and give its verdicts
    #[arg(long = "as", value_name = "JUDGE")]
    protocol: Option<Protocol>,
    /// The problem asks for the pieces too, so a bare count is unreadable
    #[arg(long)]
    placement: bool,
    /// testlib passes these, and they change nothing.
    #[arg(
        long = "testset",
        alias = "group",
        hide = true,
        requires = "protocol",
        allow_hyphen_values = true
    )]
    ignored: Vec<OsString>,
    #[command(flatten)]
    rules: RuleFlags,
}

/// What the arguments mean.
struct Files<'a> {
    output: &'a Path,
    answer: Option<&'a Path>,
    report: Option<Report>,
}

pub fn run(args: &Args) -> Status {
    match files(args) {
        Ok(files) => {
            let verdict = judge(args, &files).unwrap_or_else(|error| Verdict::fail(&error));
            verdict.give(args.protocol, files.report.as_ref())
        }
        Err(error) => Verdict::fail(&error).give(args.protocol, None),
    }
}

fn files(args: &Args) -> anyhow::Result<Files<'_>> {
    let (second, third) = (&*args.output, args.answer.as_deref());
    let report = |path: PathBuf, is_xml| Some(Report { path, is_xml });
    let (output, answer, report) = match (args.protocol, third, &args.more[..]) {
        (None, ..) | (Some(Protocol::Testlib), Some(_), []) => (second, third, None),
        (Some(Protocol::Testlib), Some(_), [path]) => (second, third, report(path.into(), false)),
        (Some(Protocol::Testlib), Some(_), [path, flag]) if flag.eq_ignore_ascii_case("-appes") => {
            (second, third, report(path.into(), true))
        }
        (Some(Protocol::Kattis), Some(folder), _) => {
            (Path::new("-"), Some(second), report(folder.join("judgemessage.txt"), false))
        }
        (Some(Protocol::Cms), Some(output), [] | [_]) => (output, Some(second), None),
        _ => bail!("these are not that judge's arguments; see `bishops check --help`"),
    };
    Ok(Files { output, answer, report })
}

/// The contestant's verdict. A fault of the jury comes first, so every board is read.
fn judge(args: &Args, files: &Files) -> anyhow::Result<Verdict> {
    let rules = args.rules.rules()?;
    let paths = [&args.board, files.output].into_iter().chain(files.answer);
    ensure!(
        paths.filter(|path| input::is_stdin(path)).count() < 2,
        "only one argument can be standard input"
    );

    let jury = files.answer.map(input::open).transpose()?;
    let mut jury = jury.map(|answer| Marking::new(answer, Asked::Either));
    let asked = Asked::with(args.placement);
    let mut contestant = input::open(files.output).map(|output| Marking::new(output, asked));
    for board in Input::open(&args.board, &rules)? {
        let board = board?;
        let solution = solve(&board, rules.piece());
        for marking in jury.iter_mut().chain(&mut contestant) {
            marking.add(&solution);
        }
    }
    if let Some(mistake) = jury.and_then(Marking::finish) {
        bail!("the jury's ANSWER is not optimal: {}", mistake.sentence);
    }
    Ok(match contestant.map(Marking::finish) {
        Ok(None) => Verdict { grade: Grade::Accepted, message: "accepted".to_owned() },
        Ok(Some(mistake)) if mistake.is_io => {
            bail!("cannot read {}: {}", input::name(files.output), mistake.sentence)
        }
        Ok(Some(mistake)) => rejected(mistake),
        // testlib's judges may pass the name of a file that the contestant never wrote.
        Err(error)
            if matches!(args.protocol, None | Some(Protocol::Testlib)) && is_missing(&error) =>
        {
            Verdict { grade: Grade::Unreadable, message: format!("{error:#}") }
        }
        Err(error) => Verdict::fail(&error),
    })
}

fn is_missing(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::NotFound)
}

fn rejected(Mistake { is_unreadable, sentence, too_few, .. }: Mistake) -> Verdict {
    let grade = if is_unreadable { Grade::Unreadable } else { Grade::Wrong };
    match too_few.and_then(|too_few| too_few.advice()) {
        Some(advice) => Verdict { grade, message: format!("{sentence}\n{advice}") },
        None => Verdict { grade, message: sentence },
    }
}
