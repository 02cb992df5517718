//! A solver for every problem, written from the judges' statements: `siblings PROBLEM FAULT`.
//!
//! It asserts all of the judge's limits. `siblings PROBLEM none` is right.

use std::collections::{HashMap, HashSet, VecDeque};

/// Rows of `.` open, `o` hole and `#` wall.
type Grid = Vec<Vec<u8>>;

/// The words, and whether to expect listed cells in the order of their rows.
struct Input<'a>(std::str::SplitAsciiWhitespace<'a>, bool);

impl Input<'_> {
    fn number(&mut self, least: usize, most: usize) -> usize {
        let number = self.0.next().unwrap().parse().unwrap();
        assert!((least..=most).contains(&number), "{number} is not from {least} to {most}");
        number
    }

    /// `symbols` are those for an open cell, a hole and a wall.
    fn grid(&mut self, rows: usize, columns: usize, symbols: &str) -> Grid {
        let mut cells = Vec::new();
        while cells.len() < rows * columns {
            cells.extend(
                self.0.next().unwrap().chars().map(|symbol| b".o#"[symbols.find(symbol).unwrap()]),
            );
        }
        cells.chunks(columns).map(Vec::from).collect()
    }

    fn square(&mut self, most: usize, symbols: &str) -> Grid {
        let side = self.number(1, most);
        self.grid(side, side, symbols)
    }

    fn rectangle(&mut self, most: usize, symbols: &str) -> Grid {
        let rows = self.number(1, most);
        let columns = self.number(1, most);
        self.grid(rows, columns, symbols)
    }

    fn list(&mut self, mut grid: Grid, least: usize, most: usize, cell: u8) -> Grid {
        let mut last_row = 0;
        for _ in 0..self.number(least, most) {
            let (row, column) = (self.number(1, grid.len()), self.number(1, grid[0].len()));
            // It takes the rows in order, so it loses a cell that comes late.
            if self.1 && row < last_row {
                continue;
            }
            last_row = row;
            assert_ne!(std::mem::replace(&mut grid[row - 1][column - 1], cell), cell);
        }
        grid
    }

    fn boards(&mut self, problem: &str) -> Vec<Grid> {
        match problem {
            "boj-1799" | "jungol-1662" => vec![self.square(10, "10")],
            "jungol-1290" => (0..self.number(1, 100)).map(|_| self.square(8, ". *")).collect(),
            "boj-9525" => vec![self.square(100, ". X")],
            "boj-1760" => vec![self.rectangle(100, "012")],
            "poj-2226" => vec![self.rectangle(50, "* .")],
            "hdu-5093" => (0..self.number(1, 11)).map(|_| self.rectangle(50, "*o#")).collect(),
            "uva-639" => std::iter::from_fn(|| {
                let side = self.number(0, 4);
                (side > 0).then(|| self.grid(side, side, ". X"))
            })
            .collect(),
            "boj-2570" => {
                let side = self.number(1, 100);
                vec![self.list(vec![vec![b'.'; side]; side], 0, side * side, b'#')]
            }
            "boj-1574" => {
                let rows = self.number(1, 300);
                let columns = self.number(1, 300);
                vec![self.list(vec![vec![b'.'; columns]; rows], 0, 600, b'o')]
            }
            "poj-3041" => {
                let side = self.number(1, 500);
                vec![self.list(vec![vec![b'o'; side]; side], 1, 10_000, b'.')]
            }
            _ => panic!("there is no problem called {problem}"),
        }
    }
}

/// For each left line, the right lines that it meets.
fn lines(grid: &Grid, is_bishop: bool) -> Vec<Vec<usize>> {
    let mut current = [HashMap::new(), HashMap::new()];
    let mut counts = [0, 0];
    let mut lefts = Vec::new();
    for (row, cells) in grid.iter().enumerate() {
        for (column, &cell) in cells.iter().enumerate() {
            let tracks =
                if is_bishop { [row + column, 1000 + row - column] } else { [row, column] };
            if cell == b'#' {
                current[0].remove(&tracks[0]);
                current[1].remove(&tracks[1]);
            } else if cell == b'.' {
                let [left, right] = [0, 1].map(|half| {
                    *current[half].entry(tracks[half]).or_insert_with(|| {
                        counts[half] += 1;
                        counts[half] - 1
                    })
                });
                lefts.resize(counts[0], Vec::new());
                lefts[left].push(right);
            }
        }
    }
    lefts
}

