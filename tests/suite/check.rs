//! Judging a contestant's output.

use bishops::{Board, Cell, Format, Judge, Piece, Recipe, Square, solve};

use crate::common::{
    Folder, Ran, Random, drawn, every_rule, listed, rendered, run, square, squares, text_of,
};

fn verdict(board: &Board, piece: Piece, output: &str) -> String {
    let mut judge = Judge::new(output.as_bytes());
    let verdict = judge.answer(&solve(board, piece)).and_then(|()| judge.finish());
    verdict.map_or_else(|rejection| rejection.to_string(), |()| "accepted".to_owned())
}

#[test]
fn our_cells_pass_under_every_rule_and_each_damage_gets_its_sentence() {
    for (rules, seed) in
        every_rule().iter().flat_map(|rules| (0..30).map(move |seed| (rules, seed)))
    {
        let board = Recipe::new(rules, "random", [6, 6], None, seed).unwrap().board().unwrap();
        let piece = rules.piece();
        let expect = |output: &str, sentence: &str| {
            let verdict = verdict(&board, piece, output);
            assert!(verdict.contains(sentence), "{output:?} got {verdict:?}, not {sentence:?}");
        };
        let placement = solve(&board, piece).placement();
        let count = placement.len();
        let rest = &placement[1..];
        let with = |others: &[Square], square: Square| listed(&[others, &[square]].concat());
        let cells = rendered(&board, piece, Format::Cells, None);

        expect(&cells, "accepted");
        expect(&with(rest, placement[0]), "accepted");
        expect(&format!("{count}"), "accepted");
        expect(&format!("{}", count + 1), &format!("but at most {count} {piece}s can fit"));
        expect(&listed(rest), "but 1 more would fit");
        expect(&with(rest, square(6, 0)), "at (7,1) is off the board");
        expect(&with(rest, rest[0]), &format!("two {piece}s stand on {}", rest[0]));
        for cell in [Cell::Hole, Cell::Wall] {
            for closed in squares(&board, cell) {
                expect(&with(rest, closed), &format!("at {closed} stands on a {cell}"));
            }
        }
        for open in squares(&board, Cell::Open).into_iter().filter(|open| !placement.contains(open))
        {
            expect(&with(&placement, open), "attack each other");
            expect(&with(&placement, open), &open.to_string());
        }
        expect(
            cells.trim_end().rsplit_once('\n').unwrap().0,
            &format!("unreadable output: the count is {count}"),
        );
        expect(&format!("{cells}1 1\n"), &format!("expected only {count}"));
        expect(&format!("{cells}7\n"), "expected the end of the output");
    }
}

#[test]
fn the_command_accepts_our_cells_under_every_problem() {
    for (name, _) in bishops::Rules::problems() {
        let recipe = Recipe::new(&crate::common::problem(name), "random", [5, 5], None, 1).unwrap();
        let folder = Folder::with(&[("board", &text_of(|out| recipe.write(out)))]);
        let cells = folder.run(&format!("solve --verify --problem {name} --format cells board"));
        cells.notes(0, "backtracker: agrees");
        Ran::of(&mut folder.command(&format!("check --problem {name} board -")), &cells.stdout)
            .notes(0, "accepted");
    }
}

#[test]
fn exit_statuses_follow_testlib() {
    let folder = Folder::with(&[
        ("boards", "1\n1\n2\n1 1\n1 1\n"),
        ("broken", "1\n1\n2\n1 1\n1\n"),
        ("right", "1\n1 1\n2\n"),
        ("wrong", "1\n3\n"),
        ("short", "1\n"),
    ]);
    folder.run("check boards right right").notes(0, "accepted");
    folder.run("check boards wrong right").notes(1, "wrong answer: on board 2, the count is 3");
    folder.run("check boards short").notes(2, "unreadable output: on board 2");
    folder.run("check boards missing").notes(2, "cannot open missing");
    folder.run("check broken wrong").notes(3, "broken, line 5");
    folder.run("check boards short wrong").notes(3, "the jury's ANSWER is not optimal");
    folder.run("check boards right missing").notes(3, "cannot open missing");
    folder.run("check boards").notes(3, "Usage");
    run("check - -", "").notes(3, "only one argument can be standard input");
}

