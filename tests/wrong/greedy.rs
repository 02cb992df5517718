//! Methods that never take a piece back. Of equally good cells, they take the first in `order`.

use std::cmp::Reverse;

use super::graph::{Graph, Position};

/// How bad a cell looks, from the choices on its left and its right line.
pub type Cost = fn(usize, usize) -> usize;

pub const COSTS: [(&str, Cost); 6] = [
    ("sum", |left, right| left + right),
    ("smaller", |left, right| 1000 * left.min(right) + left.max(right)),
    ("larger", |left, right| 1000 * left.max(right) + left.min(right)),
    ("product", |left, right| left * right),
    ("left", |left, right| 1000 * left + right),
    ("right", |left, right| 1000 * right + left),
];

pub fn first_fit<'a>(mut position: Position<'a>, order: &[usize]) -> Position<'a> {
    for &cell in order {
        if position.is_safe(cell) {
            position.place(cell);
        }
    }
    position
}

fn cost_of(position: &Position, cost: Cost, cell: usize) -> usize {
    let [left, right] = position.graph.cells[cell];
    cost(position.choices[left], position.choices[right])
}

pub fn counted_once<'a>(graph: &'a Graph, order: &[usize], cost: Cost) -> Position<'a> {
    let position = Position::empty(graph);
    let mut order = order.to_vec();
    order.sort_by_key(|&cell| cost_of(&position, cost, cell));
    first_fit(position, &order)
}

fn cheapest(position: &Position, order: &[usize], cost: Cost) -> Option<usize> {
    let safe = order.iter().copied().filter(|&cell| position.is_safe(cell));
    safe.min_by_key(|&cell| cost_of(position, cost, cell))
}

pub fn recounted<'a>(mut position: Position<'a>, order: &[usize], cost: Cost) -> Position<'a> {
    let mut safe = order.to_vec();
    loop {
        safe.retain(|&cell| position.is_safe(cell));
        let Some(&cell) = safe.iter().min_by_key(|&&cell| cost_of(&position, cost, cell)) else {
            return position;
        };
        position.place(cell);
    }
}

/// Karp and Sipser's rule: a free choice only where no move is forced.
pub fn forced_first<'a>(graph: &'a Graph, order: &[usize], cost: Cost) -> Position<'a> {
    let mut position = Position::empty(graph);
    loop {
        position.make_forced_moves();
        let Some(cell) = cheapest(&position, order, cost) else { return position };
        position.place(cell);
    }
}

/// Serves the first of `lines` that has the fewest choices, where its sparsest neighbour crosses.
pub fn sparsest_line<'a>(graph: &'a Graph, lines: &[usize], takes_last: bool) -> Position<'a> {
    let mut position = Position::empty(graph);
    loop {
        let alive = lines.iter().copied().filter(|&line| position.choices[line] > 0);
        let Some(line) = alive.min_by_key(|&line| position.choices[line]) else { return position };
        let mut cells = graph.lines[line].clone();
        if takes_last {
            cells.reverse();
        }
        position.place(cheapest(&position, &cells, COSTS[0].1).unwrap());
    }
}

/// Takes the cell that leaves the most lines with a choice, and then the most cells.
pub fn looking_ahead<'a>(graph: &'a Graph, order: &[usize]) -> Position<'a> {
    let mut position = Position::empty(graph);
    loop {
        let safe = order.iter().filter(|&&cell| position.is_safe(cell));
        match safe.map(|&cell| position.with(cell)).min_by_key(|next| Reverse(promise(next))) {
            Some(next) => position = next,
            None => return position,
        }
    }
}

pub fn promise(position: &Position) -> (usize, usize) {
    (position.bound(), position.choices.iter().sum())
}
