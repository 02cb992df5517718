//! The cases of `judge` and of `gen --suite`.

use super::case::Case;
use super::generate::RecipeError;
use super::generate::family::RANDOM;
use super::sampler::Sampler;
use super::{groups, searched, singles};
use crate::board::Size;
use crate::formats::problem::Rules;

/// The built-in cases of `judge` are the suite of this seed.
pub const JUDGE_SEED: u64 = 1;

/// A program may have a table or a special case for any one of these sides.
const EVERY_SIDE_UP_TO: usize = 10;

/// A test set with sides up to `largest`. New cases may only be added at its end.
pub fn suite(rules: &Rules, largest: usize, seed: u64) -> Result<Vec<Case>, RecipeError> {
    let mut suite = by_family(rules, largest, seed)?;
    let rest = missing_sides(&suite, rules, largest, seed)?;
    suite.extend(rest);
    Ok(suite)
}

/// The end of a suite: a random square of each small side that the cases `before` it lack.
pub fn missing_sides(
    before: &[Case],
    rules: &Rules,
    largest: usize,
    seed: u64,
) -> Result<Vec<Case>, RecipeError> {
    // A seed of its own keeps these boards apart from those before.
    let mut sampler = Sampler::new(rules, largest, seed.rotate_left(32))?;
    let mut cases = Vec::new();
    for side in 1..=largest.min(EVERY_SIDE_UP_TO) {
        if !before.iter().any(|case| case.only_size() == Some(Size::square(side))) {
            cases.push(Case::of(sampler.square(RANDOM, side)));
        }
    }
    Ok(cases)
}

/// The start of a suite, where each case is there for its family or its trap.
pub fn by_family(rules: &Rules, largest: usize, seed: u64) -> Result<Vec<Case>, RecipeError> {
    let singles = singles::of_suite(rules, largest, seed)?;
    let mut suite: Vec<_> = singles.into_iter().map(Case::of).collect();
    let sampler = &mut sampler_for_more_cases(rules, largest, seed)?;
    suite.extend(groups::hard_graphs(sampler, largest));
    suite.extend(groups::thinnest(sampler));
    suite.extend(groups::several_boards(sampler, largest));
    suite.extend(groups::traps(sampler));
    suite.extend(searched_cases(rules, largest));
    if largest > rules.largest_side() && rules.most_boards() > 1 {
        suite.push(groups::most_boards(sampler, largest));
    }
    suite.extend(groups::extremes_in_both_forms(sampler));
    suite.extend(groups::oblongs(sampler));
    suite.extend(groups::cross(sampler));
    suite.extend(groups::large_traps(sampler));
    for board in searched::of_small_side(rules, largest) {
        suite.push(Case::of_square("searched", board));
    }
    Ok(suite)
}

/// The small boards that were searched for, to beat programs that are nearly right.
pub fn searched_cases(rules: &Rules, largest: usize) -> Vec<Case> {
    let boards = searched::boards(rules, largest).into_iter();
    boards.map(|board| Case::of_square("searched", board)).collect()
}

/// The single boards have used `seed`, so the cases after them use that seed with its bits flipped.
pub fn sampler_for_more_cases(
    rules: &Rules,
    largest: usize,
    seed: u64,
) -> Result<Sampler, RecipeError> {
    Sampler::new(rules, largest, !seed)
}
