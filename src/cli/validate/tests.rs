//! The validator against the generator.

use crate::board::samples::PIECES;
use crate::cases::stress_cases;
use crate::formats::read::strict::{Demand, validate};
use crate::grader::built_in::built_in;
use crate::{Batch, Boards, Cell, Layout, Rules, Shape};

fn problem(name: &str) -> Rules {
    Rules::problem(name).unwrap()
}

/// Every text that differs from `text` by one white space near `at`: added, removed or replaced.
fn changed(text: &[u8], at: usize) -> Vec<Vec<u8>> {
    let with = |end: usize, middle: &[u8]| [&text[..at], middle, &text[end..]].concat();
    let spaces: [&[u8]; 4] = [b" ", b"\n", b"\t", b"\r"];
    let mut texts = spaces.map(|space| with(at, space)).to_vec();
    if text.get(at).is_some_and(u8::is_ascii_whitespace) {
        texts.push(with(at + 1, b""));
        texts.extend(spaces.map(|space| with(at + 1, space)));
    }
    texts.retain(|other| other != text);
    texts
}

#[test]
fn all_that_is_generated_is_valid_and_no_change_of_white_space_is() {
    let mixed = Rules::default().with_symbols(&[(Cell::Wall, "#")]).unwrap();
    let problems = Rules::problems().map(|(name, _)| problem(name)).chain([mixed]);
    for (own, piece) in problems.flat_map(|rules| PIECES.map(|piece| (rules.clone(), piece))) {
        let rules = own.clone().with_piece(piece);
        for largest in [3, 12, rules.largest_side()] {
            let is_small = largest <= 12;
            if !is_small && piece != own.piece() {
                continue;
            }
            let stress =
                stress_cases(&rules, largest, 1).unwrap().take(if is_small { 250 } else { 0 });
            for case in built_in(&rules, largest, &[], 1).unwrap().into_iter().chain(stress) {
                let text = case.input().unwrap().text(&rules).unwrap();
                validate(&*text, &rules, Demand::Limits { largest_side: largest })
                    .unwrap_or_else(|error| panic!("{}: {error}", case.name()));

                let mut places = vec![text.len() - 1, text.len(), text.len() * 2 / 3];
                places.extend(0..text.len().min(24));
                for other in places.into_iter().flat_map(|at| changed(&text, at)) {
                    assert!(
                        validate(&*other, &rules, Demand::Limits { largest_side: largest })
                            .is_err(),
                        "{:?}",
                        String::from_utf8_lossy(&other)
                    );
                }
            }
        }
    }
}

#[test]
fn each_broken_rule_is_named_with_its_place() {
    let twelve_boards = format!("12\n{}", "1 1\n*\n".repeat(12));
    for (name, text, message) in [
        ("boj-1799", "11\n", "line 1, column 1: the size must be from 1 to 10"),
        ("boj-1799", "01\n1\n", "line 1, column 1: the size must have no leading zero"),
        (
            "boj-1799",
            "\u{FEFF}1\n1\n",
            "line 1, column 1: expected the size, but found `\\u{feff}`",
        ),
        (
            "boj-1799",
            "1\r\n1\r\n",
            "line 1, column 2: expected a line feed (LF), but found a carriage",
        ),
        ("boj-1799", "2\n1 1\n1 2\n", "line 3, column 3: expected the cell (2,2), as `1` or `0`"),
        ("boj-9525", "1\n.\n1\n.\n", "line 3, column 1: expected the end of the input"),
        ("uva-639", "0\n", "line 1, column 1: the size must be from 1 to 4"),
        ("uva-639", "1\n.\n", "line 3, column 1: expected the size, but found the end"),
        ("boj-2570", "2\n2\n1 2\n1 2\n", "line 4, column 1: the cell (1,2) is listed twice"),
        (
            "boj-1574",
            "30 30 601\n",
            "line 1, column 7: the number of cells listed must be from 0 to 600",
        ),
        ("poj-3041", "2 0\n", "line 1, column 3: the number of cells listed must be from 1 to 4"),
        ("hdu-5093", &twelve_boards, "line 1, column 1: the number of boards must be from 1 to 11"),
    ] {
        let rules = problem(name);
        let error = validate(
            text.as_bytes(),
            &rules,
            Demand::Limits { largest_side: rules.largest_side() },
        )
        .unwrap_err()
        .to_string();
        assert!(error.starts_with(message), "{text:?}: {error}");
    }
    assert!(
        validate(
            twelve_boards.as_bytes(),
            &problem("hdu-5093"),
            Demand::Limits { largest_side: 51 }
        )
        .is_ok()
    );
}

#[test]
fn under_every_layout_what_is_generated_is_valid_and_is_read_back_with_no_guess() {
    use Batch::*;
    use Layout::*;
    let mut all = Vec::new();
    for layout in [Spaced, Unspaced, OpenCells, Holes, Walls] {
        for shape in [Shape::Square, Shape::Rectangle] {
            for batch in [Single, Counted, UntilZero, UntilEnd] {
                for (name, piece) in ["boj-1799", "boj-2570", "boj-1760"]
                    .into_iter()
                    .flat_map(|it| PIECES.map(|piece| (it, piece)))
                {
                    all.push(
                        problem(name)
                            .with_piece(piece)
                            .with_layout(layout)
                            .with_shape(shape)
                            .with_batch(batch),
                    );
                }
            }
        }
    }
    for (seed, rules) in (0..).zip(all) {
        let largest = [2, 11][seed as usize % 5 % 2];
        let stress = stress_cases(&rules, largest, seed).unwrap().step_by(9).take(50);
        for case in built_in(&rules, largest, &[], seed).unwrap().into_iter().chain(stress) {
            let input = case.input().unwrap();
            let text = String::from_utf8(input.text(&rules).unwrap()).unwrap();
            validate(text.as_bytes(), &rules, Demand::Limits { largest_side: largest })
                .unwrap_or_else(|error| panic!("{text}{error}"));
            let mut boards = Boards::new(text.as_bytes(), &rules);
            for board in input.boards {
                assert_eq!(
                    (boards.next().unwrap().unwrap(), boards.guess()),
                    (board, None),
                    "{text}"
                );
            }
            assert!(boards.next().is_none());
        }
    }
}
