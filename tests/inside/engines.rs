//! Both engines against the backtracker, brute force, petgraph and known answers.

use super::boards::{CLOSED, PIECES, Random};
use super::oracle::{brute_force, petgraph_matching};
use crate::board::Half;
use crate::plain::graph::line_graph;
use crate::plain::hopcroft_karp::{Matching, levels, phase};
use crate::proof::certificate;
use crate::solve::{solve_fast, solve_plain};
use crate::{Board, Cell, Piece, SizeError, Square, solve};

/// The answer, which both engines must give with a valid certificate.
fn answer(board: &Board, piece: Piece) -> usize {
    let [plain, fast] = [solve_plain(board, piece), solve_fast(board, piece)].map(|solution| {
        let (count, placement, cover) = (solution.count(), solution.placement(), solution.cover());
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
fn every_board_up_to_3x3_with_walls_agrees_with_brute_force() {
    for board in every_board(3, &[Cell::Open, Cell::Hole, Cell::Wall]) {
        for piece in PIECES {
            assert_eq!(
                proven(&board, piece).0,
                brute_force(&board, piece).0,
                "{piece} on {board:?}"
            );
        }
    }
}

#[test]
fn the_backtracker_finishes_and_agrees_up_to_16x16() {
    let mut random = Random::new(1);
    for round in 0..90 {
        let board = random.board(16 - round % 10, 16 - round % 7, CLOSED[round % 3]);
        for piece in PIECES {
            assert!(proven(&board, piece).1.contains("backtracker: agrees"));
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
                answer(&board, piece),
                petgraph_matching(&board, piece),
                "round {round}, {piece}"
            );
        }
    }
}

#[test]
fn large_boards_have_valid_certificates() {
    let mut random = Random::new(3);
    for (round, [rows, columns]) in
        [[700, 700], [1100, 300], [300, 1100], [130, 9000]].into_iter().enumerate()
    {
        let board = random.board(rows, columns, CLOSED[round % 3]);
        assert!(proven(&board, PIECES[round / 3]).1.starts_with("certificate: valid"));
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
fn the_longest_sides_work() {
    for [rows, columns] in [[1, 50_000], [50_000, 1]] {
        let board = Board::from_fn(rows, columns, |_| Cell::Open).unwrap();
        assert_eq!(PIECES.map(|piece| proven(&board, piece).0), [50_000, 1]);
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
fn each_plain_phase_takes_only_shortest_paths_and_blocks_them_all() {
    let mut random = Random::new(4);
    let mut longest = 0;
    for round in 0..300 {
        let graph = line_graph(&random.board(20, 20, CLOSED[round % 3]), PIECES[round % 2]);
        let mut matching = Matching::of(&graph, &[]);
        let mut previous = 0;
        loop {
            let before = (levels(&graph, &matching), matching.clone());
            let paths = phase(&graph, &mut matching);
            let Some(length) = paths.first().map(Vec::len) else { break };
            assert!(length > previous && paths.iter().all(|path| path.len() == length));
            for node in graph.node_indices().filter(|&node| before.1.mate(node).is_none()) {
                let is_nearer = before.0[node.index()].is_some_and(|level| level + 1 < length);
                assert!(graph[node].half == Half::Left || !is_nearer);
            }
            (previous, longest) = (length, longest.max(length));
        }
    }
    assert!(longest > 10);
}
