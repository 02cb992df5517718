//! Whole inputs to try on a program. Between them they reach every limit of the judge.

pub mod files;
mod searched;
pub mod test_input;
#[cfg(test)]
mod tests;

use crate::board::{Board, Cell, Size, SizeError};
use crate::generate::family::Family::{self, *};
use crate::generate::sets::Maker;
use crate::generate::{Recipe, RecipeError, random};
use crate::problem::{Rules, Shape};
use std::path::PathBuf;

use test_input::{Order, TestInput};

/// The built-in cases of `judge` are the suite of this seed.
pub const JUDGE_SEED: u64 = 1;

/// The families that stress the graph of lines, not the picture.
const GRAPH_FAMILIES: [Family; 3] = [MostLines, Snake, FewWalls];

/// One input: some boards, and some that are not built yet.
#[derive(Clone, Default)]
pub struct Case {
    name: String,
    boards: Vec<Board>,
    recipes: Vec<Recipe>,
    order: Order,
    /// The file of a stored case, and its text as a program gets it.
    pub stored: Option<(PathBuf, String)>,
}

impl Case {
    fn of(recipe: Recipe) -> Self {
        Self { name: recipe.name(), ..Self::of_several(vec![recipe]) }
    }

    fn of_several(recipes: Vec<Recipe>) -> Self {
        let name = format!("{}-boards", recipes.len());
        Self { name, recipes, ..Self::default() }
    }

    pub fn of_boards(name: String, boards: Vec<Board>) -> Self {
        Self { name, boards, ..Self::default() }
    }

    fn of_square(kind: &str, board: Board) -> Self {
        Self::of_boards(format!("{kind}-{0}x{0}", board.rows()), vec![board])
    }

    /// This case once in each order that the rules can list cells in.
    pub fn in_each_order(self, rules: &Rules) -> Vec<Self> {
        let orders = [Order::ByRow].iter().chain(Order::others(rules));
        orders.map(|&order| Self { order, ..self.clone() }).collect()
    }

    /// Fit for a file name: `unique-10x10` or `3-boards`.
    pub fn name(&self) -> String {
        self.name.clone() + self.order.suffix()
    }

    pub fn input(&self) -> Result<TestInput, SizeError> {
        let given = self.boards.iter().cloned().map(Ok);
        let boards =
            given.chain(self.recipes.iter().map(Recipe::board)).collect::<Result<_, _>>()?;
        Ok(TestInput { boards, order: self.order })
    }
}

/// A test set with sides up to `largest`. New cases may only be added at its end.
pub fn suite(rules: &Rules, largest: usize, seed: u64) -> Result<Vec<Case>, RecipeError> {
    let mut suite: Vec<_> =
        Recipe::suite(rules, largest, seed)?.into_iter().map(Case::of).collect();
    let mut maker = Maker::new(rules, largest, !seed)?;
    suite.extend(GRAPH_FAMILIES.map(|family| Case::of(maker.make(family, Size::square(largest)))));
    suite.extend(thinnest(&mut maker, rules, largest));
    suite.extend(several_boards(&mut maker, rules, largest));
    suite.extend(traps(&mut maker, rules, largest));
    let searched = searched::boards(rules, largest);
    suite.extend(searched.into_iter().map(|board| Case::of_square("searched", board)));
    if largest > rules.largest_side() && rules.most_boards() > 1 {
        suite.push(most_boards(&mut maker, rules, largest));
    }
    Ok(suite)
}

/// The built-in cases of `judge`, under their numbered names, or the one with this `name`.
pub fn built_in(rules: &Rules, largest: usize, name: Option<&str>) -> anyhow::Result<Vec<Case>> {
    named(numbered(suite(rules, largest, JUDGE_SEED)?), name)
}

/// Puts its number before the name of each case.
pub fn numbered(suite: Vec<Case>) -> Vec<Case> {
    let numbered =
        |(number, case): (u32, Case)| Case { name: format!("{number:02}-{}", case.name), ..case };
    (1..).zip(suite).map(numbered).collect()
}

/// Keeps only the case with this `name`, if one is given.
pub fn named(mut cases: Vec<Case>, name: Option<&str>) -> anyhow::Result<Vec<Case>> {
    cases.retain(|case| name.is_none_or(|name| name == case.name()));
    anyhow::ensure!(!cases.is_empty(), "no case has that name; `bishops judge` lists them");
    Ok(cases)
}

