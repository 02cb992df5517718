//! The two checks must be able to fail.

use super::certificate;
use crate::board::samples::{self, PIECES, drawn, square};
use crate::{Direction, Line, Piece, Square, solve, verify};

fn line([a, b, c, d]: [usize; 4]) -> Line {
    let direction = if a == c { Direction::Row } else { Direction::Column };
    Line { from: square(a, b), to: square(c, d), direction }
}

/// The report on a claim about one board, where 3 is right.
fn report(count: usize, placement: &[Square], cover: &[[usize; 4]]) -> String {
    let cover: Vec<_> = cover.iter().copied().map(line).collect();
    let checks = verify(&drawn("101 1#0 111"), Piece::Rook, count, placement, &cover);
    assert_eq!(checks.passed(), checks.to_string().starts_with("certificate: valid"));
    assert_eq!((checks.certificate().is_ok(), checks.backtracker()), (checks.passed(), Some(3)));
    checks.to_string()
}

const PLACEMENT: [Square; 3] =
    [Square { row: 0, column: 2 }, Square { row: 1, column: 0 }, Square { row: 2, column: 1 }];
const COVER: [[usize; 4]; 3] = [[0, 0, 0, 2], [0, 0, 2, 0], [2, 0, 2, 2]];

#[test]
fn a_true_claim_passes() {
    assert_eq!(
        report(3, &PLACEMENT, &COVER),
        "certificate: valid (a legal placement of 3 rooks, and a cover of 3 lines)\nbacktracker: agrees (3)"
    );
}

#[test]
fn each_kind_of_bad_placement_is_rejected() {
    for (moved_to, flaw) in [
        (square(3, 0), "(4,1) is off the board"),
        (square(0, usize::MAX), "is off the board"),
        (square(0, 1), "(1,2) stands on a hole"),
        (square(1, 1), "(2,2) stands on a wall"),
        (square(1, 0), "two rooks stand on (2,1)"),
        (square(0, 0), "(1,1) and (2,1) attack"),
        (square(2, 2), "(3,2) and (3,3) attack"),
    ] {
        let report = report(3, &[moved_to, PLACEMENT[1], PLACEMENT[2]], &COVER);
        assert!(report.contains(flaw), "{report}");
    }
    assert!(report(3, &PLACEMENT[1..], &COVER).contains("the placement has 2"));
}

#[test]
fn each_kind_of_bad_cover_is_rejected() {
    for (replacement, flaw) in [
        ([0, 0, 0, 1], "no line covers the open cell (1,3)"),
        ([0, 0, 0, 3], "cannot move from (1,1) to (1,4)"),
        ([0, 2, 0, 0], "cannot move from (1,3) to (1,1)"),
        ([0, 2, 2, 1], "cannot move from (1,3) to (3,2)"),
        ([1, 0, 1, 2], "cannot move from (2,1) to (2,3)"),
    ] {
        let report = report(3, &PLACEMENT, &[replacement, COVER[1], COVER[2]]);
        assert!(report.contains(flaw), "{report}");
    }
    assert!(
        report(3, &PLACEMENT, &[COVER[0], COVER[0], COVER[1], COVER[2]]).contains("the cover 4")
    );
}

#[test]
fn a_line_must_run_in_its_direction_which_is_one_of_the_piece() {
    let is_valid = |text, to, direction| {
        let cover = [Line { from: square(0, 0), to, direction }];
        verify(&drawn(text), Piece::Rook, 1, &[square(0, 0)], &cover).passed()
    };
    let directions = [Direction::Row, Direction::Column, Direction::MainDiagonal];
    assert_eq!(directions.map(|it| is_valid("1", square(0, 0), it)), [true, true, false]);
    assert_eq!(directions.map(|it| is_valid("11", square(0, 1), it)), [true, false, false]);
}

#[test]
fn a_cover_without_one_of_its_lines_leaves_a_cell_uncovered() {
    for round in 0..60 {
        let board = samples::random(1 + round * 7 % 150, 1 + round * 13 % 150, round);
        let solution = solve(&board, PIECES[round % 2]);
        let mut cover = solution.cover();
        if !cover.is_empty() {
            cover.remove(round * 31 % cover.len());
            let flaw = certificate::check(&board, PIECES[round % 2], cover.len(), &[], &cover);
            assert!(flaw.unwrap_err().to_string().starts_with("no line covers"), "round {round}");
        }
    }
}

#[test]
fn a_wrong_count_shows_both_values() {
    assert!(report(2, &PLACEMENT, &COVER).ends_with("backtracker: DISAGREES: it finds 3, not 2"));
}

#[test]
fn past_its_budget_the_backtracker_stops_and_the_certificate_decides() {
    let recipe = crate::Recipe::new(&crate::Rules::default(), "random", [200, 200], None, 1);
    let board = recipe.unwrap().board().unwrap();
    let solution = solve(&board, Piece::Bishop);
    let checks =
        verify(&board, Piece::Bishop, solution.count(), &solution.placement(), &solution.cover());
    assert!(checks.passed());
    assert!(checks.to_string().contains("backtracker: stopped"));
}

#[test]
fn a_backtracker_that_never_started_is_not_said_to_have_stopped() {
    let board = drawn(&vec!["1"; 1001].join(" "));
    let checks = solve(&board, Piece::Rook).verify();
    assert!(checks.passed());
    assert!(checks.to_string().contains("backtracker: not run"));
}

#[test]
fn cover_lines_may_overlap_on_one_track() {
    let uncovered = |cover: &[[usize; 4]]| {
        let cover: Vec<_> = cover.iter().copied().map(line).collect();
        let checks = verify(&drawn("111110"), Piece::Rook, 1, &[square(0, 0)], &cover);
        checks
            .certificate()
            .unwrap_err()
            .to_string()
            .strip_prefix("no line covers the open cell ")
            .map(String::from)
    };
    // A later, shorter line must not cut the earlier one short, nor be stretched by it.
    assert_eq!(uncovered(&[[0, 0, 0, 4], [0, 1, 0, 2]]), None);
    assert_eq!(uncovered(&[[0, 0, 0, 2], [0, 1, 0, 4]]), None);
    assert_eq!(uncovered(&[[0, 0, 0, 3], [0, 1, 0, 2]]).unwrap(), "(1,5)");
}
