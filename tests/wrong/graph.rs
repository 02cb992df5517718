//! The graph of lines, and pieces on it. Every wrong method is written for this alone.

use std::collections::BTreeMap;

use crate::{Board, Cell, Piece, Square};

/// The reading orders: from each corner by rows and by columns, then along the two halves' lines.
pub const ORDERS: usize = 10;

/// The open cells of one colour. Lines and cells are known by their numbers.
pub struct Graph {
    /// The left and the right line of each cell.
    pub cells: Vec<[usize; 2]>,
    /// The cells of each line. The left lines come first.
    pub lines: Vec<Vec<usize>>,
    pub lefts: usize,
    pub orders: [Vec<usize>; ORDERS],
}

/// The squares that a piece can reach, for each colour.
pub fn colours(rows: usize, columns: usize, piece: Piece) -> Vec<Vec<Square>> {
    let count = if piece == Piece::Bishop { 2 } else { 1 };
    let mut colours = vec![Vec::new(); count];
    for row in 0..rows {
        for column in 0..columns {
            colours[(row + column) % count].push(Square { row, column });
        }
    }
    colours
}

impl Graph {
    pub fn new(board: &Board, piece: Piece, colour: &[Square]) -> Self {
        let mut open = colour.to_vec();
        open.retain(|&square| board.cell(square) == Some(Cell::Open));
        let mut lines = BTreeMap::<_, Vec<usize>>::new();
        for (cell, &square) in open.iter().enumerate() {
            for (half, line) in board.lines_through(square, piece).unwrap().into_iter().enumerate()
            {
                // As programs number them: by `r+c` and `r-c`, or by `r` and `c`.
                let (row, column) = (line.from.row as isize, line.from.column as isize);
                let tracks = if piece == Piece::Bishop {
                    [row + column, row - column]
                } else {
                    [row, column]
                };
                lines.entry((half, tracks[half], line)).or_default().push(cell);
            }
        }
        let mut cells = vec![[0; 2]; open.len()];
        for (number, (&(half, ..), on_line)) in lines.iter().enumerate() {
            for &cell in on_line {
                cells[cell][half] = number;
            }
        }
        let place = |order: usize, cell: usize| {
            let Square { row, column } = open[cell];
            let flipped =
                |is_flipped: bool, at: usize| if is_flipped { usize::MAX - at } else { at };
            let (row, column) = (flipped(order % 2 == 1, row), flipped(order % 4 > 1, column));
            let [left, right] = cells[cell];
            [[row, column], [column, row], if order == 8 { [left, right] } else { [right, left] }]
                [order / 4]
        };
        let orders = std::array::from_fn(|order| {
            let mut sorted = Vec::from_iter(0..open.len());
            sorted.sort_by_key(|&cell| place(order, cell));
            sorted
        });
        let lefts = lines.keys().filter(|(half, ..)| *half == 0).count();
        Self { cells, lines: lines.into_values().collect(), lefts, orders }
    }

    /// The line that crosses `line` on one of its cells.
    pub fn across(&self, line: usize, cell: usize) -> usize {
        self.cells[cell][usize::from(line < self.lefts)]
    }
}

/// Some pieces that do not attack each other.
#[derive(Clone)]
pub struct Position<'a> {
    pub graph: &'a Graph,
    pub count: usize,
    /// For each line, the cell of its piece.
    pub pieces: Vec<Option<usize>>,
    /// For each line, its cells that no piece attacks.
    pub choices: Vec<usize>,
}

impl<'a> Position<'a> {
    pub fn empty(graph: &'a Graph) -> Self {
        let choices = graph.lines.iter().map(Vec::len).collect();
        Self { graph, count: 0, pieces: vec![None; graph.lines.len()], choices }
    }

    pub fn is_safe(&self, cell: usize) -> bool {
        let [left, right] = self.graph.cells[cell];
        self.pieces[left].is_none() & self.pieces[right].is_none()
    }

    pub fn safe_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.graph.cells.len()).filter(|&cell| self.is_safe(cell))
    }

    pub fn place(&mut self, cell: usize) {
        for line in self.graph.cells[cell] {
            for &attacked in &self.graph.lines[line] {
                let other = self.graph.across(line, attacked);
                self.choices[other] -= usize::from(self.pieces[other].is_none());
            }
            self.pieces[line] = Some(cell);
            self.choices[line] = 0;
        }
        self.count += 1;
    }

    pub fn with(&self, cell: usize) -> Self {
        let mut next = self.clone();
        next.place(cell);
        next
    }

    /// Serves each line that has only one choice. That never loses a piece.
    pub fn make_forced_moves(&mut self) {
        while let Some(line) = self.choices.iter().position(|&choices| choices == 1) {
            let cell = self.graph.lines[line].iter().find(|&&cell| self.is_safe(cell));
            self.place(*cell.unwrap());
        }
    }

    /// The lines that still have a choice, in the half that has fewer. No more pieces can be added.
    pub fn bound(&self) -> usize {
        let (lefts, rights) = self.choices.split_at(self.graph.lefts);
        let alive = |half: &[usize]| half.iter().filter(|&&choices| choices > 0).count();
        alive(lefts).min(alive(rights))
    }
}
