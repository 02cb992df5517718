//! The readings of an output.

use super::checker::{ANY_READING, Checker};
use super::cursor::{Reading, Spelling};
use super::numbers::Numbers;
use crate::board::samples::{drawn, square};
use crate::{Judge, Piece, solve};

/// The verdict on an output for this many full 2×2 boards, each of which holds 2 bishops.
fn verdict(boards: usize, output: &str) -> String {
    let board = drawn("11 11");
    let mut judge = Judge::new(output.as_bytes());
    let answers = (0..boards).try_for_each(|_| judge.answer(&solve(&board, Piece::Bishop)));
    let verdict = answers.and_then(|()| judge.finish());
    verdict.map_or_else(|rejection| rejection.to_string(), |()| "accepted".to_owned())
}

#[test]
fn odd_output_is_judged_without_a_panic() {
    for (output, sentence) in [
        ("\u{FEFF}\r\n 2 \r\n2 1\r\n2 2", "accepted"),
        ("", "unreadable output: expected a count, but the output ends"),
        ("two", "unreadable output: line 1 is `two`; expected a count"),
        ("2.0", "unreadable output"),
        ("2\n1,1\n1,2", "unreadable output: line 2 is `1,1`; expected `row column`"),
        ("\u{1B}[2J", r"unreadable output: line 1 is `\u{1b}[2J`"),
        ("99999999999999999999", "unreadable output"),
        ("-9223372036854775808", "wrong answer"),
        ("2\n0 1\n1 1", "wrong answer: the bishop at (0,1) is off the board"),
        ("2\n1 -1\n1 1", "wrong answer: the bishop at (1,-1) is off the board"),
    ] {
        let verdict = verdict(1, output);
        assert!(verdict.starts_with(sentence), "{output:?}: {verdict}");
    }
}

#[test]
fn the_number_of_boards_tells_how_to_read_the_numbers() {
    for (boards, output, sentence) in [
        (1, "2\n1\n1\n1\n2", "accepted"),
        (2, "2 2", "accepted"),
        (2, "2\n2\n2 1\n2 2", "accepted"),
        (2, "2 1 1 1 2 2 2 1 2 2", "accepted"),
        (5, "2\n2 2 2 2", "accepted"),
        (1, "1\n3\n1", "the count is 1, but 1 more would fit (2 bishops)"),
        (1, "2 1 1 2 2", "attack each other"),
        (1, "2\n1\n1\n2\n2", "attack each other"),
        (2, "2 3", "the count is 3, but at most 2 bishops can fit"),
        (1, "1", "the count is 1, but 1 more would fit (2 bishops)"),
        (1, "2\n1 1", "the count is 2, but it has 1 `row column` line"),
        (1, "2\n1 1\n1 2\n2 1", "line 4 is `2 1`; expected only 2 `row column` lines"),
        (1, "2\n\n7 x", "line 3 is `7 x`; expected `row column`"),
        (1, "2\n7", "line 2 is `7`; expected the end of the output"),
        (2, "2", "expected a count, but the output ends"),
    ] {
        let verdict = verdict(boards, output);
        assert!(verdict.ends_with(sentence), "{output:?}: {verdict}");
    }
}

#[test]
fn only_legal_pieces_that_are_too_few_are_kept() {
    let board = drawn("11 11");
    for (output, pieces) in
        [("1 2 1", Some(vec![square(1, 0)])), ("1 3 1", None), ("1", None), ("3", None)]
    {
        let mut checker = Checker::new(output.as_bytes(), ANY_READING, Spelling::Usual);
        checker.add(&solve(&board, Piece::Bishop));
        let kept = checker.first_rejection().unwrap().too_few.map(|too_few| too_few.placement);
        assert_eq!(kept, pieces, "{output}");
    }
    let mut checker = Checker::new(&b"2"[..], &[Reading::Placements], Spelling::Usual);
    checker.add(&solve(&board, Piece::Bishop));
    assert!(checker.first_rejection().is_some());
}

#[test]
fn each_board_gets_its_own_verdict_from_the_library() {
    let board = drawn("11 11");
    let mut judge =
        Judge::new(&b"2\n1 1\n2 2\n6\n1 1\n1 2\n2 1\n1 1\n1 1\n1 1\n2\n1 1\n1 2\n1\n2\n"[..]);
    let verdicts = [(); 5].map(|()| judge.answer(&solve(&board, Piece::Bishop)).is_ok());
    assert_eq!(verdicts, [false, false, true, false, true]);
    assert!(judge.finish().unwrap_err().to_string().ends_with("(1,1) and (2,2) attack each other"));
}

#[test]
fn a_long_line_is_cut_between_its_numbers() {
    let output: String = (0..200_000).map(|number| format!("{number} ")).collect();
    let mut numbers = Numbers::new(output.as_bytes());
    assert!((0..200_000).all(|number| numbers.get(number) == Ok(number as i64)));
}
