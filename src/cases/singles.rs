//! The single boards with which a suite and a stress run begin.

use super::generate::family::*;
use super::generate::{BoardSpec, RecipeError};
use super::sampler::{EXTREMES, Sampler};
use crate::board::Size;
use crate::formats::problem::Rules;

/// The first 30 cases of a suite with sides up to `largest`.
pub fn of_suite(rules: &Rules, largest: usize, seed: u64) -> Result<Vec<BoardSpec>, RecipeError> {
    let mut sampler = Sampler::new(rules, largest, seed)?;
    let half = largest.div_ceil(2);
    // One of `almost` and `largest` is odd, and the other is even.
    let almost = largest.saturating_sub(1);
    let mut suite = Vec::new();
    for (family, side) in [(EMPTY, 1), (FULL, 1), (FULL, 2), (FULL, 3)] {
        suite.push(sampler.square(family, side));
    }
    for side in [half, almost, largest] {
        for family in [RANDOM, UNIQUE, DECOYS] {
            suite.push(sampler.square(family, side));
        }
    }
    for (family, side) in
        [(DECOYS, largest), (DECOYS, largest), (LONG_PATH, almost), (FULL, almost)]
    {
        suite.push(sampler.square(family, side));
    }
    for family in EXTREMES {
        suite.push(sampler.square(family, largest));
    }
    for (density, size) in [
        (0.2, Size { rows: largest, columns: half }),
        (0.8, Size { rows: half, columns: largest }),
        (0.7, Size { rows: 1, columns: largest }),
        (0.7, Size { rows: largest, columns: 1 }),
    ] {
        suite.push(BoardSpec { density, ..sampler.make(RANDOM, size) });
    }
    Ok(suite)
}

/// Endless boards with sides up to `largest`: small and extreme ones, then a mix.
pub fn endless(
    rules: &Rules,
    largest: usize,
    seed: u64,
) -> Result<impl Iterator<Item = BoardSpec> + use<>, RecipeError> {
    let mut sampler = Sampler::new(rules, largest, seed)?;
    let mut sides = vec![1, 2, 3, 4, largest.saturating_sub(1), largest];
    sides.retain(|side| (1..=largest).contains(side));
    sides.sort_unstable();
    sides.dedup();
    let mut first = Vec::new();
    for side in sides {
        for family in EXTREMES {
            first.push(sampler.square(family, side));
        }
        // A fault that shows on a small board shrinks sooner and further.
        if (2..=4).contains(&side) {
            for _ in 0..20 {
                first.push(sampler.mixed(side));
            }
        }
    }
    let mix = std::iter::repeat_with(move || {
        // Most faults need some room, and few need more than a dozen cells a side.
        let may_be_large = sampler.random.below(4) == 0;
        let limit = if may_be_large { largest } else { largest.min(12) };
        let side = sampler.side_up_to(limit).max(sampler.side_up_to(limit));
        sampler.mixed(side)
    });
    Ok(first.into_iter().chain(mix))
}
