//! Seeded boards, and the rules to try them under.

use bishops::{Board, Cell, Piece, Rules, Square};
use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

pub const PIECES: [Piece; 2] = [Piece::Bishop, Piece::Rook];

/// What the closed cells of a random board may be.
pub const CLOSED: [&[Cell]; 3] =
    [&[Cell::Hole], &[Cell::Wall], &[Cell::Hole, Cell::Hole, Cell::Wall]];

pub struct Random(Pcg64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::new(seed.into(), 0))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u64() as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// A board among holes, square half of the time.
    pub fn board_with_sides(&mut self, sides: &[usize]) -> Board {
        let rows = self.pick(sides);
        let columns = if self.below(2) == 0 { rows } else { self.pick(sides) };
        self.board(rows, columns, &[Cell::Hole])
    }

    /// A board of a random density, whose closed cells are of the given kinds.
    pub fn board(&mut self, rows: usize, columns: usize, closed: &[Cell]) -> Board {
        let percent = self.pick(&[2, 10, 30, 50, 70, 90, 98]);
        let cell = |_| if self.below(100) < percent { Cell::Open } else { self.pick(closed) };
        Board::from_fn(rows, columns, cell).unwrap()
    }
}

pub fn square(row: usize, column: usize) -> Square {
    Square { row, column }
}

pub fn squares(board: &Board, cell: Cell) -> Vec<Square> {
    let all = (0..board.rows())
        .flat_map(|row| (0..board.columns()).map(move |column| square(row, column)));
    all.filter(|&square| board.cell(square) == Some(cell)).collect()
}

/// A board from rows such as `"10# 011"`, made without the reader.
pub fn drawn(rows: &str) -> Board {
    let rows: Vec<_> = rows.split(' ').map(str::as_bytes).collect();
    let cell = |Square { row, column }| match rows[row][column] {
        b'1' => Cell::Open,
        b'0' => Cell::Hole,
        _ => Cell::Wall,
    };
    Board::from_fn(rows.len(), rows[0].len(), cell).unwrap()
}

pub fn problem(name: &str) -> Rules {
    Rules::problem(name).unwrap()
}

/// Every problem with each piece, and the default one with all three kinds of cell.
pub fn every_rule() -> Vec<Rules> {
    let mixed = Rules::default().with_symbols(&[(Cell::Wall, "#")]).unwrap();
    let rules = Rules::problems().map(|(name, _)| problem(name)).chain([mixed]);
    rules.flat_map(|rules| PIECES.map(|piece| rules.clone().with_piece(piece))).collect()
}
