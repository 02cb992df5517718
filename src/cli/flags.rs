//! Flags that several subcommands share.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;

use crate::problem::table::Site;
use crate::{Batch, Cell, Layout, Piece, Rules, Shape, SymbolError};
use anyhow::{Context, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::parser::ValueSource;

const RULES: &str = "Rules";

#[derive(clap::Args)]
#[command(next_help_heading = RULES)]
pub struct RuleFlags {
    /// Take all the rules from a judge's problem; `bishops --help` lists them
    #[arg(long, value_name = "NAME", default_value = "boj-1799", value_parser = sites(), hide_possible_values = true, hide_default_value = true)]
    problem: &'static Site,
    /// The piece to place
    #[arg(long, value_parser = named(&[("bishop", Piece::Bishop), ("rook", Piece::Rook)]), value_name = "bishop|rook", hide_possible_values = true)]
    piece: Option<Named<Piece>>,
    /// Rows of cells, or a list of one kind of cell
    #[arg(long, value_parser = named(LAYOUTS), value_name = "spaced|unspaced|open-cells|holes|walls", hide_possible_values = true)]
    layout: Option<Named<Layout>>,
    /// A size is N, or ROWS COLUMNS
    #[arg(long, value_parser = named(SHAPES), value_name = "square|rectangle", hide_possible_values = true)]
    shape: Option<Named<Shape>>,
    /// How an input says where its boards end
    #[arg(long, value_parser = named(BATCHES), value_name = "single|counted|until-zero|until-end", hide_possible_values = true)]
    batch: Option<Named<Batch>>,
    /// The symbols of a cell where a piece may stand
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    open: Option<String>,
    /// The symbols of a cell where no piece may stand, but which it sees through
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    hole: Option<String>,
    /// The symbols of a cell that blocks
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    wall: Option<String>,
}

const LAYOUTS: &[(&str, Layout)] = &[
    ("spaced", Layout::Spaced),
    ("unspaced", Layout::Unspaced),
    ("open-cells", Layout::OpenCells),
    ("holes", Layout::Holes),
    ("walls", Layout::Walls),
];
const SHAPES: &[(&str, Shape)] = &[("square", Shape::Square), ("rectangle", Shape::Rectangle)];
const BATCHES: &[(&str, Batch)] = &[
    ("single", Batch::Single),
    ("counted", Batch::Counted),
    ("until-zero", Batch::UntilZero),
    ("until-end", Batch::UntilEnd),
];

type Named<T> = (&'static str, T);

/// Accepts the names of a table, and gives their rows.
pub fn named<T: Copy + Send + Sync>(
    table: &'static [Named<T>],
) -> impl TypedValueParser<Value = Named<T>> {
    let row =
        move |name: String| table.iter().find(|row| row.0 == name).copied().ok_or("no such name");
    PossibleValuesParser::new(table.iter().map(|row| row.0)).try_map(row)
}

fn sites() -> impl TypedValueParser<Value = &'static Site> {
    let names = PossibleValuesParser::new(Site::all().map(|site| site.name));
    names.try_map(|name| Site::all().find(|site| site.name == name).ok_or("no such name"))
}

impl RuleFlags {
    pub fn rules(&self) -> anyhow::Result<Rules> {
        let mut rules = Rules::problem(self.problem.name).context("there is no such problem")?;
        if let Some((_, piece)) = self.piece {
            rules = rules.with_piece(piece);
        }
        if let Some((_, layout)) = self.layout {
            rules = rules.with_layout(layout);
        }
        if let Some((_, shape)) = self.shape {
            rules = rules.with_shape(shape);
        }
        if let Some((_, batch)) = self.batch {
            rules = rules.with_batch(batch);
        }
        let flags = [(Cell::Open, &self.open), (Cell::Hole, &self.hole), (Cell::Wall, &self.wall)];
        let declared: Vec<_> = flags
            .into_iter()
            .filter_map(|(cell, symbols)| Some((cell, symbols.as_deref()?)))
            .collect();
        if let (Some((cell, _)), Some(_)) = (declared.first(), rules.list()) {
            let list = self.source_of("--layout", self.layout);
            bail!("--{cell} cannot go with {list}: {}", SymbolError::Unused);
        }
        Ok(rules.with_symbols(&declared)?)
    }

    /// The same, with a limit on the boards in an input.
    pub fn with_boards(&self, most: Option<NonZeroUsize>) -> anyhow::Result<Rules> {
        let mut rules = self.rules()?;
        if rules.batch() != Batch::Single {
            rules.boards = most.map(usize::from);
        } else if most > Some(NonZeroUsize::MIN) {
            bail!("--boards cannot go with {}: an input has one board", self.batch_flag());
        }
        Ok(rules)
    }

    /// The flag that has set the shape.
    pub fn shape_flag(&self) -> String {
        self.source_of("--shape", self.shape)
    }

    /// The flag that has set the batch.
    pub fn batch_flag(&self) -> String {
        self.source_of("--batch", self.batch)
    }

    fn source_of<T>(&self, flag: &str, value: Option<Named<T>>) -> String {
        value.map_or(format!("--problem {}", self.problem.name), |(name, _)| {
            format!("{flag} {name}")
        })
    }
}

/// The rules, and how large their inputs may be.
#[derive(clap::Args)]
pub struct InputFlags {
    /// The largest side. Past the judge's, its limits on counts are lifted too [default: the judge's]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// The most boards in one input [default: the judge's]
    #[arg(long, value_name = "N")]
    boards: Option<NonZeroUsize>,
    #[command(flatten)]
    rules: RuleFlags,
}

impl InputFlags {
    /// The rules, and the largest side.
    pub fn rules(&self) -> anyhow::Result<(Rules, usize)> {
        let rules = self.rules.with_boards(self.boards)?;
        let largest = self.size.unwrap_or(rules.largest_side());
        Ok((rules, largest))
    }

    /// The judge of `--problem`, and whether inputs with this `largest` side are still its own.
    pub fn judge(&self, rules: &Rules, largest: usize) -> (&'static Site, bool) {
        let is_unchanged = Rules::problem(self.rules.problem.name).as_ref() == Some(rules);
        (self.rules.problem, is_unchanged && largest <= rules.largest_side())
    }
}

/// The flags that the user gave, for command lines that repeat them. Each is its name and its
/// value, if it takes one, and is marked if it changes the rules.
pub struct TypedFlags(Vec<(Vec<String>, bool)>);

impl TypedFlags {
    pub fn of(definition: &clap::Command, matches: &clap::ArgMatches) -> Self {
        let mut flags = Vec::new();
        let Some((name, matches)) = matches.subcommand() else { return Self(flags) };
        for flag in definition.find_subcommand(name).into_iter().flat_map(|it| it.get_arguments()) {
            let id = flag.get_id().as_str();
            if let Some(long) = flag.get_long()
                && let Ok(Some(values)) = matches.try_get_raw(id)
                && matches.value_source(id) == Some(ValueSource::CommandLine)
            {
                let values = values.filter(|_| flag.get_action().takes_values());
                let mut words = vec![format!("--{long}")];
                words.extend(values.map(|value| value.to_string_lossy().into_owned()));
                flags.push((words, flag.get_help_heading() == Some(RULES)));
            }
        }
        Self(flags)
    }

    /// The words that give the same rules to another subcommand, and the flags with these `names`.
    pub fn rules_and(&self, names: &[&str]) -> Vec<String> {
        let wanted =
            self.0.iter().filter(|(words, is_rule)| *is_rule || names.contains(&&*words[0]));
        wanted.flat_map(|(words, _)| words.clone()).collect()
    }

    pub fn all_but(&self, names: &[&str]) -> Vec<String> {
        let wanted = self.0.iter().filter(|(words, _)| !names.contains(&&*words[0]));
        wanted.flat_map(|(words, _)| words.clone()).collect()
    }
}

/// A seed that is short enough to type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
