//! A failure says what to do next. Each hint is tried with a twin that must not get it.

use crate::common::{Folder, Ran, has, project_text};

const ON_WALLS: [(&str, &str); 2] = [("boj-2570", ""), ("boj-9525", "#define ROOKS\n")];

/// A folder whose `a.cpp` is `tests/programs/walls.cpp` with a fault.
fn with_fault(piece: &str, fault: &str) -> Folder {
    let source = project_text("tests/programs/walls.cpp");
    Folder::with(&[("a.cpp", &format!("{piece}#define {fault}\n{source}"))])
}

fn judge_text(file: &str, text: &str) -> Ran {
    Folder::with(&[(file, text)]).run(&format!("judge --case 01-empty-1x1 {file}"))
}

#[track_caller]
fn lacks(ran: &Ran, text: &str) {
    assert!(!ran.stdout.contains(text), "{text:?} in {ran:#?}");
}

#[test]
fn each_fault_among_walls_gets_its_own_hint_in_the_report_too() {
    if !has("g++") {
        return;
    }
    for (problem, piece) in ON_WALLS {
        for (fault, hint) in [
            ("BACKTRACKS", Some("No backtracking can pass")),
            ("HANGS", None),
            ("HANGS_WHEN_LARGE", None),
            ("SEES_THROUGH", Some("would be right if walls were holes")),
            ("GREEDY", None),
        ] {
            let folder = with_fault(piece, fault);
            folder.compile("a", &folder.read("a.cpp"));
            let flags = format!("--problem {problem} --time-limit 0.1");
            let ran = folder.run(&format!("judge {flags} a"));
            folder.run(&format!("judge {flags} --reports back a")).ends_with(1);
            for report in [&ran.ends_with(1).stdout, &folder.read("back/a.txt")] {
                assert!(report.contains(&format!("The problem is {problem}:")), "{report}");
                assert_eq!(report.contains("hint:"), hint.is_some(), "{report}");
                assert!(report.contains(hint.unwrap_or("")), "{report}");
                assert_eq!(report.contains("explain:"), !fault.starts_with("HANGS"), "{report}");
            }
        }
        with_fault(piece, "RIGHT").run(&format!("judge --problem {problem} a.cpp")).ends_with(0);
    }
}

#[test]
fn one_count_that_fits_holes_by_chance_gets_no_hint() {
    // The wall lets two rooks share a row. As a hole, it would allow one.
    let folder = Folder::with(&[("t/a.in", "3\n.X.\nXXX\nXXX\n"), ("t/a.out", "2\n")]);
    let ran = folder.run("judge --problem boj-9525 --suite t -- echo 1");
    lacks(ran.prints(1, "wrong answer"), "hint:");
}

#[test]
fn a_program_that_takes_holes_for_walls_is_told_so() {
    if has("g++") {
        with_fault("#define ROOKS\n", "RIGHT")
            .run("judge --problem boj-9525 --open . --hole X a.cpp")
            .prints(1, "would be right if holes were walls")
            .prints(1, "The problem is boj-9525, changed by your flags");
    }
}

#[test]
fn a_board_that_is_too_large_to_show_is_shrunk_for_the_text_only() {
    if !has("g++") {
        return;
    }
    let folder = with_fault("", "GREEDY");
    let ran = folder.run("judge --problem boj-2570 a.cpp");
    ran.prints(1, "Shrunk to").prints(1, "our pieces, not your program's");
    let answer = ran.stdout.rsplit_once("expected: ").unwrap().1.lines().next().unwrap();
    folder.shell(ran.after("explain:")).prints(0, &format!("the answer is {answer} bishops"));

    let json = folder.run("judge --problem boj-2570 --format json a.cpp");
    assert!(!json.notes(1, "wrong answer").stderr.contains("Shrunk"));
}

#[test]
fn the_last_cell_is_named_only_if_the_first_is_found() {
    let folder = with_fault("", "MISSES_LAST");
    let last_cell = "judge --problem boj-2570 --suite last.in";
    folder.set_up(
        "bishops gen --problem boj-2570 --family last-cell --seed 1 > last.in; echo 1 > last.out",
    );
    if has("g++") {
        folder.run(&format!("{last_cell} a.cpp")).prints(1, "when only the last cell is open");
    }
    lacks(folder.run(&format!("{last_cell} -- echo 0")).ends_with(1), "last cell");
}

