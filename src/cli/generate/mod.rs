//! `bishops gen`: writes one generated input, or a whole suite of them.

mod kattis;

use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use clap::builder::PossibleValue;

use super::case_files::{self, CaseFiles, Draft};
use super::flags::{RuleFlags, fresh_seed};
use super::messages::note;
use super::status::Status;
use crate::board::Size;
use crate::cases::generate::BoardSpec;
use crate::cases::{Case, JUDGE_SEED};
use crate::escape::escaped;
use crate::grader::subtask::Subtask;
use crate::sandbox::signals;
use crate::{Recipe, Rules, Shape};

/// With far less, the system calls would take as long as making the board.
const OUTPUT_BUFFER: usize = 128 << 10;

/// Write a board, or a whole test set, in a judge's layout
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bishops gen --size 8 --family unique --seed 1
  bishops gen --problem boj-2570 --suite test")]
pub struct Args {
    /// The side, or ROWSxCOLUMNS where the problem has rectangles [default: the judge's largest]
    #[arg(long, value_name = "N", value_parser = parse_size)]
    size: Option<Size>,
    /// The kind of board
    #[arg(long, value_name = "NAME", default_value = "random", value_parser = families())]
    family: String,
    /// The chance that a cell which the family may open is open [default: the family's, or 1]
    #[arg(long, value_name = "P")]
    density: Option<f64>,
    /// Gives the same board on every machine and in every release [default: a fresh one, printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many boards to write into the input [default: 1]; with --suite, the most in one input
    #[arg(long, value_name = "COUNT")]
    boards: Option<NonZeroUsize>,
    /// Write a test set into DIR instead, as NAME.in and NAME.out
    #[arg(long, value_name = "DIR", conflicts_with_all = ["family", "density"])]
    suite: Option<PathBuf>,
    /// Give the suite a folder for the inputs up to this SIDE, as in `judge`; it may be repeated
    #[arg(long = "subtask", value_name = "POINTS:SIDE[:full]", conflicts_with = "size")]
    subtasks: Vec<Subtask>,
    /// Write the input of this built-in case of `judge` instead
    #[arg(long, value_name = "NAME", conflicts_with_all = ["family", "density", "suite"])]
    case: Option<String>,
    /// Write the suite's answers with their pieces
    #[arg(long, requires = "suite")]
    placement: bool,
    /// Name the suite's files as this judge does: NAME.in and NAME.ans, and its files for subtasks
    #[arg(long = "as", value_name = "JUDGE", requires = "suite", value_parser = ["kattis"])]
    judge: Option<String>,
    #[command(flatten)]
    rules: RuleFlags,
}

fn families() -> Vec<PossibleValue> {
    Recipe::families().map(|(name, help)| PossibleValue::new(name).help(help)).collect()
}

fn parse_size(text: &str) -> Result<Size, std::num::ParseIntError> {
    let (rows, columns) = text.split_once('x').unwrap_or((text, text));
    Ok(Size { rows: rows.parse()?, columns: columns.parse()? })
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let rules = args.rules.with_boards(args.boards)?;
    let size = args.size.unwrap_or(Size::square(rules.largest_side()));
    let seed =
        args.seed.unwrap_or_else(|| if args.case.is_some() { JUDGE_SEED } else { fresh_seed() });
    if rules.shape() == Shape::Square && !size.is_square() {
        bail!(
            "--size ROWSxCOLUMNS cannot go with {}: its boards are square",
            args.rules.shape_flag()
        );
    }
    let spec = BoardSpec::new(&rules, &args.family, [size.rows, size.columns], args.density, seed)?;
    check_flags_fit(args, size)?;
    if args.seed.is_none() && args.case.is_none() {
        note(format_args!("seed: {seed}"));
    }

    if let Some(folder) = &args.suite {
        let suite = crate::grader::built_in::built_in(&rules, size.rows, &args.subtasks, seed)?;
        write_suite(args, folder, &rules, &suite)?;
    } else if let Some(name) = &args.case {
        let suite = crate::grader::built_in::built_in(&rules, size.rows, &args.subtasks, seed)?;
        let input = crate::grader::built_in::only_named(suite, Some(name))?[0].input()?;
        write_to_stdout(|out| input.write(out, &rules))?;
    } else {
        if spec.listed_beyond_limit().is_some() {
            note(
                "note: to keep the judge's limit on listed cells, this board differs from its family's",
            );
        }
        write_to_stdout(|out| spec.write(out, args.boards.map_or(1, usize::from)))?;
    }
    Ok(Status::Done)
}

/// Checks the rules between flags that clap cannot express.
fn check_flags_fit(args: &Args, size: Size) -> anyhow::Result<()> {
    // Clap does not ask for --suite where another flag rules it out.
    let needs_suite = args.placement || args.judge.is_some();
    ensure!(args.suite.is_some() || !needs_suite, "--placement and --as go with --suite");

    if args.suite.is_some() || args.case.is_some() {
        ensure!(size.is_square(), "with --suite, --size is one number: the largest side");
        return Ok(());
    }
    ensure!(args.subtasks.is_empty(), "--subtask goes with --suite or --case");
    if let Some(count) = args.boards {
        let most = *args.rules.rules()?.boards_allowed(size.longest_side()).end();
        let batch = args.rules.batch_flag();
        ensure!(
            count.get() <= most,
            "--boards is too many for {batch}: an input has at most {most} boards"
        );
    }
    Ok(())
}

fn write_to_stdout(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
    let mut out = BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).context("cannot write to standard output")
}

fn write_suite(args: &Args, folder: &Path, rules: &Rules, suite: &[Case]) -> anyhow::Result<()> {
    let extension = if args.judge.is_some() { "ans" } else { "out" };
    let files = |case: &Case| CaseFiles::named(&folder.join(case.name()), "", extension);
    let files: Vec<_> = suite.iter().map(files).collect();
    let has_scoring = args.judge.is_some() && !args.subtasks.is_empty();
    let scoring =
        if has_scoring { kattis::scoring_files(folder, &args.subtasks) } else { Vec::new() };
    let existing_scoring = scoring.iter().map(|file| &file.path).find(|path| path.exists());
    if let Some(path) = files.iter().find_map(CaseFiles::existing).or(existing_scoring) {
        bail!("{} exists, so nothing was written; choose another folder", escaped(path.display()));
    }
    signals::catch()?;
    // Every draft is an open file.
    crate::sandbox::system::allow_many_files();
    let mut drafts = Vec::new();
    for file in &scoring {
        drafts.push(Draft::new(&file.path, |out| out.write_all(file.text.as_bytes()))?);
    }
    for (files, case) in files.iter().zip(suite) {
        drafts.extend(files.draft(
            &case.input()?,
            rules,
            case_files::answer_format(args.placement),
        )?);
        signals::check()?;
    }
    case_files::publish(drafts)?;
    note(format_args!("wrote {} cases to {}", suite.len(), escaped(folder.display())));
    if has_scoring {
        kattis::link_shared_cases(folder, &args.subtasks, suite)?;
        note("note: to score them, problem.yaml needs the line `type: scoring`");
    }
    Ok(())
}
