//! `bishops judge FILE...` and `stress FILE`, on students' programs.

use std::ops::Range;

use serde_json::Value;

use crate::common::{Folder, has, project_file, project_text};

/// A file of a class, and what `judge` must say of it.
struct Student {
    path: &'static str,
    tool: &'static str,
    verdict: &'static str,
    /// The numbers that its first failed case may have. They are empty if it fails none.
    cases: Range<u32>,
}

const fn student(
    path: &'static str,
    tool: &'static str,
    verdict: &'static str,
    cases: Range<u32>,
) -> Student {
    Student { path, tool, verdict, cases }
}

const CLASS: [Student; 14] = [
    student("tests/class/freopen.c", "gcc", "accepted", 0..0),
    student("tests/class/stack.cpp", "g++", "accepted", 0..0),
    student("tests/class/Copying.java", "javac", "accepted", 0..0),
    student("tests/class/random.py", "python3", "accepted", 0..0),
    student("tests/class/deep.js", "node", "accepted", 0..0),
    student("tests/programs/solver.rs", "rustc", "accepted", 0..0),
    student("data/student.c", "gcc", "wrong answer", 36..37),
    student("tests/class/1799-첫번째.java", "javac", "wrong answer", 2..3),
    student("tests/class/prompt.py", "python3", "unreadable output", 1..2),
    student("tests/class/input-file.js", "node", "crash", 1..2),
    // It depends on the machine which of the boards of side 9 and 10 is the first to be too slow.
    student("tests/class/backtrack.cpp", "g++", "time limit", 8..18),
    student("tests/class/Hoard.java", "javac", "memory limit", 1..2),
    student("tests/class/flood.c", "gcc", "output limit", 1..2),
    student("tests/class/typo.cpp", "g++", "compile error", 0..0),
];

/// A folder with a copy of a file of the project.
fn with_copy(name: &str, copy: &str) -> Folder {
    Folder::with(&[(copy, &project_text(name))])
}

#[test]
fn a_whole_class_gets_its_table_and_its_folder_stays_as_it_was() {
    let class: Vec<_> = CLASS.into_iter().filter(|student| has(student.tool)).collect();
    let folder = Folder::with(&[]);
    let name = |path: &'static str| path.rsplit('/').next().unwrap();
    for Student { path, .. } in &class {
        std::fs::copy(project_file(path), folder.path(name(path))).unwrap();
    }
    let ran = folder.shell("TMPDIR=$PWD bishops judge --seed 1 --time-limit 1 *");
    for Student { path, verdict, cases, .. } in &class {
        let row = ran.stdout.lines().find(|row| row.starts_with(name(path))).unwrap();
        let fields: Vec<_> = row.split("  ").map(str::trim).filter(|it| !it.is_empty()).collect();
        assert_eq!(fields[1], *verdict, "{ran:#?}");
        if cases.is_empty() {
            assert_eq!(fields[2], "-", "{row}");
        } else {
            assert!(cases.contains(&fields[2][..2].parse().unwrap()), "{row}");
        }
    }
    assert_eq!(ran.status, i32::from(class.iter().any(|file| file.verdict != "accepted")));
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), class.len());
    for (tool, limits) in [
        ("javac", "java, the limits came to 3 s and 272 MB"),
        ("python3", "5 s and 288 MB"),
        ("node", "5 s and 256 MB"),
    ] {
        assert!(!has(tool) || ran.stdout.contains(limits), "{ran:#?}");
    }
}

