//! Makes a board that breaks a program small.

use crate::board::{Board, Cell, Size, Square};
use crate::problem::{Rules, Shape};

/// Up to this side every row is tried with every column; beyond it, only the diagonals' pairs.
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

struct Shrinker<'a, F> {
    board: Board,
    rules: &'a Rules,
    fails: F,
}

/// Some neighbouring rows or columns to remove: the first, and how many.
type Cut = (usize, usize);

impl<F: FnMut(&Board) -> Option<bool>> Shrinker<'_, F> {
    /// Each of these returns whether the board shrank, or `None` to stop.
    fn round(&mut self) -> Option<bool> {
        while self.cut()? {}
        self.close()
    }

    fn cut(&mut self) -> Option<bool> {
        for [rows, columns] in self.cuts() {
            let skip = |at: usize, (first, length): Cut| if at < first { at } else { at + length };
            let size = Size {
                rows: self.board.rows() - rows.1,
                columns: self.board.columns() - columns.1,
            };
            let kept = |board: &Board, Square { row, column }| {
                board.cell(Square { row: skip(row, rows), column: skip(column, columns) })
            };
            if self.attempt(size, kept)? {
                return Some(true);
            }
        }
        Some(false)
    }

    /// The cuts of rows and of columns to try, boldest first.
    fn cuts(&self) -> Vec<[Cut; 2]> {
        let (rows, columns) = (self.board.rows(), self.board.columns());
        let mut cuts = Vec::new();
        // Cutting at the edges keeps every attack as it was.
        for length in halvings(rows.max(columns) / 2) {
            let ends = |side: usize| [(side.saturating_sub(length), length), (0, length)];
            for row_cut in ends(rows) {
                cuts.extend(ends(columns).map(|column_cut| [row_cut, column_cut]));
            }
            cuts.extend(ends(rows).map(|cut| [cut, (0, 0)]));
            cuts.extend(ends(columns).map(|cut| [(0, 0), cut]));
        }
        for row in 0..rows {
            let is_tried =
                |&column: &usize| rows <= ALL_PAIRS || row == column || row + column + 1 == rows;
            cuts.extend((0..columns).filter(is_tried).map(|column| [(row, 1), (column, 1)]));
            cuts.push([(row, 1), (0, 0)]);
        }
        cuts.extend((0..columns).map(|column| [(0, 0), (column, 1)]));
        let keeps_shape = |a: Cut, b: Cut| self.rules.shape() == Shape::Rectangle || a.1 == b.1;
        cuts.retain(|&[a, b]| a.1 < rows && b.1 < columns && keeps_shape(a, b));
        cuts
    }

    /// Closes ever shorter runs of open cells, down to one at a time.
    fn close(&mut self) -> Option<bool> {
        let size = self.board.size();
        let mut shrank = false;
        for length in halvings(self.board.open_squares().count()) {
            let open: Vec<_> = self.board.open_squares().collect();
            for run in open.chunks(length) {
                for closed in [Cell::Hole, Cell::Wall] {
                    let cell = |board: &Board, square| {
                        run.binary_search(&square).map_or(board.cell(square), |_| Some(closed))
                    };
                    if self.rules.generates(closed) && self.attempt(size, cell)? {
                        shrank = true;
                        break;
                    }
                }
            }
        }
        Some(shrank)
    }

    /// Tries a board made from the present one, and keeps it if it fails.
    fn attempt(
        &mut self,
        Size { rows, columns }: Size,
        cell: impl Fn(&Board, Square) -> Option<Cell>,
    ) -> Option<bool> {
        let Ok(board) =
            Board::from_fn(rows, columns, |square| cell(&self.board, square).unwrap_or(Cell::Hole))
        else {
            return Some(false);
        };
        let fails = self.rules.admits(&board) && (self.fails)(&board)?;
        if fails {
            self.board = board;
        }
        Some(fails)
    }
}

/// `start`, half of it, and so on down to 1.
pub fn halvings(start: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(start), |length| Some(length / 2)).take_while(|&length| length > 0)
}
