//! Boards pasted from code, tables and web pages. The result is the right board or a refusal.

use bishops::{Batch, Board, Cell, ReadErrorKind, Rules};

use crate::common::{Folder, Random, drawn, problem, read, run, square};

type Cells = Vec<Vec<String>>;

fn cells_of(board: &Board) -> Cells {
    let symbol =
        |row, column| u8::from(board.cell(square(row, column)) == Some(Cell::Open)).to_string();
    (0..board.rows())
        .map(|row| (0..board.columns()).map(|column| symbol(row, column)).collect())
        .collect()
}

fn joined(cells: &Cells, separator: &str) -> Vec<String> {
    cells.iter().map(|row| row.join(separator)).collect()
}

fn as_rows(cells: &Cells, random: &mut Random) -> Vec<String> {
    joined(cells, random.pick(&[" ", " ", "", ",", "\t", "&nbsp;", ", "]))
}

fn as_code(cells: &Cells, random: &mut Random) -> Vec<String> {
    // What stands before the rows, around each, between cells and between rows, and after them.
    let (before, open, separator, close, between, after) = random.pick(&[
        ("[", "[", ", ", "]", ", ", "]"),
        ("[", "[", ",", "]", ",", "]"),
        ("board = [\n  ", "[", ", ", "]", ",\n  ", ",\n]"),
        ("int a[10][10] = {\n\t", "{", ", ", "}", ", // a row\n\t", "\n};"),
        ("int[][] a = new int[][]{", "{", ",", "}", ",\n", "};"),
        ("let a = vec![", "vec![", ", ", "]", ", ", "];"),
        ("[", "[", " ", "]", "\n ", "]"),
        ("array([", "[", ", ", "]", ",\n       ", "], dtype=int8)"),
        ("{\"name\": \"mine\", \"board\": [", "[", ", ", "]", ", ", "]}"),
        ("[\n  ", "[\n    ", ",\n    ", "\n  ]", ",\n  ", "\n]"),
        ("[", "'", "", "'", ", ", "]"),
        ("String[] a = {\n", "\"", " ", "\"", ",\n", "\n};"),
        ("[", "['", "', '", "']", ", ", "]"),
        ("[", "(", ", ", ")", ", ", "]"),
    ]);
    let rows: Vec<_> =
        joined(cells, separator).iter().map(|row| format!("{open}{row}{close}")).collect();
    format!("{before}{}{after}", rows.join(between)).lines().map(String::from).collect()
}

fn as_table(cells: &Cells, random: &mut Random) -> Vec<String> {
    let names: [fn(usize) -> String; 6] = [
        |at| at.to_string(),
        |at| (at + 1).to_string(),
        |at| char::from(b'A' + at as u8).to_string(),
        |at| format!("\"V{}\"", at + 1),
        |at| format!("col{at}"),
        |at| ["north", "east", "south", "west"][at % 4].repeat(at / 4 + 1),
    ];
    let ending = random.pick(&["", "", ".0", ".", ".000000000000000000e+00"]);
    let mut table: Cells = cells
        .iter()
        .map(|row| row.iter().map(|cell| format!("{cell}{ending}")).collect())
        .collect();
    let (has_header, has_index) = random.pick(&[(true, true), (true, false), (false, true)]);
    if has_index {
        let name = random.pick(&names[..3]);
        table.iter_mut().enumerate().for_each(|(at, row)| row.insert(0, name(at)));
    }
    if has_header {
        let corner = has_index.then(|| " ".to_owned());
        table.insert(
            0,
            corner.into_iter().chain((0..cells[0].len()).map(random.pick(&names))).collect(),
        );
    }
    if !has_header || random.below(3) > 0 {
        return joined(&table, random.pick(&[",", ";", "\t", "  "]));
    }
    let mut lines: Vec<_> = joined(&table, " | ").iter().map(|row| format!("| {row} |")).collect();
    lines.insert(1, "|---".repeat(table[0].len()) + "|");
    lines
}

