//! The cases of `judge` and `stress` against the wrong methods.

#[path = "../../tests/wrong/bugs.rs"]
mod bugs;
#[path = "../../tests/wrong/mod.rs"]
mod wrong;

use std::collections::BTreeMap;

use wrong::Method;
use wrong::graph::{Graph, Position, colours};
use wrong::random::Random;

use super::generate::BoardSpec;
use super::generate::random::Stream;
use super::suite::{JUDGE_SEED, by_family, missing_sides, suite};
use super::{Case, searched, stress_cases};
use crate::{Board, Boards, Cell, Piece, Rules, Shape, Square, solve};

/// A board's graphs, each with its right answer.
fn graphs(board: &Board, piece: Piece) -> Vec<(Graph, usize)> {
    let mut graphs = Vec::new();
    for colour in colours(board.rows(), board.columns(), piece) {
        let graph = Graph::new(board, piece, &colour);
        let right = wrong::partial::improved(Position::empty(&graph), usize::MAX);
        graphs.push((graph, right));
    }
    assert_eq!(graphs.iter().map(|it| it.1).sum::<usize>(), solve(board, piece).count());
    graphs
}

/// The names of the methods that pass all the cases. The seed is not that of the search.
fn passing<'a>(methods: &'a [Method], cases: &[Case], piece: Piece) -> Vec<&'a str> {
    let mut boards: Vec<_> = cases.iter().flat_map(|case| case.input().unwrap().boards).collect();
    // Small boards are quick, and of the large ones the last are the traps. So few methods get far.
    boards.reverse();
    boards.sort_by_key(|board| board.size().area());
    let mut left = Vec::from_iter(methods);
    let mut random = Random::new(7);
    for (graph, right) in boards.iter().flat_map(|board| graphs(board, piece)) {
        left.retain(|method| !method.is_beaten(&graph, right, &mut random));
        if left.is_empty() {
            break;
        }
    }
    left.iter().map(|method| &*method.name).collect()
}

/// `tests/wrong/unbeaten.txt` has the pairs of a problem and a method that have no known board.
#[test]
fn judge_rejects_every_wrong_method_that_a_known_board_beats() {
    let methods = wrong::methods();
    let mut passed = String::new();
    for (name, _) in Rules::problems() {
        let rules = Rules::problem(name).unwrap();
        // A method that uses chance meets the traps first, so later cases do not change its luck.
        let traps = by_family(&rules, rules.largest_side(), JUDGE_SEED).unwrap();
        let rest = missing_sides(&traps, &rules, rules.largest_side(), JUDGE_SEED).unwrap();
        let mut left = passing(&methods, &traps, rules.piece());
        let passing_rest = passing(&methods, &rest, rules.piece());
        left.retain(|method| passing_rest.contains(method));
        for method in left {
            passed += &format!("{name} {method}\n");
        }
    }
    assert!(passed == include_str!("../../tests/wrong/unbeaten.txt"), "these pass:\n{passed}");
}

#[test]
fn at_large_sides_no_wrong_method_passes() {
    let methods = wrong::methods();
    for name in ["boj-1799", "boj-2570", "boj-9525", "poj-3041"] {
        let rules = Rules::problem(name).unwrap();
        for (side, seed) in [(30, 1), (30, 2), (30, 3), (100, 4)] {
            let cases = suite(&rules, side, seed).unwrap();
            assert_eq!(passing(&methods, &cases, rules.piece()), [""; 0], "{name} at {side}");
        }
    }
}

/// Random boards of every density, within the limits of the `rules`.
fn random_cases(rules: &Rules, side: usize, count: u64) -> Vec<Case> {
    let case = |seed: u64| {
        let is_narrow = rules.shape() == Shape::Rectangle && seed % 2 == 1;
        let size = [if is_narrow { side / 2 } else { side }, side];
        let density = 0.1 + 0.85 * (seed % 17) as f64 / 16.0;
        Case::of(BoardSpec::new(rules, "random", size, Some(density), seed).unwrap())
    };
    (0..count).map(case).collect()
}

/// The methods that a small side's suite lets pass, although some of `count` random boards do not.
fn missed_at_small_sides(count: u64) -> Vec<String> {
    let mut missed = Vec::new();
    for name in ["boj-1799", "boj-2570", "boj-9525", "poj-3041"] {
        let rules = Rules::problem(name).unwrap();
        for side in 4..=9 {
            // Among so many boards, a method that uses chance fails once by bad luck alone.
            let mut methods = wrong::methods();
            methods.retain(|method| method.runs == 1);
            let passed =
                passing(&methods, &suite(&rules, side, JUDGE_SEED).unwrap(), rules.piece());
            let passed: Vec<_> = passed.into_iter().map(String::from).collect();
            methods.retain(|method| passed.contains(&method.name));
            let by_chance = passing(&methods, &random_cases(&rules, side, count), rules.piece());
            let caught = passed.iter().filter(|method| !by_chance.contains(&method.as_str()));
            missed.extend(caught.map(|method| format!("{name} at {side}: {method}")));
        }
    }
    missed
}

