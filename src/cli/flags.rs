//! Flags that several subcommands share.

use std::hash::{BuildHasher, RandomState};

use crate::{Cell, Format, Piece, Rules};
use anyhow::Context;
use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser};

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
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

    /// The words that give these rules to another subcommand.
    pub fn words(&self) -> Vec<String> {
        let problem = Some(self.problem.clone()).filter(|name| name != Rules::default().name());
        let piece =
            self.piece.and_then(|piece| Some(piece.to_possible_value()?.get_name().to_owned()));
        let flags = [
            ("--problem", &problem),
            ("--piece", &piece),
            ("--open", &self.open),
            ("--hole", &self.hole),
            ("--wall", &self.wall),
        ];
        flags
            .into_iter()
            .filter_map(|(flag, value)| Some([flag.to_owned(), value.clone()?]))
            .flatten()
            .collect()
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