/// Endless cases with sides up to `largest`: the tiny ones, the searched ones, the limits, those of
/// `judge`, and then a mix.
pub fn stress_cases(
    rules: &Rules,
    largest: usize,
    seed: u64,
) -> Result<impl Iterator<Item = Case> + Send + use<>, RecipeError> {
    let mut singles = Recipe::stress_cases(rules, largest, seed)?.peekable();
    let mut maker = Maker::new(rules, largest, !seed)?;
    // A fault that shows on a small input shrinks sooner and further.
    let tiny = |board| Case::of_square("tiny", board).in_each_order(rules);
    let mut first: Vec<_> = every_tiny_board(rules, largest).flat_map(tiny).collect();
    first.extend(several_boards(&mut maker, rules, largest.min(3)).into_iter().take(2));
    while let Some(small) = singles.next_if(|recipe| recipe.size.longest_side() < largest.min(5)) {
        first.push(Case::of(small));
    }
    let searched = searched::boards(rules, largest);
    first.extend(searched.iter().map(|board| Case::of_square("searched", board.clone())));
    for side in [largest.min(8), largest] {
        first.extend(GRAPH_FAMILIES.map(|family| Case::of(maker.make(family, Size::square(side)))));
    }
    first.extend(thinnest(&mut maker, rules, largest));
    first.extend(several_boards(&mut maker, rules, largest));
    first.extend(traps(&mut maker, rules, largest));
    first.extend(suite(rules, largest, JUDGE_SEED)?);

    let most = *rules.boards_allowed(largest).end();
    let orders = Order::others(rules);
    // A stream of its own leaves the other cases of a seed as they were released.
    let mut variations = random::Random::new(seed, 5);
    let mix = singles.enumerate().flat_map(move |(index, single)| {
        let side = maker.random.below(largest) + 1;
        let extra = if index % 3 == 2 && most > 1 {
            let count = 2 + maker.random.below(most.min(6) - 1);
            Some(Case::of_several((0..count).map(|_| any_side(&mut maker, largest)).collect()))
        } else if index % 10 == 9 {
            Some(Case::of(maker.make(GRAPH_FAMILIES[index / 10 % 3], Size::square(side))))
        } else {
            None
        };
        // Every other list comes in another order.
        let order = orders.get(index % 6).copied().unwrap_or(Order::ByRow);
        let original = searched.get(variations.below(searched.len())).filter(|_| index % 2 == 1);
        let varied = original.and_then(|board| searched::varied(board, &mut variations).ok());
        let varied = varied.map(|board| Case::of_square("varied", board));
        [Case { order, ..Case::of(single) }].into_iter().chain(extra).chain(varied)
    });
    Ok(first.into_iter().chain(mix))
}

/// Every board of side 1 and of side 2.
fn every_tiny_board(rules: &Rules, largest: usize) -> impl Iterator<Item = Board> {
    let kinds: Vec<_> = [Cell::Hole, Cell::Wall, Cell::Open]
        .into_iter()
        .filter(|&cell| rules.generates(cell))
        .collect();
    let mut boards = Vec::new();
    for side in 1..=largest.min(2) {
        // Each board is a number, with one digit for each cell.
        for mut digits in 0..kinds.len().pow((side * side) as u32) {
            boards.extend(Board::from_fn(side, side, |_| {
                let kind = kinds[digits % kinds.len()];
                digits /= kinds.len();
                kind
            }));
        }
    }
    boards.into_iter().filter(|board| rules.admits(board))
}

/// Legal inputs that public solutions do not expect: one kind of closed cell where there are two,
/// lists in other orders, and ladders of dead ends.
fn traps(maker: &mut Maker, rules: &Rules, largest: usize) -> Vec<Case> {
    let (mut cases, size) = (Vec::new(), Size::square(largest));
    if rules.generates(Cell::Hole) && rules.generates(Cell::Wall) {
        for family in [OnlyWalls, OnlyHoles] {
            let (nearly, mut wholly) = (maker.make(family, size), maker.make(family, size));
            wholly.density = 0.0;
            cases.extend([wholly, nearly].map(Case::of));
        }
    }
    for side in [largest.min(8), largest] {
        for &order in Order::others(rules) {
            cases.push(Case { order, ..Case::of(maker.make(Unique, Size::square(side))) });
        }
    }
    // A ladder is mostly closed cells, so its side may have to be smaller than the judge's.
    let lists_closed = rules.list().is_some_and(|list| list.listed != Cell::Open);
    let most_cells = if lists_closed { *rules.listed_allowed(largest).end() } else { usize::MAX };
    let size = Size::square(largest.min(most_cells.isqrt()));
    cases.extend([Ladder, LongLadder].map(|family| Case::of(maker.make(family, size))));
    if rules.generates(Cell::Wall) {
        cases.push(Case::of(maker.make(WindingLadder, size)));
    }
    cases
}

/// One row and one column, where the problem has rectangles.
fn thinnest(maker: &mut Maker, rules: &Rules, largest: usize) -> Vec<Case> {
    let mut cases = Vec::new();
    if rules.shape() == Shape::Rectangle {
        for size in [Size { rows: 1, columns: largest }, Size { rows: largest, columns: 1 }] {
            cases.extend(
                [Full, LastCell, MostLines].map(|family| Case::of(maker.make(family, size))),
            );
        }
    }
    cases
}

/// Inputs that show what a program keeps from one board to the next, where the problem has them.
fn several_boards(maker: &mut Maker, rules: &Rules, largest: usize) -> Vec<Case> {
    // The judge's own limit is reached even where a larger side lifts it.
    let most = rules.most_boards();
    if most == 1 {
        return Vec::new();
    }
    let (large, small) = (Size::square(largest), Size::square(largest.div_ceil(2)));
    let mut case = |boards: &[(Family, Size)]| {
        let recipes = boards.iter().take(most).map(|&(family, size)| maker.make(family, size));
        Case::of_several(recipes.collect())
    };
    let mut cases = vec![
        case(&[(Full, large), (Empty, Size::square(1))]),
        case(&[(Empty, large), (Full, small), (Full, large), (Random, small)]),
        case(&[(MostLines, large), (Random, small), (Random, large)]),
    ];
    cases.push(most_boards(maker, rules, largest.min(rules.largest_side())));
    cases
}

fn most_boards(maker: &mut Maker, rules: &Rules, side: usize) -> Case {
    let families = [FewWalls, Random, MostLines].into_iter().cycle().take(rules.most_boards());
    Case::of_several(families.map(|family| maker.make(family, Size::square(side))).collect())
}

fn any_side(maker: &mut Maker, largest: usize) -> Recipe {
    let side = maker.random.below(largest) + 1;
    maker.mixed(side)
}
