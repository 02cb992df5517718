//! Draws the specs of one set of cases, each with a seed of its own.

use super::generate::family::*;
use super::generate::random::{Random, Stream};
use super::generate::{BoardSpec, RecipeError};
use crate::board::Size;
use crate::formats::problem::{Rules, Shape};

/// Boards at the edge of what is allowed. Those that make programs slow come last.
pub const EXTREMES: [Family; 9] =
    [EMPTY, LAST_CELL, ONE_CELL, CORNERS, BORDER, LONG_PATH, ONE_COLOUR, FULL, NEARLY_FULL];

/// The families of a random mix. One that is listed twice comes twice as often.
const MIX: [Family; 10] =
    [RANDOM, RANDOM, RANDOM, UNIQUE, UNIQUE, DECOYS, DECOYS, ONE_COLOUR, NEARLY_FULL, LONG_PATH];

pub struct Sampler {
    pub rules: Rules,
    /// The largest side.
    pub largest: usize,
    pub random: Random,
}

impl Sampler {
    pub fn new(rules: &Rules, largest: usize, seed: u64) -> Result<Self, RecipeError> {
        // If the largest board is allowed, every smaller one is.
        BoardSpec::new(rules, FULL.name, [largest, largest], None, seed)?;
        Ok(Self { rules: rules.clone(), largest, random: Random::new(seed, Stream::Cases) })
    }

    /// A spec with the next seed, and the allowed size that is nearest to `size`.
    pub fn make(&mut self, family: Family, size: Size) -> BoardSpec {
        let allowed = |side: usize| side.clamp(1, self.largest);
        let size = match self.rules.shape() {
            Shape::Square => Size::square(allowed(size.longest_side())),
            Shape::Rectangle => Size { rows: allowed(size.rows), columns: allowed(size.columns) },
        };
        BoardSpec {
            rules: self.rules.clone(),
            family,
            size,
            density: family.density,
            seed: self.random.next(),
        }
    }

    pub fn square(&mut self, family: Family, side: usize) -> BoardSpec {
        self.make(family, Size::square(side))
    }

    /// A spec from the mix. One of its sides is `side`, and the other may be shorter.
    pub fn mixed(&mut self, side: usize) -> BoardSpec {
        let family = MIX[self.random.below(MIX.len())];
        let other_side = side.min(self.random.below(2 * side) + 1);
        let mut sides = [side, other_side];
        self.random.shuffle(&mut sides);
        let [rows, columns] = sides;
        let mut spec = self.make(family, Size { rows, columns });
        if family == RANDOM || family == ONE_COLOUR {
            spec.density = 0.1 + 0.8 * self.random.fraction();
        }
        spec
    }

    /// A side from 1 to `most`.
    pub fn side_up_to(&mut self, most: usize) -> usize {
        self.random.below(most) + 1
    }
}
