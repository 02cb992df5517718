//! `bishops judge FOLDER`: from a class's folder to a sheet of marks, and a report for each student.

use serde_json::Value;

use crate::common::{Folder, Ran, has, judge_class, project_file, rows_of};

/// A program for boards of side 2 at most, where it is right.
const RIGHT: &str = "#include <stdio.h>
    int main() { int n, c[4] = {0}; scanf(\"%d %d %d %d %d\", &n, c, c + 1, c + 2, c + 3);
                 printf(\"%d\\n\", (c[0] | c[3]) + (c[1] | c[2])); }";

/// Each kind of student: the name of their file, its text, and its verdict.
const KINDS: [[&str; 3]; 10] = [
    ["main.c", RIGHT, "accepted"],
    ["deep/er/풀이.c", RIGHT, "accepted"],
    ["a.c", "main() { puts(\"0\"); return 0; }", "wrong answer"],
    ["a.c", "main() { puts(\"answer: 0\"); return 0; }", "unreadable output"],
    ["a.c", "main() { abort(); }", "crash"],
    ["a.c", "main() { for (;;); }", "time limit"],
    [
        "a.c",
        "volatile char a[1 << 28]; main() { for (int i = 0; i < sizeof a; i += 4096) a[i] = 1; }",
        "memory limit",
    ],
    ["a.c", "main() { for (;;) puts(\"0 0 0 0 0 0 0 0 0 0 0 0\"); }", "output limit"],
    ["a.c", "main() {", "compile error"],
    ["answer.txt", "I could not solve it.", "no program"],
];

#[test]
fn a_class_of_60_gives_its_sheet_and_a_report_for_each_row() {
    if !has("gcc") || !has("python3") {
        return;
    }
    let folder = Folder::with(&[
        ("class/.DS_Store", ""),
        ("class/__MACOSX/a/._a.c", ""),
        ("class/__MACOSX/b.c", ""),
    ]);
    let student = |number| format!("{number} 김민준, \"Kim\" O'Neil");
    for number in 1..=60 {
        let [file, text, _] = KINDS[number % KINDS.len()];
        folder.write(&format!("class/{}/{file}", student(number)), text);
        folder.write(&format!("class/{}/report.pdf", student(number)), "%PDF");
        folder.write(&format!("class/{}/.old/hidden.c", student(number)), "");
    }
    let ran = judge_class(
        &folder,
        "class --size 2 --time-limit 0.2 --memory-limit 20 --format csv --reports feedback",
    );
    assert!(ran.stdout.starts_with(
        "\u{FEFF}program,language,verdict,passed,cases,case,seconds,megabytes,score,student,id,seed,note\n"
    ));
    ran.notes(1, "In all: 12 accepted, 6 wrong answer, 6 unreadable output, 6 crash,");

    let rows = rows_of(&ran.stdout);
    assert_eq!([rows.len(), folder.names_in("feedback").len()], [60, 60]);
    for (number, row) in (1..).zip(rows) {
        let [file, _, verdict] = KINDS[number % KINDS.len()];
        let has_program = verdict != "no program";
        let path =
            if has_program { format!("{}/{file}", student(number)) } else { student(number) };
        assert_eq!(row["program"], format!("class/{path}"));
        assert_eq!(row["verdict"], verdict, "{row}");
        assert_eq!(row["language"], if has_program { "c" } else { "" });
        let passed = match verdict {
            "accepted" => &row["cases"],
            "wrong answer" => &Value::from("1"),
            _ => &Value::from("0"),
        };
        assert_eq!(&row["passed"], passed, "{row}");

        let report = folder.read(&format!("feedback/{}.txt", student(number)));
        assert!(report.contains(verdict), "{report}");
        assert!(has_program || report.contains("answer.txt"), "{report}");
        assert!(!report.contains("class/"), "{report}");
    }
}

#[test]
fn every_entry_gets_a_row_and_a_report() {
    let folder =
        Folder::with(&[("class/lee.txt", ""), ("class/park/a.c", ""), ("class/park_a.c", "")]);
    folder.set_up("mkdir class/choi empty");
    let ran = folder.shell(
        "CC=no-such-cc bishops judge --trust class empty --format json --reports class/feedback",
    );
    let row = |line: &str| {
        let row: Value = line.parse().unwrap();
        format!("{} {} {}", row["program"], row["verdict"], row["passed"]).replace('"', "")
    };
    let rows: Vec<_> = ran.notes(2, "install GCC").stdout.lines().map(row).collect();
    assert_eq!(
        rows,
        [
            "class/choi no program 0",
            "class/lee.txt no program 0",
            "class/park/a.c not judged null",
            "class/park_a.c not judged null",
            "empty no program 0"
        ]
    );
    for student in ["park", "park_a.c"] {
        assert!(folder.read(&format!("class/feedback/{student}.txt")).contains("install GCC"));
    }
    judge_class(&folder, "empty").prints(1, "In all: 1 no program.\n");
}

#[test]
fn a_name_that_begins_like_a_formula_stays_text() {
    let folder = Folder::with(&[]);
    folder.set_up("mkdir -- =1+1 @a +b 'x;=1'");
    let ran = judge_class(&folder, "--format csv =1+1 @a +b 'x;=1'");
    let names: Vec<_> =
        ran.ends_with(1).stdout.lines().skip(1).flat_map(|row| row.split(',').next()).collect();
    assert_eq!(names, ["'=1+1", "'@a", "'+b", "\"x;=1\""]);
}

#[test]
fn keeping_going_counts_every_case_that_passes() {
    let folder = Folder::with(&[("zero", "#!/bin/sh\necho 0")]);
    folder.set_up("chmod +x zero; bishops gen --seed 1 --suite set");
    let zeros = folder.shell("cat set/*.out | grep -c '^0$'").stdout;
    assert_ne!(zeros, "1\n");
    for (flags, passed) in [("", "1"), ("--keep-going", zeros.trim())] {
        folder
            .run(&format!("judge --format csv {flags} zero"))
            .prints(1, &format!("zero,,wrong answer,{passed},55,02-full-1x1,"));
    }
    folder
        .run("judge --keep-going zero zero")
        .prints(1, &format!(" {} of 55  score   0\n", zeros.trim()));
    folder.run("judge --keep-going -- echo 0").notes(2, "cannot be used with");
}

#[test]
fn a_report_has_a_shrunk_board_and_commands_that_work() {
    if !has("gcc") {
        return;
    }
    let folder = Folder::with(&[]);
    folder.write("class/kim/a.c", std::fs::read(project_file("data/student.c")).unwrap());
    folder.write(
        "class/lee/a.c",
        "main() { int n; scanf(\"%d\", &n); if (n > 3) abort(); puts(\"0\"); }",
    );
    judge_class(&folder, "class/kim --seed 1 --reports feedback --jobs 2")
        .prints(1, "wrong answer");
    let report = Ran { status: 1, stdout: folder.read("feedback/a.c.txt"), stderr: String::new() };
    report.prints(1, "36-").prints(1, "B bishop");
    folder.shell(&format!("cd class/kim; {}", report.after("again:"))).prints(1, "0 of 1 case");

    judge_class(&folder, "class/lee --case 25-full-10x10 --reports crash").prints(1, "crash");
    assert!(folder.read("crash/a.c.txt").contains("input:"));
    // A report has only a few seconds to shrink in, so how far it can get is asked of `stress`.
    folder
        .run("stress --case 25-full-10x10 --shrink-time 600 class/lee/a.c")
        .prints(1, "Shrunk to 4×4");
}

#[test]
fn a_folder_for_reports_that_is_not_empty_is_refused_before_anything_runs() {
    let folder = Folder::with(&[("feedback/mine", "kept"), ("a", "#!/bin/sh\ntouch $HERE/ran")]);
    let ran = folder.shell("chmod +x a; HERE=$PWD bishops judge --format csv --reports feedback a");
    assert_eq!(ran.notes(2, "feedback is not empty").stdout, "");
    assert!(!folder.path("ran").exists() && folder.names_in("feedback") == ["mine"]);
}

#[test]
fn rows_keep_their_order_and_appear_as_they_are_ready() {
    // `a` ends only after the process of `b` is gone, and `c` only once the rows of both are in the sheet.
    let folder = Folder::with(&[
        (
            "a",
            "#!/bin/sh\nuntil test -s $HERE/b.id && ! kill -0 $(cat $HERE/b.id); do sleep 0.01; done; echo 0",
        ),
        ("b", "#!/bin/sh\necho $$ > $HERE/b.id; echo 0"),
        ("c", "#!/bin/sh\nuntil grep -q ^b $HERE/sheet; do sleep 0.01; done; echo 0"),
    ]);
    folder.set_up(
        "chmod +x ?; HERE=$PWD bishops judge --jobs 2 --case 01-empty-1x1 --format csv ? > sheet",
    );
    let names: String = folder.read("sheet").lines().skip(1).map(|row| &row[..1]).collect();
    assert_eq!(names, "abc");
}

#[cfg(target_os = "linux")]
#[test]
fn after_ctrl_c_the_rows_and_reports_so_far_are_whole_and_nothing_runs() {
    let stops_us = "#!/bin/sh\ncd $HERE; until grep -q ^a sheet && test -s id; do sleep 0.01; done; kill -INT $PPID; sleep 60";
    let folder = Folder::with(&[
        ("a", "#!/bin/sh\necho 0"),
        ("b", stops_us),
        ("c", "#!/bin/sh\necho $$ > $HERE/id; sleep 60"),
    ]);
    let judge = "bishops judge --jobs 3 --case 01-empty-1x1 --format csv --reports feedback ?";
    folder.set_up("chmod +x ?; mkdir tmp");
    folder
        .shell(&format!("exec env --default-signal HERE=$PWD TMPDIR=tmp {judge} > sheet"))
        .ends_with(130);
    let sheet = folder.read("sheet");
    assert!(sheet.lines().count() == 2 && sheet.ends_with('\n'), "{sheet}");
    assert_eq!(folder.names_in("feedback"), ["a.txt"]);
    assert!(folder.read("feedback/a.txt").contains("Verdict: accepted"));
    assert!(!std::fs::exists(format!("/proc/{}", folder.read("id").trim())).unwrap());
    assert_eq!(std::fs::read_dir(folder.path("tmp")).unwrap().count(), 0);
}

#[test]
fn a_report_begins_with_the_name_and_the_score_and_speaks_to_the_student() {
    let folder = Folder::with(&[
        ("class/Kim_7_assignsubmission_file/a.py", "print(0)"),
        ("class/lee/a.py", "print('n? 0')"),
        ("class/park/a.py", "n = int(input())\nprint(n // (n - 1))"),
        ("class/choi/a.py", "input()\nprint(1, 1, 1) if int(input()) else print(0)"),
    ]);
    let flags = "--seed 48213 --time-limit 3 --keep-going --jobs 2 --size 1 --reports back";
    judge_class(&folder, &format!("class {flags}")).ends_with(1);
    let [kim, choi, lee, park] = <[_; 4]>::try_from(folder.names_in("back"))
        .unwrap()
        .map(|name| folder.read(&format!("back/{name}")));
    assert!(
        kim.starts_with("Kim 7: 0 of 100 points\nVerdict: wrong answer\n\nwrong answer:"),
        "{kim}"
    );
    let boards =
        |report: &str| report.matches("input:").count() + report.matches("B bishop").count();
    assert_eq!([&kim, &park, &lee, &choi].map(|report| boards(report)), [1, 1, 0, 0]);
    for report in [kim, choi, lee, park] {
        let prose: Vec<_> = report.lines().filter(|line| !line.contains("bishops judge")).collect();
        for word in ["--", "docs/", "hrunk", "your limit"] {
            assert!(!prose.concat().contains(word), "{word} in {report}");
        }
        assert!(!report.contains("48213") && !report.contains("--keep-going"));
    }
}
