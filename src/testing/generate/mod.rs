//! Boards made to break programs.
//!
//! The board that a recipe gives is a promise to users: change nothing here that alters it.

mod cases;
mod family;
mod planted;
mod random;

use std::io::{self, Write};

use family::{FAMILIES, Family};
use random::Random;

use crate::board::{Board, Cell, Size, SizeError, Square};
use crate::problem::{Rules, Shape};
use crate::text::write::write_cells;

/// All that decides a generated board, on every machine and in every release.
#[derive(Clone, Debug)]
pub struct Recipe {
    rules: Rules,
    family: Family,
    size: Size,
    density: f64,
    seed: u64,
}

/// Why no such board can be generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecipeError {
    /// No family has this name.
    #[error("there is no such family")]
    Family,
    /// The size is beyond a limit.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The layout has only square boards.
    #[error("this problem's boards are square")]
    NotSquare,
    /// The density is not a chance.
    #[error("the density must be from 0 to 1")]
    Density,
    /// The rules have neither holes nor walls.
    #[error("no symbol is left for a closed cell; name one with --hole or --wall")]
    NothingClosed,
}

impl Recipe {
    /// The name of every family, with a line of description.
    pub fn families() -> impl Iterator<Item = (&'static str, &'static str)> {
        FAMILIES.into_iter().map(|(_, name, purpose)| (name, purpose))
    }

    /// A board of `[rows, columns]` from the named family.
    ///
    /// `density` is the chance that a cell which the family may open is open.
    ///
    /// # Errors
    /// If `rules` or the limits allow no such board.
    pub fn new(
        rules: &Rules,
        family: &str,
        size: [usize; 2],
        density: Option<f64>,
        seed: u64,
    ) -> Result<Self, RecipeError> {
        let (family, ..) =
            FAMILIES.into_iter().find(|entry| entry.1 == family).ok_or(RecipeError::Family)?;
        let density = density.unwrap_or(family.default_density());
        let [rows, columns] = size;
        let size = Size { rows, columns };
        size.check(rules.allows(Cell::Wall))?;
        if rules.shape() == Shape::Square && !size.is_square() {
            Err(RecipeError::NotSquare)
        } else if !(0.0..=1.0).contains(&density) {
            Err(RecipeError::Density)
        } else if !rules.allows(Cell::Hole) && !rules.allows(Cell::Wall) {
            Err(RecipeError::NothingClosed)
        } else {
            let rules = rules.clone();
            Ok(Self { rules, family, size, density, seed })
        }
    }

    /// The family and the size, fit for a file name: `unique-10x10`.
    pub fn name(&self) -> String {
        format!("{}-{}x{}", self.family.name(), self.size.rows, self.size.columns)
    }

    /// Builds the board.
    ///
    /// # Errors
    /// If it does not fit in memory.
    pub fn board(&self) -> Result<Board, SizeError> {
        Board::from_fn(self.size.rows, self.size.columns, self.cells())
    }

    /// Writes the board as [`Board::write`] would, without storing it.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        write_cells(out, &self.rules, self.size, || self.cells())
    }

    fn cells(&self) -> impl FnMut(Square) -> Cell {
        let mut is_open =
            self.family.pattern(&self.rules, self.size, self.density, Random::new(self.seed, 0));
        let mut random = Random::new(self.seed, 1);
        let wall_share = match [Cell::Hole, Cell::Wall].map(|cell| self.rules.allows(cell)) {
            [true, true] if self.family.mixes_walls() => random.fraction(),
            [true, _] => 0.0,
            [false, _] => 1.0,
        };
        move |square| match is_open(square) {
            true => Cell::Open,
            false if random.fraction() < wall_share => Cell::Wall,
            false => Cell::Hole,
        }
    }
}
