//! Solves bishops among random holes with only the cells near the border. It never turns the board.
//!
//! On a full square, every maximum placement has all its bishops on the border. Among random holes
//! they stay near it. So a few cells at each end of every diagonal nearly always hold the answer:
//!
//! 1. Find those cells, and a maximum matching of them alone.
//! 2. Look for open cells of the whole board that its vertex cover misses.
//! 3. If there is none, the cover proves that no more bishops fit. Otherwise add some, and go on.
//!
//! This is known as column generation. A planted board would take hundreds of rounds, so we give up
//! early. Each round takes O(E√V) time, and so the few that we make do not change the bound.

use super::colour::SolvedColour;
use super::sweep::{self, Diagonals, Edges, Wanted};
use super::turn::Tracks;
use crate::board::{Board, Cell, Colour, Piece, Square, bits};
use crate::threads::join_if;

const MOST_ROUNDS: usize = 3;

/// If the cover misses more cells than this share of the board's side, more rounds will not mend it.
const SIDE_PER_MISSED_CELL: usize = 10;

/// How many diagonals of each colour `looks_random` tries, and how many cells of each.
const DIAGONALS_TRIED: usize = 16;
const CELLS_TRIED: usize = 128;

/// The two colours, or `None` if the board does not suit this method.
pub fn solve(board: &Board, has_two_threads: bool) -> Option<[SolvedColour; 2]> {
    if !looks_random(board, Colour::Light) || !looks_random(board, Colour::Dark) {
        return None;
    }
    let size = board.size();
    let all = &sweep::all_diagonals(size);
    let mut sample = Vec::from(join_if(
        has_two_threads,
        || sweep::sweep(board, 0..size.rows, all, Wanted::Either),
        || sweep::sweep(board, (0..size.rows).rev(), all, Wanted::Either),
    ));
    for _ in 0..MOST_ROUNDS {
        let solve = |colour| {
            let edges: Vec<_> = sample.iter().map(|edges| edges.of(colour)).collect();
            SolvedColour::of_sample(Tracks::new(size, Piece::Bishop, colour), &edges)
        };
        let colours = join_if(has_two_threads, || solve(Colour::Light), || solve(Colour::Dark));
        let missed = missed_cells(board, &colours, has_two_threads);
        let count: usize = missed.iter().map(Edges::count).sum();
        if count == 0 {
            return Some(colours);
        }
        if count > size.longest_side() / SIDE_PER_MISSED_CELL {
            return None;
        }
        sample.extend(missed);
    }
    None
}

/// Some open cells that lie on no diagonal of the cover. There is one at least, if any exists.
fn missed_cells(board: &Board, colours: &[SolvedColour], has_two_threads: bool) -> [Edges; 2] {
    let uncovered = &uncovered_diagonals(board, colours);
    let middle = board.rows() / 2;
    join_if(
        has_two_threads,
        || sweep::sweep(board, 0..middle, uncovered, Wanted::Both),
        || sweep::sweep(board, (middle..board.rows()).rev(), uncovered, Wanted::Both),
    )
}

fn uncovered_diagonals(board: &Board, colours: &[SolvedColour]) -> Diagonals {
    let mut diagonals = sweep::all_diagonals(board.size());
    for colour in colours {
        for (square, half) in colour.pieces().zip(colour.cover()) {
            let diagonal = sweep::diagonal(half, square, board.size());
            bits::assign(&mut diagonals[half], diagonal, false);
        }
    }
    diagonals
}

/// Whether the middles of some long diagonals of one colour are about equally open.
fn looks_random(board: &Board, colour: Colour) -> bool {
    let size = board.size();
    let diagonals = size.rows + size.columns - 1;
    let mut fewest = usize::MAX;
    let mut most = 0;
    for turn in 0..DIAGONALS_TRIED {
        // These are spread over the middle half of all the diagonals.
        let near = diagonals / 4 + turn * diagonals / (2 * DIAGONALS_TRIED);
        let diagonal = near / 2 * 2 + colour.first_track();
        let open = open_in_middle(board, diagonal);
        fewest = fewest.min(open);
        most = most.max(open);
    }
    // By chance, a count of n differs from the next by about √n.
    most - fewest <= 4 * most.isqrt() + 2
}

/// How many of the cells around the middle of an anti-diagonal are open.
fn open_in_middle(board: &Board, diagonal: usize) -> usize {
    let first_row = diagonal.saturating_sub(board.columns() - 1);
    let last_row = diagonal.min(board.rows() - 1);
    let top = first_row.midpoint(last_row).saturating_sub(CELLS_TRIED / 2);
    let cell = |row| board.cell(Square { row, column: diagonal.checked_sub(row)? });
    (top..top + CELLS_TRIED).filter(|&row| cell(row) == Some(Cell::Open)).count()
}