/// A board as someone may paste it.
fn decorated(board: &Board, random: &mut Random) -> String {
    let form = random.below(3);
    let mut lines = [as_rows, as_code, as_table][form](&cells_of(board), random);
    let rows = board.rows();
    let columns = board.columns();
    let has_size = random.below(2) == 0;
    if has_size {
        let sizes = [
            format!("{rows} {columns}"),
            format!("{rows}x{columns}"),
            format!("{rows} × {columns}"),
            format!("N = {rows}, M = {columns}"),
            format!("{rows}"),
            format!("int n = {rows};"),
        ];
        lines.insert(0, sizes[random.below(if rows == columns { 6 } else { 4 })].clone());
    }
    if form == 0 || has_size {
        let commented = if form == 0 { random.below(lines.len()) } else { 0 };
        lines[commented] +=
            random.pick(&["", "", "  # a note", " // see here", " <- this one", " (the note)"]);
        lines[0].insert_str(0, random.pick(&["", "", "Input: ", "입력: "]));
    }
    match random.below(8) {
        0 => lines = [&["/*".to_owned()], &lines[..], &["*/".to_owned()]].concat(),
        1 => {
            lines.insert(0, "```text".to_owned());
            lines.push("```".to_owned());
        }
        2 => lines.insert(
            0,
            random.pick(&["Input:", "예제 입력 1", "Example 2:", "## My board"]).to_owned(),
        ),
        _ => {}
    }
    lines.push(
        random
            .pick(&["", "", "Output: 3", "Sample Output\n3", "예제 출력 1\n3", "답: 3"])
            .to_owned(),
    );
    let margin = if lines[0].starts_with(['`', '/']) {
        ""
    } else {
        random.pick(&["", "", "", "// ", "# ", "> "])
    };
    let text: String = lines.join("\n").lines().map(|line| format!("{margin}{line}\n")).collect();
    let widened = |digit: char| {
        char::from_u32(digit as u32 + 0xFEE0).filter(|_| digit.is_ascii_digit()).unwrap_or(digit)
    };
    if random.below(10) == 0 { text.chars().map(widened).collect() } else { text }
}

#[test]
fn decorated_boards_are_read_back() {
    for seed in 0..20_000 {
        let random = &mut Random::new(seed);
        // With three a side, one digit would be all that shows a header or an index.
        let board = random.board_with_sides(&[4, 5, 6, 10, 11]);
        let text = decorated(&board, random);
        let found = read(&text, &Rules::default()).unwrap_or_else(|error| panic!("{text}{error}"));
        assert!(found == [board], "{text}");
    }
}

