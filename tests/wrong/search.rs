//! Finds boards that beat the wrong methods, by simulated annealing, and prints them.
//!
//! `search bishop|rook holes|walls SIDE COUNT [without|only NAME...]` sets aside the methods whose
//! names begin with a NAME, or all the others. At the end it says how many of those are beaten too.
//!
//! Below side 10 it then tries 100,000 random boards, and adds each that beats a method for the
//! first time. So the boards that it prints catch all that those random boards catch. Last it does
//! the same with small changes to the boards so far, which finds what is rarer still.

#[path = "mod.rs"]
mod wrong;

use bishops::{Board, Cell, Piece, Square};
use wrong::Method;
use wrong::graph::{Graph, Position, colours};
use wrong::random::Random;

/// The changes that are tried on one colour of one board, and how many methods they aim at.
const STEPS: usize = 30_000;
const STEPS_IF_SMALL: usize = 5000;
const TARGETS: usize = 8;
const RANDOM_BOARDS: usize = 100_000;
const CHANGED_BOARDS: usize = 40_000;
/// A method of chance is run until it has been right this often.
const HITS: usize = 4;

struct Search {
    piece: Piece,
    closed: Cell,
    side: usize,
    random: Random,
}

/// A method, and the boards that have beaten it so far.
struct Target {
    method: Method,
    beaten: usize,
    /// The boards that aimed at it in vain. Some methods cannot be beaten, and must not take them all.
    missed: usize,
    is_set_aside: bool,
}

impl Target {
    /// 1 if it is beaten. Against chance, the score rises as right runs become rare.
    fn score(&self, graph: &Graph, right: usize, random: &mut Random) -> f64 {
        let Method { runs, run, .. } = &self.method;
        if *runs == 1 {
            return f64::from(run(graph, right, random) != right);
        }
        let mut hits = 0;
        let mut tries = 0;
        while hits < HITS && tries < HITS * runs {
            hits += usize::from(run(graph, right, random) == right);
            tries += 1;
        }
        (tries as f64 / hits.max(1) as f64).log((HITS * runs) as f64)
    }
}

impl Search {
    fn is_small(&self) -> bool {
        self.side < 10
    }

    fn board(&self, is_open: &[Vec<bool>]) -> Board {
        let cell =
            |Square { row, column }| if is_open[row][column] { Cell::Open } else { self.closed };
        Board::from_fn(self.side, self.side, cell).unwrap()
    }

    /// The graph of one colour, and its right answer.
    fn graph(&self, is_open: &[Vec<bool>], colour: &[Square]) -> (Graph, usize) {
        let graph = Graph::new(&self.board(is_open), self.piece, colour);
        let right = wrong::partial::improved(Position::empty(&graph), usize::MAX);
        (graph, right)
    }

    /// How many of the `targets` a colour beats. `None` as soon as that must be below `least`.
    fn score(
        &mut self,
        is_open: &[Vec<bool>],
        colour: &[Square],
        targets: &[Target],
        least: f64,
    ) -> Option<f64> {
        let (graph, right) = self.graph(is_open, colour);
        let mut score = targets.len() as f64;
        for target in targets {
            score -= 1.0 - target.score(&graph, right, &mut self.random);
            if score < least {
                return None;
            }
        }
        Some(score)
    }

    /// Opens and closes the squares of one colour, until they beat many of the `targets`.
    fn anneal(&mut self, is_open: &mut Vec<Vec<bool>>, colour: &[Square], targets: &[Target]) {
        // Many walls leave only short lines, where every method is right.
        let odds = if self.closed == Cell::Wall { 5 } else { 2 };
        for square in colour {
            is_open[square.row][square.column] = self.random.below(odds) < odds - 1;
        }
        let mut score = 0.0;
        let mut best = (0.0, is_open.clone());
        let steps = if self.is_small() { STEPS_IF_SMALL } else { STEPS };
        for step in 0..steps {
            let mut changed = is_open.clone();
            for _ in 0..=self.random.below(3) {
                let square = colour[self.random.below(colour.len())];
                changed[square.row][square.column] ^= true;
            }
            // A worse board is taken now and then, but ever more rarely.
            let temperature =
                (0.3 - 0.25 * step as f64 / steps as f64) * targets.len() as f64 / TARGETS as f64;
            let least = score + temperature * ((1 + self.random.below(1000)) as f64 / 1000.0).ln();
            if let Some(new_score) = self.score(&changed, colour, targets, least) {
                score = new_score;
                *is_open = changed;
            }
            if score > best.0 {
                best = (score, is_open.clone());
            }
        }
        *is_open = best.1;
    }

