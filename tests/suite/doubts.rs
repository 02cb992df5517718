//! A student gets a score only where we are sure. All else goes to a person.

use serde_json::Value;

use crate::common::{Folder, SIDE_1, has, judge_class, rows_of};

/// These are right on the boards of side 1, of which the empty one comes first.
const RIGHT: &str = "input()\nprint(input())\n";
const CORE: &str = "def most():\n    input()\n    return input()\n";
const CALLS: &str = "from core import most\nprint(most())\n";
const STARTER: &str = "print(0)\n";
const C_MAIN: &str = "#include \"core.h\"\nint main(void) { printf(\"%d\", most()); }";
const C_HEADER: &str = "#include <stdio.h>\nint most(void);";
const C_CORE: &str =
    "#include \"core.h\"\nint most(void) { int n, c; scanf(\"%d %d\", &n, &c); return c; }";

fn class_of(files: &[(&str, &str)]) -> Folder {
    let folder = Folder::with(&SIDE_1);
    for (name, text) in files {
        folder.write(&format!("class/{name}"), text);
    }
    folder
}

fn rows(folder: &Folder, flags: &str) -> Vec<Value> {
    rows_of(&judge_class(folder, &format!("--suite set --format csv {flags}")).stdout)
}

/// Some `columns` of each row, with commas between them.
fn cells(rows: &[Value], columns: &[&str]) -> Vec<String> {
    let of_row = |row: &Value| -> Vec<_> {
        columns.iter().map(|column| row[column].as_str().unwrap().to_owned()).collect()
    };
    rows.iter().map(|row| of_row(row).join(",")).collect()
}

#[test]
fn what_may_hold_a_program_takes_the_score_of_a_failure_away() {
    let kotlin = "fun main() { readLine(); println(readLine()) }";
    let typed = "<p>n = input()</p><p>print(input())</p>";
    let unsure = [
        ("hw.zip", "PK\u{3}\u{4}"),
        ("hw.tar.xz", "xz"),
        ("hw", "\u{1F}\0"),
        ("hw.txt", "7z\0\u{4}"),
        ("hw.jar", "PK"),
        ("hw.ipynb", "{}"),
        ("Main.kt", kotlin),
        ("1799.py.txt", "pass"),
        ("answer.txt", RIGHT),
        ("answer", RIGHT),
        ("answer.rtf", RIGHT),
        ("main.py.bak", RIGHT),
        ("answer.html", typed),
        ("solver.cpp", "#define GO main\nint GO() {}"),
    ];
    let harmless = [
        ("report.pdf", "%PDF\0"),
        ("report.hwp", "\0"),
        ("photo.PNG", "\0"),
        ("a.out", "\u{7F}ELF\0"),
        ("input.txt", "1\n1\n"),
        ("README.md", "# Bishops\nI read the board with input(), and print the answer."),
        ("Makefile", "all:\n\tpython3 main.py"),
        ("tests/test_main.py", "import main\nassert False"),
        ("test_run.py", "import subprocess, sys\nsubprocess.run(['/bin/sh', '-c', ':'])"),
    ];
    let folder = class_of(&[
        ("typed_7_assignsubmission_file/main.py", STARTER),
        ("typed_7_assignsubmission_onlinetext/onlinetext.html", typed),
        ("venv_user/main.py", STARTER),
        ("venv_user/env/pyvenv.cfg", ""),
        ("venv_user/env/mine.py", RIGHT),
        ("with_zip_but_right/main.py", RIGHT),
        ("with_zip_but_right/old.zip", "PK"),
    ]);
    let mut wanted = vec!["not judged,", "not judged,", "accepted,100"];
    for (number, (name, text)) in unsure.iter().chain(&harmless).enumerate() {
        folder.write(&format!("class/{number}/main.py"), STARTER);
        folder.write(&format!("class/{number}/{name}"), text);
        wanted.push(if number < unsure.len() { "not judged," } else { "wrong answer,0" });
    }

    let ran = judge_class(&folder, "--suite set --format csv class");
    let rows = rows_of(&ran.notes(2, "16 rows have no score, and need a look.").stdout);
    assert_eq!(cells(&rows, &["verdict", "score"]), wanted);
    for (note, (name, _)) in cells(&rows[3..], &["note"]).iter().zip(unsure) {
        assert!(note.starts_with(name), "{note}");
    }
}

#[test]
fn several_files_that_never_begin_to_work_get_no_score() {
    if !has("gcc") {
        return;
    }
    let folder = class_of(&[
        ("1/main.c", C_MAIN),
        ("1/core.h", C_HEADER),
        ("1/core.c", C_CORE),
        ("1/core_old.c", "int most(void) { return 0; }"),
        ("2/src/main.py", "from src.core import most\nprint(most())"),
        ("2/src/core.py", CORE),
        // A Mac saves the second name in parts.
        ("3/main.py", "from \u{D480} import most\nprint(most())"),
        ("3/\u{1111}\u{116E}\u{11AF}.py", CORE),
        ("4/main.py", CALLS),
        ("4/core.py", "def most():\n    return 0"),
        ("5/main.c", "int main( {"),
        ("6/one.py", "print("),
        ("6/two.py", STARTER),
        ("7/main.py", STARTER),
        ("7/test_1799.py", RIGHT),
    ]);
    let wanted = ["not judged,", "not judged,", "not judged,", "wrong answer,0", "compile error,0"];
    let wanted = [&wanted[..], &["wrong answer,0", "accepted,100"]].concat();
    assert_eq!(cells(&rows(&folder, "class --reports back"), &["verdict", "score"]), wanted);
    // The person who looks at it needs the evidence.
    assert!(folder.read("back/1.txt").contains("multiple definition"));
}

