//! The groups of cases that both `judge` and `stress` use.

use super::case::Case;
use super::generate::family::*;
use super::sampler::{EXTREMES, Sampler};
use super::test_input::Order;
use crate::board::{Cell, Size};
use crate::formats::problem::Shape;

/// The families that are hard because of their graph, and not because of their picture.
pub const GRAPH_FAMILIES: [Family; 3] = [MOST_LINES, SNAKE, FEW_WALLS];

pub fn hard_graphs(sampler: &mut Sampler, side: usize) -> Vec<Case> {
    let mut cases = Vec::new();
    for family in GRAPH_FAMILIES {
        cases.push(Case::of(sampler.square(family, side)));
    }
    cases
}

/// One row and one column, where the problem has rectangles.
pub fn thinnest(sampler: &mut Sampler) -> Vec<Case> {
    let mut cases = Vec::new();
    for size in thinnest_sizes(sampler) {
        for family in [FULL, LAST_CELL, MOST_LINES] {
            cases.push(Case::of(sampler.make(family, size)));
        }
    }
    cases
}

fn thinnest_sizes(sampler: &Sampler) -> Vec<Size> {
    match sampler.rules.shape() {
        Shape::Square => Vec::new(),
        Shape::Rectangle => {
            vec![
                Size { rows: 1, columns: sampler.largest },
                Size { rows: sampler.largest, columns: 1 },
            ]
        }
    }
}

/// Inputs that show what a program keeps from one board to the next, where the problem has several.
pub fn several_boards(sampler: &mut Sampler, large: usize) -> Vec<Case> {
    let most = sampler.rules.most_boards();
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
        let mut specs = Vec::new();
        for &(family, side) in boards.iter().take(most) {
            specs.push(sampler.square(family, side));
        }
        cases.push(Case::of_several(specs));
    }
    // The judge's own limit is reached even where a larger side lifts it.
    cases.push(most_boards(sampler, large.min(sampler.rules.largest_side())));
    cases
}

/// One input with as many boards as the rules allow.
pub fn most_boards(sampler: &mut Sampler, side: usize) -> Case {
    let mut specs = Vec::new();
    for family in
        [FEW_WALLS, RANDOM, MOST_LINES].into_iter().cycle().take(sampler.rules.most_boards())
    {
        specs.push(sampler.square(family, side));
    }
    Case::of_several(specs)
}

/// Legal inputs that public solutions do not expect.
pub fn traps(sampler: &mut Sampler) -> Vec<Case> {
    let mut cases = one_kind_of_closed_cell(sampler);
    cases.extend(lists_in_other_orders(sampler));
    cases.extend(ladders(sampler));
    cases
}

fn has_holes_and_walls(sampler: &Sampler) -> bool {
    sampler.rules.generates(Cell::Hole) && sampler.rules.generates(Cell::Wall)
}

/// Each extreme with only walls and with only holes, where the problem has both. A program that
/// gives a new number to a line at every wall overruns its array on the first form.
pub fn extremes_in_both_forms(sampler: &mut Sampler) -> Vec<Case> {
    if !has_holes_and_walls(sampler) {
        return Vec::new();
    }
    let mut specs = Vec::new();
    // A full board has no closed cell.
    for family in EXTREMES.into_iter().filter(|&family| family != FULL) {
        specs.push(sampler.square(family, sampler.largest));
    }
    for size in thinnest_sizes(sampler) {
        specs.push(sampler.make(LAST_CELL, size));
    }
    let mut cases = Vec::new();
    for mut spec in specs {
        for (closed, suffix) in [(Closed::Walls, "-walls"), (Closed::Holes, "-holes")] {
            spec.family.closed = closed;
            let mut case = Case::of(spec.clone());
            case.name += suffix;
            cases.push(case);
        }
    }
    cases
}

fn one_kind_of_closed_cell(sampler: &mut Sampler) -> Vec<Case> {
    let mut cases = Vec::new();
    if has_holes_and_walls(sampler) {
        for family in [ONLY_WALLS, ONLY_HOLES] {
            let nearly_closed = sampler.square(family, sampler.largest);
            let mut wholly_closed = sampler.square(family, sampler.largest);
            wholly_closed.density = 0.0;
            cases.extend([wholly_closed, nearly_closed].map(Case::of));
        }
    }
    cases
}

fn lists_in_other_orders(sampler: &mut Sampler) -> Vec<Case> {
    let mut cases = Vec::new();
    for side in [sampler.largest.min(8), sampler.largest] {
        for &order in Order::others(&sampler.rules) {
            cases.push(Case::of(sampler.square(UNIQUE, side)).in_order(order));
        }
    }
    cases
}

/// The largest side for a board that is mostly closed. If the closed cells are listed, the judge's
/// limit on that list may need a smaller one.
fn side_if_mostly_closed(sampler: &Sampler) -> usize {
    let side = sampler.largest;
    let are_closed_listed = sampler.rules.list().is_some_and(|list| list.listed != Cell::Open);
    if are_closed_listed {
        side.min(sampler.rules.listed_allowed(side).end().isqrt())
    } else {
        side
    }
}

fn ladders(sampler: &mut Sampler) -> Vec<Case> {
    let side = side_if_mostly_closed(sampler);
    let mut cases =
        vec![Case::of(sampler.square(LADDER, side)), Case::of(sampler.square(LONG_LADDER, side))];
    if sampler.rules.generates(Cell::Wall) {
        cases.push(Case::of(sampler.square(WINDING_LADDER, side)));
    }
    cases
}

/// Traps for the best greedy methods. They need more room than the searched boards have.
pub fn large_traps(sampler: &mut Sampler) -> Vec<Case> {
    const SMALLEST_SIDE: usize = 16;
    let side = side_if_mostly_closed(sampler);
    let mut cases = Vec::new();
    if side >= SMALLEST_SIDE {
        for family in [BRIDGE, WIDE_BRIDGE, TRIANGLES] {
            cases.push(Case::of(sampler.square(family, side)));
        }
    }
    // A search that stops after a few rounds gets through one such board now and then.
    if sampler.largest >= SMALLEST_SIDE && sampler.rules.generates(Cell::Wall) {
        for _ in 0..3 {
            cases.push(Case::of(sampler.square(FEW_WALLS, sampler.largest)));
        }
    }
    cases
}

/// A wide board and a tall one with few open cells, for a program that mixes up rows and columns.
pub fn oblongs(sampler: &mut Sampler) -> Vec<Case> {
    if sampler.rules.shape() == Shape::Square {
        return Vec::new();
    }
    let long = sampler.largest.min(24);
    let short = long.div_ceil(3);
    let sizes = [Size { rows: short, columns: long }, Size { rows: long, columns: short }];
    sizes.map(|size| Case::of(sampler.make(UNIQUE, size))).to_vec()
}

/// A trap for a program that gives a wall an edge.
pub fn cross(sampler: &mut Sampler) -> Option<Case> {
    let fits = sampler.rules.generates(Cell::Wall) && sampler.largest >= 3;
    fits.then(|| Case::of(sampler.square(CROSS, 3)))
}