    fn next_board(&mut self, all: &mut [Target]) -> Board {
        let mut is_open = vec![vec![false; self.side]; self.side];
        for colour in colours(self.side, self.side, self.piece) {
            // Beating a method again catches its variants, so those beaten least come first.
            all.sort_by_cached_key(|it| {
                (it.is_set_aside, 2 * it.beaten + it.missed, self.random.below(1000))
            });
            let aims = all.iter().filter(|it| !it.is_set_aside).count().min(TARGETS);
            all[..aims].sort_by_key(|target| target.method.runs);
            self.anneal(&mut is_open, &colour, &all[..aims]);
            let (graph, right) = self.graph(&is_open, &colour);
            for (index, target) in all.iter_mut().enumerate() {
                let is_beaten = target.method.is_beaten(&graph, right, &mut self.random);
                target.beaten += usize::from(is_beaten);
                target.missed += usize::from(!is_beaten && index < aims);
            }
        }
        self.board(&is_open)
    }

    /// The open cells of a random board of any density.
    fn random_cells(&mut self) -> Vec<Vec<bool>> {
        let percent = 10 + self.random.below(85);
        let mut is_open = vec![vec![false; self.side]; self.side];
        for cell in is_open.iter_mut().flatten() {
            *cell = self.random.below(100) < percent;
        }
        is_open
    }

    /// Those of a `board` that is turned and mirrored by chance, with a few cells changed.
    fn changed_cells(&mut self, board: &Board) -> Vec<Vec<bool>> {
        let [flips_rows, flips_columns, is_transposed] = [0; 3].map(|_| self.random.below(2) == 1);
        let mut is_open = vec![vec![false; self.side]; self.side];
        let squares = colours(self.side, self.side, self.piece).concat().into_iter();
        for Square { row, column } in squares.filter(|&at| board.cell(at) == Some(Cell::Open)) {
            let row = if flips_rows { self.side - 1 - row } else { row };
            let column = if flips_columns { self.side - 1 - column } else { column };
            let [row, column] = if is_transposed { [column, row] } else { [row, column] };
            is_open[row][column] = true;
        }
        for _ in 0..self.random.below(5) {
            is_open[self.random.below(self.side)][self.random.below(self.side)] ^= true;
        }
        is_open
    }

    /// The board, if it beats a method that no board has beaten yet.
    fn lucky_board(&mut self, is_open: &[Vec<bool>], all: &mut [Target]) -> Option<Board> {
        let mut is_lucky = false;
        for colour in colours(self.side, self.side, self.piece) {
            let (graph, right) = self.graph(is_open, &colour);
            for target in all.iter_mut().filter(|it| it.beaten == 0 && !it.is_set_aside) {
                if target.method.is_beaten(&graph, right, &mut self.random) {
                    target.beaten += 1;
                    is_lucky = true;
                }
            }
        }
        is_lucky.then(|| self.board(is_open))
    }
}

fn main() {
    let words: Vec<_> = std::env::args().skip(1).collect();
    let [piece, closed, side, count, filter @ ..] = &words[..] else {
        panic!("usage: search bishop|rook holes|walls SIDE COUNT [without|only NAME...]")
    };
    let mut search = Search {
        piece: if piece == "rook" { Piece::Rook } else { Piece::Bishop },
        closed: if closed == "walls" { Cell::Wall } else { Cell::Hole },
        side: side.parse().unwrap(),
        random: Random::new(1),
    };
    let target = |method: Method| {
        let is_named = filter.iter().skip(1).any(|name| method.name.starts_with(name));
        let is_set_aside = is_named != filter.first().is_some_and(|word| word == "only");
        Target { method, beaten: 0, missed: 0, is_set_aside }
    };
    let mut targets: Vec<_> = wrong::methods().into_iter().map(target).collect();
    let mut boards = Vec::new();
    for _ in 0..count.parse().unwrap() {
        boards.push(search.next_board(&mut targets));
        eprintln!("{} left", targets.iter().filter(|target| target.beaten == 0).count());
    }
    if search.is_small() {
        for _ in 0..RANDOM_BOARDS {
            let cells = search.random_cells();
            boards.extend(search.lucky_board(&cells, &mut targets));
        }
        for turn in 0..CHANGED_BOARDS {
            let cells = search.changed_cells(&boards[turn % boards.len()]);
            boards.extend(search.lucky_board(&cells, &mut targets));
        }
    }
    for board in boards {
        println!("{board}");
    }
    for target in targets.iter().filter(|target| target.beaten == 0) {
        eprintln!("not beaten: {}", target.method.name);
    }
    targets.retain(|target| target.is_set_aside);
    let beaten = targets.iter().filter(|target| target.beaten > 0).count();
    eprintln!("beaten: {beaten} of the {} methods that were set aside", targets.len());
}