#[test]
fn what_has_no_verdict_is_named_and_the_others_are_judged() {
    let folder =
        Folder::with(&[("zero", "#!/bin/sh\necho 0"), ("notes.txt", "touch ran"), ("a.c", "")]);
    let ran = folder.shell("chmod +x *; CC=no-such-cc bishops judge --format json * gone");
    for said in ["notes.txt is no program", "no-such-cc", "set CC", "no file gone"] {
        ran.notes(2, said);
    }
    let [of_source, row] = ran.stdout.lines().collect::<Vec<_>>()[..] else { panic!("{ran:#?}") };
    assert!(of_source.starts_with(r#"{"program":"a.c","verdict":"not judged""#));
    folder.shell("CC=no-such-cc bishops judge --format csv a.c").prints(2, "a.c,,not judged,");
    let row: Value = row.parse().unwrap();
    assert_eq!(
        [&row["program"], &row["verdict"], &row["case"]],
        ["zero", "wrong answer", "02-full-1x1"]
    );
    assert!(row["seconds"].is_f64() && row["megabytes"].is_f64());
    folder.shell("CC='sh -c \"exit 127\"' bishops judge a.c").notes(2, "install GCC");
    folder.run("stress zero a.c").notes(2, "one file");
}

#[test]
fn one_file_stops_at_its_first_failure_and_shows_the_cause() {
    for (path, tool, verdict, said, cases_run) in [
        ("tests/class/input-file.js", "node", "crash", "Error: ENOENT", 1..2),
        ("tests/class/typo.cpp", "g++", "compile error", "was not declared", 0..1),
        ("tests/class/backtrack.cpp", "g++", "time limit", "even row+column", 5..30),
    ] {
        if has(tool) {
            let ran = Folder::with(&[])
                .run(&format!("judge --time-limit 0.1 '{}'", project_file(path).display()));
            ran.prints(1, &format!("Verdict: {verdict}")).prints(1, said);
            let lines_of_cases = ran.stdout.lines().filter(|line| line.ends_with(" MB")).count();
            assert!(cases_run.contains(&lines_of_cases), "{ran:#?}");
        }
    }
    if has("python3") {
        let folder = Folder::with(&[("a.py", "print(")]);
        for subcommand in ["judge", "stress"] {
            folder
                .run(&format!("{subcommand} a.py"))
                .prints(1, "compile error")
                .prints(1, "SyntaxError");
        }
    }
}

#[test]
fn a_source_file_may_be_saved_in_any_way_and_name_its_language() {
    let saved = |text: &str| {
        let utf_16 =
            "\u{FEFF}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
        // The last has a comment in CP949.
        [
            utf_16.collect(),
            format!("\u{FEFF}{text}").into_bytes(),
            [text.as_bytes(), b"\xBA\xF1"].concat(),
        ]
    };
    let java = "class Main { public static void main(String[] a) { System.out.println(0); } } //";
    let python = "print(0) #";
    for (tool, language, text) in
        [("javac", "java", java), ("python3", "python", python), ("pypy3", "pypy", python)]
    {
        for bytes in saved(text).into_iter().filter(|_| has(tool)) {
            let folder = Folder::with(&[]);
            std::fs::write(folder.path("-answer.txt"), bytes).unwrap();
            let flags = format!("--case 01-empty-1x1 --language {language}");
            folder
                .run(&format!("judge {flags} ./-answer.txt"))
                .prints(0, &format!("allowance for {language}"));
        }
    }
}

#[test]
fn a_file_is_shrunk_by_the_command_that_judge_offers() {
    if has("gcc") {
        let folder = with_copy("data/student.c", "my answer.c");
        let shrunk = folder.shell(folder.run("judge 'my answer.c'").after("shrink:"));
        folder
            .shell(shrunk.prints(1, "Shrunk to").after("retry:"))
            .prints(1, "Verdict: wrong answer");
    }
}

#[test]
fn a_command_is_told_of_the_file_form_and_of_its_namesake() {
    let folder = Folder::with(&[("python3", "#!/bin/sh\nsleep 9"), ("echo", "")]);
    let judge = |program| {
        folder.shell(&format!(
            "chmod +x *; bishops judge --case 01-empty-1x1 --time-limit 0.05 -- {program}"
        ))
    };
    judge("./python3 a.py").prints(1, "name the .py file in place of a command");
    assert!(!judge("sleep 9").prints(1, "time limit").stdout.contains("in place of a command"));
    judge("echo 0").notes(0, "for the one in this folder, write ./echo");
}

#[test]
fn a_file_may_really_use_its_allowance() {
    if has("python3") {
        let program = "import time\nheld = b'x' * (40 << 20)\nwhile time.process_time() < 0.5: pass\nprint(0)";
        let folder = Folder::with(&[("a.py", program)]);
        let flags = "--case 01-empty-1x1 --memory-limit 30";
        folder.run(&format!("judge {flags} --time-limit 0.1 a.py")).prints(0, "accepted");
        folder.run(&format!("stress {flags} --timeout 0.1 --cases 1 a.py")).prints(0, "No failure");
    }
}

#[test]
fn a_row_has_the_most_of_all_cases_and_a_fault_outranks_a_later_verdict() {
    // It holds 30 MB on the first case, and fails the second.
    let program = "#!/bin/sh\ngrep -q 0 && x=$(head -c 30000000 /dev/zero | tr '\\0' x)\necho 0";
    let ran =
        Folder::with(&[("a", program)]).shell("chmod +x a; bishops judge --format json gone a");
    let row: Value = ran.prints(2, "02-full-1x1").stdout.parse().unwrap();
    assert!(row["megabytes"].as_f64().unwrap() > 25.0, "{row}");
}

#[test]
fn a_program_may_sleep_for_three_times_its_limit() {
    let judge = "judge --case 01-empty-1x1 --time-limit 0.4 -- sh -c";
    Folder::with(&[]).run(&format!("{judge} 'sleep 0.85; echo 0'")).prints(0, "accepted");
    Folder::with(&[]).run(&format!("{judge} 'sleep 20; echo 0'")).prints(1, "it waited for 1.2s");
}
