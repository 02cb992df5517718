//! The flags that choose the rules. Every subcommand has them.

use std::num::NonZeroUsize;

use anyhow::{Context, bail};

use super::site::SiteParser;
use super::values::{Named, one_of};
use crate::formats::problem::table::Site;
use crate::{Batch, Cell, Layout, Piece, Rules, Shape, SymbolError};

/// These flags stand under this heading in `--help`.
pub const RULES_HEADING: &str = "Rules";

#[derive(clap::Args)]
#[command(next_help_heading = RULES_HEADING)]
pub struct RuleFlags {
    /// Take all the rules from a judge's problem; `bishops --help` lists them
    #[arg(long, value_name = "NAME", default_value = "boj-1799", value_parser = SiteParser)]
    #[arg(hide_possible_values = true, hide_default_value = true)]
    pub problem: &'static Site,
    /// The piece to place
    #[arg(long, value_name = "bishop|rook")]
    #[arg(value_parser = one_of(PIECES), hide_possible_values = true)]
    piece: Option<Named<Piece>>,
    /// Rows of cells, or a list of one kind of cell
    #[arg(long, value_name = "spaced|unspaced|open-cells|holes|walls")]
    #[arg(value_parser = one_of(LAYOUTS), hide_possible_values = true)]
    layout: Option<Named<Layout>>,
    /// A size is N, or ROWS COLUMNS
    #[arg(long, value_name = "square|rectangle")]
    #[arg(value_parser = one_of(SHAPES), hide_possible_values = true)]
    shape: Option<Named<Shape>>,
    /// How an input says where its boards end
    #[arg(long, value_name = "single|counted|until-zero|until-end")]
    #[arg(value_parser = one_of(BATCHES), hide_possible_values = true)]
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

const PIECES: &[(&str, Piece)] = &[("bishop", Piece::Bishop), ("rook", Piece::Rook)];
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

impl RuleFlags {
    pub fn rules(&self) -> anyhow::Result<Rules> {
        let mut rules = Rules::problem(self.problem.name).context("there is no such problem")?;
        if let Some(piece) = self.piece {
            rules = rules.with_piece(piece.value);
        }
        if let Some(layout) = self.layout {
            rules = rules.with_layout(layout.value);
        }
        if let Some(shape) = self.shape {
            rules = rules.with_shape(shape.value);
        }
        if let Some(batch) = self.batch {
            rules = rules.with_batch(batch.value);
        }
        let mut declared = Vec::new();
        for (cell, symbols) in
            [(Cell::Open, &self.open), (Cell::Hole, &self.hole), (Cell::Wall, &self.wall)]
        {
            let Some(symbols) = symbols else { continue };
            if rules.list().is_some() {
                let list = self.source_of("--layout", self.layout);
                bail!("--{cell} cannot go with {list}: {}", SymbolError::Unused);
            }
            declared.push((cell, symbols.as_str()));
        }
        Ok(rules.with_symbols(&declared)?)
    }

    /// The same, with a limit on the boards in an input.
    pub fn with_boards(&self, most: Option<NonZeroUsize>) -> anyhow::Result<Rules> {
        let mut rules = self.rules()?;
        if rules.batch() != Batch::Single {
            rules.boards = most.map(usize::from);
        } else if most.is_some_and(|most| most.get() > 1) {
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

    /// The `flag` with its value if the user has given it, and otherwise `--problem`.
    fn source_of<T>(&self, flag: &str, choice: Option<Named<T>>) -> String {
        match choice {
            Some(choice) => format!("{flag} {}", choice.name),
            None => format!("--problem {}", self.problem.name),
        }
    }
}
