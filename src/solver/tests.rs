//! Both engines on the same boards, against the certificate and the backtracker.
//! `tests/suite/answers.rs` holds `solve` against brute force and petgraph.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

use super::{solve, solve_fast, solve_plain};
use crate::board::samples::{self, PIECES};
use crate::board::{Board, Cell, Piece, Square};
use crate::proof::certificate;

/// The answer, which both engines must give with a valid certificate.
fn answer(board: &Board, piece: Piece) -> usize {
    let [plain, fast] = [solve_plain(board, piece), solve_fast(board, piece)].map(|solution| {
        let count = solution.count();
        let placement = solution.placement();
        let cover = solution.cover();
        let checked = certificate::check(board, piece, count, &placement, &cover);
        assert_eq!(checked, Ok(()), "{piece} on {board:?}");
        count
    });
    assert_eq!(plain, fast, "{piece} on {board:?}");
    plain
}

/// The answer, and the report of both checks, which must pass.
fn proven(board: &Board, piece: Piece) -> (usize, String) {
    let checks = solve(board, piece).verify();
    assert!(checks.passed(), "{checks}\n{piece} on {board:?}");
    (answer(board, piece), checks.to_string())
}

#[test]
fn the_backtracker_finishes_and_agrees_up_to_16x16() {
    for round in 0..90 {
        let board = samples::random(16 - round % 10, 16 - round % 7, round);
        for piece in PIECES {
            assert!(proven(&board, piece).1.contains("backtracker: agrees"));
        }
    }
}

#[test]
fn large_boards_have_valid_certificates() {
    for (round, [rows, columns]) in
        [[700, 700], [1100, 300], [300, 1100], [130, 9000]].into_iter().enumerate()
    {
        let board = samples::random(rows, columns, round);
        assert!(proven(&board, PIECES[round / 3]).1.starts_with("certificate: valid"));
    }
}

/// Sparse boards, and those with only a part open, may need more than the cells near the border.
#[test]
fn a_board_that_needs_more_than_its_border_gets_its_answer() {
    let mut random = Pcg64::new(1, 0);
    for round in 0..300 {
        let side = 40 + round % 90;
        let open_percent = [3, 10, 30][round % 3];
        let closed_corner = round % 7 * side / 6;
        let cell = |Square { row, column }| {
            let is_open =
                row + column / 2 >= closed_corner && random.next_u64() % 100 < open_percent;
            if is_open { Cell::Open } else { Cell::Hole }
        };
        answer(&Board::from_fn(side, side + round % 31, cell).unwrap(), Piece::Bishop);
    }
}

fn every_board(largest: usize, kinds: &[Cell]) -> impl Iterator<Item = Board> {
    let sizes =
        (1..=largest).flat_map(move |rows| (1..=largest).map(move |columns| (rows, columns)));
    sizes.flat_map(move |(rows, columns)| {
        (0..kinds.len().pow((rows * columns) as u32)).map(move |mut digits| {
            let cell = |_| {
                let kind = kinds[digits % kinds.len()];
                digits /= kinds.len();
                kind
            };
            Board::from_fn(rows, columns, cell).unwrap()
        })
    })
}

#[test]
fn every_board_up_to_4x4_agrees_with_the_backtracker() {
    for board in every_board(4, &[Cell::Open, Cell::Hole]) {
        assert!(proven(&board, Piece::Bishop).1.contains("backtracker: agrees"));
    }
}

#[test]
fn every_board_up_to_3x3_with_walls_agrees_with_the_backtracker() {
    for board in every_board(3, &[Cell::Open, Cell::Hole, Cell::Wall]) {
        for piece in PIECES {
            assert!(proven(&board, piece).1.contains("backtracker: agrees"));
        }
    }
}

#[test]
fn the_engines_agree_at_widths_around_each_multiple_of_32() {
    let sides = (32..=288).step_by(32).flat_map(|side| [side - 1, side, side + 1]);
    for (round, side) in (0..).step_by(3).zip(sides) {
        for seed in round..round + 3 {
            for [rows, columns] in [[side, 7], [7, side], [side, 320 - side]] {
                for piece in PIECES {
                    answer(&samples::random(rows, columns, seed), piece);
                }
            }
        }
    }
}

#[test]
fn the_longest_sides_work() {
    for [rows, columns] in [[1, 50_000], [50_000, 1]] {
        let board = Board::from_fn(rows, columns, |_| Cell::Open).unwrap();
        assert_eq!(PIECES.map(|piece| proven(&board, piece).0), [50_000, 1]);
    }
}

#[test]
fn a_single_hole_among_walls_is_seen_through_wherever_it_is() {
    for at in 1..199 {
        for [rows, columns] in [[1, 201], [201, 1]] {
            let cell = |Square { row, column }| match row + column {
                200 => Cell::Wall,
                place if place == at => Cell::Hole,
                _ => Cell::Open,
            };
            assert_eq!(answer(&Board::from_fn(rows, columns, cell).unwrap(), Piece::Rook), 1);
        }
    }
}
