//! Makes a board that breaks a program small.

use crate::board::{Board, Cell, Size, Square};
use crate::formats::problem::{Rules, Shape};

/// Up to this side, every row is cut together with every column. Beyond it, a row is cut only with
/// the columns that it meets on the board's two long diagonals.
const ALL_PAIRS: usize = 12;

/// Shrinks a board on which `fails` holds, keeping to what `rules` can express and to the
/// judge's limits.
///
/// It cuts out rows and columns and closes cells, until no cut and no single closed cell leaves
/// a board that fails. If `fails` returns `None`, it stops with the smallest board so far.
pub fn shrink(board: Board, rules: &Rules, fails: impl FnMut(&Board) -> Option<bool>) -> Board {
    let mut shrinker = Shrinker { board, rules, fails };
    while shrinker.round() == Some(true) {}
    shrinker.board
}

/// Its steps return whether the board shrank, or `None` if `fails` has told them to stop.
struct Shrinker<'a, F> {
    board: Board,
    rules: &'a Rules,
    fails: F,
}

/// The rows and the columns that one step removes.
#[derive(Clone, Copy)]
struct Cut {
    rows: Stretch,
    columns: Stretch,
}

/// Some neighbouring rows, or some neighbouring columns.
#[derive(Clone, Copy)]
struct Stretch {
    first: usize,
    length: usize,
}

impl Stretch {
    const NOTHING: Self = Self { first: 0, length: 0 };

    fn only(first: usize) -> Self {
        Self { first, length: 1 }
    }

    /// This `length` at the end of a side, and at its start.
    fn at_both_ends(side: usize, length: usize) -> [Self; 2] {
        [Self { first: side.saturating_sub(length), length }, Self { first: 0, length }]
    }

    /// Where a row or a column was before this stretch was removed.
    fn old_index(self, index: usize) -> usize {
        if index < self.first { index } else { index + self.length }
    }
}

impl<F: FnMut(&Board) -> Option<bool>> Shrinker<'_, F> {
    fn round(&mut self) -> Option<bool> {
        while self.cut_once()? {}
        self.close_cells()
    }

    /// Makes the first cut after which the board still fails.
    fn cut_once(&mut self) -> Option<bool> {
        for Cut { rows, columns } in self.cuts() {
            let size = Size {
                rows: self.board.rows() - rows.length,
                columns: self.board.columns() - columns.length,
            };
            let cell = |old: &Board, Square { row, column }| {
                old.cell(Square { row: rows.old_index(row), column: columns.old_index(column) })
            };
            if self.attempt(size, cell)? {
                return Some(true);
            }
        }
        Some(false)
    }

    /// The cuts to try, with the largest first.
    fn cuts(&self) -> Vec<Cut> {
        let size = self.board.size();
        let mut cuts = cuts_at_edges(size);
        cuts.extend(cuts_of_one(size));
        cuts.retain(|cut| cut.rows.length < size.rows && cut.columns.length < size.columns);
        if self.rules.shape() == Shape::Square {
            cuts.retain(|cut| cut.rows.length == cut.columns.length);
        }
        cuts
    }

    /// Closes ever shorter runs of open cells, down to one at a time.
    fn close_cells(&mut self) -> Option<bool> {
        let mut has_shrunk = false;
        for length in halvings(self.board.open_squares().count()) {
            let open: Vec<_> = self.board.open_squares().collect();
            for run in open.chunks(length) {
                has_shrunk |= self.close(run, Cell::Hole)? || self.close(run, Cell::Wall)?;
            }
        }
        Some(has_shrunk)
    }

    /// Tries to turn some `squares`, which are sorted, into one kind of closed cell.
    fn close(&mut self, squares: &[Square], closed: Cell) -> Option<bool> {
        if !self.rules.generates(closed) {
            return Some(false);
        }
        let cell = |old: &Board, square| {
            if squares.binary_search(&square).is_ok() { Some(closed) } else { old.cell(square) }
        };
        self.attempt(self.board.size(), cell)
    }

    /// Tries a board that `cell` makes from the present one, and keeps it if it fails.
    fn attempt(
        &mut self,
        size: Size,
        cell: impl Fn(&Board, Square) -> Option<Cell>,
    ) -> Option<bool> {
        let new_cell = |square| cell(&self.board, square).unwrap_or(Cell::Hole);
        let Ok(board) = Board::from_fn(size.rows, size.columns, new_cell) else {
            return Some(false);
        };
        let fails = self.rules.is_within_limits(&board) && (self.fails)(&board)?;
        if fails {
            self.board = board;
        }
        Some(fails)
    }
}

/// Cutting at the edges keeps every attack as it was.
fn cuts_at_edges(size: Size) -> Vec<Cut> {
    let mut cuts = Vec::new();
    for length in halvings(size.longest_side() / 2) {
        let row_ends = Stretch::at_both_ends(size.rows, length);
        let column_ends = Stretch::at_both_ends(size.columns, length);
        for rows in row_ends {
            cuts.extend(column_ends.map(|columns| Cut { rows, columns }));
        }
        cuts.extend(row_ends.map(|rows| Cut { rows, columns: Stretch::NOTHING }));
        cuts.extend(column_ends.map(|columns| Cut { rows: Stretch::NOTHING, columns }));
    }
    cuts
}

/// One row, one column, or one of each.
fn cuts_of_one(size: Size) -> Vec<Cut> {
    let mut cuts = Vec::new();
    for row in 0..size.rows {
        let rows = Stretch::only(row);
        for column in 0..size.columns {
            let is_on_long_diagonal = row == column || row + column + 1 == size.rows;
            if size.rows <= ALL_PAIRS || is_on_long_diagonal {
                cuts.push(Cut { rows, columns: Stretch::only(column) });
            }
        }
        cuts.push(Cut { rows, columns: Stretch::NOTHING });
    }
    for column in 0..size.columns {
        cuts.push(Cut { rows: Stretch::NOTHING, columns: Stretch::only(column) });
    }
    cuts
}

/// `start`, half of it, and so on down to 1.
pub fn halvings(start: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(start), |length| Some(length / 2)).take_while(|&length| length > 0)
}
