//! Each guard against a misread, with an input that only it stops.

use crate::{Boards, Rules};

/// The notes of all boards, or the first line of the error.
fn read(text: &str) -> String {
    let mut boards = Boards::new(text.as_bytes(), &Rules::default());
    let mut notes = Vec::new();
    while let Some(board) = boards.next() {
        match board {
            Ok(_) => notes.push(boards.guess().unwrap_or_else(|| "no note".to_owned())),
            Err(error) => return error.to_string().lines().next().unwrap().to_owned(),
        }
    }
    notes.join(" / ")
}

#[track_caller]
fn all_say(words: &str, texts: &[&str]) {
    for text in texts {
        assert!(read(text).contains(words), "{text:?}: {}", read(text));
    }
}

#[test]
fn a_remark_beside_rows_must_not_look_like_one() {
    let rows = "\n1 0 1 1 0\n0 1 1 0 0";
    for remark in [
        "ab nan cd 1",    // a missing value beside a cell
        "1 ab cd",        // it begins with a cell
        "ab cd 1 ef gh",  // a cell, and a row's number of fields
        "ab ? ? ? ? ?",   // a whole row of characters
        "ab cd ef 1 0 1", // half a row
        "ab 101",         // half an unspaced row
        "ab ab cd cd ab", // few different symbols
    ] {
        all_say("words to skip, or a row", &[&format!("{remark}{rows}")]);
    }
    all_say("words to skip, or a row", &["abcd1\n1 0 1 1 0\n0 1 1 0 0", "WWB\n101\n011"]);
    all_say("has lost or gained a row", &[&format!("size 5{rows}")]);
    all_say(
        "skipped line 1",
        &[&format!("ab cd 1{rows}"), &format!("size 5 of 6{rows}"), "map\n101\n011"],
    );
}

