//! Flags that several subcommands share.

use std::hash::{BuildHasher, RandomState};

use crate::{Cell, Format, Piece, Rules};
use anyhow::Context;
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::parser::ValueSource;

const RULES: &str = "Rules";

#[derive(clap::Args)]
#[command(next_help_heading = RULES)]
pub struct RuleFlags {
    /// Take the piece, the symbols and the layout from a judge's problem
    #[arg(long, value_name = "NAME", default_value = "boj-1799", value_parser = one_of(Rules::problems()))]
    pub problem: String,
    /// The piece to place [default: the problem's]
    #[arg(long)]
    piece: Option<PieceName>,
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

#[derive(Clone, Copy, clap::ValueEnum)]
enum PieceName {
    Bishop,
    Rook,
}

impl RuleFlags {
    pub fn rules(&self) -> anyhow::Result<Rules> {
        let rules = Rules::problem(&self.problem).context("there is no such problem")?;
        let piece = match self.piece {
            Some(PieceName::Bishop) => Piece::Bishop,
            Some(PieceName::Rook) => Piece::Rook,
            None => rules.piece(),
        };
        let flags = [(Cell::Open, &self.open), (Cell::Hole, &self.hole), (Cell::Wall, &self.wall)];
        let declared =
            flags.into_iter().filter_map(|(cell, symbols)| Some((cell, symbols.as_deref()?)));
        Ok(rules.with_piece(piece).with_symbols(&declared.collect::<Vec<_>>())?)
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