#[test]
fn a_missing_file_is_named_and_other_errors_are_not() {
    let java = |body| {
        format!(
            "class Main {{ public static void main(String[] a) throws Exception {{ {body} }} }}"
        )
    };
    for (tool, file, opens, other) in [
        (
            "javac",
            "a.java",
            java("new java.io.FileReader(\"in.txt\");"),
            java("Integer.parseInt(\"x\");"),
        ),
        ("python3", "a.py", "open('in.txt')".into(), "int('x')".into()),
        ("node", "a.js", "require('fs').readFileSync('in.txt')".into(), "null.x".into()),
    ] {
        if has(tool) {
            judge_text(file, &opens).prints(1, "hint:     it opens a file that is not there");
            lacks(judge_text(file, &other).prints(1, "crash"), "hint:");
        }
    }
}

#[test]
fn a_status_is_blamed_only_if_the_answer_is_right() {
    if !has("gcc") {
        return;
    }
    let ending = |body| {
        judge_text(
            "a.c",
            &format!("#include <stdio.h>\n#include <stdlib.h>\nvoid main() {{ {body} }}"),
        )
    };
    ending("puts(\"0\"); exit(2);").prints(1, "the answer is right, but it ends with status 2");
    for body in [
        "puts(\"1\"); exit(2);",
        "puts(\"0\"); fflush(stdout); abort();",
        "puts(\"0\"); perror(\"x\"); exit(2);",
    ] {
        lacks(ending(body).prints(1, "crash"), "hint:");
    }
}

#[test]
fn the_names_of_visual_studio_are_told_from_other_errors() {
    if !has("g++") {
        return;
    }
    for (file, name, program) in [
        ("a.c", "scanf_s", "#include <stdio.h>\nint main() { int n; scanf_s(\"%d\", &n); }"),
        ("a.cpp", "scanf_s", "#include <cstdio>\nint main() { int n; scanf_s(\"%d\", &n); }"),
        ("a.cpp", "stdafx.h", "#include \"stdafx.h\"\nint main() {}"),
        ("a.cpp", "__int64", "__int64 n;\nint main() {}"),
    ] {
        judge_text(file, program).prints(1, &format!("hint:     `{name}` is Visual Studio's"));
    }
    let own_header =
        Folder::with(&[("a.cpp", "#include \"pch.h\"\nint main() {}"), ("pch.h", "x;")]);
    lacks(own_header.run("judge --project .").prints(1, "compile error"), "hint:");
    for program in ["int main() { x; } // error: scanf_s", "int main() { my_scanf_s(); }"] {
        lacks(judge_text("a.cpp", program).prints(1, "compile error"), "hint:");
    }
}

#[test]
fn a_compiler_without_the_header_of_gcc_gives_no_verdict() {
    if !has("g++") {
        return;
    }
    let folder = Folder::with(&[
        ("few/cstdio", "#include <stdio.h>\nnamespace std { using ::puts; }\n"),
        ("a.cpp", "#include <bits/stdc++.h>\nint main() {}"),
        ("a.c", "#include <bits/stdc++.h>\nint main() {}"),
        ("typo.cpp", "#include <bit/stdc++.h>\nint main() {}"),
    ]);
    let judge =
        |file| folder.shell(&format!("CXX=\"g++ -nostdinc++ -I $PWD/few\" bishops judge {file}"));
    assert_eq!(judge("a.cpp").notes(2, "this machine's compiler lacks bits/stdc++.h").stdout, "");
    judge("typo.cpp").prints(1, "compile error");
    judge("a.c").prints(1, "compile error");
    judge_text("a.cpp", "#include < bits/stdc++.h >\nint main() {}").prints(1, "compile error");
}

#[test]
fn warnings_come_with_a_failure_and_never_hide_an_error() {
    if !has("gcc") {
        return;
    }
    let unused: String =
        (0..9).map(|number| format!("void f{number}() {{ int unused; }}\n")).collect();
    let with_main =
        |body| judge_text("a.c", &format!("#include <stdio.h>\n{unused}int main() {{ {body} }}"));
    let failed = with_main("puts(\"5\");");
    assert_eq!(failed.prints(1, "warnings: a.c:2:").stdout.matches("warning: ").count(), 3);
    lacks(with_main("puts(\"0\");").ends_with(0), "warning");
    with_main("puts(\"0\") oops").prints(1, "error: expected");
    lacks(judge_text("a.c", "int main() {}").ends_with(1), "warning");
}