#[test]
fn no_board_vanishes_as_words_above_a_size_or_a_fence_or_below_an_answer() {
    for (board, cause) in [
        ("True False", "words to skip, or a row"),
        ("1 nan", "words to skip, or a row"),
        ("WB\nBW", "words to skip, or a row"),
        ("wall 1\n1 wall", "words to skip, or a row"),
        ("[[1, 1], [0, None]]", "`None` is not a cell"),
        ("grid = [[1, ?], [0, 1]]", "`?` is not a cell"),
        (r#"{"n":2,"board":[[1,1],[null,null]]}"#, "`null` is not a cell"),
    ] {
        let texts = ["BOARD\n1\n1", "```\nBOARD\n```\n11\n11", "1\n1\nOutput: 1\nBOARD"];
        for text in texts {
            all_say(cause, &[&text.replace("BOARD", board)]);
        }
    }
    all_say("`O` is not a cell", &["```1O1\n011\n111\n```", "```O11\n011\n111\n```"]);
    for title in [
        "No. 1",
        "[Test 1]",
        "None",
        "Input: no value",
        "hello\nworld",
        "at [[0,0],[1,1]]",
        "```c++",
    ] {
        all_say("as a 1×1 board; skipped line", &[&format!("{title}\n1\n1")]);
    }
}

#[test]
fn rows_do_not_become_boards() {
    all_say(
        "the next row of one board",
        &["board[0] = 1 0 1\nboard[1] = 0 1", "map.add(\"101\")\nmap.add(\"011\")"],
    );
    all_say("one cell of a row", &["[[Some(1), Some(0)]]", "[[np.float64(1.0), np.float64(0.0)]]"]);
    all_say("2×1 board", &["[(1,), (0,)]", "[[1], [0]]"]);
    all_say("read line 4 as a 1×3", &["Case 1\n1 0 1\nCase 2\n0 1 1"]);
    all_say(
        "the title of another board",
        &["10\n01\nmore\n11\n11", "10\n01\nCase 2\n11\n11\n00", "10\n01\n11\nCase 2\n11\n11"],
    );
    all_say("read lines 4-5 as a 2×2", &["10\n01\nCase 2\n11\n11"]);
}

#[test]
fn separators_hide_nothing() {
    all_say(
        "decimal commas",
        &["\"1,0\",\"0,0\"\n\"1,0\",\"1,0\"", "1,0 0,0\n1,0 1,0", "1,0\t0,0\n1,0\t1,0"],
    );
    all_say(
        "a cell is empty",
        &["1,\n,1", "1\t\n\t1", "1,,1\n,1,\n1,,1", "1\t1\t\n1\t1\t\n\t1\t1"],
    );
    for space in [" ", "\u{A0}", "\u{3000}"] {
        for rows in ["1   1\n  1 1\n1 1", "1 1\n1   1\n1 1", "111\n 111", "11111\n    11111"] {
            all_say("spaces that are cells", &[&rows.replace(' ', space)]);
        }
        all_say("follows the end of the board", &[&"1   1\n  1\n1   1".replace(' ', space)]);
        // A gap is as wide as its characters, however many bytes they take.
        all_say("read line 3 as a 1×1 board", &[&"1\n1\n1  1".replace(' ', space)]);
        all_say("skipped line 1", &[&"some words\n1 0\n0 1\n1 1".replace(' ', space)]);
    }
    all_say("several with `;`", &["f(\"1 0 1; 0 1 1\")", "1 0; 0 1\n1 1; 0 0"]);
    all_say(
        "with no size",
        &[
            "1 0 1\n 0  1 1",
            "1 1 1\n          1 1 1",
            "a: 111\n111",
            "1,0,1,0\n1,0,1,0",
            "1,1 1,0\n1,0 1,0",
        ],
    );
}

#[test]
fn the_frame_of_a_table_is_not_cells_and_its_blocks_are_not_boards() {
    let indexed = "2×2 board with no size; line 1 is a header; the first column is an index";
    all_say(
        indexed,
        &[
            "   left  mid\n0     0    0\n1     0    0",
            "left  mid\n0     0    0\n1     0    0",
            "  left mid\n1 0 0\n2 0 0",
        ],
    );
    all_say(
        "2×3 board",
        &["my cells\n0 0 0\n1 0 0", "my  cells\n0 0 0\n1 0 0", "  my board\n0 0 0\n1 0 0"],
    );
    all_say(
        "2×2 board with no size; line 1 is a header",
        &["| 0 | 1 |\n|---|---|\n| 0 | 0 |\n| 0 | 0 |"],
    );
    all_say("index column does not go on", &["0,1,1\n1,1,1\n2,1,1\n3,1,1\n4,1,1\n6,1,1"]);
    let block = |names: &str, rows| {
        let rows: String = (0..rows).map(|row| format!("{row}     1    0\n")).collect();
        format!("   {names}\n{rows}\n")
    };
    all_say("more columns of one table", &[&(block("left  mid  \\", 3) + &block("next  end", 3))]);
    for other in [block("next  end", 4), block("left  end", 3)] {
        all_say(" / read lines", &[&(block("left  mid", 3) + &other)]);
    }
}

#[test]
fn a_comment_hides_no_row() {
    all_say("`#` is not a cell", &["1 0 1 # or 0 1 1\n1 1 1"]);
    all_say("`#` is not a cell", &["1 0 1 # 1\n1 1 1"]);
    all_say("`#` is not a cell", &["#..#\n1111\n1011"]);
    all_say("`?` is not a cell", &["# ?\n1111\n1011"]);
    all_say("`#` is not a cell", &["#.1.\n1111\n1011"]);
    all_say("is not a cell", &["# a b c\n1 1\n1 0", "# 1 ? 1\n2\n1 1\n1 0"]);
    all_say("2×3 board", &["1 0 1 # or so\n1 1 1", "1 0 1 // 1\n1 1 1"]);
    all_say("a comment mark that other rows lack", &["3\n#111\n#101\n#111", "# 1 1 1\n1 0 1"]);
}

#[test]
fn answers_above_their_boards_are_not_taken_for_those_of_the_boards_before() {
    assert!(!read("Output: 1\nInput:\n1\n1\nOutput: 0\nInput:\n1\n0").contains("answer"));
    all_say("found 1 answer", &["Input:\n1\n1\nOutput: 0\nInput:\n1\n0"]);
}

#[test]
fn a_guess_is_told_and_a_plain_layout_is_not_one() {
    for (text, notes) in [
        ("\u{FEFF} 2 \r\n\r\n1\t0\r\n01\n1 2\n1 1", "no note / no note"),
        ("KQRB\n1011\n1011\n1111", "read lines 2-4 as a 3×4 board with no size; skipped line 1"),
        ("2\n1 0\n# the rest\n0 1\n\n", "read lines 1-4 as a 2×2 board; skipped line 3"),
        ("1 0", "read line 1 as a 1×1 board"),
        ("2\n1 0\n0,1", "read lines 1-3 as a 2×2 board"),
        (
            "1\n1\nCase 2\n1\n0\n# end",
            "no note / read lines 4-5 as a 1×1 board; skipped lines 3, 6",
        ),
        (
            "Input:\n1\n1\n\n2\n1 0\n 01\n1\n１\n2\n1,0\n0 1\n2\n1 0 0 1\n1 2\n11",
            "read lines 2-3 as a 1×1 board; skipped line 1 / no note / \
             read lines 8-9 as a 1×1 board / read lines 10-12 as a 2×2 board / \
             read lines 13-14 as a 2×2 board / no note",
        ),
        (
            "#101\n#111",
            "read lines 1-2 as a 2×3 board with no size; `#` before each row is a comment mark",
        ),
    ] {
        assert_eq!(read(text), notes);
    }
    all_say("skipped lines 1, 3, 5, 7 and more", &[&("# so\n\n".repeat(9) + "1\n1")]);
}

#[test]
fn an_empty_row_of_a_spreadsheet_is_refused_whatever_separates_its_cells() {
    for (separator, end) in [",", ";", "\t"].into_iter().flat_map(|it| [(it, "\n"), (it, "\r\n")]) {
        let text = "1_0_1$__$1_0_1$".replace('_', separator).replace('$', end);
        all_say("a row of empty cells", &[&text]);
    }
    // Between rows that have no tabs, it is only a blank line.
    all_say("as a 2×3 board", &["1 0 1\n\t\n1 0 1", "101\n\t\t\n101"]);
}

#[test]
fn endless_text_is_refused() {
    struct Endless(&'static str, usize);
    impl std::io::Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            let bytes = self.0.as_bytes()[self.1..].chain(self.0.as_bytes()).read(buffer)?;
            self.1 = (self.1 + bytes) % self.0.len();
            Ok(bytes)
        }
    }
    for line in ["[\n", "title\n", "Case: 7\n", "[]\n"] {
        let error = Boards::new(Endless(line, 0), &Rules::default()).find_map(Result::err).unwrap();
        assert_eq!(error.kind(), crate::ReadErrorKind::Limit, "{line}");
    }
}

#[test]
fn a_dated_comment_is_skipped_above_any_rows() {
    for date in ["2026-03-01", "2021/10/11 kim", "1.1.2020", "2011-01-10 10:11"] {
        for rows in ["[\"101\",\n\"111\"]", "[[1,0,1],\n[1,1,1]]", "101\n111"] {
            all_say("2×3 board", &[&format!("// {date}\n{rows}"), &format!("# {date}\n{rows}")]);
        }
    }
    all_say("ambiguous", &["// 2026-03-01 011\n101\n111", "// 1-0-1 kim\n101\n111"]);
}
