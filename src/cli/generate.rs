//! `bishops gen`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::{Recipe, Rules};
use anyhow::{Context, bail, ensure};

use super::files::Case;
use super::flags::{RuleFlags, fresh_seed, one_of};
use super::report::{Status, note};
use crate::text::escape::escaped;

/// Write a board, or a whole test set, in a judge's layout
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bishops gen --size 8 --family unique --seed 1
  bishops gen --problem boj-2570 --suite test")]
pub struct Args {
    /// The side, or ROWSxCOLUMNS where the problem has rectangles [default: the judge's largest]
    #[arg(long, value_name = "N", value_parser = parse_size)]
    size: Option<[usize; 2]>,
    /// The kind of board
    #[arg(long, value_name = "NAME", default_value = "random", value_parser = one_of(Recipe::families()))]
    family: String,
    /// The chance that a cell which the family may open is open [default: the family's, or 1]
    #[arg(long, value_name = "P")]
    density: Option<f64>,
    /// Gives the same board on every machine and in every release [default: a fresh one, printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Write a test set into DIR instead, as NAME.in and NAME.out
    #[arg(long, value_name = "DIR", conflicts_with_all = ["family", "density"])]
    suite: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
}

fn parse_size(text: &str) -> Result<[usize; 2], std::num::ParseIntError> {
    let (rows, columns) = text.split_once('x').unwrap_or((text, text));
    Ok([rows.parse()?, columns.parse()?])
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let rules = args.rules.rules()?;
    let size = args.size.unwrap_or([rules.largest_side(); 2]);
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let recipe = Recipe::new(&rules, &args.family, size, args.density, seed)?;
    if args.seed.is_none() {
        note(format_args!("seed: {seed}"));
    }
    if let Some(folder) = &args.suite {
        ensure!(size[0] == size[1], "with --suite, --size is one number: the largest side");
        write_suite(folder, &rules, &Recipe::suite(&rules, size[0], seed)?)?;
    } else {
        let mut out = BufWriter::new(io::stdout().lock());
        recipe
            .write(&mut out)
            .and_then(|()| out.flush())
            .context("cannot write to standard output")?;
    }
    Ok(Status::Done)
}

fn write_suite(folder: &Path, rules: &Rules, suite: &[Recipe]) -> anyhow::Result<()> {
    let case = |(number, recipe): (usize, &Recipe)| {
        Case::named(&folder.join(format!("{number:02}-{}", recipe.name())), "")
    };
    let cases: Vec<_> = (1..).zip(suite).map(case).collect();
    if let Some(path) = cases.iter().find_map(Case::existing) {
        bail!("{} exists, so nothing was written; choose another folder", escaped(path.display()));
    }
    for (case, recipe) in cases.iter().zip(suite) {
        case.save(&recipe.board()?, rules)?;
    }
    note(format_args!("wrote {} cases to {}", cases.len(), escaped(folder.display())));
    Ok(())
}
