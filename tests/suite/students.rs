//! A folder gives one row and one report for each student, however their site has packed it.

use serde_json::Value;

use crate::common::{Folder, Ran, SIDE_1, has, judge_class, rows_of, without_privilege};

const RIGHT: &str =
    "#include <stdio.h>\nint main() { int n, c; scanf(\"%d %d\", &n, &c); printf(\"%d\", c); }";
const WRONG: &str = "#include <stdio.h>\nint main() { puts(\"0\"); }";
const MAIN_OF_TWO: &str = "#include \"bishop.h\"\nint main() { solve(); }";
const HEADER: &str =
    "#include <stdio.h>\nvoid solve() { int n, c; scanf(\"%d %d\", &n, &c); printf(\"%d\", c); }";

/// One file that a student has sent, in their first or second attempt.
struct Sent {
    attempt: usize,
    name: &'static str,
    text: &'static str,
}

const fn sent(attempt: usize, name: &'static str, text: &'static str) -> Sent {
    Sent { attempt, name, text }
}

/// Each kind of student, with their verdict.
const KINDS: [(&[Sent], &str); 6] = [
    (&[sent(0, "report.pdf", "%PDF"), sent(0, "main.c", RIGHT)], "accepted"),
    (&[sent(0, "main.c", MAIN_OF_TWO), sent(0, "bishop.h", HEADER)], "accepted"),
    (&[sent(0, "main.c", WRONG), sent(1, "main.c", RIGHT)], "accepted"),
    (
        &[
            sent(0, "main.c", MAIN_OF_TWO),
            sent(0, "bishop.h", "oops"),
            sent(1, "main.c", MAIN_OF_TWO),
            sent(1, "bishop.h", HEADER),
        ],
        "accepted",
    ),
    (&[sent(0, "my_answer.c", WRONG)], "wrong answer"),
    (&[sent(0, "report.pdf", "%PDF")], "no program"),
];

/// How a site names things, for the student with some number.
struct Layout {
    file: fn(usize, &Sent) -> String,
    /// What the site adds by itself.
    extra: fn(usize) -> String,
    student: fn(usize) -> [String; 2],
}

fn moodle_name(number: usize) -> String {
    // Two students have each name, and only their ids differ.
    format!("김 민준{}_{}_assignsubmission", number / 2, 700 + number)
}

fn in_own_folder(sent: &Sent) -> String {
    format!("try{}/{}", sent.attempt, sent.name)
}

fn resent(sent: &Sent) -> String {
    if sent.attempt == 0 { sent.name.to_owned() } else { sent.name.replace('.', "-1.") }
}

const MOODLE: Layout = Layout {
    file: |number, sent| format!("{}_file/{}", moodle_name(number), in_own_folder(sent)),
    extra: |number| format!("{}_onlinetext/onlinetext.html", moodle_name(number)),
    student: |number| [format!("김 민준{}", number / 2), (700 + number).to_string()],
};

const LAYOUTS: [Layout; 5] = [
    MOODLE,
    Layout {
        // Without folders, a second attempt needs a name of its own.
        file: |number, sent| match (sent.attempt, sent.name) {
            (0, "bishop.h") if sent.text == "oops" => format!("{}_file_old.h", moodle_name(number)),
            (1, "main.c") => format!("{}_file_main2.c", moodle_name(number)),
            _ => format!("{}_file_{}", moodle_name(number), sent.name),
        },
        extra: |number| format!("{}_onlinetext_onlinetext.html", moodle_name(number)),
        ..MOODLE
    },
    Layout {
        file: |number, sent| {
            let late = if number % 4 == 0 { "_LATE" } else { "" };
            format!(
                "kim{number}{late}_{}_{}_{}",
                700 + number,
                9000 + sent.text.len(),
                resent(sent)
            )
        },
        extra: |number| format!("kim{number}_{}_text.html", 700 + number),
        student: |number| [format!("kim{number}"), (700 + number).to_string()],
    },
    Layout {
        file: |number, sent| {
            format!(
                "HW_3_kim{number}_m_attempt_2026-03-0{}-09-30-00_{}",
                sent.attempt + 1,
                sent.name
            )
        },
        extra: |number| format!("HW_3_kim{number}_m_attempt_2026-03-01-09-30-00.txt"),
        student: |number| [format!("kim{number}_m"), format!("kim{number}_m")],
    },
    Layout {
        file: |number, sent| format!("hw-kim{number}/{}", in_own_folder(sent)),
        extra: |number| format!("hw-kim{number}/venv/lib/tool.py"),
        student: |number| [format!("hw-kim{number}"), String::new()],
    },
];

/// The `student` and the `verdict` of each row.
fn verdicts(ran: &Ran) -> Vec<String> {
    let row = |line: &str| {
        let row: Value = line.parse().unwrap();
        format!("{}: {}", row["student"].as_str().unwrap(), row["verdict"].as_str().unwrap())
    };
    ran.stdout.lines().map(row).collect()
}