/// Two boards, whose answers are 1 and 2.
const TWO_BOARDS: &str = "1\n1\n2\n1 1\n1 1\n";

#[test]
fn tokens_are_read_however_they_are_spread_over_lines() {
    let folder = Folder::with(&[("two", TWO_BOARDS), ("one", "2\n1 1\n1 1\n")]);
    for (arguments, output, status, sentence) in [
        ("one", "2 1 1 1 2", 0, "accepted"),
        ("one", "2\n1\n1\n1\n2", 0, "accepted"),
        ("one", "2 1 1 2 2", 1, "attack each other"),
        ("one", "3 1 1 1 2 2 1", 1, "attack each other"),
        ("one", "2 1 1 1", 2, "but the output ends"),
        ("one", "2\n,,,\n", 2, "line 2 is `,,,`"),
        ("one", "1\n2 1\n", 1, "1 more would fit (2 bishops)\nto fit one more: add (1,1)\n"),
        ("two", "1 2", 0, "accepted"),
        ("two", "1 3", 1, "on board 2, the count is 3"),
        ("two", "1 1 1 2 1 1 1 2", 0, "accepted"),
        ("two", "1 1 1\n1 1 1", 1, "on board 2, the count is 1"),
        ("two", "1\n2\n5", 2, "expected the end of the output"),
        ("--placement one", "2", 2, "the count is 2, but it has 0 `row column` lines"),
        ("--placement two", "1 1 1\n2\n1 1 1 2", 0, "accepted"),
    ] {
        Ran::of(&mut folder.command(&format!("check {arguments} -")), output)
            .notes(status, sentence);
    }
}

#[test]
fn each_judge_gets_its_own_verdicts() {
    let files = [("in", TWO_BOARDS), ("right", "1\n2\n"), ("wrong", "1\n3\n"), ("odd", "<a>\n")];
    let folder = Folder::with(&files);
    for (output, answer, word, outcome, statuses, score) in [
        ("right", "right", "ok ", "accepted", [0, 42, 0], "1.0\n"),
        ("wrong", "right", "wrong answer ", "wrong-answer", [1, 43, 0], "0.0\n"),
        ("odd", "right", "wrong output format ", "presentation-error", [2, 43, 0], "0.0\n"),
        ("odd", "wrong", "FAIL ", "fail", [3, 3, 3], ""),
    ] {
        let testlib = folder.run(&format!(
            "check --as testlib --testset t --group 1 in {output} {answer} report -appes"
        ));
        let kattis = Ran::of(
            &mut folder.command(&format!("check --as kattis in {answer} ./ more -x")),
            &folder.read(output),
        );
        let cms = folder.run(&format!("check --as cms in {answer} {output}"));
        assert_eq!(([testlib.status, kattis.status, cms.status], &*cms.stdout), (statuses, score));

        let sentence = testlib.stderr.strip_prefix(word).unwrap();
        assert!(folder.read("judgemessage.txt") == sentence && cms.stderr.ends_with(sentence));
        assert_eq!(folder.path("judgeerror.txt").exists(), outcome == "fail");
        let escaped = sentence.trim_end().replace('<', "&lt;").replace('>', "&gt;");
        assert!(
            folder
                .read("report")
                .ends_with(&format!("?><result outcome = \"{outcome}\">{escaped}</result>\n"))
        );
    }
    for usage in [
        "in wrong",
        "--problem none in wrong right",
        "in wrong right no/report",
        "in wrong right a b",
    ] {
        let ran = folder.run(&format!("check --as testlib {usage}"));
        assert!(ran.status == 3 && ran.stderr.starts_with("FAIL "), "{ran:?}");
    }
    folder.run("check --as kattis in right no-folder/").notes(3, "cannot write");
    assert_eq!(folder.run("check --as cms in right missing").notes(3, "cannot open").stdout, "");
    folder.run("check in right right report").notes(3, "--as");
}

