//! `bishops check`: marks one output. It takes the arguments of several online judges.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::flags::RuleFlags;
use super::input::{self, Input};
use super::messages;
use super::protocol::{self, Protocol, Report};
use super::status::Status;
use crate::grader::marker::{Asked, Judgement, Marker};
use crate::grader::verdict::Verdict;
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

/// What the arguments after the board mean. Each judge has its own order.
struct Files<'a> {
    output: &'a Path,
    answer: Option<&'a Path>,
    report: Option<Report>,
}

pub fn run(args: &Args) -> Status {
    let jury_fault = |sentence: &str| protocol::give(args.protocol, Verdict::JuryFault, sentence);
    let Some(files) = files(args) else {
        return jury_fault("these are not that judge's arguments; see `bishops check --help`");
    };
    let mut notes = Vec::new();
    let marked = mark(args, &files, &mut notes);
    let judgement =
        marked.unwrap_or_else(|error| Judgement::new(Verdict::JuryFault, format!("{error:#}")));

    let verdict = judgement.verdict;
    let mut lines = vec![judgement.sentence.clone()];
    lines.extend(judgement.advice());
    lines.extend(notes);
    let message = lines.join("\n");
    if let Some(report) = files.report
        && let Err(error) = report.write(verdict, &message)
    {
        return jury_fault(&format!("{error:#}"));
    }
    protocol::give(args.protocol, verdict, &message)
}

/// `None` if the arguments are not those of the judge.
fn files(args: &Args) -> Option<Files<'_>> {
    let second = args.output.as_path();
    let third = args.answer.as_deref();
    let Some(protocol) = args.protocol else {
        return Some(Files { output: second, answer: third, report: None });
    };
    let third = third?;
    match protocol {
        Protocol::Testlib => {
            let report = match &args.more[..] {
                [] => None,
                [path] => Some(Report::Text(path.into())),
                [path, flag] if flag.eq_ignore_ascii_case("-appes") => {
                    Some(Report::Xml(path.into()))
                }
                _ => return None,
            };
            Some(Files { output: second, answer: Some(third), report })
        }
        Protocol::Kattis => {
            let report = Some(Report::FeedbackFolder(third.into()));
            Some(Files { output: Path::new("-"), answer: Some(second), report })
        }
        Protocol::Cms if args.more.len() > 1 => None,
        Protocol::Cms => Some(Files { output: third, answer: Some(second), report: None }),
    }
}

/// The judgement on the contestant's output. A fault of the jury is an error, and outranks that. So
/// every board is read. `notes` gets the notes on boards that were guessed.
fn mark(args: &Args, files: &Files, notes: &mut Vec<String>) -> Result<Judgement> {
    let rules = args.rules.rules()?;
    let piece = rules.piece();
    let paths = [&args.board, files.output].into_iter().chain(files.answer);
    let stdins = paths.filter(|path| input::is_stdin(path)).count();
    ensure!(stdins < 2, "only one argument can be standard input");

    let answer = files.answer.map(input::open).transpose()?;
    let mut jury = answer.map(|answer| Marker::for_jury(answer, piece));
    let asked = if args.placement { Asked::Placement } else { Asked::Either };
    let mut contestant = input::open(files.output).map(|output| Marker::new(output, asked, piece));
    for board in Input::open(&args.board, &rules, |guess| notes.push(format!("note: {guess}")))? {
        let board = board?;
        let solution = solve(&board, piece);
        for marker in jury.iter_mut().chain(&mut contestant) {
            marker.add(&solution);
        }
    }
    if let Some(jury) = jury {
        jury.finish_for_jury("ANSWER")?;
    }

    // testlib's judges may pass the name of a file that the contestant never wrote.
    let may_be_missing = matches!(args.protocol, None | Some(Protocol::Testlib));
    let judgement = match contestant {
        Ok(marker) => marker.finish(),
        Err(error) if may_be_missing && messages::is_io(&error, io::ErrorKind::NotFound) => {
            Judgement::new(Verdict::Unreadable, format!("{error:#}"))
        }
        Err(error) => return Err(error),
    };
    if judgement.verdict == Verdict::JuryFault {
        bail!("cannot read {}: {}", input::name(files.output), judgement.sentence);
    }
    Ok(judgement)
}
