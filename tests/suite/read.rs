//! Each form of input, and each refusal, by example.

use std::io::{self, Read};

use bishops::{Board, Boards, Cell, ReadErrorKind, Rules, SymbolError};

use crate::common::{CLOSED, Random, drawn, problem, read};

#[track_caller]
fn reads_as(rules: &Rules, text: impl AsRef<[u8]>, boards: &[&str]) {
    let shown = String::from_utf8_lossy(text.as_ref()).into_owned();
    let found = read(text, rules).unwrap_or_else(|error| panic!("{shown:?}: {error}"));
    assert_eq!(found, boards.iter().copied().map(drawn).collect::<Vec<_>>(), "{shown:?}");
}

/// Checks that no board is given, and how the message begins.
#[track_caller]
fn refuses(rules: &Rules, cases: &[(&str, &str)]) {
    for (text, message) in cases {
        let first = Boards::new(text.as_bytes(), rules).next().unwrap();
        let error = first.expect_err(text).to_string();
        assert!(error.starts_with(message), "{text:?}: {error}");
    }
}

#[test]
fn ordinary_forms_give_the_same_board() {
    for text in [
        "3\n1 1 0\n0 1 0\n1 0 1\n",
        "3\r1 1 0\r0 1 0\r1 0 1",
        "\u{FEFF}3 \r\n\r\n  1 1 0 \r\n\t0\t1\t0\r\n1\u{A0}0\u{3000}1\r\n\r\n\u{1A}",
        "3,,\n1,1,0\n0;1;0\n1, 0, 1,\n,,\n",
        "\"3\"\n\"1\",\"1\",\"0\"\n010\n101",
        "3 3\n110\n010\n101",
        "110\n010\n101",
        "1 1 0\n\n0 1 0\n1 0 1",
        "3 1 1 0 0 1 0 1 0 1",
        "3 3 1 1 0 0 1 0 1 0 1",
        "3 110 010 101",
        "3\n110010101",
        "110 010 101",
        "Input:\n3\n110\n010\n101",
        "예제 입력 1\n110\n010\n101",
        "## Case 1\n```text\n3\n110\n010\n101\n```\n",
    ] {
        reads_as(&Rules::default(), text, &["110 010 101"]);
    }
    reads_as(&Rules::default(), b"\xBF\xB9\xC1\xA6 \xC0\xD4\xB7\xC2 1\n2\n1 0\n0 1\n", &["10 01"]);
}

#[test]
fn a_line_that_could_be_a_size_or_a_row_is_decided_by_the_rest() {
    for (text, boards) in [
        ("1\n1", &["1"][..]),
        ("1 0", &["0"]),
        ("1 1\n0", &["0"]),
        ("1\n1\n1\n0", &["1", "0"]),
        ("10\n01", &["10 01"]),
        ("1 1\n1 0", &["11 10"]),
        ("1 0\n0 1\n1 1", &["10 01 11"]),
        ("0 1\n1 1", &["01 11"]),
        ("1 0 1", &["101"]),
        ("0 1", &["01"]),
        ("2 1\n1\n0", &["1 0"]),
        ("1 10\n1111100000", &["1111100000"]),
        ("2 1 0 0 1\n2 1 1 1 1", &["10 01", "11 11"]),
        ("```\n10\n01\n```\n```\n11\n11\n```", &["10 01", "11 11"]),
    ] {
        reads_as(&Rules::default(), text, boards);
    }
    let padded = "0000000010 ".repeat(10);
    reads_as(&Rules::default(), padded.replace(' ', "\n"), &[padded.trim()]);
}