#[test]
fn a_suite_for_kattis_has_placements_that_pass() {
    let folder = Folder::with(&[]);
    folder.run("gen --suite set --as kattis --placement --seed 1").notes(0, "wrote 55 cases");
    folder.run("check --placement set/25-full-10x10.in set/25-full-10x10.ans").notes(0, "accepted");
}

#[test]
fn the_library_and_the_command_give_one_verdict() {
    let boards = [drawn("1"), drawn("11 11")];
    let folder = Folder::with(&[("2", TWO_BOARDS), ("1", "2\n1 1\n1 1\n")]);
    let answers = ["2", "3", "2 1 1 1 2", "2 1 1 2 2", "1 1 1", "2 1 1", "2 1 1 1 2 7"];
    let mut random = Random::new(1);
    for round in 0..150 {
        let (count, first) = random.pick(&[(1, ""), (2, "1"), (2, "1 1 1"), (2, "0")]);
        let numbers = format!("{first} {}", answers[round % answers.len()]);
        let output: String =
            numbers.split(' ').flat_map(|it| [it, random.pick(&[" ", "\n"])]).collect();
        let mut judge = Judge::new(output.as_bytes());
        let mut each = boards[2 - count..].iter().map(|it| judge.answer(&solve(it, Piece::Bishop)));
        let is_accepted = each.all(|verdict| verdict.is_ok()) && judge.finish().is_ok();
        let ran = Ran::of(&mut folder.command(&format!("check {count} -")), &output);
        assert_eq!(is_accepted, ran.status == 0, "{output:?}");
    }
    assert_eq!(verdict(&boards[1], Piece::Bishop, "2\n1\n1\n1\n2"), "accepted");
}

