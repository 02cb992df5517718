//! `bishops check`: one judge, behind the arguments of several online judges.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::flags::RuleFlags;
use super::input::{self, Input};
use super::marking::protocol::{self, Protocol, Report};
use super::marking::{Asked, Failure, Marking, Verdict};
use super::report::{self, Status};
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

/// The contestant's output, and the jury's answer.
type Files<'a> = (&'a Path, Option<&'a Path>);

pub fn run(args: &Args) -> Status {
    let jury_fault = |sentence: &str| protocol::give(args.protocol, Verdict::JuryFault, sentence);
    let (files, report) = match files(args) {
        Ok(meaning) => meaning,
        Err(usage) => return jury_fault(usage),
    };
    let mut notes = Vec::new();
    let Failure { verdict, sentence, advice, .. } = match mark(args, files, &mut notes) {
        Ok(failure) => failure.unwrap_or(Verdict::Accepted.because("accepted")),
        Err(error) => Verdict::JuryFault.because(format!("{error:#}")),
    };
    let message = [vec![sentence], Vec::from_iter(advice), notes].concat().join("\n");
    match report.map(|report| report.write(verdict, &message)) {
        Some(Err(error)) => jury_fault(&format!("{error:#}")),
        _ => protocol::give(args.protocol, verdict, &message),
    }
}

/// What the arguments mean.
fn files(args: &Args) -> Result<(Files<'_>, Option<Report>), &'static str> {
    let (second, third) = (&*args.output, args.answer.as_deref());
    let (output, answer, report) = match (args.protocol, third, &args.more[..]) {
        (None, ..) | (Some(Protocol::Testlib), Some(_), []) => (second, third, None),
        (Some(Protocol::Testlib), Some(_), [path]) => {
            (second, third, Some(Report::Text(path.into())))
        }
        (Some(Protocol::Testlib), Some(_), [path, flag]) if flag.eq_ignore_ascii_case("-appes") => {
            (second, third, Some(Report::Xml(path.into())))
        }
        (Some(Protocol::Kattis), Some(folder), _) => {
            (Path::new("-"), Some(second), Some(Report::FeedbackFolder(folder.into())))
        }
        (Some(Protocol::Cms), Some(output), [] | [_]) => (output, Some(second), None),
        _ => return Err("these are not that judge's arguments; see `bishops check --help`"),
    };
    Ok(((output, answer), report))
}

/// What is wrong with the contestant's output. A fault of the jury comes first, so every board is
/// read. `notes` gets those on the boards that were guessed.
fn mark(args: &Args, (output, answer): Files, notes: &mut Vec<String>) -> Result<Option<Failure>> {
    let rules = args.rules.rules()?;
    let paths = [&args.board, output].into_iter().chain(answer);
    let stdins = paths.filter(|path| input::is_stdin(path)).count();
    ensure!(stdins < 2, "only one argument can be standard input");

    let jury = answer.map(input::open).transpose()?;
    let mut jury = jury.map(|answer| Marking::new(answer, Asked::Either));
    let asked = Asked::with(args.placement);
    let mut contestant = input::open(output).map(|output| Marking::new(output, asked));
    for board in Input::open(&args.board, &rules, |guess| notes.push(format!("note: {guess}")))? {
        let board = board?;
        let solution = solve(&board, rules.piece());
        for marking in jury.iter_mut().chain(&mut contestant) {
            marking.add(&solution);
        }
    }
    if let Some(jury) = jury {
        jury.finish_for_jury("ANSWER")?;
    }
    // testlib's judges may pass the name of a file that the contestant never wrote.
    let may_be_missing = matches!(args.protocol, None | Some(Protocol::Testlib));
    match contestant.map(Marking::finish) {
        Ok(Some(Failure { verdict: Verdict::JuryFault, sentence, .. })) => {
            bail!("cannot read {}: {sentence}", input::name(output))
        }
        Err(error) if may_be_missing && report::is_io(&error, io::ErrorKind::NotFound) => {
            Ok(Some(Verdict::Unreadable.because(format!("{error:#}"))))
        }
        marked => marked,
    }
}