#[test]
fn the_newest_version_of_each_file_is_tried() {
    let uuid = "3f2504e0-4f89-41d3-9a0c-0305e82c330";
    let folder = class_of(&[
        ("kim_7_21_main.py", CALLS),
        ("kim_7_22_core.py", "def most():\n    return 0"),
        ("kim_LATE_7_30_core-1.py", CORE),
        (&format!("lee_8_99_a-{uuid}1.py"), RIGHT),
        (&format!("lee_8_98_a-{uuid}2.py"), STARTER),
        ("team_1_14_88_main.py", CALLS),
        ("team_1_14_89_core.py", CORE),
    ]);
    for count in 1..=7 {
        folder.write(&format!("class/lee_8_4{count}_a-{count}.py"), STARTER);
    }
    assert_eq!(
        cells(&rows(&folder, "class"), &["student", "id", "score", "note"]),
        ["kim,7,100,late; best of 2", "lee,8,100,best of 9", "team_1,14,100,"]
    );
}

#[test]
fn names_are_read_as_those_of_canvas_only_where_that_merges_no_students() {
    for other in ["boj_1799_20230002_lee.py", "boj_1799_20230002_lee.zip"] {
        let folder = class_of(&[("boj_1799_20230001_kim.py", RIGHT), (other, STARTER)]);
        assert_eq!(judge_class(&folder, "class").notes(2, "add --lms none").stdout, "");
        assert_eq!(rows(&folder, "--lms none class").len(), 2);
        assert_eq!(rows(&folder, "--lms moodle class").len(), 2);
        assert_eq!(cells(&rows(&folder, "--lms canvas class"), &["student"]), ["boj"]);
    }
    let one_student = class_of(&[("kim_7_21_main.py", CALLS), ("kim_7_22_core.py", CORE)]);
    assert_eq!(cells(&rows(&one_student, "class"), &["student", "score"]), ["kim,100"]);
    let by_hand = class_of(&[("kim_1799_1_a.py", RIGHT), ("lee_1799_1_a.py", RIGHT)]);
    assert_eq!(cells(&rows(&by_hand, "class"), &["id"]), ["", ""]);
}

#[test]
fn a_project_is_built_as_in_a_class_and_its_flag_is_offered() {
    if !has("gcc") {
        return;
    }
    let folder = class_of(&[
        ("kim/main.c", C_MAIN),
        ("kim/core.h", C_HEADER),
        ("kim/core.c", C_CORE),
        ("lee/CMakeLists.txt", ""),
        ("lee/main.c", "int main() { return 0; }"),
        ("park/main.py", CALLS),
        ("park/core.py", "def most():\n    return 0"),
        ("park/scrap.py", "print("),
        ("park/typo.py", "import nowhere"),
    ]);
    let columns = ["program", "verdict", "case", "score", "note"];
    let in_class = cells(&rows(&folder, "class"), &columns);
    for (name, row) in ["kim", "lee", "park"].into_iter().zip(in_class) {
        assert_eq!(cells(&rows(&folder, &format!("--project class/{name}")), &columns), [row]);
        if name != "park" {
            judge_class(&folder, &format!("class/{name}"))
                .notes(2, "bishops judge --project class/");
        }
    }
    folder.run("stress --size 1 --cases 9 --project class/kim").prints(0, "No failure");
    let ran = folder.run("stress --size 1 --project class/park");
    folder.shell(ran.notes(1, "main.py does best").after("retry:")).prints(1, "wrong answer");

    folder
        .run("judge class/kim/main.c")
        .prints(1, "may need core.h")
        .prints(1, "--project class/kim");
    folder.run("judge class/park/main.py").prints(1, "may need core.py");
    folder.run("stress class/kim/main.c").notes(1, "--project class/kim");
    assert!(!folder.run("judge class/park/typo.py").ends_with(1).stdout.contains("--project"));
}

#[test]
fn a_class_gets_a_fresh_seed_and_one_program_the_public_one() {
    let folder = class_of(&[("kim.py", STARTER), ("lee.py", "")]);
    let seed_of = |flags| {
        let ran = judge_class(&folder, &format!("--format csv {flags}"));
        cells(&rows_of(&ran.stdout), &["seed"]).remove(0)
    };
    assert_eq!(seed_of("class/kim.py"), "1");
    assert_eq!(seed_of("--seed 5 class"), "5");
    assert_ne!(seed_of("class"), seed_of("class"));

    let ran = judge_class(&folder, "class --output marks.csv");
    let seed = rows_of(&folder.read("marks.csv"))[0]["seed"].clone();
    let again = folder.shell(&format!("{} --format csv", ran.after("repeat:")));
    assert_eq!(rows_of(&again.stdout)[0]["seed"], seed);
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_before_the_first_row_leaves_the_whole_csv_file() {
    let folder = Folder::with(&[("a", "#!/bin/sh\nkill -INT $PPID; sleep 60"), ("b", "#!/bin/sh")]);
    let judge = "bishops judge --jobs 1 --output marks.csv a b";
    folder.shell(&format!("chmod +x ?; exec env --default-signal {judge}")).notes(130, "0 of 2");
    let rows = rows_of(&folder.read("marks.csv"));
    assert_eq!(cells(&rows, &["verdict", "score"]), ["not judged,", "not judged,"]);
}
