//! The cases of `judge` and `stress` against the wrong methods.

#[path = "../../../tests/wrong/mod.rs"]
mod wrong;

use wrong::Method;
use wrong::graph::{Graph, Position, colours};
use wrong::random::Random;

use super::{Case, JUDGE_SEED, searched, stress_cases, suite};
use crate::{Board, Boards, Piece, Rules, solve};

/// Larger boards only make this test slow.
const LARGEST_TRIED: usize = 50;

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
    boards.retain(|board| board.size().longest_side() <= LARGEST_TRIED);
    boards.sort_by_key(|board| board.size().area());
    let (mut left, mut random) = (Vec::from_iter(methods), Random::new(7));
    for (graph, right) in boards.iter().flat_map(|board| graphs(board, piece)) {
        left.retain(|method| !method.is_beaten(&graph, right, &mut random));
    }
    left.iter().map(|method| &*method.name).collect()
}

/// `tests/wrong/unbeaten.txt` has the pairs of a problem and a method that have no known board.
#[test]
fn judge_rejects_every_wrong_method_that_a_known_board_beats() {
    let (methods, mut passed) = (wrong::methods(), String::new());
    for (name, _) in Rules::problems() {
        let rules = Rules::problem(name).unwrap();
        let cases = suite(&rules, rules.largest_side(), JUDGE_SEED).unwrap();
        for method in passing(&methods, &cases, rules.piece()) {
            passed += &format!("{name} {method}\n");
        }
    }
    assert!(passed == include_str!("../../../tests/wrong/unbeaten.txt"), "these pass:\n{passed}");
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
        (Piece::Bishop, include_str!("../../../data/searched/bishops.txt")),
        (Piece::Rook, include_str!("../../../data/searched/rooks.txt")),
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
