//! A program written against release 1fbdbec. It uses every public item that this release added
//! to those in `release_c6b1c12.rs`.
//!
//! Change this file only by a step that `CHANGELOG.md` gives. Anything else would break a promise.

use std::fmt::Debug;

use bishops::{Board, Piece, ReadError, ReadErrorKind, Recipe, Rules, Verification, solve};

#[test]
fn boards_are_parsed_and_displayed() {
    let board: Board = "1 0 #\n1 1 1".parse().unwrap();
    assert_eq!(board.to_string(), "2 3\n1 0 #\n1 1 1\n");
    assert_eq!("[[1, 1], [0, 1]]".parse::<Board>().unwrap().to_string(), "2\n1 1\n0 1\n");
}

#[test]
fn errors_tell_their_kind() {
    fn compared<T: Copy + Debug + Eq + Send + Sync>() {}
    compared::<ReadErrorKind>();
    let kind = |text: &str| {
        let error: ReadError = text.parse::<Board>().unwrap_err();
        match error.kind() {
            ReadErrorKind::Io => "io",
            ReadErrorKind::Empty => "empty",
            ReadErrorKind::CutOff => "cut off",
            ReadErrorKind::Ambiguous => "ambiguous",
            ReadErrorKind::Limit => "limit",
            ReadErrorKind::Malformed => "malformed",
            _ => "other",
        }
    };
    let kinds = ["", "2\n1 1", "1 1 0 1", "50001\n1", "1\n?"].map(kind);
    assert_eq!(kinds, ["empty", "cut off", "ambiguous", "limit", "malformed"]);
}

#[test]
fn a_solution_verifies_itself() {
    let board: Board = "11\n11".parse().unwrap();
    let checks: Verification = solve(&board, Piece::Rook).verify();
    let (certificate, backtracker): (Result<(), String>, _) =
        (checks.certificate().map_err(|error| error.to_string()), checks.backtracker());
    assert_eq!((certificate, backtracker), (Ok(()), Some(2_usize)));
}

#[test]
fn the_new_problems_and_families_keep_their_places() {
    let problems: Vec<_> = Rules::problems().map(|(name, _)| name).collect();
    assert_eq!(problems[8..11], ["poj-2226", "poj-3041", "hdu-5093"]);
    let families: Vec<_> = Recipe::families().map(|(name, _)| name).collect();
    assert_eq!(families[12..15], ["most-lines", "snake", "few-walls"]);
}
