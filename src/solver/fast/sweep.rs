//! Finds a few open cells on each diagonal of a board without walls, straight from its rows.
//!
//! A row of the board meets the diagonals in their order. So with one bit for each diagonal that is
//! still *wanted*, a shift and an `&` try 64 cells at once. For row 1 of a board with 4 columns:
//!
//! ```text
//! wanted anti-diagonals    1 0 1 1 0 0 1
//! the same from 1 on         0 1 1 0
//! open cells of the row      1 0 1 1
//! found                      0 0 1 0
//! ```

use crate::board::{Board, ByHalf, Colour, Half, Piece, Size, Square, bits};
use crate::kernel::vectorised;

/// A diagonal is wanted until this many of its cells are found. With fewer, a second round is
/// needed too often.
const CELLS_PER_DIAGONAL: u32 = 4;

/// One bit for each diagonal of each half, by the numbers of `Direction::track`.
pub type Diagonals = ByHalf<Vec<u64>>;

/// Some cells, as edges between the tracks of `turn.rs`.
pub struct Edges {
    /// The light cells, and the dark ones.
    by_colour: [Vec<ByHalf<u16>>; 2],
}

impl Edges {
    pub fn of(&self, colour: Colour) -> &[ByHalf<u16>] {
        &self.by_colour[colour.first_track()]
    }

    pub fn count(&self) -> usize {
        self.by_colour.iter().map(Vec::len).sum()
    }
}

/// How many of its two diagonals must be wanted, for a cell to be found.
#[derive(Clone, Copy)]
pub enum Wanted {
    Either,
    Both,
}

pub fn all_diagonals(size: Size) -> Diagonals {
    // The spare words keep a shifted row from reaching past the end.
    ByHalf::from_fn(|_| vec![u64::MAX; (size.rows + size.columns) / 64 + 3])
}

pub fn diagonal(half: Half, square: Square, size: Size) -> usize {
    Piece::Bishop.direction(half).track(square, size)
}

/// Goes through some `rows`, and finds the first cells of the `wanted` diagonals.
pub fn sweep(
    board: &Board,
    rows: impl Iterator<Item = usize>,
    wanted: &Diagonals,
    rule: Wanted,
) -> Edges {
    let size = board.size();
    let counts = ByHalf::from_fn(|_| vec![0; size.rows + size.columns]);
    // Room that is never used costs nothing.
    let room = || Vec::with_capacity(CELLS_PER_DIAGONAL as usize * (size.rows + size.columns));
    let found = Edges { by_colour: [room(), room()] };
    let mut sweep = Sweep { size, wanted: wanted.clone(), counts, found };
    let mut cells = vec![0; size.columns.div_ceil(64)];
    vectorised(
        #[inline(always)]
        || {
            for row in rows {
                sweep.mask(row, board.open().row(row), rule, &mut cells);
                sweep.take_all(row, &cells);
            }
        },
    );
    sweep.found
}

struct Sweep {
    size: Size,
    wanted: Diagonals,
    /// How many cells have been found on each diagonal.
    counts: ByHalf<Vec<u32>>,
    found: Edges,
}

impl Sweep {
    /// Fills `cells` with those of the `open` cells of a row that are wanted.
    #[inline(always)]
    fn mask(&self, row: usize, open: &[u64], rule: Wanted, cells: &mut [u64]) {
        let first = Square { row, column: 0 };
        let lefts = bits::words_from(&self.wanted.left, diagonal(Half::Left, first, self.size));
        let rights = bits::words_from(&self.wanted.right, diagonal(Half::Right, first, self.size));
        for ((cells, open), (left, right)) in cells.iter_mut().zip(open).zip(lefts.zip(rights)) {
            *cells = match rule {
                Wanted::Either => open & (left | right),
                Wanted::Both => open & left & right,
            };
        }
    }

    #[inline(always)]
    fn take_all(&mut self, row: usize, cells: &[u64]) {
        for (group, words) in cells.chunks(64).enumerate() {
            // Nearly all the words are empty, and a test for each would be slow.
            for index in bits::ones(bits::filled(words)) {
                for bit in bits::ones(words[index]) {
                    self.take(Square { row, column: 64 * (64 * group + index) + bit });
                }
            }
        }
    }

    #[inline(always)]
    fn take(&mut self, square: Square) {
        let diagonals = ByHalf::from_fn(|half| diagonal(half, square, self.size));
        for half in Half::BOTH {
            let count = &mut self.counts[half][diagonals[half]];
            *count += 1;
            bits::clear_if(&mut self.wanted[half], diagonals[half], *count == CELLS_PER_DIAGONAL);
        }
        // Each colour has every other diagonal, and `turn.rs` counts the right ones from the top right.
        let last_diagonal = self.size.rows + self.size.columns - 2;
        let left = (diagonals.left / 2) as u16;
        let right = ((last_diagonal - diagonals.right) / 2) as u16;
        self.found.by_colour[diagonals.left % 2].push(ByHalf { left, right });
    }
}
