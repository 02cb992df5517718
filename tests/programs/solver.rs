//! Solvers of Baekjoon 1799 for `bishops stress` to find fault with: `solver FAULT < board`.
//!
//! Each fault is of a kind seen in public solutions. `solver none` is right.

use std::collections::HashMap;

type Square = (usize, usize);

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let side = numbers[0];
    let cells = (0..side * side).filter(|cell| numbers[1 + cell] == 1);
    let mut open: Vec<Square> = cells.map(|cell| (cell / side, cell % side)).collect();
    let answer = match std::env::args().nth(1).as_deref().unwrap_or("none") {
        "none" => matching(&open),
        "side-one" if side == 1 => 0,
        "side-one" => matching(&open),
        "greedy" => fill(&open, |_| true).0,
        "whole-lines" => (0..2)
            .map(|colour| {
                let squares =
                    open.iter().copied().filter(|(row, column)| (row + column) % 2 == colour);
                whole_lines(squares.collect(), side, &mut HashMap::new())
            })
            .sum(),
        "short-array" => {
            open.retain(|(row, column)| row * side + column < 99);
            matching(&open)
        }
        "crash" => {
            // A full 10×10 board has 18 bishops.
            let mut placed = [false; 17];
            (0..matching(&open)).for_each(|bishop| placed[bishop] = true);
            placed.iter().filter(|&&placed| placed).count()
        }
        "debug-print" => {
            println!("{side}");
            matching(&open)
        }
        "large" => std::hint::black_box(vec![1_u8; 300 << 20]).len().min(matching(&open)),
        "slow" => every_subset(&open, &mut Vec::new()),
        fault => panic!("there is no fault called {fault}"),
    };
    println!("{answer}");
}

fn attacks(a: Square, b: Square) -> bool {
    a.0.abs_diff(b.0) == a.1.abs_diff(b.1)
}

/// Kuhn's algorithm.
fn matching(open: &[Square]) -> usize {
    fn augment(
        open: &[Square],
        sum: usize,
        mates: &mut [Option<usize>],
        seen: &mut [bool],
    ) -> bool {
        open.iter().filter(|(row, column)| row + column == sum).any(|(row, column)| {
            let diagonal = 100 + row - column;
            let found = !std::mem::replace(&mut seen[diagonal], true)
                && mates[diagonal].is_none_or(|mate| augment(open, mate, mates, seen));
            if found {
                mates[diagonal] = Some(sum);
            }
            found
        })
    }
    let mut mates = [None; 200];
    (0..200).filter(|&sum| augment(open, sum, &mut mates, &mut [false; 200])).count()
}

/// Takes each chosen square that is still safe. Returns their number, and the squares left safe.
fn fill(open: &[Square], is_chosen: impl Fn(Square) -> bool) -> (usize, Vec<Square>) {
    let mut placed = 0;
    let mut safe = open.to_vec();
    while let Some(&bishop) = safe.iter().find(|&&square| is_chosen(square)) {
        safe.retain(|&square| !attacks(bishop, square));
        placed += 1;
    }
    (placed, safe)
}

/// Fills a whole row or column at a time, in every order. Nearly always right.
fn whole_lines(safe: Vec<Square>, side: usize, known: &mut HashMap<Vec<Square>, usize>) -> usize {
    if let Some(&best) = known.get(&safe) {
        return best;
    }
    let mut best = 0;
    for line in 0..2 * side {
        let (placed, rest) = fill(&safe, |(row, column)| row == line || side + column == line);
        if placed > 0 {
            best = best.max(placed + whole_lines(rest, side, known));
        }
    }
    known.insert(safe, best);
    best
}

/// Place or skip, with no pruning.
fn every_subset(open: &[Square], placed: &mut Vec<Square>) -> usize {
    let Some((&square, rest)) = open.split_first() else { return placed.len() };
    let mut best = every_subset(rest, placed);
    if !placed.iter().any(|&bishop| attacks(bishop, square)) {
        placed.push(square);
        best = best.max(every_subset(rest, placed));
        placed.pop();
    }
    best
}
