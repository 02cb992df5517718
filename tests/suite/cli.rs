//! `bishops solve`, as users run it.

use std::io::Read;
use std::process::Stdio;

use crate::common::{Folder, Ran, project_file, run};

fn data(name: &str) -> String {
    std::fs::read_to_string(project_file("data").join(name)).unwrap()
}

#[test]
fn the_named_boards_give_their_answers() {
    for line in data("answers.tsv").lines().skip(1) {
        let fields: Vec<_> = line.split('\t').collect();
        let board = data(fields[0]);
        let flags = fields[2].replace('#', "'#'");
        let expected = Ran { status: 0, stdout: format!("{}\n", fields[1]), stderr: String::new() };
        assert_eq!(run(&format!("solve {flags}"), &board), expected, "{line}");
        let verified = run(&format!("solve --verify {flags} -"), &board);
        assert_eq!(
            verified.notes(0, "certificate: valid").notes(0, "backtracker: agrees").stdout,
            expected.stdout
        );
    }
}

#[test]
fn several_files_are_named_and_a_bad_one_stops_no_other() {
    let folder =
        Folder::with(&[("a", "1\n1\n1\n0\n"), ("bad", "2\n1 1\n1 2\n"), ("b", "11\n11\n")]);
    let ran = folder.run("solve a bad missing b");
    assert_eq!(ran.stdout, "a: 1\na: 0\nb: 2\n");
    ran.notes(2, "error: bad, line 3, column 3: `2` is not a cell")
        .notes(2, "error: cannot open missing");
}

#[test]
fn bad_input_and_usage_are_exit_2_with_nothing_on_stdout() {
    for (arguments, stdin, message) in [
        ("solve", "", "name a file that has a board, or pipe a board in"),
        ("solve", "2\n1 1\n1 1\n2\n", "standard input, line 4"),
        ("solve .", "", "error: "),
        ("solve --open x --wall x", "", "two roles, open and wall\nhelp: name it in one flag"),
        ("solve", "1\n?", "--open, --hole or --wall"),
        ("solve --problem boj-1", "", "boj-1799"),
        ("solve --format svg", "1\n1\n1\n1\n", "an SVG holds one board"),
        ("solve --show", &format!("1 301\n{}", "1".repeat(301)), "--format json"),
    ] {
        assert_eq!(run(arguments, stdin).notes(2, message).stdout, "");
    }
}

#[test]
fn a_pipe_gets_no_colour() {
    let shown = run("solve --show", &data("board.txt"));
    assert_eq!(shown, run("solve --format board", &data("board.txt")));
    assert!(!shown.prints(0, "7 bishops").stdout.contains('\u{1B}'));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let folder = Folder::with(&[("wide", &format!("1 50000\n{}", "1".repeat(50_000)))]);
    for arguments in ["solve --format json wide", "gen --size 1000 --seed 1"] {
        let mut child = folder
            .command(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn help_has_examples_and_lists_the_problems() {
    for command in
        ["", "solve", "check", "gen", "judge", "stress", "validate", "explain", "completions"]
    {
        run(&format!("{command} --help"), "").prints(0, "Example");
    }
    let help = run("--help", "");
    for (name, _) in bishops::Rules::problems() {
        help.prints(0, name);
    }
    run("completions bash", "").prints(0, "--verify");
}

#[test]
fn names_keep_their_letters_and_lose_their_tricks_in_answers_and_errors() {
    let folder = Folder::with(&[("ตัวอย่าง.txt", "1\n1\n"), ("a\u{202E}b", "1\n0\n")]);
    let ran = folder.run("solve ตัวอย่าง.txt a\u{202E}b ไม่มี c\u{202E}d");
    assert_eq!(ran.stdout, "ตัวอย่าง.txt: 1\na\\u{202e}b: 0\n");
    ran.notes(2, "cannot open ไม่มี:").notes(2, r"cannot open c\u{202e}d:");
}

#[cfg(target_os = "linux")]
#[test]
fn too_little_memory_is_exit_2_with_nothing_on_stdout() {
    let folder = Folder::with(&[("one-wall", "10000\n1\n5 5\n")]);
    folder.set_up("bishops gen --size 2000 --family most-lines --piece rook --seed 1 > many-lines");
    for arguments in
        ["--problem boj-2570 one-wall", "--piece rook --wall 0 --format json many-lines"]
    {
        let ran = folder.shell(&format!("ulimit -v 60000; bishops solve {arguments}"));
        assert_eq!(ran.notes(2, "there is not enough memory").stdout, "");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_abort_is_not_taken_for_a_lack_of_memory() {
    let ran =
        Folder::with(&[]).shell("ulimit -c 0; bishops stress -- sh -c 'kill -ABRT $PPID'; echo $?");
    assert!(ran.stdout == "134\n" && !ran.stderr.contains("memory"), "{ran:?}");
}

#[test]
fn validate_gives_the_verdict_of_each_judge() {
    for (flags, valid, invalid, word) in [
        ("", 0, 2, "error: "),
        ("--as testlib --testset t --group 2 --testCase 1", 0, 3, "FAIL "),
        ("--as kattis", 42, 43, "error: "),
    ] {
        assert_eq!(run(&format!("validate {flags}"), "1\n1\n").status, valid);
        let ran = run(&format!("validate {flags}"), "1\n1");
        assert!(ran.notes(invalid, "line 2, column 2").stderr.starts_with(word));
    }
    run("validate --as kattis missing", "").notes(2, "cannot open");
    for further in ["most=5", "--size 1 small", "--size 100 --size 1"] {
        let status = |input| run(&format!("validate --as kattis {further}"), input).status;
        assert_eq!([status("1\n1\n"), status("1\n2\n")], [42, 43]);
    }
    for flags in ["--strict --size 1", "--sise 1", "-x"] {
        run(&format!("validate --as kattis {flags}"), "2\n1 1\n1 1\n")
            .notes(2, "unexpected argument");
    }
    run("validate --as kattis --size 9 small --size 1", "2\n1 1\n1 1\n").notes(43, "from 1 to 1");
    run("validate --small", "1\n1\n").notes(2, "unexpected argument");
    run("validate --size 1", "2\n1 1\n1 1\n").notes(2, "from 1 to 1");
}

#[cfg(target_os = "linux")]
#[test]
fn one_core_places_the_pieces_as_two_do() {
    let folder = Folder::with(&[]);
    folder.set_up("bishops gen --size 500 --density 0.9 --seed 1 > board");
    let solve = "bishops solve --wall 0 --piece rook --format json board";
    let first_core = "$(sed -n 's/^Cpus_allowed_list:\\s*\\([0-9]*\\).*/\\1/p' /proc/self/status)";
    let alone = folder.shell(&format!("taskset -c {first_core} {solve}"));
    assert!(alone.ends_with(0).stdout == folder.shell(solve).ends_with(0).stdout);
}