#[test]
fn doubtful_input_is_refused_with_its_place_and_cause() {
    refuses(
        &Rules::default(),
        &[
            ("", "the input is empty"),
            (" \n\n", "the input is empty"),
            ("10", "line 1, column 1: expected 10 rows but found 0"),
            ("10\n1 0", "line 2, column 4: row 1 has 2 cells; expected 10"),
            ("2\n1 1\n", "line 3, column 1: expected 2 rows but found 1"),
            ("```\n2\n1 1\n```\n1 1", "line 4, column 1: expected 2 rows but found 1"),
            ("1 O 1\n1 1 1\n1 1 1", "line 1, column 3: `O` is not a cell"),
            ("1OO1\n1111\n1111", "line 1, column 2: `O` is not a cell"),
            ("1 NaN 1\n1 1 1\n1 1 1", "line 1, column 3: `N` is not a cell"),
            ("2 1 0\n1 1 1\n1 1 1", "line 1, column 1: `2` is not a cell"),
            ("3\n1 1\n1 1 1 1\n1 1 1", "line 2, column 4: row 1 has 2 cells; expected 3"),
            ("2\r\n1 1\r\n1 1 1\r\n", "line 3, column 5: row 2 has 3 cells; expected 2"),
            ("11011\n0100", "line 2, column 5: row 2 has 4 cells; expected 5"),
            ("3\n1 10\n111\n111", "line 2, column 4: some cells of this row are separated"),
            ("1,,1\n1,1,\n,1,1", "line 1, column 2: a cell is empty"),
            ("1\t\t1\n1\t1\t\n", "line 1, column 2: a cell is empty"),
            ("1,1,\n,1,1", "line 2, column 1: a cell is empty"),
            ("2\n1 1\n1 1\n1 1", "line 4, column 1: this follows the end of the board"),
            ("2\n10\n10\n10\n10", "line 4, column 1: this follows the end of the board"),
            ("2\n1 1\n1 1\n\n2", "line 5, column 1: this follows the end of the board"),
            ("1\n1\n1", "line 3, column 1: this follows the end of the board"),
            ("1 1\n1 1\n2", "line 3, column 1: `2` is not a cell"),
            ("2\n1 1\n1 1\nCase 2", "line 4, column 1: no board follows this text"),
            ("2\n1 1\n1 1\nOutput:\n2\n2", "line 6, column 1: this follows the end of the board"),
            ("1 0\n01 0", "line 2, column 2: some cells of this row are separated"),
            ("01 0", "line 1, column 2: some cells of this row are separated"),
            ("2\n#.\n.#", "line 2, column 1: `#` is not a cell"),
            ("#.\n.#", "line 1, column 1: `#` is not a cell"),
            ("0", "line 1, column 1: a side must be from 1 to 50,000"),
            ("50001\n1", "line 1, column 1: a side must be from 1 to 50,000"),
            ("100000000000000000000000000000", "line 1, column 1: a side must be from 1 to 50,000"),
            ("-2\n1 1\n1 1", "line 1, column 1: `-` is not a cell"),
            ("3 1 1 0 0 1 0 1 0", "line 1, column 1: a 3×3 board on one line has 8 cells"),
            ("1 1 0 1", "line 1, column 1: ambiguous"),
            ("1,1,0;0,1,1", "line 1, column 1: ambiguous"),
            ("11\n11\n\n10\n01", "line 1, column 1: ambiguous"),
            ("\u{7F}ELF\u{2}\0\0\0", "line 1, column 1: this is not a text file"),
        ],
    );
}

#[test]
fn an_error_shows_its_line_clipped_and_escaped() {
    let text = format!("200\n{}\u{1B}[2J\u{202E}{}", "1".repeat(100), "0".repeat(100));
    let error = read(text, &Rules::default()).unwrap_err();
    assert_eq!(error.place(), Some((2, 101)));
    let message = error.to_string();
    let lines: Vec<_> = message.lines().collect();
    assert!(lines[1].contains(r"1\u{1b}[2J\u{202e}0") && lines[1].chars().count() < 100);
    assert_eq!(lines[1].chars().position(|character| character == '\\'), lines[2].find('^'));
    assert!(lines[3].contains("declare it") && !message.contains("--"));
}

#[test]
fn an_endless_line_is_refused() {
    let error = |byte| {
        Boards::new(b"3\n".chain(io::repeat(byte)), &Rules::default()).next().unwrap().unwrap_err()
    };
    assert!(error(b'1').to_string().starts_with("line 2, column 1: the line is too long"));
    assert!(error(0).to_string().starts_with("line 2, column 1: this is not a text file"));
}