fn judge_json(folder: &Folder, rest: &str) -> Ran {
    judge_class(folder, &format!("--case 02-full-1x1 --format json {rest}"))
}

#[test]
fn a_download_of_30_from_each_site_gives_30_rows_and_30_reports() {
    if !has("gcc") || !has("python3") {
        return;
    }
    for layout in LAYOUTS {
        let folder = Folder::with(&SIDE_1);
        for number in 0..30 {
            folder.write(&format!("zip/hw/{}", (layout.extra)(number)), "print(9)");
            for sent in KINDS[number % KINDS.len()].0 {
                folder.write(&format!("zip/hw/{}", (layout.file)(number, sent)), sent.text);
            }
        }
        let ran = judge_class(&folder, "zip --suite set --output marks.csv --reports back");
        ran.prints(1, "In all: 20 accepted, 5 wrong answer, 5 no program.");
        assert_eq!(ran.stdout.matches("has 2 programs; the best counts").count(), 10);

        let rows = rows_of(&folder.read("marks.csv"));
        let reports = folder.names_in("back");
        assert_eq!([rows.len(), reports.len()], [30, 30]);
        for (number, row) in rows.iter().enumerate() {
            let verdict = KINDS[number % KINDS.len()].1;
            let [student, id] = (layout.student)(number);
            let score = match verdict {
                "accepted" => "100",
                "no program" => "",
                _ => "0",
            };
            assert_eq!(
                ["student", "id", "verdict", "score"].map(|column| &row[column]),
                [&*student, &*id, verdict, score]
            );

            // The report's name begins as the entry of the row does.
            let entry = row["program"].as_str().unwrap().split('/').nth(2).unwrap();
            let is_own = |report: &&String| {
                if id.is_empty() {
                    **report == format!("{entry}.txt")
                } else {
                    report.contains(&format!("_{id}_"))
                }
            };
            let [report] = reports.iter().filter(is_own).collect::<Vec<_>>()[..] else {
                panic!("{row}")
            };
            assert_eq!(report[..4], entry[..4]);
            assert!(
                folder.read(&format!("back/{report}")).contains(&format!("Verdict: {verdict}"))
            );
        }
    }
}

