//! The cases of `stress`: first those that find most faults, and then an endless mix.

use super::case::Case;
use super::generate::random::{Random, Stream};
use super::generate::{BoardSpec, RecipeError};
use super::groups::{self, GRAPH_FAMILIES};
use super::sampler::Sampler;
use super::suite::{JUDGE_SEED, sampler_for_more_cases, suite};
use super::test_input::Order;
use super::{searched, singles};
use crate::board::{Board, Cell};
use crate::formats::problem::Rules;

/// Endless cases with sides up to `largest`.
pub fn stress_cases(
    rules: &Rules,
    largest: usize,
    seed: u64,
) -> Result<impl Iterator<Item = Case> + Send + use<>, RecipeError> {
    let mut singles = singles::endless(rules, largest, seed)?.peekable();
    let mut sampler = sampler_for_more_cases(rules, largest, seed)?;
    let searched = searched::boards(rules, largest);

    // Small inputs come first, because a fault that shows there shrinks sooner and further.
    let mut first = Vec::new();
    for board in every_tiny_board(rules, largest) {
        first.extend(Case::of_square("tiny", board).in_each_order(rules));
    }
    first.extend(groups::several_boards(&mut sampler, largest.min(3)).into_iter().take(2));
    while let Some(small) = singles.next_if(|spec| spec.size.longest_side() < largest.min(5)) {
        first.push(Case::of(small));
    }
    for board in &searched {
        first.push(Case::of_square("searched", board.clone()));
    }
    first.extend(groups::hard_graphs(&mut sampler, largest.min(8)));
    first.extend(groups::hard_graphs(&mut sampler, largest));
    first.extend(groups::thinnest(&mut sampler));
    first.extend(groups::several_boards(&mut sampler, largest));
    first.extend(groups::traps(&mut sampler));
    first.extend(suite(rules, largest, JUDGE_SEED)?);

    let mut mix = Mix { sampler, searched, variations: Random::new(seed, Stream::Variations) };
    let mixed = singles.enumerate().flat_map(move |(turn, single)| mix.cases_of_turn(turn, single));
    Ok(first.into_iter().chain(mixed))
}

/// Puts other cases between the single boards. A seed's cases depend on every number here.
struct Mix {
    sampler: Sampler,
    searched: Vec<Board>,
    variations: Random,
}

impl Mix {
    fn cases_of_turn(&mut self, turn: usize, single: BoardSpec) -> Vec<Case> {
        // Of six turns, three list their cells in another order.
        let order = Order::others(&self.sampler.rules).get(turn % 6).copied();
        let mut cases = vec![Case::of(single).in_order(order.unwrap_or(Order::ByRow))];

        let side = self.sampler.side_up_to(self.sampler.largest);
        let most_boards = *self.sampler.rules.boards_allowed(self.sampler.largest).end();
        let is_turn_of_several_boards = turn % 3 == 2 && most_boards > 1;
        let is_turn_of_hard_graph = turn % 10 == 9;
        if is_turn_of_several_boards {
            cases.push(self.several_boards(most_boards.min(6)));
        } else if is_turn_of_hard_graph {
            let family = GRAPH_FAMILIES[turn / 10 % GRAPH_FAMILIES.len()];
            cases.push(Case::of(self.sampler.square(family, side)));
        }

        let original = self.searched.get(self.variations.below(self.searched.len()));
        let is_turn_of_variation = turn % 2 == 1;
        if is_turn_of_variation
            && let Some(original) = original
            && let Ok(varied) = searched::varied(original, &mut self.variations)
        {
            cases.push(Case::of_square("varied", varied));
        }
        cases
    }

    /// An input of 2 to `most` boards.
    fn several_boards(&mut self, most: usize) -> Case {
        let count = 2 + self.sampler.random.below(most - 1);
        let mut specs = Vec::new();
        for _ in 0..count {
            let side = self.sampler.side_up_to(self.sampler.largest);
            specs.push(self.sampler.mixed(side));
        }
        Case::of_several(specs)
    }
}

/// Every board of side 1 and of side 2 that the rules allow.
fn every_tiny_board(rules: &Rules, largest: usize) -> Vec<Board> {
    let mut kinds = vec![Cell::Hole, Cell::Wall, Cell::Open];
    kinds.retain(|&cell| rules.generates(cell));
    let mut boards = Vec::new();
    for side in 1..=largest.min(2) {
        // Each board is a number, with one digit for each cell.
        for mut digits in 0..kinds.len().pow((side * side) as u32) {
            let next_digit = |_| {
                let kind = kinds[digits % kinds.len()];
                digits /= kinds.len();
                kind
            };
            boards.extend(Board::from_fn(side, side, next_digit));
        }
    }
    boards.retain(|board| rules.is_within_limits(board));
    boards
}
