//! `solve` against brute force, petgraph and known answers.

use bishops::{Board, Cell, Direction, Line, Piece, SizeError, Square, solve};

use crate::common::oracle::{brute_force, is_legal, petgraph_matching};
use crate::common::{CLOSED, PIECES, Random, square, squares};

#[test]
fn small_boards_agree_with_brute_force() {
    let mut random = Random::new(1);
    for round in 0..6000 {
        let board = random.board(1 + round % 4, 1 + round / 4 % 4, CLOSED[round % 3]);
        for piece in PIECES {
            assert_eq!(solve(&board, piece).count(), brute_force(&board, piece).0, "{board}");
        }
    }
}

#[test]
fn random_boards_agree_with_petgraph() {
    let mut random = Random::new(2);
    let sides = [1, 2, 5, 11, 31, 32, 33, 63, 64, 65, 127, 128, 129];
    let squares = sides.iter().flat_map(|&side| [[side; 2]; 6]);
    let rectangles: Vec<_> = (0..90).map(|_| [random.pick(&sides), random.pick(&sides)]).collect();
    // These cross the bands that the board is turned in, the blocks of rows and a summary's word.
    let long = [[3, 513], [520, 7], [1030, 9], [4, 8300], [8300, 4]]
        .into_iter()
        .flat_map(|size| [size; 3]);
    for (round, [rows, columns]) in squares.chain(rectangles).chain(long).enumerate() {
        let board = random.board(rows, columns, CLOSED[round % 3]);
        let pieces = if rows.max(columns) > 2000 { &PIECES[..1] } else { &PIECES };
        for &piece in pieces {
            assert_eq!(
                solve(&board, piece).count(),
                petgraph_matching(&board, piece),
                "round {round}, {piece}"
            );
        }
    }
}

#[test]
fn full_boards_hold_2n_minus_2_bishops_and_n_rooks() {
    for side in (1..=70).chain([255, 256, 257, 1025]) {
        let board = Board::from_fn(side, side, |_| Cell::Open).unwrap();
        assert_eq!(solve(&board, Piece::Bishop).count(), if side == 1 { 1 } else { 2 * side - 2 });
        assert_eq!(solve(&board, Piece::Rook).count(), side);
    }
}

#[test]
fn sizes_beyond_the_limits_are_refused() {
    let error = |rows, columns| Board::from_fn(rows, columns, |_: Square| Cell::Wall).unwrap_err();
    assert_eq!(
        [error(0, 3), error(3, 50_001), error(usize::MAX, usize::MAX)],
        [SizeError::Side; 3]
    );
    assert_eq!(error(10_001, 10_000), SizeError::Walls);
}

#[test]
fn the_lines_through_a_square_hold_just_what_a_piece_there_attacks() {
    let mut random = Random::new(3);
    for round in 0..300 {
        let board = random.board(1 + round % 6, 1 + round % 7, CLOSED[2]);
        let piece = PIECES[round / 6 % 2];
        let open = squares(&board, Cell::Open);
        for &from in &open {
            let seen: Vec<_> = board
                .lines_through(from, piece)
                .unwrap()
                .into_iter()
                .flat_map(Line::squares)
                .collect();
            assert!(seen.iter().all(|&at| matches!(board.cell(at), Some(Cell::Open | Cell::Hole))));
            for &to in open.iter().filter(|&&to| to != from) {
                assert_eq!(seen.contains(&to), !is_legal(&board, piece, &[from, to]), "{board}");
            }
        }
        let outside = [square(0, 7), square(usize::MAX, 0)];
        for at in squares(&board, Cell::Wall).into_iter().chain(outside) {
            assert_eq!(board.lines_through(at, piece), None);
        }
    }
    let crooked = Line { from: square(0, 0), to: square(1, 2), direction: Direction::Row };
    assert_eq!(crooked.squares().count(), 0);
}
