//! The output formats.

use bishops::{Board, Cell, Format, Line, Piece, Square, solve, verify};
use serde_json::Value;

use crate::common::{CLOSED, PIECES, Random, drawn, rendered, run, square, squares};

#[test]
fn small_boards_are_written_exactly() {
    let written = |format| rendered(&drawn("1# 01"), Piece::Rook, format, None);
    assert_eq!(written(Format::Count), "2\n");
    assert_eq!(written(Format::Cells), "2\n1 1\n2 2\n");
    assert_eq!(
        written(Format::Json).trim_end(),
        r#"{"count":2,"piece":"rook","rows":2,"columns":2,"placement":[[1,1],[2,2]],"cover":[{"from":[1,1],"to":[1,1]},{"from":[2,1],"to":[2,2]}]}"#
    );
    assert_eq!(
        written(Format::Board),
        "   1  2\n1  R  #\n2  x  R\nR rook   x hole   # wall\n\n\
         2 rooks; these 2 lines cover every open cell, so 3 cannot fit:\n  (1,1)-(1,1)  (2,1)-(2,2)\n"
    );
}

#[test]
fn the_proof_reads_well_for_none_and_one() {
    let proof = |rows| rendered(&drawn(rows), Piece::Bishop, Format::Board, None);
    assert!(proof("0").contains("0 bishops; there is no open cell, so 1 cannot fit."));
    assert!(
        proof("1").contains("1 bishop; this diagonal covers every open cell, so 2 cannot fit:")
    );
}

#[test]
fn colour_adds_nothing_but_colour() {
    let [plain, coloured] = [Format::Board, Format::ColouredBoard]
        .map(|format| rendered(&drawn("1#0 011"), Piece::Bishop, format, None));
    let stripped = anstream::adapter::strip_str(&coloured).to_string();
    assert_ne!(stripped, coloured);
    assert!(stripped.lines().map(str::trim_end).eq(plain.lines()));
}

#[test]
fn every_format_shows_the_whole_solution() {
    let mut random = Random::new(1);
    for round in 0..100 {
        let board = random.board(1 + round % 9, 1 + round % 7, CLOSED[2]);
        let piece = PIECES[round % 2];
        let count = solve(&board, piece).count();

        let json: Value = rendered(&board, piece, Format::Json, None).parse().unwrap();
        let at = |pair: &Value| {
            square(pair[0].as_u64().unwrap() as usize - 1, pair[1].as_u64().unwrap() as usize - 1)
        };
        let placement: Vec<Square> = json["placement"].as_array().unwrap().iter().map(at).collect();
        let line = |ends: &Value| {
            let (from, to) = (at(&ends["from"]), at(&ends["to"]));
            let lines = board.lines_through(from, piece).unwrap();
            lines.into_iter().find(|line| line.from == from && line.to == to).unwrap()
        };
        let cover: Vec<Line> = json["cover"].as_array().unwrap().iter().map(line).collect();
        assert!(verify(&board, piece, count, &placement, &cover).passed());

        let dot = rendered(&board, piece, Format::Dot, None);
        let marks = [" -- ", "penwidth=4", "fontcolor=white"].map(|mark| dot.matches(mark).count());
        assert_eq!(marks, [squares(&board, Cell::Open).len(), count, count]);

        let svg = rendered(&board, piece, Format::Svg, None);
        let uses = |id: &str| svg.matches(&format!("<use href=\"#{id}\" x=")).count();
        assert_eq!(
            [uses(&piece.to_string()), uses("wall")],
            [count, squares(&board, Cell::Wall).len()]
        );
    }
}

#[test]
fn the_name_of_a_file_stays_text() {
    let name = "<a&\"\\\u{1B}[2J\n>";
    let written = |format| rendered(&drawn("1"), Piece::Bishop, format, Some(name));
    assert_eq!(written(Format::Json).parse::<Value>().unwrap()["file"], name);
    assert_eq!(written(Format::Count), "<a&\"\\\\u{1b}[2J\\n>: 1\n");
    assert!(written(Format::Svg).contains(r#"<title>&lt;a&amp;"\\u{1b}[2J\n&gt;: 1 bishop"#));
    assert!(written(Format::Dot).contains(r#"label="<a&amp;\"\\\\u{1b}[2J\\n>\n1 bishop"#));
}

#[test]
fn pictures_refuse_a_large_board_and_point_to_json() {
    let board = Board::from_fn(1, 301, |_| Cell::Open).unwrap();
    for format in [Format::Board, Format::Svg, Format::Dot] {
        let mut out = Vec::new();
        let error = solve(&board, Piece::Bishop).write(&mut out, format, None).unwrap_err();
        let largest = Board::from_fn(1, 300, |_| Cell::Open).unwrap();
        assert!(rendered(&largest, Piece::Bishop, format, None).contains("300 bishops"));
        assert!(out.is_empty() && error.to_string().contains("JSON"));
    }
}

#[test]
fn a_picture_and_its_legend_hold_only_what_is_asked_for() {
    let drawn =
        |flags: &str| run(&format!("solve {flags}"), "1 1 0\n0 1 0\n").ends_with(0).stdout.clone();
    assert_eq!(
        drawn("--show --draw board"),
        "   1  2  3\n1  .  .  x\n2  x  .  x\n. open   x hole\n"
    );
    assert!(drawn("--show --draw pieces").ends_with("B bishop   . open   x hole\n"));
    assert_eq!(drawn("--show --draw proof"), drawn("--show"));
    for (draw, expected) in
        [("board", [false; 3]), ("pieces", [true, false, false]), ("proof", [true, true, false])]
    {
        let svg = drawn(&format!("--format svg --draw {draw}"));
        assert_eq!(
            ["bishop<", "cover", ">wall<"].map(|word| svg.contains(word)),
            expected,
            "{draw}"
        );
        assert_eq!(svg.contains("2 bishops") || svg.contains(r##"href="#bishop"##), expected[0]);
    }
    assert!(drawn("--format dot").contains(r#"label="(2,2)""#));
    run("solve --draw board --format json", "1\n1\n").notes(2, "--draw goes with");
}