#[test]
fn at_small_sides_the_suite_catches_what_random_boards_catch() {
    assert_eq!(missed_at_small_sides(300), [""; 0]);
}

#[test]
#[ignore = "takes minutes"]
fn at_small_sides_the_suite_catches_what_100_000_random_boards_catch() {
    assert_eq!(missed_at_small_sides(100_000), [""; 0]);
}

#[test]
fn every_problem_catches_each_bug_that_can_show_in_it() {
    for (name, _) in Rules::problems() {
        let rules = Rules::problem(name).unwrap();
        let boards = |cases: Vec<Case>| -> Vec<Board> {
            let all = cases.into_iter().flat_map(|case| case.input().unwrap().boards);
            all.filter(|board| board.size().area() <= 2500).collect()
        };
        let ours = boards(suite(&rules, rules.largest_side(), JUDGE_SEED).unwrap());
        let random = boards(random_cases(&rules, 4, 2000));
        let is_beaten = |bug, boards: &[Board]| {
            let piece = rules.piece();
            boards
                .iter()
                .any(|board| bugs::answer(board, piece, bug) != solve(board, piece).count())
        };
        assert!(!is_beaten(None, &random), "{name}");
        for bug in bugs::BUGS {
            assert!(
                is_beaten(Some(bug), &ours) || !is_beaten(Some(bug), &random),
                "{name} {bug:?}"
            );
        }
        assert_eq!(
            is_beaten(Some(bugs::Bug::EdgeAtWalls), &ours),
            rules.generates(Cell::Wall),
            "{name}"
        );
    }
}

#[test]
fn stress_tries_every_case_of_judge_and_then_varies_the_searched_ones() {
    for (seed, (name, _)) in (2..).zip(Rules::problems()) {
        let rules = Rules::problem(name).unwrap();
        let cases: Vec<_> =
            stress_cases(&rules, rules.largest_side(), seed).unwrap().take(1000).collect();
        for case in suite(&rules, rules.largest_side(), JUDGE_SEED).unwrap() {
            let mut namesakes = cases.iter().filter(|other| other.name() == case.name());
            let input = case.input().unwrap();
            assert!(
                namesakes.any(|other| other.input().unwrap() == input),
                "{name} {}",
                case.name()
            );
        }
        let varied = cases.iter().filter(|case| case.name().starts_with("varied"));
        let searched = searched::boards(&rules, rules.largest_side());
        let is_new = |case: &&Case| !searched.contains(&case.input().unwrap().boards[0]);
        assert!(varied.filter(is_new).count() > 50, "{name}");
    }
}

#[test]
fn every_stored_board_is_read_and_some_suite_has_it() {
    for (piece, text) in [
        (Piece::Bishop, include_str!("../../data/searched/bishops.txt")),
        (Piece::Rook, include_str!("../../data/searched/rooks.txt")),
    ] {
        let rules = Rules::problems().filter_map(|(name, _)| Rules::problem(name));
        let of_piece = rules.filter(|rules| rules.piece() == piece);
        let used: Vec<_> =
            of_piece.flat_map(|it| searched::boards(&it, it.largest_side())).collect();
        for board in Boards::new(text.as_bytes(), &Rules::of_any_board()) {
            assert!(used.contains(&board.unwrap()));
        }
    }
}

#[test]
fn a_varied_board_comes_in_all_eight_symmetries() {
    let open = [[0, 1], [0, 2], [0, 3], [1, 2]].map(|[row, column]| Square { row, column });
    let cell = |square| if open.contains(&square) { Cell::Open } else { Cell::Hole };
    let board = Board::from_fn(10, 10, cell).unwrap();
    let mut random = crate::cases::generate::random::Random::new(1, Stream::OpenCells);
    let mut seen = BTreeMap::<Vec<Square>, usize>::new();
    for _ in 0..1000 {
        let varied = searched::varied(&board, &mut random).unwrap();
        *seen.entry(varied.open_squares().collect()).or_default() += 1;
    }
    // A changed board seldom comes twice. An unchanged one comes about 30 times.
    assert_eq!(seen.values().filter(|&&times| times > 12).count(), 8);
}