#[test]
fn the_files_of_a_project_are_built_together() {
    let java_main = "public class Main { public static void main(String[] a) { Solver.solve(); } }";
    let solver = "public class Solver { static void solve() { System.out.print(1); } }";
    let solver_with_main = solver.replace("} }", "} public static void main(String[] a) { } }");
    let [main_in_package, solver_in_package] =
        [java_main, solver].map(|text| format!("package hw; {text}"));
    let calls = "void solve();\nint main() { solve(); }";
    let solves =
        "#include <cstdio>\nvoid solve() { puts(\"1\"); }\n// int main() {}\n/* int main() {} */";
    let projects: [(&str, &[(&str, &str)]); 12] = [
        (
            "g++",
            &[("main/main.cpp", calls), ("main/-bishop.cpp", solves), ("CMakeFiles/id.cpp", WRONG)],
        ),
        (
            "g++",
            &[
                ("main.cpp", "#include \"bishop.cpp\"\nint main() { solve(); }"),
                ("bishop.cpp", solves),
            ],
        ),
        (
            "g++",
            &[
                ("src/main.cpp", MAIN_OF_TWO),
                ("include/bishop.h", HEADER),
                ("build/CMakeCache.txt", ""),
                ("build/a.c", WRONG),
            ],
        ),
        ("g++", &[("main.cpp", RIGHT), ("scraps.cpp", "this was an idea")]),
        (
            "javac",
            &[
                ("Main.java", java_main),
                ("Solver.java", solver),
                ("module-info.java", "module hw {}"),
            ],
        ),
        (
            "javac",
            &[("src/hw/Main.java", &main_in_package), ("src/hw/Solver.java", &solver_in_package)],
        ),
        ("javac", &[("Main.java", java_main), ("Solver.java", &solver_with_main)]),
        (
            "python3",
            &[
                ("main.py", "import bishop"),
                ("bishop.py", "print(1)"),
                ("tests/test_main.py", "import main"),
            ],
        ),
        (
            "python3",
            &[
                ("random.py", "import random\nprint(random.choice([1]))"),
                ("env/pyvenv.cfg", ""),
                ("env/a.py", ""),
            ],
        ),
        ("python3", &[("test_1799.py", "print(1)")]),
        (
            "node",
            &[
                ("a.js", "import './b.js'"),
                ("b.js", "console.log(1)"),
                ("package.json", r#"{"type":"module"}"#),
                ("node_modules/c/c.js", ""),
            ],
        ),
        (
            "rustc",
            &[
                ("src/my answer.rs", "mod b; fn main() { b::b() }"),
                ("src/b.rs", "pub fn b() { print!(\"1\") }"),
                ("target/a.rs", "fn main() {}"),
            ],
        ),
    ];
    let folder = Folder::with(&[("class/99/notes.txt", "")]);
    let mut wanted = Vec::new();
    for (number, (tool, files)) in projects.into_iter().enumerate() {
        if has(tool) {
            for (name, text) in files {
                folder.write(&format!("class/{number}/{name}"), text);
            }
            wanted.push(format!("{number}: accepted"));
        }
    }
    wanted.push("99: no program".to_owned());
    let ran = judge_json(&folder, "class");
    assert_eq!(verdicts(&ran), wanted, "{ran:#?}");
    assert_eq!(
        ran.stderr.matches("programs; the best counts").count(),
        usize::from(has("javac")),
        "{ran:#?}"
    );
}

#[test]
fn the_best_program_counts_and_too_many_are_not_judged() {
    if !has("gcc") {
        return;
    }
    let folder = Folder::with(&[
        ("class/kim/a.c", "main() {"),
        ("class/kim/b.c", WRONG),
        ("class/kim/c.c", "main() { abort(); }"),
    ]);
    for number in 0..6 {
        folder.write(&format!("class/section/{number}/a.c"), RIGHT);
        folder.write(&format!("class/five/{}.c", number % 5), RIGHT);
    }
    let ran = judge_class(&folder, "class --size 1 --format json --reports back");
    assert_eq!(verdicts(&ran), ["five: accepted", "kim: wrong answer", "section: not judged"]);
    ran.notes(2, "kim has 3 programs").notes(2, "section: it has too many programs");
    assert!(
        folder.read("back/kim.txt").contains(
            "  a.c: compile error\n  b.c: wrong answer (this one counts)\n  c.c: crash\n"
        )
    );
}

#[test]
fn one_student_is_not_taken_for_a_class() {
    if !has("gcc") {
        return;
    }
    let late = "class/Lee_7_assignsubmission_file";
    let folder = Folder::with(&[("one/kim/main.c", MAIN_OF_TWO), ("one/kim/bishop.h", HEADER)]);
    folder.write(&format!("{late}/main.c"), MAIN_OF_TWO);
    folder.write(&format!("{late}/bishop.h"), HEADER);
    assert_eq!(verdicts(&judge_json(&folder, "one")), ["kim: accepted"]);
    for path in ["class", late] {
        assert_eq!(verdicts(&judge_json(&folder, path)), ["Lee: accepted"]);
    }
}

#[test]
fn what_stands_in_our_way_is_never_a_zero() {
    if !has("gcc") {
        return;
    }
    let folder = Folder::with(&[
        ("class/right/a.c", RIGHT),
        ("class/copies/old.c", WRONG),
        ("class/inner/.old/a.txt", RIGHT),
        ("class/zip/hw.zip", "PK"),
        ("class/locked/inside/a.c", RIGHT),
        ("class/python/a.c", WRONG),
        ("class/python/a.py", "print(1)"),
        ("stubs/python3", "#!/bin/sh\nexit 1"),
    ]);
    folder.set_up(
        "ln -s ../right/a.c class/copies/a.c; ln -s /nowhere class/right/notes; ln -s gone class/broken
         ln -s .old/a.txt class/inner/a.c; chmod 0 class/locked/inside; chmod +x stubs/*",
    );
    let as_user = without_privilege();
    let ran = folder.shell(&format!("PATH=$PWD/stubs:$PATH {as_user} bishops judge --trust --case 02-full-1x1 --format json class"));
    folder.set_up("chmod 700 class/locked/inside");
    let wanted = [
        "broken: not judged",
        "copies: not judged",
        "inner: accepted",
        "locked: not judged",
        "python: not judged",
        "right: accepted",
        "zip: not judged",
    ];
    assert_eq!(verdicts(&ran), wanted, "{ran:#?}");
    for cause in [
        "a.c is a link out of the folder",
        "Permission denied",
        "install python3",
        "hw.zip is an archive",
    ] {
        ran.notes(2, cause);
    }
    assert_eq!(ran.stdout.matches(r#""score":null"#).count(), 5);
}

#[test]
fn our_own_sheets_and_reports_are_no_students() {
    let folder = Folder::with(&[("kim.txt", ""), ("lee/notes.txt", "")]);
    for run in ["1", "2"] {
        let ran = judge_json(&folder, &format!(". --output marks{run}.csv --reports back{run}"));
        assert_eq!(verdicts(&ran), ["kim.txt: no program", "lee: no program"]);
    }
}

#[test]
fn the_sheet_is_never_overwritten_and_is_checked_before_anything_runs() {
    let folder = Folder::with(&[("marks.csv", "kept"), ("a", "#!/bin/sh\ntouch $HERE/ran")]);
    for (flags, said) in [
        ("--output marks.csv", "marks.csv exists"),
        ("--output marks.csv/below", "cannot write"),
        ("--output new --reports new", "cannot be both"),
        ("--output new --reports marks.csv", "cannot use marks.csv"),
    ] {
        let ran = folder.shell(&format!("chmod +x a; HERE=$PWD bishops judge {flags} a"));
        assert_eq!(ran.notes(2, said).notes(2, "error: ").stdout, "");
        assert_eq!(folder.names_in(""), ["a", "marks.csv"]);
    }
    assert_eq!(folder.read("marks.csv"), "kept");
}

#[cfg(target_os = "linux")]
#[test]
fn after_ctrl_c_the_sheet_has_everybody_and_shows_who_is_not_judged() {
    let folder = Folder::with(&[
        ("a", "#!/bin/sh\necho 0"),
        ("b", "#!/bin/sh\nkill -INT $PPID; sleep 60"),
        ("c", "#!/bin/sh\necho 0"),
    ]);
    let judge = "bishops judge --jobs 1 --case 01-empty-1x1 --output marks.csv a b c";
    folder
        .shell(&format!("chmod +x ?; exec env --default-signal {judge}"))
        .notes(130, "1 of 3 were judged");
    let sheet = folder.read("marks.csv");
    let verdicts: Vec<_> = sheet.lines().flat_map(|row| row.split(',').nth(2)).collect();
    assert_eq!(verdicts, ["verdict", "accepted", "not judged", "not judged"]);
}

#[cfg(target_os = "linux")]
#[test]
fn no_two_students_look_the_same_and_every_name_stays_text() {
    let folder = Folder::with(&[]);
    // The first two are 김 and 이 in CP949.
    folder.set_up(r#"mkdir a b; cd a; mkdir "$(printf '\261\350')" "$(printf '\300\314')" Kim kim lee ../b/lee"#);
    folder.write("a/x\u{9B}\u{202E}", "");
    let ran = judge_json(&folder, "a b --reports back");
    let students = [r"Kim", r"\xB1\xE8", r"\xC0\xCC", "kim", "a/lee", "x\u{9B}\u{202E}", "b/lee"];
    assert_eq!(verdicts(&ran), students.map(|name| format!("{name}: no program")));
    assert!(ran.stdout.is_ascii() && ran.stderr.matches("unzip -O cp949").count() == 1);
    let reports = ["%B1%E8", "%C0%CC", "Kim (row 1)", "a_lee", "b_lee", "kim (row 4)", "x__"];
    assert_eq!(folder.names_in("back"), reports.map(|name| format!("{name}.txt")));

    folder.write("\u{9B}", "1\n1\n");
    assert!(
        folder.run("solve --format json \u{9B} \u{9B}").prints(0, r#""\u009b""#).stdout.is_ascii()
    );
}

#[test]
fn each_command_in_a_report_works_at_home_and_none_tells_the_seed() {
    if !has("gcc") {
        return;
    }
    let folder = Folder::with(&[
        ("class/kim_7_99_my main-1.c", WRONG),
        ("home/my main.c", WRONG),
        ("project/main.c", "#include \"a.h\"\nint main() { puts(\"0\"); }"),
        ("project/a.h", "#include <stdio.h>"),
        ("class/lee_8_98_main.c", "#include \"a.h\"\nint main() { puts(\"0\"); }"),
        ("class/lee_8_97_a.h", "#include <stdio.h>"),
    ]);
    folder.set_up("bishops gen --size 2 --seed 1 --suite set");
    for (number, (flags, commands)) in
        [("--seed 1 --language pypy", 3), ("--seed 48213", 2), ("--suite set", 2)]
            .into_iter()
            .enumerate()
    {
        judge_class(&folder, &format!("class {flags} --output {number}.csv --reports {number}"))
            .ends_with(1);
        let [kim, lee] = ["kim_7_99_my main-1.c", "lee_8_97_a.h"]
            .map(|name| folder.read(&format!("{number}/{name}.txt")));
        let is_command = |line: &&str| {
            line.contains("bishops judge")
                || line.contains("bishops gen")
                || line.contains("| bishops")
        };
        let offered: Vec<_> = kim.lines().filter(is_command).collect();
        assert_eq!(offered.len(), commands, "{kim}");
        for line in offered {
            let ran = folder.shell(&format!("cd home; {}", &line[9..]));
            assert!(ran.status < 2 && !ran.stdout.is_empty(), "{line}: {ran:#?}");
        }
        assert!(!kim.contains("48213"));
        let of_project = lee.lines().find(|line| line.contains("bishops judge")).unwrap();
        folder.shell(&format!("cd project; {}", &of_project[9..])).prints(1, "wrong answer");
    }
}