#[test]
fn a_lost_thread_and_a_prompt_are_named() {
    if has("python3") {
        let ran =
            judge_text("a.py", "import threading\nthreading.Thread(target=lambda: [][0]).start()");
        lacks(
            ran.prints(1, "an error has ended one of its threads").prints(1, "fault:    line 2"),
            "freopen",
        );
        judge_text("a.py", "input('n? ')\nprint(0)").prints(1, "any prompt such as");
    }
}

#[test]
fn a_report_has_only_what_helps() {
    let judge = |case, program| Folder::with(&[]).run(&format!("judge --case {case} -- {program}"));
    judge("04-full-3x3", "echo 1").prints(1, "cannot fit").prints(1, "shrink:");
    lacks(judge("04-full-3x3", "false").prints(1, "B bishop"), "cannot fit");
    lacks(judge("02-full-1x1", "echo 0").prints(1, "again:"), "shrink:");
}

#[test]
fn a_file_is_named_only_if_the_source_opens_it() {
    let judge =
        |file: &str, text: &str| Folder::with(&[(file, text)]).run(&format!("judge {file}"));
    judge("a.py", "import sys\nsys.stdout = open('out.txt', 'w')\nprint(0)")
        .prints(1, "it opens `out.txt`");
    for silent in [
        "pass",
        "# open('in.txt')",
        "open = opened = []\nopen.count('1'), opened.count('1')",
        "open('/dev/stdin')",
        "import os\nos.chdir('no')",
    ] {
        lacks(judge("a.py", silent).ends_with(1), "hint:");
    }
    if !has("g++") {
        return;
    }
    let with_main = |body: &str| {
        let start = "#include <cstdio>\n#include <fstream>\nint n, c;\nint main() {";
        judge(
            "a.cpp",
            &format!("{start}\n{body}\nscanf(\"%d %d\", &n, &c); printf(\"%d\", n * c); }}"),
        )
    };
    let reopen = "freopen(\"input.txt\", \"r\", stdin);";
    with_main(reopen).prints(1, "it opens `input.txt`");
    with_main("std::ifstream in(\"input.txt\"); in >> n; puts(\"0\"); return 0;")
        .prints(1, "`input.txt`");
    for harmless in [
        format!("#ifndef ONLINE_JUDGE\n{reopen}\n#endif\nreturn 0;"),
        format!("if (fopen(\"input.txt\", \"r\")) {reopen}"),
        format!("/* {reopen} */ return 0;"),
    ] {
        lacks(with_main(&harmless).ends_with(1), "hint:");
    }
}

#[test]
fn a_hint_on_speed_is_about_the_subtask_that_was_lost() {
    if !has("g++") {
        return;
    }
    // It hangs on boards with over MOST open cells of one colour, or of both together.
    let slow = |count: &str| {
        let script = format!(
            "#!/bin/sh\ncat > board\nawk 'NR > 1 {{ for (i = 1; i <= NF; i++) open[(NR + i) % 2] += $i }}
             END {{ while ({count}) {{}} }}' board\nexec {} solve board",
            env!("CARGO_BIN_EXE_bishops")
        );
        let folder = Folder::with(&[("slow", &script)]);
        folder.set_up("chmod +x slow");
        folder
    };
    let judge =
        |folder: &Folder, subtasks| folder.run(&format!("judge --time-limit 0.4 {subtasks} slow"));
    let three = "--subtask 20:5 --subtask 40:10 --subtask 40:100";
    let both_colours = slow("open[0] + open[1] > 50");
    lacks(judge(&both_colours, three).prints(1, "different colours never meet"), "No backtracking");
    judge(&both_colours, "--subtask 20:5 --subtask 80:100").prints(1, "No backtracking can pass");
    lacks(judge(&both_colours, "--subtask 100:100:full").prints(1, "time limit"), "hint:");
    let has_split_them = slow("open[0] > 25 || open[1] > 25");
    lacks(judge(&has_split_them, three).prints(1, "time limit"), "hint:");
}

#[test]
fn a_forgotten_problem_is_named_or_at_least_asked_for() {
    let judge =
        |flags: &str| Folder::with(&[]).shell(&format!("bishops judge --case 02-full-1x1 {flags}"));
    let other = "-- bishops solve --problem boj-9525";
    judge(other).prints(1, "(--problem boj-9525 chooses that one)");
    lacks(judge("-- echo 0").prints(1, "is it written for this problem?"), "hint:");
    lacks(judge("--problem boj-1799 -- echo 0").ends_with(1), "is it written");
}

#[test]
fn a_status_brings_advice_on_main_only_in_c() {
    lacks(judge_text("a.py", "print(0)\nexit(3)").prints(1, "ends with status 3"), "int main");
}
