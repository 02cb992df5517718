//! Flags that several subcommands share.

use std::hash::{BuildHasher, RandomState};

use crate::problem::table::Site;
use crate::{Batch, Cell, Format, Layout, Piece, Rules, Shape, SymbolError};
use anyhow::{Context, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::parser::ValueSource;

const RULES: &str = "Rules";

#[derive(clap::Args)]
#[command(next_help_heading = RULES)]
pub struct RuleFlags {
    /// Take all the rules from a judge's problem; `bishops --help` lists them
    #[arg(long, value_name = "NAME", default_value = "boj-1799", value_parser = problem_names(), hide_possible_values = true, hide_default_value = true)]
    pub problem: String,
    /// The piece to place
    #[arg(long, value_parser = named(&[("bishop", Piece::Bishop), ("rook", Piece::Rook)]), value_name = "bishop|rook", hide_possible_values = true)]
    piece: Option<Piece>,
    /// Rows of cells, or a list of one kind of cell
    #[arg(long, value_parser = named(LAYOUTS), value_name = "spaced|unspaced|open-cells|holes|walls", hide_possible_values = true)]
    layout: Option<Layout>,
    /// A size is N, or ROWS COLUMNS
    #[arg(long, value_parser = named(SHAPES), value_name = "square|rectangle", hide_possible_values = true)]
    shape: Option<Shape>,
    /// How an input says where its boards end
    #[arg(long, value_parser = named(BATCHES), value_name = "single|counted|until-zero|until-end", hide_possible_values = true)]
    batch: Option<Batch>,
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

/// Accepts the names of a table, and gives their values.
fn named<T: Copy + Send + Sync>(table: &'static [(&str, T)]) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(table.iter().map(|entry| entry.0)).try_map(|name| {
        table.iter().find(|entry| entry.0 == name).map(|entry| entry.1).ok_or("no such name")
    })
}

fn problem_names() -> PossibleValuesParser {
    Site::all().map(|site| site.name).into()
}

impl RuleFlags {
    pub fn rules(&self) -> anyhow::Result<Rules> {
        let mut rules = Rules::problem(&self.problem).context("there is no such problem")?;
        if let Some(piece) = self.piece {
            rules = rules.with_piece(piece);
        }
        if let Some(layout) = self.layout {
            rules = rules.with_layout(layout);
        }
        if let Some(shape) = self.shape {
            rules = rules.with_shape(shape);
        }
        if let Some(batch) = self.batch {
            rules = rules.with_batch(batch);
        }
        let flags = [(Cell::Open, &self.open), (Cell::Hole, &self.hole), (Cell::Wall, &self.wall)];
        let declared: Vec<_> = flags
            .into_iter()
            .filter_map(|(cell, symbols)| Some((cell, symbols.as_deref()?)))
            .collect();
        if let (Some((cell, _)), Some(_)) = (declared.first(), rules.list()) {
            let list = self.source_of("--layout", self.layout, LAYOUTS);
            bail!("--{cell} cannot go with {list}: {}", SymbolError::Unused);
        }
        Ok(rules.with_symbols(&declared)?)
    }

    /// The flag that has set the shape.
    pub fn shape_flag(&self) -> String {
        self.source_of("--shape", self.shape, SHAPES)
    }

    /// The flag that has set the batch.
    pub fn batch_flag(&self) -> String {
        self.source_of("--batch", self.batch, BATCHES)
    }

    fn source_of<T: Copy + PartialEq>(
        &self,
        flag: &str,
        value: Option<T>,
        table: &[(&str, T)],
    ) -> String {
        match table.iter().find(|entry| Some(entry.1) == value) {
            Some((name, _)) => format!("{flag} {name}"),
            None => format!("--problem {}", self.problem),
        }
    }
}

/// The flags that the user gave, in their order, for command lines that repeat them.
pub struct TypedFlags(Vec<TypedFlag>);

struct TypedFlag {
    position: usize,
    is_rule: bool,
    /// Its name, and its value if it takes one.
    words: Vec<String>,
}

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
                let is_rule = flag.get_help_heading() == Some(RULES);
                flags.push(TypedFlag {
                    position: matches.index_of(id).unwrap_or(0),
                    is_rule,
                    words,
                });
            }
        }
        flags.sort_by_key(|flag| flag.position);
        Self(flags)
    }

    /// The words that give the same rules to another subcommand, and `--placement` if it is there.
    pub fn rules(&self) -> Vec<String> {
        self.words(|flag| flag.is_rule || flag.words == ["--placement"])
    }

    pub fn all_but(&self, name: &str) -> Vec<String> {
        self.words(|flag| flag.words[0] != name)
    }

    fn words(&self, is_wanted: impl Fn(&&TypedFlag) -> bool) -> Vec<String> {
        self.0.iter().filter(is_wanted).flat_map(|flag| flag.words.clone()).collect()
    }
}

/// Accepts the names of a table, and lists it in `--help`.
pub fn one_of(
    table: impl Iterator<Item = (&'static str, impl Into<String>)>,
) -> PossibleValuesParser {
    table.map(|(name, help)| PossibleValue::new(name).help(help.into())).into()
}

/// A seed that is short enough to type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

/// How a saved answer is written, with or without `--placement`.
pub fn answer_format(needs_placement: bool) -> Format {
    if needs_placement { Format::Cells } else { Format::Count }
}