struct Kuhn<'a> {
    lefts: &'a [Vec<usize>],
    mates: HashMap<usize, usize>,
    seen: HashSet<usize>,
    deepest: usize,
    /// Looking for a free neighbour first keeps the search short.
    looks_ahead: bool,
}

impl Kuhn<'_> {
    fn augment(&mut self, left: usize, depth: usize) -> bool {
        self.deepest = self.deepest.max(depth);
        let rights = &self.lefts[left];
        let free = rights.iter().find(|right| self.looks_ahead && !self.mates.contains_key(right));
        for &right in free.into_iter().chain(rights) {
            if self.seen.insert(right)
                && self.mates.get(&right).copied().is_none_or(|mate| self.augment(mate, depth + 1))
            {
                self.mates.insert(right, left);
                return true;
            }
        }
        false
    }
}

/// Right, but it does not mark dead ends. It may stop at the depth of the `shortest` path.
fn forgetful_hopcroft_karp(lefts: &[Vec<usize>], rights: usize, shortest: bool) -> usize {
    fn augment(
        left: usize,
        lefts: &[Vec<usize>],
        levels: &[usize],
        mates: &mut [Option<usize>],
    ) -> bool {
        for &right in &lefts[left] {
            let mate = mates[right];
            if mate.is_none_or(|it| {
                levels[it] == levels[left] + 1 && augment(it, lefts, levels, mates)
            }) {
                mates[right] = Some(left);
                return true;
            }
        }
        false
    }
    let mut mates = vec![None; rights];
    let mut free = Vec::from_iter(0..lefts.len());
    loop {
        let mut levels = vec![0; lefts.len()];
        let mut queue = VecDeque::from(free.clone());
        free.iter().for_each(|&left| levels[left] = 1);
        let mut end = None;
        while let Some(left) = queue.pop_front().filter(|_| !shortest || end.is_none()) {
            for &right in &lefts[left] {
                match mates[right] {
                    None => end = Some(right),
                    Some(mate) if levels[mate] == 0 => {
                        levels[mate] = levels[left] + 1;
                        queue.push_back(mate);
                    }
                    Some(_) => {}
                }
            }
        }
        if end.is_none() {
            return lefts.len() - free.len();
        }
        free.retain(|&left| !augment(left, lefts, &levels, &mut mates));
    }
}

fn main() {
    let [_, problem, fault] = &std::env::args().collect::<Vec<_>>()[..] else { panic!("usage") };
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut input = Input(text.split_ascii_whitespace(), fault == "sorted-cells");
    let boards = input.boards(problem);
    assert_eq!(input.0.next(), None);
    let is_bishop = ["boj-1799", "jungol-1662", "boj-2570", "jungol-1290"].contains(&&**problem);

    let mut best = 0;
    for (index, grid) in boards.iter().enumerate() {
        let lefts = lines(grid, is_bishop);
        let looks_ahead = fault != "shallow-stack";
        let mut kuhn = Kuhn {
            lefts: &lefts,
            mates: HashMap::new(),
            seen: HashSet::new(),
            deepest: 0,
            looks_ahead,
        };
        for left in 0..lefts.len() {
            // What a failed search has seen stays a dead end.
            if kuhn.augment(left, 1) {
                kuhn.seen.clear();
            }
        }
        let mut answer = kuhn.mates.len();
        let count = |cell| grid.concat().iter().filter(|&&other| other == cell).count();
        let rights = lefts.concat().into_iter().max().map_or(0, |last| last + 1);
        match &**fault {
            "none" | "sorted-cells" => {}
            "2499-walls" => assert!(count(b'#') < 2500),
            "dead-ends" | "dead-ends-shortest" => {
                answer = forgetful_hopcroft_karp(&lefts, rights, fault != "dead-ends");
            }
            "keeps-best" => answer = answer.max(best),
            "64-lines" => assert!(lefts.len() + rights <= 64),
            "shallow-stack" => assert!(kuhn.deepest < 1000),
            "99-boards" => assert!(index < 99),
            "599-holes" => assert!(count(b'o') < 600),
            "9999-cells" => assert!(count(b'.') < 10_000),
            "not-thin" => assert!(grid.len() > 1 || grid[0].len() < 50),
            _ => panic!("there is no fault called {fault}"),
        }
        best = answer;
        println!("{answer}");
    }
}