#[test]
fn words_and_missing_values_give_the_right_board_or_a_refusal() {
    let mut refused = 0;
    let mut accepted = 0;
    for seed in 0..40_000 {
        let random = &mut Random::new(seed);
        let board = random.board_with_sides(&[2, 3, 4, 5, 6]);
        let mut cells = cells_of(&board);
        let separator = random.pick(&[" ", " ", ",", "\t", ""]);
        let is_damaged = random.below(2) == 0;
        if is_damaged {
            let missing = random.pick(&["nan", "NA", "None", "null", "?", "-", "#N/A", "x", "..."]);
            let row = &mut cells[random.below(board.rows())];
            let count = if separator.is_empty() { 1 } else { 1 + random.below(board.columns()) };
            (0..count).for_each(|_| row[random.below(board.columns())] = missing.to_owned());
        }
        let mut lines = joined(&cells, separator);
        for _ in 0..random.below(2) + usize::from(!is_damaged) {
            let words = random.pick(&[
                "note",
                "see here",
                "this is the top row",
                "Hint:",
                "TODO:",
                "# note",
                "// row",
            ]);
            let at = random.below(lines.len());
            match random.below(3) {
                0 => lines[at] = format!("{words} {}", lines[at]),
                1 => lines[at] = format!("{} {words}", lines[at]),
                _ => lines.insert(at, words.to_owned()),
            }
        }
        lines[0].insert_str(0, random.pick(&["", "", "Input: "]));
        if random.below(3) == 0 {
            lines.insert(0, format!("{} {}", board.rows(), board.columns()));
        }
        let text = lines.join("\n");
        match read(&text, &Rules::default()) {
            Ok(found) => {
                assert!(found == [board] && !is_damaged, "{text}");
                accepted += 1;
            }
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 20_000 && accepted > 2000, "{refused} refused, {accepted} accepted");
}

#[test]
fn other_pastes_are_read() {
    for (text, rows) in [
        ("Input: 110\n010\n101", "110 010 101"),
        ("1 1 1 # top row\n0 0 0\n0 0 0", "111 000 000"),
        ("```\n1 0\n0 1```", "10 01"),
        ("/* 2\n * 1 0\n * 0 1\n */", "10 01"),
        ("s = \"\"\"1 0\n0 1\"\"\"", "10 01"),
        ("## \u{C}\n10\n01", "10 01"),
        ("1E+00 ０．０\n0 1", "10 01"),
        ("Case: 7\n10\n01", "10 01"),
        ("Time limit: 10\n2\n10\n01", "10 01"),
        ("Input: n = 2, board = [[1,0],[0,1]] Output: 1", "10 01"),
        ("예제 입력 1\n2 1 0 0 1 예제 출력 1 1", "10 01"),
        ("[[1], [1]]", "1 1"),
        ("[[1, 0, 0, 1]]", "1001"),
        ("[1, 0]\n[0, 1]\n[1, 1]", "10 01 11"),
        ("[[1 0 1\n  1]\n [0 0 1\n  0]]", "1011 0010"),
        ("[\n  # the top\n  [1, 0],\n  # the rest\n  [0, 1],\n]", "10 01"),
        ("N = 2\n[1, 0, 0, 1]", "10 01"),
        (",0,1\n0,1,0\n1,0,1", "10 01"),
        ("   0  1\n0  1  0\n1  0  1", "10 01"),
        ("id,left,right\n0,1,0\n1,0,1", "10 01"),
        ("  V1 V2\n1  1  0\n2  0  1", "10 01"),
        ("     [,1] [,2]\n[1,]    1    0\n[2,]    0    1", "10 01"),
        ("0,1,1,0\n1,0,1,0\n2,1,0,1", "110 010 101"),
        ("|1|0|\n|-|-|\n|0|1|", "10 01"),
        ("0 1 1\n1 0 1", "011 101"),
        ("2\n10\n01\n**Output:** 1\n**Explanation:** they attack.", "10 01"),
    ] {
        let found = read(text, &Rules::default()).unwrap_or_else(|error| panic!("{text}\n{error}"));
        assert_eq!(found, [drawn(rows)], "{text}");
    }
}

#[test]
fn what_could_be_a_row_is_never_passed_over() {
    use ReadErrorKind::*;
    for (text, kind) in [
        ("1 1 1\nnan 1 nan\n1 1 1", Ambiguous),
        ("Input: 3\n110\n011", CutOff),
        ("size 3\n110\n011", Ambiguous),
        ("N = 10\n11", Malformed),
        ("1\t1\t\n1\t1\t\n\t1\t1", Malformed),
        ("1,1,1\n,,\n1,1,1", Ambiguous),
        ("Input 110\n010\n101", Ambiguous),
        ("Input: 1O1\n010\n101", Ambiguous),
        ("Case: 10\n01\n11", Ambiguous),
        ("WWW\n010\n101", Ambiguous),
        ("1 0\n# 1 1\n0 1", Ambiguous),
        ("1 0\n/* 1 1 */\n0 1", Ambiguous),
        ("1 0 #\n0 1 #", Malformed),
        ("1,0,#N/A\n0,1,#N/A", Malformed),
        ("[[1, 0], [0, 1],", CutOff),
        ("[[1, 0], None, [0, 1]]", Malformed),
        ("[\n[1, 0],\n[0, 1],\nNone\n]", Ambiguous),
        ("int a[2][3] = {1, 0, 1, 0, 1, 0};", Ambiguous),
        ("{1, 0, 1, 1, 0, 1, 0, 0,\n 0, 0, 0, 1, 1, 0, 0, 0}", Ambiguous),
        ("0 1 2\n1 0 1\n1 1 0", Ambiguous),
        ("A,B,C\n1,1,\n1,0,", Malformed),
        (",0,1,2\n0,1,0,\n1,0,1,\n2,1,1,", Malformed),
        ("    0 1\n    0 1 0\n    1 0 1", Malformed),
        ("1,0;0,0\n0,0;1,0", Ambiguous),
        ("1\n1\n1\n0\nOutput: 1", Malformed),
    ] {
        assert_eq!(read(text, &Rules::default()).expect_err(text).kind(), kind, "{text}");
    }
}

#[test]
fn no_error_of_a_spreadsheet_is_taken_for_a_comment() {
    let errors =
        ["#N/A", "#REF!", "#NAME?", "#DIV/0!", "#VALUE!", "#NUM!", "#NULL!", "#SPILL!", "#ERROR!"];
    for one in errors {
        for other in errors.into_iter().chain(["1"]) {
            for sheet in [
                format!("{one},{other}\n1,1\n"),
                format!("{one}\t{other}\n1\t0\n0\t1\n"),
                format!("1,0\n{other},{one}\n"),
                format!("1,1\n{other},{one}\n"),
                format!("1,0\n0,1\n{one},{other}\n"),
            ] {
                read(&sheet, &Rules::default()).expect_err(&sheet);
            }
        }
    }
    run("solve", "#NAME of the board\n1,1\n1,0\n").prints(0, "2\n");
}

#[test]
fn a_sheet_with_a_blank_that_looks_like_a_size_and_a_cell_gets_a_note() {
    for sheet in ["1\t1\r\n1\t\r\n", "1\t\n1\t\n", "1\t1\t\n0\t\t\n"] {
        run("solve", sheet).notes(0, "note: read lines 1-2 as a 1×1 board");
    }
    for clean in ["1\n1\n", "1\t1\n1\n", "2\t\n1\t1\n1\t0\n"] {
        assert_eq!(run("solve", clean).ends_with(0).stderr, "", "{clean:?}");
    }
}

#[test]
fn a_declared_symbol_is_never_decoration() {
    for symbol in ["#", "*", ">", "[", "|", "'", "x", "."] {
        let rules = Rules::default().with_symbols(&[(Cell::Wall, symbol)]).unwrap();
        let text = "# 1 #\n#1#\n1#0".replace('#', symbol);
        assert_eq!(read(&text, &rules).unwrap(), [drawn("#1# #1# 1#0")], "{text}");
    }
}

#[test]
fn the_sample_of_a_judge_is_read_from_one_line() {
    for (name, text) in [
        ("uva-639", "1 . 2 X. .. 0"),
        ("jungol-1290", "2 1 . 2 *. .."),
        ("boj-2570", "1 0\n2 1 1 1"),
    ] {
        assert_eq!(read(text, &problem(name)).unwrap(), [drawn("1"), drawn("#1 11")], "{name}");
    }
}

#[test]
fn a_list_on_one_line_has_no_limit_and_its_errors_have_their_column() {
    let board = Random::new(1).board(2400, 2400, &[Cell::Hole]);
    let text = format!("[[{}]]", joined(&cells_of(&board), ", ").join("], ["));
    assert!(text.len() > 16 << 20 && read(&text, &Rules::default()).unwrap() == [board]);
    let damaged = format!("{}2{}", &text[..text.len() - 3], "]]");
    assert_eq!(read(damaged, &Rules::default()).unwrap_err().place(), Some((1, text.len() - 2)));
}

#[test]
fn a_large_board_on_one_line_keeps_every_cell_and_every_error() {
    let board = Random::new(2).board(700, 700, &[Cell::Hole]);
    let cells = joined(&cells_of(&board), " ").join("  ");
    let rules = Rules::default();
    let until_zero = rules.clone().with_batch(Batch::UntilZero);
    for (text, rules) in [
        (format!("700 {cells}"), &rules),
        (format!("700\n[{}]", cells.replace("  ", " ").replace(' ', ", ")), &rules),
        (format!("700 {cells} 0"), &until_zero),
        (format!("700\n{}", cells.replace("  ", " ").replace(' ', ";")), &rules),
        (format!("700\n{}", cells.replace("  ", " ").replace(' ', " | ")), &rules),
    ] {
        assert!(read(text, rules).unwrap() == [board.clone()]);
    }
    let (start, end) = cells.split_at(350 * 1401);
    for (middle, cause) in
        [("1 ", "has 490001 cells"), ("2 ", "has 490001 cells"), (",, ", "empty")]
    {
        let error = read(format!("700 {start}{middle}{end}"), &rules).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_judges_input_on_one_line_takes_under_80_mb() {
    let folder = Folder::with(&[]);
    folder.set_up(
        "bishops gen --size 2800 --density 0.001 --seed 1 > rows; tr '\\n' ' ' < rows > line",
    );
    let answer = folder.run("solve rows").stdout;
    assert_eq!(folder.shell("ulimit -d 78000; bishops solve line").ends_with(0).stdout, answer);
}

#[test]
fn a_pasted_answer_is_compared() {
    for (arguments, text, status, stdout, said) in [
        ("", "2\n11\n11\nOutput: 2", 0, "2\n", "pasted answer: agrees (2)"),
        ("", "11\n11\nOutput 1\n2", 0, "2\n", "pasted answer: agrees (2)"),
        ("", "11\n11\n예제 출력 2\n3", 1, "2\n", "DIFFERS: it is 3, but the most that fit is 2"),
        ("", "1\n1\nOutput: 1\n1\n0\nOutput: 1", 1, "1\n0\n", "for board 2: DIFFERS"),
        (
            "--problem uva-639",
            "1\n.\n1\nX\n0\nSample Output\n1\n0",
            0,
            "1\n0\n",
            "for board 2: agrees (0)",
        ),
        ("", "11\n11\nSample Output 2", 2, "", "expected 1 answer here"),
    ] {
        assert_eq!(run(&format!("solve {arguments}"), text).notes(status, said).stdout, stdout);
    }
}

#[test]
fn a_board_without_its_count_is_read_though_its_first_row_could_be_a_size() {
    for (layout, text, count) in [
        ("unspaced", "3\n110\n010\n101\n", "3\n"),
        ("unspaced", "2\n11\n11\n", "2\n"),
        ("spaced", "2\n1 1\n0 1\n", "2\n"),
    ] {
        let ran = run(&format!("solve --batch counted --layout {layout}"), text);
        assert_eq!(ran.notes(0, "note: read").stdout, count);
    }
    for cut_off in ["3\n3\n110\n010\n101\n", "4\n110\n010\n101\n", "1\n1\n"] {
        run("solve --batch counted --layout unspaced", cut_off).notes(2, "may be cut off");
    }
}

#[test]
fn a_refusal_names_the_problem_that_would_read_it() {
    run("solve", "1\n2\n.*\n..\n")
        .notes(2, "can be read with --problem jungol-1290 (bishops; `.` open, `*` wall)\n");
    run("solve", "5 5 2\n1 1\n3 4\n")
        .notes(2, "--problem boj-1574 (rooks; the listed cells are holes)");
    assert!(!run("solve", "2\n1 1\n1 ?\n").stderr.contains("can be read"));
}

#[test]
fn solve_and_explain_tell_a_guess_first_and_in_few_lines() {
    let note = "note: read lines 1-2 as a 2×2 board with no size\n";
    assert!(run("solve --verify", "11\n11").stderr.starts_with(&format!("{note}certificate")));
    assert_eq!(run("explain", "11\n11").stderr, note);
    let ran = run("solve", &"Input:\n1\n1\n".repeat(100));
    assert_eq!((ran.stdout.lines().count(), ran.stderr.lines().count()), (100, 5));
    ran.notes(0, "note: read 96 more boards by guessing, with no note; the first is at line 14\n");
    let plain_boards = "1\n1\n".repeat(9);
    run("solve", &format!("Input:\n{plain_boards}Case 5\nKQRB\n1011\n1011\n1111\n"))
        .notes(0, "skipped line 1\nnote: read lines 22-24 as a 3×4 board with no size; skipped");
    let folder = Folder::with(&[("a", "11\n11"), ("answer", "2")]);
    assert_eq!(folder.run("check a answer").stderr, format!("accepted\n{note}"));
    folder.run("solve a a").notes(0, "note: a: read");
}

#[cfg(target_os = "linux")]
#[test]
fn a_refusal_builds_no_large_board() {
    let folder = Folder::with(&[("hint", "Case 1\n50000\n0\n"), ("large", "10000\n1\n5 5\n")]);
    for (arguments, cause) in [
        ("solve hint", "row 1 has 1 cell"),
        ("solve --show --problem boj-2570 large", "too large to draw"),
        ("explain --problem boj-2570 large", "too large to explain"),
    ] {
        folder.shell(&format!("ulimit -d 20000; bishops {arguments}")).notes(2, cause);
    }
}

#[test]
fn the_number_of_a_heading_may_be_long_unless_it_is_exactly_a_row() {
    let rules = Rules::default();
    for heading in ["Case 99", "Case 100", "Case #101:", "Test 1000", "Example 2011"] {
        for (rows, board) in
            [("1 0\n0 1", "10 01"), ("10\n01", "10 01"), ("1 0 1\n0 1 1", "101 011")]
        {
            let text = format!("{heading}\n{rows}");
            assert_eq!(read(&text, &rules).unwrap(), [drawn(board)], "{text:?}");
        }
    }
    for text in ["Case 101\n011\n110", "Case 011\n0110\n1100"] {
        assert_eq!(read(text, &rules).unwrap_err().kind(), ReadErrorKind::Ambiguous, "{text:?}");
    }
}

#[test]
fn brackets_have_their_limit_within_a_line_too() {
    let rules = Rules::default();
    for gap in ["", "\n"] {
        let nested = |depth| format!("{}1{}", format!("[{gap}").repeat(depth), "]".repeat(depth));
        assert_eq!(read(nested(100), &rules).unwrap(), [drawn("1")]);
        assert!(read(nested(101), &rules).unwrap_err().to_string().contains("100 brackets"));
    }
}

#[test]
fn a_title_that_is_too_long_is_told_its_limit() {
    let rules = Rules::default();
    for start in ["", "# ", "2026 was "] {
        for place in ["TITLE\n2\n10\n01", "2\nTITLE\n10\n01", "2\n10\n01\nTITLE\n1\n1"] {
            let title = format!("{start}{}", "some more words, ".repeat(60));
            let text = |bytes| place.replace("TITLE", &title[..bytes]);
            assert_eq!(read(text(1000), &rules).unwrap()[0], drawn("10 01"), "{start} {place}");
            let error = read(text(1001), &rules).unwrap_err().to_string();
            assert!(error.contains("the limit is 1,000 bytes"), "{error}");
        }
    }
    let long_row = format!("{}oo", "1 ".repeat(600));
    assert!(!read(long_row, &rules).unwrap_err().to_string().contains("title"));
}
