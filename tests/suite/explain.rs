//! `explain`'s paths and `check`'s hint, replayed on the board.

use bishops::{Board, Cell, Piece, Recipe, Square, solve};

use crate::common::oracle::{is_legal, petgraph_matching};
use crate::common::{Folder, Random, listed, problem, run, square, squares, text_of};

/// Makes the moves of one path. They must be legal and gain one piece.
fn replay(moves: &str, board: &Board, piece: Piece, placement: &mut Vec<Square>) {
    let before = placement.len();
    for (index, step) in moves.split(", ").enumerate() {
        let cell = step.strip_prefix(["add (", "remove ("][index % 2]).unwrap();
        let (row, column) = cell.strip_suffix(')').unwrap().split_once(',').unwrap();
        let at = square(row.parse::<usize>().unwrap() - 1, column.parse::<usize>().unwrap() - 1);
        match placement.iter().position(|&other| other == at) {
            None if index % 2 == 0 => placement.push(at),
            Some(position) if index % 2 == 1 => drop(placement.remove(position)),
            _ => panic!("cannot {step} in {moves}"),
        }
    }
    assert!(placement.len() == before + 1 && is_legal(board, piece, placement), "{moves}");
}

/// A legal placement to which no piece can simply be added.
fn greedy(board: &Board, piece: Piece, random: &mut Random) -> Vec<Square> {
    let mut open = squares(board, Cell::Open);
    let mut placement = Vec::new();
    while !open.is_empty() {
        placement.push(open.swap_remove(random.below(open.len())));
        if !is_legal(board, piece, &placement) {
            placement.pop();
        }
    }
    placement
}

#[test]
fn each_path_and_each_hint_is_legal_and_gains_one_piece() {
    let mut random = Random::new(1);
    let mut hints = 0;
    for (name, _) in bishops::Rules::problems() {
        for (seed, piece) in (0..8).flat_map(|seed| [(seed, Piece::Bishop), (seed, Piece::Rook)]) {
            let rules = problem(name).with_piece(piece);
            let family = ["random", "unique", "few-walls", "long-path"][seed as usize % 4];
            let recipe = Recipe::new(&rules, family, [5 + seed as usize; 2], None, seed).unwrap();
            let board = recipe.board().unwrap();
            let own = greedy(&board, piece, &mut random);
            let folder = Folder::with(&[
                ("board", &text_of(|out| recipe.write(out))),
                ("own", &listed(&own)),
            ]);
            let flags = format!("--problem {name} --piece {piece} board");

            let mut first_paths = Vec::new();
            for (from, mut placement) in [("", Vec::new()), ("--from own", own.clone())] {
                let lesson = folder.run(&format!("explain {flags} {from}"));
                let paths = lesson
                    .prints(0, "The last search")
                    .stdout
                    .lines()
                    .filter(|line| line.contains("add ("));
                first_paths.push(paths.clone().next().map(String::from));
                paths.for_each(|moves| replay(moves, &board, piece, &mut placement));
                assert_eq!(placement.len(), petgraph_matching(&board, piece));
                placement.sort();
                assert!(!from.is_empty() || placement == solve(&board, piece).placement());
            }

            let verdict = folder.run(&format!("check {flags} own")).stderr;
            let hint =
                verdict.lines().nth(1).map(|hint| hint.strip_prefix("to fit one more: ").unwrap());
            assert_eq!(hint, first_paths[1].as_deref());
            hints += usize::from(hint.is_some_and(|moves| moves.contains("remove")));
        }
    }
    assert!(hints > 50, "{hints}");
}

#[test]
fn the_hint_works_at_the_largest_size_of_any_judge() {
    let folder = Folder::with(&[("board", "500 3\n1 1\n1 500\n500 1\n"), ("own", "1\n1 1\n")]);
    folder
        .run("check --problem poj-3041 board own")
        .notes(1, "to fit one more: add (500,1), remove (1,1), add (1,500)\n");
}

#[test]
fn lines_are_named_as_in_students_code() {
    run("explain", "1 0\n1 0\n").prints(0, "left:    r+c=2, r+c=3\n  right:   r-c=0, r-c=1\n");
    run("explain --piece rook --wall 0", "1 0 1")
        .prints(0, "row 1 (1,1)-(1,1), row 1 (1,3)-(1,3)\n  right:   column 1, column 3");
}

