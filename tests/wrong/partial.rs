//! Searches that stop too soon, and formulas.

use std::cmp::Reverse;

use super::graph::{Graph, Position};
use super::greedy::promise;
use super::random::Random;

/// Adds pieces as long as each moves at most `most_moved` others. With no such limit it is right.
pub fn improved(
    Position { graph, mut count, mut pieces, .. }: Position,
    most_moved: usize,
) -> usize {
    loop {
        let before = count;
        for left in 0..graph.lefts {
            if pieces[left].is_none() {
                let mut tried = vec![None; graph.lines.len()];
                count += usize::from(serve(graph, &mut pieces, left, most_moved, &mut tried));
            }
        }
        if count == before {
            return count;
        }
    }
}

/// Kuhn's algorithm, but it forgets its marks only between `rounds`.
pub fn few_rounds(Position { graph, mut count, mut pieces, .. }: Position, rounds: usize) -> usize {
    for _ in 0..rounds {
        let mut tried = vec![None; graph.lines.len()];
        for left in 0..graph.lefts {
            if pieces[left].is_none() {
                count += usize::from(serve(graph, &mut pieces, left, usize::MAX, &mut tried));
            }
        }
    }
    count
}

/// Looks for an augmenting path. `tried` has the moves that each right line was last tried with.
fn serve(
    graph: &Graph,
    pieces: &mut [Option<usize>],
    left: usize,
    moves: usize,
    tried: &mut [Option<usize>],
) -> bool {
    for &cell in &graph.lines[left] {
        let right = graph.across(left, cell);
        if tried[right] >= Some(moves) {
            continue;
        }
        tried[right] = Some(moves);
        let fewer = if moves == usize::MAX { Some(moves) } else { moves.checked_sub(1) };
        let has_room = match pieces[right] {
            None => true,
            Some(other) => fewer.is_some_and(|moves| {
                serve(graph, pieces, graph.across(right, other), moves, tried)
            }),
        };
        if has_room {
            pieces[left] = Some(cell);
            pieces[right] = Some(cell);
            return true;
        }
    }
    false
}

/// Puts a piece on a random cell if that removes at most one other.
pub fn random_walk(graph: &Graph, steps: usize, random: &mut Random) -> usize {
    let mut pieces: Vec<Option<usize>> = vec![None; graph.lines.len()];
    for _ in 0..steps.min(steps * graph.cells.len()) {
        let cell = random.below(graph.cells.len());
        let [left, right] = graph.cells[cell];
        if pieces[left].is_none() || pieces[right].is_none() {
            if let Some(removed) = pieces[left].or(pieces[right]) {
                graph.cells[removed].iter().for_each(|&line| pieces[line] = None);
            }
            pieces[left] = Some(cell);
            pieces[right] = Some(cell);
        }
    }
    pieces.iter().flatten().count() / 2
}

/// A backtracker that takes a cell or leaves it, in `order`, and gives up after some `steps`.
pub fn giving_up(graph: &Graph, order: &[usize], steps: usize, enough: usize) -> usize {
    let mut best = 0;
    let mut is_used = vec![false; graph.lines.len()];
    let mut taken = Vec::new();
    let mut next = 0;
    let mark = |is_used: &mut [bool], index: usize, value| {
        graph.cells[order[index]].iter().for_each(|&line| is_used[line] = value);
    };
    for _ in 0..steps {
        let is_safe = |&index: &usize| graph.cells[order[index]].iter().all(|&line| !is_used[line]);
        if let Some(index) = (next..order.len()).find(is_safe) {
            mark(&mut is_used, index, true);
            taken.push(index);
            best = best.max(taken.len());
            next = index + 1;
        } else if let Some(index) = taken.pop().filter(|_| best < enough) {
            mark(&mut is_used, index, false);
            next = index + 1;
        } else {
            break;
        }
    }
    best
}

/// Serves `lines` in turn, and keeps only the `width` most promising positions.
pub fn beam(graph: &Graph, lines: &[usize], width: usize) -> usize {
    let mut kept = vec![Position::empty(graph)];
    for &line in lines {
        for position in kept.clone() {
            let safe = graph.lines[line].iter().filter(|&&cell| position.is_safe(cell));
            kept.extend(safe.map(|&cell| position.with(cell)));
        }
        kept.sort_by_cached_key(|position| Reverse((position.count, promise(position).1)));
        kept.truncate(width);
    }
    kept[0].count
}

/// For each connected part of the safe cells, the number of lines in its smaller half.
pub fn by_parts(position: &Position) -> usize {
    let graph = position.graph;
    let mut count = position.count;
    let mut is_seen = vec![false; graph.lines.len()];
    for start in 0..graph.lines.len() {
        let mut halves = [0, 0];
        let mut due = vec![start];
        while let Some(line) = due.pop() {
            if !std::mem::replace(&mut is_seen[line], true) {
                halves[usize::from(line >= graph.lefts)] += 1;
                let safe = graph.lines[line].iter().filter(|&&cell| position.is_safe(cell));
                due.extend(safe.map(|&cell| graph.across(line, cell)));
            }
        }
        count += halves[0].min(halves[1]);
    }
    count
}
