//! `bishops validate`.

#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, IsTerminal};
use std::path::{Path, PathBuf};

use clap::builder::TypedValueParser;

use super::flags::{InputFlags, named};
use super::marking::Verdict;
use super::marking::protocol::{self, Protocol};
use super::report::Status;
use super::{input, platform};
use crate::ReadErrorKind;
use crate::board::Size;
use crate::read::strict::{Demand, validate};

const JUDGES: &[(&str, Protocol)] = &[("testlib", Protocol::Testlib), ("kattis", Protocol::Kattis)];

/// Accept exactly the inputs that the judge could give
#[derive(clap::Args)]
#[command(after_help = "\
Exit status: 0 valid, 2 not. With --as testlib: 0 or 3. With --as kattis: 42 or 43,
and arguments that are no files are ignored.

Examples:
  bishops validate --problem boj-2570 test/*.in
  bishops validate --size 200 --as kattis < test/01.in")]
pub struct Args {
    /// Input files; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// Give this judge's verdicts
    #[arg(long = "as", value_name = "JUDGE", value_parser = named(JUDGES).map(|(_, protocol)| protocol))]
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

/// Parses the command line again, for a Kattis package that passes flags of its own.
pub fn with_further_arguments(definition: clap::Command) -> Option<clap::ArgMatches> {
    let any_word =
        |validate: clap::Command| validate.mut_arg("files", |it| it.allow_hyphen_values(true));
    let matches = definition.mut_subcommand("validate", any_word).try_get_matches().ok()?;
    let protocol = matches.subcommand_matches("validate")?.get_one("protocol");
    (protocol == Some(&Protocol::Kattis)).then_some(matches)
}

/// The inputs. Kattis gives its own on stdin, and may add arguments that are no files.
fn inputs(args: &Args) -> Vec<PathBuf> {
    let files = platform::expand_patterns(&args.files);
    let has_stdin = || {
        let mut stdin = io::stdin().lock();
        !stdin.is_terminal() && stdin.fill_buf().is_ok_and(|bytes| !bytes.is_empty())
    };
    let are_further =
        args.protocol == Some(Protocol::Kattis) && !files.iter().any(|it| it.is_file());
    if are_further && has_stdin() { vec!["-".into()] } else { files }
}

pub fn run(args: &Args) -> Status {
    let (valid, invalid, unable) = match args.protocol {
        Some(Protocol::Kattis) => (Status::Accepted, Status::Rejected, Status::BadInput),
        Some(_) => (Status::Done, Status::Internal, Status::Internal),
        None => (Status::Done, Status::BadInput, Status::BadInput),
    };
    let say = |message: String| protocol::give(args.protocol, Verdict::JuryFault, &message);
    let mut status = valid;
    for path in &inputs(args) {
        match broken_rule(args, path) {
            Ok(None) => {}
            Ok(Some(rule)) => {
                say(rule);
                status = if status == valid { invalid } else { status };
            }
            Err(error) => {
                say(format!("{error:#}"));
                status = unable;
            }
        }
    }
    status
}

/// The first rule that a file breaks, with its place.
fn broken_rule(args: &Args, path: &Path) -> anyhow::Result<Option<String>> {
    let (rules, largest) = args.inputs.rules()?;
    Size::square(largest).check_sides()?;
    let input: Box<dyn BufRead> = match input::is_stdin(path) {
        true => Box::new(io::stdin().lock()),
        false => Box::new(BufReader::new(input::open(path)?)),
    };
    match validate(input, &rules, Demand::Limits { largest_side: largest }) {
        Ok(()) => Ok(None),
        Err(error) if error.kind() == ReadErrorKind::Io => {
            anyhow::bail!("{}: {error}", input::name(path))
        }
        Err(error) => Ok(Some(format!("{}, {error}", input::name(path)))),
    }
}