#[test]
fn the_page_is_whole_and_needs_no_network() {
    let page = run("explain --format html", "1 1 0\n1 1 1\n")
        .prints(0, "so 4 cannot fit: the answer is 3 bishops")
        .stdout
        .clone();
    assert_eq!(page.matches(" data-edge=\"").count(), 2 * 5);
    assert!(!["@@", "http", "src="].iter().any(|part| page.contains(part)));
}

#[test]
fn what_cannot_be_explained_is_refused() {
    let row = |cells: usize| format!("1 {cells}\n{}\n", "1".repeat(cells));
    run("explain", &row(1024)).prints(0, "1024 bishops");
    run("explain", &row(1025)).notes(2, "the limit is 1024 cells");
    run("explain", "1\n1\n1\n1\n").notes(2, "several boards");
    let folder = Folder::with(&[("board", "11\n11\n"), ("attack", "2 1 1 2 2"), ("count", "1")]);
    folder.run("explain board --from attack").notes(1, "attack each other");
    folder.run("explain board --from count").notes(2, "the count is 1, but it has 0");
}

#[test]
fn the_last_search_and_the_cover_are_the_same_in_the_text_and_on_the_page() {
    // Rows 1 and 2 compete for column 1. Row 3 is never reached.
    let board = "3\n1 0 0\n1 0 0\n0 1 1\n";
    run("explain --piece rook", board)
        .prints(0, "starts:  row 2\n  reaches: row 1, row 2, column 1\n")
        .prints(0, "left:    row 3\n  right:   column 1\n");

    let page = run("explain --piece rook --format html", board).stdout;
    let steps = page.split_once("const steps = ").unwrap().1.split_once(";\n").unwrap().0;
    let steps: Vec<serde_json::Value> = serde_json::from_str(steps).unwrap();
    let name = |node: &serde_json::Value| {
        let drawn = page.split_once(&format!("<g data-node=\"{node}\">")).unwrap().1;
        drawn.split_once("</text>").unwrap().0.rsplit_once('>').unwrap().1
    };
    for (mark, expected) in [("reached", "row 1, row 2, column 1"), ("cover", "row 3, column 1")] {
        let marked: Vec<_> = steps.iter().filter_map(|step| step[mark].as_array()).collect();
        assert!(!marked.is_empty());
        for nodes in marked {
            assert_eq!(nodes.iter().map(name).collect::<Vec<_>>().join(", "), expected);
        }
    }
}

#[test]
fn given_pieces_are_called_yours() {
    let folder = Folder::with(&[("board", "2\n11\n11\n"), ("one", "1 1 1"), ("two", "2 1 1 1 2")]);
    for format in ["text", "html"] {
        let explain = |flags| folder.run(&format!("explain --format {format} {flags} board"));
        explain("--from one").prints(0, "We start from your 1 bishop.");
        explain("--from two").prints(0, "We start from your 2 bishops, which is already the most.");
        assert!(!explain("").stdout.contains("your"));
    }
}

#[test]
fn pieces_need_no_count_and_the_end_says_if_they_were_the_most() {
    let folder = Folder::with(&[("board", "2\n11\n11\n")]);
    for format in ["text", "html"] {
        let explain = |pieces| {
            let mut command = folder.command(&format!("explain --format {format} --from - board"));
            crate::common::Ran::of(&mut command, pieces)
        };
        assert_eq!(explain("1 1\n1 2\n"), explain("2\n1 1\n1 2\n"));
        explain("1 1 1 2").prints(0, "pieces were already the most.");
        assert!(!explain("2 1").prints(0, "your 1 bishop.").stdout.contains("already"));
        explain("1 1\n2 2\n").notes(1, "attack each other");
        explain("2\n1 1\n1\n").notes(2, "the output ends");
        explain("").notes(2, "standard input is empty");
        run(&format!("explain --format {format}"), "1\n0\n")
            .prints(0, "No cell is open, so the answer is 0");
    }
}
