//! `bishops validate`: accepts exactly the inputs that a judge could give.

#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::builder::TypedValueParser;

use super::flags::{InputFlags, one_of};
use super::protocol::{self, Protocol};
use super::status::Status;
use super::{input, platform};
use crate::ReadErrorKind;
use crate::board::Size;
use crate::formats::problem::Inputs;
use crate::formats::read::strict::{Demand, validate};
use crate::formats::read::text::CHUNK;
use crate::grader::verdict::Verdict;

const JUDGES: &[(&str, Protocol)] = &[("testlib", Protocol::Testlib), ("kattis", Protocol::Kattis)];

/// Accept exactly the inputs that the judge could give
#[derive(clap::Args)]
#[command(after_help = "\
Exit status: 0 valid, 2 not. With --as testlib: 0 or 3. With --as kattis: 42 or 43,
and words that are no flags and no files are ignored.

Examples:
  bishops validate --problem boj-2570 test/*.in
  bishops validate --size 200 --as kattis < test/01.in")]
pub struct Args {
    /// Input files; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// Every cell must be open, as in a `full` subtask
    #[arg(long)]
    full: bool,
    /// Give this judge's verdicts
    #[arg(long = "as", value_name = "JUDGE", value_parser = one_of(JUDGES).map(|judge| judge.value))]
    protocol: Option<Protocol>,
    /// testlib passes these, and they change nothing.
    #[arg(
        long = "testset",
        aliases = ["group", "testOverviewLogFileName", "testMarkupFileName", "testCase", "testCaseFileName"],
        hide = true,
        requires = "protocol",
        allow_hyphen_values = true
    )]
    ignored: Vec<OsString>,
    #[command(flatten)]
    inputs: InputFlags,
}

/// The inputs. Kattis gives its own on stdin, and may add arguments that are no files.
fn inputs(args: &Args) -> Vec<PathBuf> {
    let files = platform::expand_patterns(&args.files);
    let has_stdin = || {
        let mut stdin = io::stdin().lock();
        !stdin.is_terminal() && stdin.fill_buf().is_ok_and(|bytes| !bytes.is_empty())
    };
    let may_be_other_arguments =
        args.protocol == Some(Protocol::Kattis) && !files.iter().any(|file| file.is_file());
    if may_be_other_arguments && has_stdin() { vec!["-".into()] } else { files }
}

/// What we found out about a file. Of several files, the last kind here decides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Finding {
    Valid,
    Invalid,
    CannotTell,
}

pub fn run(args: &Args) -> Status {
    let say = |message: &str| protocol::give(args.protocol, Verdict::JuryFault, message);
    let mut worst = Finding::Valid;
    for path in &inputs(args) {
        match broken_rule(args, path) {
            Ok(None) => {}
            Ok(Some(rule)) => {
                say(&rule);
                worst = worst.max(Finding::Invalid);
            }
            Err(error) => {
                say(&format!("{error:#}"));
                worst = Finding::CannotTell;
            }
        }
    }
    match (args.protocol, worst) {
        (Some(Protocol::Kattis), Finding::Valid) => Status::Accepted,
        (Some(Protocol::Kattis), Finding::Invalid) => Status::Rejected,
        (_, Finding::Valid) => Status::Done,
        (Some(Protocol::Testlib), _) => Status::Internal,
        _ => Status::BadInput,
    }
}

/// The first rule that a file breaks, with its place.
fn broken_rule(args: &Args, path: &Path) -> anyhow::Result<Option<String>> {
    let Inputs { rules, largest: largest_side, .. } = args.inputs.inputs()?;
    Size::square(largest_side).check_sides()?;
    let input: Box<dyn Read> = if input::is_stdin(path) {
        Box::new(io::stdin().lock())
    } else {
        Box::new(input::open(path)?)
    };
    let input = BufReader::with_capacity(CHUNK, input);
    let demand =
        if args.full { Demand::Full { largest_side } } else { Demand::Limits { largest_side } };
    match validate(input, &rules, demand) {
        Ok(()) => Ok(None),
        Err(error) if error.kind() == ReadErrorKind::Io => {
            anyhow::bail!("{}: {error}", input::name(path))
        }
        Err(error) => Ok(Some(format!("{}, {error}", input::name(path)))),
    }
}
