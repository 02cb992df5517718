//! The groups of cases that both `judge` and `stress` use.

use super::case::Case;
use super::generate::family::*;
use super::maker::{EXTREMES, Maker};
use super::test_input::Order;
use crate::board::{Cell, Size};
use crate::formats::problem::Shape;

/// The families that are hard because of their graph, and not because of their picture.
pub const GRAPH_FAMILIES: [Family; 3] = [MOST_LINES, SNAKE, FEW_WALLS];

pub fn hard_graphs(maker: &mut Maker, side: usize) -> Vec<Case> {
    let mut cases = Vec::new();
    for family in GRAPH_FAMILIES {
        cases.push(Case::of(maker.square(family, side)));
    }
    cases
}

/// One row and one column, where the problem has rectangles.
pub fn thinnest(maker: &mut Maker) -> Vec<Case> {
    let mut cases = Vec::new();
    for size in thinnest_sizes(maker) {
        for family in [FULL, LAST_CELL, MOST_LINES] {
            cases.push(Case::of(maker.make(family, size)));
        }
    }
    cases
}

fn thinnest_sizes(maker: &Maker) -> Vec<Size> {
    match maker.rules.shape() {
        Shape::Square => Vec::new(),
        Shape::Rectangle => {
            vec![Size { rows: 1, columns: maker.largest }, Size { rows: maker.largest, columns: 1 }]
        }
    }
}

/// Inputs that show what a program keeps from one board to the next, where the problem has several.
pub fn several_boards(maker: &mut Maker, large: usize) -> Vec<Case> {
    let most = maker.rules.most_boards();
    if most == 1 {
        return Vec::new();
    }
    let small = large.div_ceil(2);
    let inputs: [&[_]; 3] = [
        &[(FULL, large), (EMPTY, 1)],
        &[(EMPTY, large), (FULL, small), (FULL, large), (RANDOM, small)],
        &[(MOST_LINES, large), (RANDOM, small), (RANDOM, large)],
    ];
    let mut cases = Vec::new();
    for boards in inputs {
        let mut blueprints = Vec::new();
        for &(family, side) in boards.iter().take(most) {
            blueprints.push(maker.square(family, side));
        }
        cases.push(Case::of_several(blueprints));
    }
    // The judge's own limit is reached even where a larger side lifts it.
    cases.push(most_boards(maker, large.min(maker.rules.largest_side())));
    cases
}

/// One input with as many boards as the rules allow.
pub fn most_boards(maker: &mut Maker, side: usize) -> Case {
    let mut blueprints = Vec::new();
    for family in
        [FEW_WALLS, RANDOM, MOST_LINES].into_iter().cycle().take(maker.rules.most_boards())
    {
        blueprints.push(maker.square(family, side));
    }
    Case::of_several(blueprints)
}

/// Legal inputs that public solutions do not expect.
pub fn traps(maker: &mut Maker) -> Vec<Case> {
    let mut cases = one_kind_of_closed_cell(maker);
    cases.extend(lists_in_other_orders(maker));
    cases.extend(ladders(maker));
    cases
}

fn has_holes_and_walls(maker: &Maker) -> bool {
    maker.rules.generates(Cell::Hole) && maker.rules.generates(Cell::Wall)
}

/// Each extreme with only walls and with only holes, where the problem has both. A program that
/// gives a new number to a line at every wall overruns its array on the first form.
pub fn extremes_in_both_forms(maker: &mut Maker) -> Vec<Case> {
    if !has_holes_and_walls(maker) {
        return Vec::new();
    }
    let mut blueprints = Vec::new();
    // A full board has no closed cell.
    for family in EXTREMES.into_iter().filter(|&family| family != FULL) {
        blueprints.push(maker.square(family, maker.largest));
    }
    for size in thinnest_sizes(maker) {
        blueprints.push(maker.make(LAST_CELL, size));
    }
    let mut cases = Vec::new();
    for mut blueprint in blueprints {
        for (closed, suffix) in [(Closed::Walls, "-walls"), (Closed::Holes, "-holes")] {
            blueprint.family.closed = closed;
            let mut case = Case::of(blueprint.clone());
            case.name += suffix;
            cases.push(case);
        }
    }
    cases
}

fn one_kind_of_closed_cell(maker: &mut Maker) -> Vec<Case> {
    let mut cases = Vec::new();
    if has_holes_and_walls(maker) {
        for family in [ONLY_WALLS, ONLY_HOLES] {
            let nearly_closed = maker.square(family, maker.largest);
            let mut wholly_closed = maker.square(family, maker.largest);
            wholly_closed.density = 0.0;
            cases.extend([wholly_closed, nearly_closed].map(Case::of));
        }
    }
    cases
}

fn lists_in_other_orders(maker: &mut Maker) -> Vec<Case> {
    let mut cases = Vec::new();
    for side in [maker.largest.min(8), maker.largest] {
        for &order in Order::others(&maker.rules) {
            cases.push(Case::of(maker.square(UNIQUE, side)).in_order(order));
        }
    }
    cases
}

/// The largest side for a board that is mostly closed. If the closed cells are listed, the judge's
/// limit on that list may need a smaller one.
fn side_if_mostly_closed(maker: &Maker) -> usize {
    let side = maker.largest;
    let are_closed_listed = maker.rules.list().is_some_and(|list| list.listed != Cell::Open);
    if are_closed_listed { side.min(maker.rules.listed_allowed(side).end().isqrt()) } else { side }
}

fn ladders(maker: &mut Maker) -> Vec<Case> {
    let side = side_if_mostly_closed(maker);
    let mut cases =
        vec![Case::of(maker.square(LADDER, side)), Case::of(maker.square(LONG_LADDER, side))];
    if maker.rules.generates(Cell::Wall) {
        cases.push(Case::of(maker.square(WINDING_LADDER, side)));
    }
    cases
}

/// Traps for the best greedy methods. They need more room than the searched boards have.
pub fn large_traps(maker: &mut Maker) -> Vec<Case> {
    const SMALLEST_SIDE: usize = 16;
    let side = side_if_mostly_closed(maker);
    let mut cases = Vec::new();
    if side >= SMALLEST_SIDE {
        for family in [BRIDGE, WIDE_BRIDGE, TRIANGLES] {
            cases.push(Case::of(maker.square(family, side)));
        }
    }
    // A search that stops after a few rounds gets through one such board now and then.
    if maker.largest >= SMALLEST_SIDE && maker.rules.generates(Cell::Wall) {
        for _ in 0..3 {
            cases.push(Case::of(maker.square(FEW_WALLS, maker.largest)));
        }
    }
    cases
}

/// A wide board and a tall one with few open cells, for a program that mixes up rows and columns.
pub fn oblongs(maker: &mut Maker) -> Vec<Case> {
    if maker.rules.shape() == Shape::Square {
        return Vec::new();
    }
    let long = maker.largest.min(24);
    let short = long.div_ceil(3);
    let sizes = [Size { rows: short, columns: long }, Size { rows: long, columns: short }];
    sizes.map(|size| Case::of(maker.make(UNIQUE, size))).to_vec()
}

/// A trap for a program that gives a wall an edge.
pub fn cross(maker: &mut Maker) -> Option<Case> {
    let fits = maker.rules.generates(Cell::Wall) && maker.largest >= 3;
    fits.then(|| Case::of(maker.square(CROSS, 3)))
}