#[test]
fn cms_gets_one_line_for_the_jury_in_printable_ascii() {
    let folder = Folder::with(&[
        ("in", "2\n1 1\n1 1\n"),
        ("right", "2"),
        ("odd", "5²\u{7F}"),
        ("few", "1 1 1"),
    ]);
    for (output, said) in [("odd", r"`5\u{b2}\u{7f}`"), ("few", "; to fit one more")] {
        let ran = folder.run(&format!("check --as cms in right {output} batch"));
        let line = ran.notes(0, said).stderr.strip_suffix('\n').unwrap();
        let line = line.strip_prefix("translate:wrong\nADMIN_MESSAGE: ").unwrap();
        assert!(ran.stdout == "0.0\n" && line.bytes().all(|byte| (b' '..=b'~').contains(&byte)));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_right_side_is_blamed() {
    let folder = Folder::with(&[]);
    folder.set_up("bishops gen --size 2000 --seed 1 > in; bishops solve in > right");
    for arguments in ["in .", "--as testlib in . right", "--as cms in right ."] {
        assert_eq!(folder.run(&format!("check {arguments}")).notes(3, "cannot read .").stdout, "");
    }
    for flood in ["yes '1 1'", "yes 1", "yes '1 ' | tr -d '\\n'"] {
        let line = format!(
            "(echo 99999999; {flood}) | (ulimit -d 40000; bishops check --as kattis in right .)"
        );
        folder.shell(&line).notes(43, "wrong answer");
    }
}

#[test]
fn contestants_see_only_the_verdict() {
    let folder = Folder::with(&[("in", "2\n1 1\n1 1\n"), ("right", "2"), ("0", "0"), ("x", "x")]);
    for (output, of_cms, of_hydro) in [
        ("right", "translate:success", "accepted\n"),
        ("0", "translate:wrong", "wrong answer\n"),
        ("x", "translate:wrong", "unreadable output\n"),
    ] {
        let cms = folder.run(&format!("check --as cms in right {output}"));
        assert_eq!(cms.stderr.lines().next(), Some(of_cms));
        let status = if output == "right" { 42 } else { 43 };
        Ran::of(&mut folder.command("check --as kattis in right ."), &folder.read(output))
            .ends_with(status);
        assert_eq!(folder.read("teammessage.txt"), of_hydro);
    }
    folder.run("check --as kattis in 0 .").notes(3, "not optimal");
    assert!(folder.read("judgemessage.txt").contains("2 more would fit"));
    for shown in ["judgeerror.txt", "teammessage.txt"] {
        assert!(!folder.read(shown).contains(char::is_numeric), "{shown}");
    }
}

#[test]
fn a_guess_is_told_in_every_protocol_after_the_verdict() {
    let folder = Folder::with(&[("in", "KQRB\n1011\n1011\n1111\n"), ("right", "6")]);
    let note = "note: read lines 2-4 as a 3";
    for (arguments, start) in [
        ("in right", "accepted\n"),
        ("--as testlib in right right report", "ok accepted\n"),
        ("--as cms in right right", "translate:success\nADMIN_MESSAGE: accepted; "),
    ] {
        let ran = folder.run(&format!("check {arguments}"));
        assert!(ran.stderr.starts_with(&format!("{start}{note}")), "{ran:?}");
    }
    Ran::of(&mut folder.command("check --as kattis in right ."), "6").notes(42, "accepted");
    assert!(["report", "judgemessage.txt"].iter().all(|name| folder.read(name).contains(note)));
    assert_eq!(folder.read("teammessage.txt"), "accepted\n");
}

#[test]
fn a_count_below_zero_and_an_unreadable_jury_get_true_sentences() {
    let folder = Folder::with(&[("in", "2\n1 1\n1 1\n"), ("right", "2"), ("word", "two")]);
    for output in ["-1", "-1\n1 1", "-7 1 1"] {
        Ran::of(&mut folder.command("check in -"), output).notes(1, "is below 0");
    }
    for answer in [".", "word"] {
        let ran = folder.run(&format!("check in right {answer}"));
        assert!(!ran.notes(3, "cannot").stderr.contains("optimal"), "{ran:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_checker_survives_a_sandbox_that_forbids_moving_threads() {
    if crate::common::has("gcc") {
        let source = crate::common::project_file("tests/programs/sandbox.c");
        let folder = Folder::with(&[]);
        folder.set_up(&format!(
            "gcc -o sandbox '{}'; bishops gen --size 2000 > in; bishops solve in > out",
            source.display()
        ));
        folder.shell("./sandbox bishops check in out").notes(0, "accepted");
        // `solve` does move its threads, which shows that the filter works.
        assert_eq!(
            folder.shell("ulimit -c 0; ./sandbox bishops solve in; echo $?").stdout,
            "159\n"
        );
    }
}

#[test]
fn a_contestant_must_write_a_count_in_the_usual_way_and_stored_files_need_not() {
    let folder = Folder::with(&[
        ("in", "2\n1 1\n1 1\n"),
        ("closed", "1\n0\n"),
        ("stored", "+02\n01 01\n01 +2\n"),
    ]);
    for (board, output, status) in [
        ("in", "+2", 2),
        ("in", "02", 2),
        ("in", "02\n1 1\n1 2", 2),
        ("closed", "-0", 2),
        ("closed", "00", 2),
        ("closed", "0", 0),
        ("in", "2\n01 01\n01 02", 0),
    ] {
        let said = if status == 0 { "accepted" } else { "no leading zero" };
        Ran::of(&mut folder.command(&format!("check {board} -")), output).notes(status, said);
    }
    assert!(verdict(&drawn("11 11"), Piece::Bishop, "02").starts_with("unreadable output"));
    Ran::of(&mut folder.command("check in - stored"), "2").notes(0, "accepted");
    folder.run("explain --from stored in").prints(0, "your 2 bishops");
}
