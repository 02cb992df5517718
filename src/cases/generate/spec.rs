//! A board's *spec* is its family, its size and its seed. This file makes the board from it.

use std::io::{self, Write};

use super::family::{self, Closed, FAMILIES, Family};
use super::random::{Random, Stream};
use crate::board::{Board, Cell, Size, SizeError};
use crate::formats::problem::{Rules, Shape};
use crate::formats::write::{FillRow, cell_by_cell, write_cells, write_input};

/// All that decides a generated board, on every machine and in every release.
#[derive(Clone, Debug)]
pub struct BoardSpec {
    pub rules: Rules,
    pub family: Family,
    pub size: Size,
    pub density: f64,
    pub seed: u64,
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
    #[error("no symbol is left for a closed cell")]
    NothingClosed,
}

impl BoardSpec {
    /// A board of `[rows, columns]` from the named family.
    ///
    /// `density` is the chance that a cell which the family may open is open.
    pub fn new(
        rules: &Rules,
        family: &str,
        size: [usize; 2],
        density: Option<f64>,
        seed: u64,
    ) -> Result<Self, RecipeError> {
        let named = FAMILIES.into_iter().find(|known| known.name == family);
        let family = named.ok_or(RecipeError::Family)?;
        let density = density.unwrap_or(family.density);
        let [rows, columns] = size;
        let size = Size { rows, columns };
        size.check(rules.can_express(Cell::Wall))?;
        if rules.shape() == Shape::Square && !size.is_square() {
            Err(RecipeError::NotSquare)
        } else if !(0.0..=1.0).contains(&density) {
            Err(RecipeError::Density)
        } else if !rules.can_express(Cell::Hole) && !rules.can_express(Cell::Wall) {
            Err(RecipeError::NothingClosed)
        } else {
            let rules = rules.clone();
            Ok(Self { rules, family, size, density, seed })
        }
    }

    /// The family and the size, fit for a file name: `unique-10x10`.
    pub fn name(&self) -> String {
        format!("{}-{}x{}", self.family.name, self.size.rows, self.size.columns)
    }

    pub fn board(&self) -> Result<Board, SizeError> {
        Board::from_fn(self.size.rows, self.size.columns, cell_by_cell(self.size, self.rows()))
    }

    /// Writes an input of `count` boards without storing them: this one, then others like it.
    pub fn write(&self, out: &mut dyn Write, count: usize) -> io::Result<()> {
        let mut seeds = Random::new(self.seed, Stream::LaterBoards);
        write_input(out, &self.rules, count, |out, index| {
            let seed = if index == 0 { self.seed } else { seeds.next() };
            let spec = Self { seed, ..self.clone() };
            write_cells(out, &self.rules, self.size, || spec.rows(), None)
        })
    }

    /// The number of cells that the family would list, if the judge does not allow it.
    pub fn listed_beyond_limit(&self) -> Option<usize> {
        let list = self.rules.list()?;
        let allowed = self.rules.listed_allowed(self.size.longest_side());
        if allowed.contains(&0) && allowed.contains(&self.size.area()) {
            return None;
        }
        let cells = self.size.squares().map(cell_by_cell(self.size, self.family_rows()));
        let count = cells.filter(|&cell| cell == list.listed).count();
        (!allowed.contains(&count)).then_some(count)
    }

    /// The rows, within the judge's limits.
    fn rows(&self) -> FillRow<'static> {
        let mut fill_row = self.family_rows();
        let (Some(list), Some(mut to_come)) = (self.rules.list(), self.listed_beyond_limit())
        else {
            return fill_row;
        };
        let allowed = self.rules.listed_allowed(self.size.longest_side());
        if to_come < *allowed.start() {
            // No judge asks for more than one listed cell.
            let last = self.size.last_square();
            return Box::new(move |row, cells| {
                cells.fill(list.others);
                if row == last.row {
                    cells[last.column] = list.listed;
                }
            });
        }
        // A few scattered holes change no answer, so a pattern keeps its first rows whole instead.
        let is_scattered = list.listed == Cell::Open || self.family == family::RANDOM;
        let mut room = *allowed.end();
        let mut random = Random::new(self.seed, Stream::ShortenedList);
        Box::new(move |row, cells| {
            fill_row(row, cells);
            for cell in cells.iter_mut().filter(|cell| **cell == list.listed) {
                let is_kept = if is_scattered { random.below(to_come) < room } else { room > 0 };
                to_come -= 1;
                room -= usize::from(is_kept);
                if !is_kept {
                    *cell = list.others;
                }
            }
        })
    }

    /// The rows as the family makes them, whatever the judge's limits are.
    fn family_rows(&self) -> FillRow<'static> {
        let random = Random::new(self.seed, Stream::OpenCells);
        let mut fill_with_holes = self.family.rows(&self.rules, self.size, self.density, random);
        let mut random = Random::new(self.seed, Stream::Walls);
        let wall_share = match self.closed_cells() {
            Closed::Holes => return fill_with_holes,
            Closed::Walls => 1.0,
            Closed::Mixed => random.fraction(),
        };
        Box::new(move |row, cells| {
            fill_with_holes(row, cells);
            if wall_share == 1.0 {
                // No chance is left, and a loop without it is far quicker.
                for cell in cells {
                    *cell = if *cell == Cell::Open { Cell::Open } else { Cell::Wall };
                }
            } else {
                for cell in cells.iter_mut().filter(|cell| **cell == Cell::Hole) {
                    *cell = if random.fraction() < wall_share { Cell::Wall } else { Cell::Hole };
                }
            }
        })
    }

    /// The family chooses only where the rules leave a choice.
    fn closed_cells(&self) -> Closed {
        if !self.rules.generates(Cell::Hole) {
            Closed::Walls
        } else if !self.rules.generates(Cell::Wall) {
            Closed::Holes
        } else {
            self.family.closed
        }
    }
}
