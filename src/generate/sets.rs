//! The single boards of a suite and of a stress run.

use super::family::Family::{self, *};
use super::random;
use super::recipe::{Recipe, RecipeError};
use crate::board::Size;
use crate::problem::{Rules, Shape};

/// Boards at the edge of what is allowed. Those that make programs slow come last.
const EXTREMES: [Family; 9] =
    [Empty, LastCell, OneCell, Corners, Border, LongPath, OneColour, Full, NearlyFull];

impl Recipe {
    /// A test set with sides up to `largest`: the 30 boards that `bishops gen --suite` begins with.
    ///
    /// # Errors
    /// If `rules` or the limits allow no board of that side.
    pub fn suite(rules: &Rules, largest: usize, seed: u64) -> Result<Vec<Self>, RecipeError> {
        let mut maker = Maker::new(rules, largest, seed)?;
        let (half, almost) = (largest.div_ceil(2), largest.saturating_sub(1));
        let tiny = [(Empty, 1), (Full, 1), (Full, 2), (Full, 3)];
        let odd_and_even = [half, almost, largest].into_iter();
        let traps =
            odd_and_even.flat_map(|side| [Random, Unique, Decoys].map(|family| (family, side)));
        let more = [(Decoys, largest), (Decoys, largest), (LongPath, almost), (Full, almost)];
        let cases = tiny
            .into_iter()
            .chain(traps)
            .chain(more)
            .chain(EXTREMES.map(|family| (family, largest)));
        let mut suite: Vec<_> =
            cases.map(|(family, side)| maker.make(family, Size::square(side))).collect();
        for (density, size) in [
            (0.2, Size { rows: largest, columns: half }),
            (0.8, Size { rows: half, columns: largest }),
            (0.7, Size { rows: 1, columns: largest }),
            (0.7, Size { rows: largest, columns: 1 }),
        ] {
            suite.push(Self { density, ..maker.make(Random, size) });
        }
        Ok(suite)
    }

    /// Endless cases with sides up to `largest`: small and extreme ones, then a mix.
    /// A seed gives the same cases in every release. `bishops stress` adds others between them.
    ///
    /// # Errors
    /// If `rules` or the limits allow no board of that side.
    pub fn stress_cases(
        rules: &Rules,
        largest: usize,
        seed: u64,
    ) -> Result<impl Iterator<Item = Self> + use<>, RecipeError> {
        let mut maker = Maker::new(rules, largest, seed)?;
        let mut sides = vec![1, 2, 3, 4, largest.saturating_sub(1), largest];
        sides.retain(|side| (1..=largest).contains(side));
        sides.sort_unstable();
        sides.dedup();
        let mut first = Vec::new();
        for side in sides {
            first.extend(EXTREMES.map(|family| maker.make(family, Size::square(side))));
            // A fault that shows on a small board shrinks sooner and further.
            first.extend((0..20).filter(|_| (2..=4).contains(&side)).map(|_| maker.mixed(side)));
        }
        let mix = std::iter::repeat_with(move || {
            // Most faults need some room, and few need more than a dozen cells a side.
            let limit = if maker.random.below(4) == 0 { largest } else { largest.min(12) };
            let side = maker.random.below(limit).max(maker.random.below(limit)) + 1;
            maker.mixed(side)
        });
        Ok(first.into_iter().chain(mix))
    }
}

pub struct Maker {
    /// A recipe of the largest size, which is known to be allowed.
    largest: Recipe,
    pub random: random::Random,
}

impl Maker {
    pub fn new(rules: &Rules, largest: usize, seed: u64) -> Result<Self, RecipeError> {
        Ok(Self {
            largest: Recipe::new(rules, Full.name(), [largest, largest], None, seed)?,
            random: random::Random::new(seed, 2),
        })
    }

    /// A recipe with a fresh seed, and the allowed size nearest to `size`.
    pub fn make(&mut self, family: Family, size: Size) -> Recipe {
        let allowed = |side: usize| side.clamp(1, self.largest.size.rows);
        let size = Size { rows: allowed(size.rows), columns: allowed(size.columns) };
        Recipe {
            rules: self.largest.rules.clone(),
            family,
            size: match self.largest.rules.shape() {
                Shape::Square => Size::square(size.longest_side()),
                Shape::Rectangle => size,
            },
            density: family.default_density(),
            seed: self.random.next(),
        }
    }

    pub fn mixed(&mut self, side: usize) -> Recipe {
        const MIX: [Family; 10] = [
            Random, Random, Random, Unique, Unique, Decoys, Decoys, OneColour, NearlyFull, LongPath,
        ];
        let family = MIX[self.random.below(MIX.len())];
        let mut sides = [side, side.min(self.random.below(2 * side) + 1)];
        self.random.shuffle(&mut sides);
        let [rows, columns] = sides;
        let mut recipe = self.make(family, Size { rows, columns });
        if matches!(family, Random | OneColour) {
            recipe.density = 0.1 + 0.8 * self.random.fraction();
        }
        recipe
    }
}