#[test]
fn the_boards_above_a_broken_one_are_given() {
    let results: Vec<_> =
        Boards::new(&b"1\n1\n2\n1 x\n1 1\n1\n1\n"[..], &Rules::default()).collect();
    assert_eq!(results.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn a_typed_board_is_given_without_reading_on() {
    struct Blocks;
    impl Read for Blocks {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("this would wait for the user")
        }
    }
    for (name, text, boards) in [
        ("boj-1799", "2\n1 1\n0 1\n", 1),
        ("boj-1799", "1\n1\n\n1\n0\n\n", 2),
        ("boj-2570", "3\n1\n2 2\n", 1),
        ("jungol-1290", "2\n1\n.\n1\n*\n", 2),
        ("uva-639", "1\n.\n0\n", 1),
    ] {
        let typed = Boards::new(text.as_bytes().chain(Blocks), &problem(name)).typed(|| false);
        assert_eq!(typed.collect::<Result<Vec<Board>, _>>().unwrap().len(), boards, "{text:?}");
    }
    let mut with_answer =
        Boards::new(b"2\n11\n11\n2\n".chain(Blocks), &Rules::default()).typed(|| false);
    assert_eq!(with_answer.next().unwrap().unwrap_err().place(), Some((4, 1)));
}

#[test]
fn the_layout_of_each_judge_is_read() {
    reads_as(&problem("boj-2570"), "2\n3\n1 2\n2 1\n1 2\n", &["1# #1"]);
    reads_as(&problem("boj-2570"), "2 1 1 2\n1\n0", &["1# 11", "1"]);
    reads_as(&problem("boj-1574"), "2 3 1\n2 3\n", &["111 110"]);
    reads_as(&problem("jungol-1290"), "2\n1\n*\n2\n.*\n..\n", &["#", "1# 11"]);
    reads_as(&problem("jungol-1290"), "2\n.*\n..\n", &["1# 11"]);
    reads_as(&problem("boj-9525"), "1\nX\n2\n.X\n..\n", &["#", "1# 11"]);
    reads_as(&problem("uva-639"), "2\nXX\n..\n0\n", &["## 11"]);
    reads_as(&problem("uva-639"), "0\n", &[]);
    reads_as(&problem("poj-2226"), "1 3\n*.*\n", &["1#1"]);
    reads_as(&problem("poj-3041"), "2 1\n2 1\n", &["00 10"]);
    reads_as(&problem("hdu-5093"), "2\n1 3\n*o#\n2 2\noo\n#*\n", &["10#", "00 #1"]);
    reads_as(&problem("hdu-5093"), "2 1 3 *o# 2 2 oo #*", &["10#", "00 #1"]);
    reads_as(&problem("boj-1760"), "2 2\n0 1\n2 0\n", &["10 #1"]);
    reads_as(&problem("boj-1760"), "1 2\n2 0\n1 1\n1\n", &["#1", "0"]);
    reads_as(&problem("boj-1760"), "2 2\n0 1\n2 0\n1 2\n0 0\n", &["10 #1", "11"]);
}

#[test]
fn broken_lists_and_counts_are_refused() {
    refuses(
        &problem("boj-2570"),
        &[
            ("3\n1\n4 1", "line 3, column 1: this is off the board; expected a row from 1 to 3"),
            ("3\n1\n1 0", "line 3, column 3: this is off the board; expected a column from 1 to 3"),
            ("3\n2\n1 1\n", "line 4, column 1: expected 2 coordinate pairs but found 1"),
            ("3\n2\n1\n1 2 2", "line 3, column 2: expected a column number here"),
            ("3\n1\n1 1\n2 1\n1 1", "line 4, column 1: this follows the end of the board"),
            ("3\n0\n4", "line 3, column 1: this follows the end of the board"),
            ("3\n1\n1 1 1", "line 3, column 5: this follows the end of the board"),
            ("3", "line 2, column 1: expected the number of cells listed here"),
            ("10001\n1\n1 1", "line 2, column 1: a board with walls may have at most 100 million"),
        ],
    );
    refuses(
        &problem("jungol-1290"),
        &[("1\n1\n.\n1\n.", "line 4, column 1: this follows the last board announced")],
    );
    let error = read("2\n1\n.\n", &problem("jungol-1290")).unwrap_err();
    assert!(error.to_string().starts_with("line 4, column 1: expected 2 boards but found 1"));
    refuses(
        &problem("uva-639"),
        &[("1\n.\n0\n1\n.", "line 4, column 1: this follows the last board")],
    );
}

#[test]
fn a_declared_symbol_leaves_its_old_role() {
    let declare = |declared| Rules::default().with_symbols(declared);
    reads_as(&declare(&[(Cell::Wall, "0")]).unwrap(), "10\n01", &["1# #1"]);
    let three = declare(&[(Cell::Open, ".□"), (Cell::Wall, "■#")]).unwrap();
    reads_as(&three, "2 3\n.□0\n■ # .", &["110 ##1"]);
    refuses(&three, &[("1\n1", "line 2, column 1: `1` is not a cell")]);

    let two_roles = SymbolError::TwoRoles('x', Cell::Open, Cell::Wall);
    assert_eq!(declare(&[(Cell::Open, "x"), (Cell::Wall, "#x")]), Err(two_roles));
    assert_eq!(declare(&[(Cell::Open, "a,b")]), Err(SymbolError::Separator(',')));
    assert_eq!(declare(&[(Cell::Wall, "1")]), Err(SymbolError::NothingOpen));
    assert_eq!(problem("boj-2570").with_symbols(&[(Cell::Wall, "#")]), Err(SymbolError::Unused));
}

#[test]
fn any_board_is_parsed_back_from_its_display() {
    let mut random = Random::new(1);
    for round in 0..2000 {
        let board = random.board(1 + round % 11, 1 + round % 12, CLOSED[round / 7 % 3]);
        assert_eq!(board.to_string().parse::<Board>().unwrap(), board);
    }
}

#[test]
fn an_error_tells_its_kind() {
    for (text, kind) in [
        ("", ReadErrorKind::Empty),
        ("2\n1 1", ReadErrorKind::CutOff),
        ("1 1 0 1", ReadErrorKind::Ambiguous),
        ("50001\n1", ReadErrorKind::Limit),
        ("2\n1 1\n1 x", ReadErrorKind::Malformed),
        ("1\n1\n1\n0", ReadErrorKind::Malformed),
    ] {
        assert_eq!(text.parse::<Board>().unwrap_err().kind(), kind, "{text:?}");
    }
}
