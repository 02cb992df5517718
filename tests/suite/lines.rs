//! A report shows the line at which a program went wrong, and blames none where the method is wrong.

use crate::common::{Folder, Ran, has, project_text};

/// A language, and the programs that are tried in it.
struct Language {
    tool: &'static str,
    file: &'static str,
    /// It reads the side into `n`, runs `BODY`, and prints `best`. The right answer is 4.
    frame: &'static str,
    /// Each has `HERE` on its faulty line, with words of the sentence about it.
    faults: &'static [(&'static str, &'static str)],
    /// These are wrong, and unusual, but have no fault.
    wrong: [&'static str; 5],
}

const C: Language = Language {
    tool: "gcc",
    file: "a.c",
    frame: "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nint n, best, seen[3], grid[3][3];
        void mark(int *row, int at) {\n row[at] = 1; // MARK\n }
        int deep(int at) {\n volatile int kept = at;\n return deep(at + 1) + kept; // DEEP\n }
        int main() {\n scanf(\"%d\", &n);\n BODY\n printf(\"%d\\n\", best);\n }",
    faults: &[
        ("seen[n] = 1; // HERE", "uses index 3 of `seen`, which has 3 elements"),
        ("\tbest = grid[seen[0]][n - 4] % 2; // HERE", "uses index -1 of `grid[seen[0]]`, which has 3"),
        ("int own[3]; mark(own, n); // MARK is HERE", "outside an array"),
        ("mark(seen, n); // MARK is HERE", "writes past the end of `seen`"),
        ("best = 9 / (n - 3); // HERE", "divides by zero"),
        ("best = deep(n); // DEEP is HERE", "the stack is full"),
        ("int own[n]; own[n] = 1; best = own[n]; // HERE", "uses index 3"),
    ],
    wrong: [
        "best = n;",
        "int *end = &seen[3]; best = end - seen;",
        "best = *(int *) memset(malloc(99), 0, 99);",
        "for (int i = 0; i < 99; i++) best = best * 31 + n; best = best % 2;",
        "fprintf(stderr, \"main.c:3: an error\\n\");",
    ],
};

const CPP: Language = Language {
    tool: "g++",
    file: "a.cpp",
    frame: "#include <algorithm>\n#include <array>\n#include <cstdio>\n#include <string>\n#include <queue>\n#include <vector>\nint n, best;
        int sign(int x) { // SIGN\n if (x > 9) return 1;\n }
        int main() {\n scanf(\"%d\", &n);\n std::vector<int> v(n);\n BODY\n printf(\"%d\", best);\n }",
    faults: &[
        ("v[n] = 1; // HERE", "uses index 3 of a vector, which has 3 elements"),
        ("static std::vector<int> all[3]; all[n].push_back(1); // HERE", "past the end of `all`"),
        ("best = v.at(n + 2); // HERE", "uses index 5 of a vector"),
        ("std::array<int, 3> a{}; a[n] = 1; // HERE", "an array"),
        ("std::array<int, 3> a{}; best = a.at(n); // HERE", "uses index 3 of an array, which has 3"),
        ("\n#line 2\nv[n] = 1; // HERE", "uses index 3"),
        ("\n # 1 \"lib/other.hpp\"\nv[n] = 1; // HERE", "uses index 3"),
        ("best = sign(n) % 2; // SIGN is HERE", "without `return`"),
        ("std::queue<int> q;\n q.pop(); // HERE", "empty"),
        ("best = std::stoi(\"x\"); // HERE", "throws std::invalid_argument"),
        ("int *gone = new int(1); delete gone;\n best = *(volatile int *) gone % 2; // HERE", "freed"),
    ],
    wrong: [
        "best = v.size();",
        "std::sort(&v[0], &v[n]);",
        "static int a[3][3]; best = *new int(7); std::fill(&a[0][0], &a[n][0], 0);",
        "try { best = v.at(9); } catch (...) { best = 1; }",
        "std::sort(v.begin(), v.end(), [](int a, int b) { return a <= b; });",
    ],
};

const JAVA: Language = Language {
    tool: "javac",
    file: "a.java",
    frame: "import java.util.*;\npublic class Solver {\n static int n, best;
        static int deep(int at) {\n return deep(at + 1) + 1; // DEEP\n }
        static class Table { static int[] made = new int[-n]; } // TABLE
        public static void main(String[] a) throws Exception {\n n = new Scanner(System.in).nextInt();\n int[] seen = new int[3];\n BODY\n System.out.println(best);\n } }",
    faults: &[
        ("seen[n] = 1; // HERE", "uses index 3 of an array or a list, which has 3 elements"),
        ("best = new ArrayList<Integer>().get(n); // HERE", "uses index 3"),
        ("best = 9 / (n - 3); // HERE", "divides by zero"),
        ("best = deep(0); // DEEP is HERE", "the stack is full"),
        ("best = Table.made[0]; // TABLE is HERE", "NegativeArraySizeException"),
        ("Thread t = new Thread(null, () -> deep(0), \"\", 1 << 20); t.start(); t.join(); // DEEP is HERE", "the stack is full"),
    ],
    wrong: [
        "best = n;",
        "try { seen[n] = 1; } catch (Exception e) { e.printStackTrace(); }",
        "System.err.println(\"Solver.java:3\");",
        "Thread t = new Thread(() -> best = 1); t.start(); t.join();",
        "System.out.println(1); System.exit(0);",
    ],
};

const PYTHON: Language = Language {
    tool: "python3",
    file: "a.py",
    frame: "import heapq, json, sys, threading, traceback\nn, best, seen = int(input()), 0, [0] * 3
def deep(at):\n    at += 1\n    return deep(at)  # DEEP\ndef mark():\n    seen[n] = 1  # MARK\nBODY\nprint(best)",
    faults: &[
        ("mark()  # MARK is HERE", "past the end of a list"),
        ("best = 9 // (n - 3)  # HERE", "divides by zero"),
        ("deep(0)  # DEEP is HERE", "deeper than Python allows"),
        ("next(iter([]))  # HERE", "there is none left"),
        ("class Lost(Exception): pass\nraise Lost  # HERE", "fails with Lost"),
        ("json.loads('x')  # HERE", "JSONDecodeError"),
        ("threading.Thread(target=mark).start()  # MARK is HERE", "past the end of a list"),
    ],
    wrong: [
        "best = n",
        "best = seen[-1]",
        "try:\n    mark()\nexcept IndexError:\n    traceback.print_exc()",
        "threading.Thread(target=len, args=[seen]).start()",
        "print(1); sys.exit(0)",
    ],
};

const JAVASCRIPT: Language = Language {
    tool: "node",
    file: "a.js",
    frame: "const n = parseInt(require('fs').readFileSync(0, 'utf8'));\nlet best = 0;\nconst grid = [[], [], []];
        function deep(at) {\n return deep(at + 1) + 1; // DEEP\n }\nBODY\nconsole.log(best);",
    faults: &[
        ("grid[n][0] = 1; // HERE", "`undefined`"),
        ("best = grid[n].length; // HERE", "`undefined`"),
        ("best = deep(0); // DEEP is HERE", "the stack is full"),
        ("best = new Array(-n); // HERE", "RangeError: Invalid array length"),
        ("best = JSON.parse('x'); // HERE", "SyntaxError"),
    ],
    wrong: [
        "best = n;",
        "best = grid[n] ? 1 : 2;",
        "try { grid[n][0] = 1; } catch (error) { console.error(error); }",
        "console.trace();",
        "best = 9 / (n - 3) > 0 ? 1 : 2;",
    ],
};

const RUST: Language = Language {
    tool: "rustc",
    file: "a.rs",
    frame: "#![allow(unused)]\nfn main() {\n let mut line = String::new();\n std::io::stdin().read_line(&mut line);
        let n: usize = line.trim().parse().unwrap();\n let mut best = 0;\n let mut seen = vec![0; 3];\n BODY\n println!(\"{best}\");\n }",
    faults: &[
        ("seen[n] = 1; // HERE", "uses index 3 of an array or a vector, which has 3 elements"),
        ("best = 9 / (n - 3); // HERE", "divides by zero"),
        ("fn deep(at: usize) -> usize {\n std::hint::black_box(deep(at + 1)) + at // HERE\n }\n best = deep(n);", "the stack is full"),
        ("best = *seen.get(n).unwrap(); // HERE", "`None`"),
        ("best = line.parse().unwrap(); // HERE", "ParseIntError"),
        ("std::thread::spawn(move || {\n seen[n] = 1; // HERE\n }).join();", "uses index 3"),
    ],
    wrong: [
        "best = n;",
        "best = *seen.get(n).unwrap_or(&1);",
        "dbg!(n); std::panic::catch_unwind(|| panic!());",
        "best = n.wrapping_sub(9) % 2;",
        "println!(\"1\"); std::process::exit(0);",
    ],
};

fn judge(file: &str, source: &str) -> Ran {
    Folder::with(&[(file, source)]).run(&format!("judge --case 04-full-3x3 {file}"))
}

/// The number of the faulty line, as the source marks it. `DEEP is HERE` points at the line with `DEEP`.
fn marked_line(source: &str) -> usize {
    let marked = source.lines().find(|line| line.contains("HERE")).unwrap();
    let mark =
        marked.strip_suffix(" is HERE").map_or("HERE", |line| line.rsplit(' ').next().unwrap());
    1 + source.lines().position(|line| line.contains(mark)).unwrap()
}

fn shows_each_fault_and_no_other(language: &Language) {
    if !has(language.tool) {
        return;
    }
    for (body, words) in language.faults {
        let source = language.frame.replace("BODY", body);
        let number = marked_line(&source);
        let ran = judge(language.file, &source);
        let sentence = ran.ends_with(1).after("fault:    ");
        assert!(
            sentence.starts_with(&format!("line {number} ")) && sentence.contains(words),
            "{body}: {sentence}"
        );
        ran.prints(1, &format!("{number} | {}\n", source.lines().nth(number - 1).unwrap().trim()));
    }
    for body in language.wrong {
        let ran = judge(language.file, &language.frame.replace("BODY", body));
        assert!(
            !ran.prints(1, "Verdict: wrong answer").stdout.contains("fault:"),
            "{body}: {ran:#?}"
        );
    }
}

#[test]
fn in_c() {
    shows_each_fault_and_no_other(&C);
}

#[test]
fn in_cpp() {
    shows_each_fault_and_no_other(&CPP);
}

#[test]
fn in_java() {
    shows_each_fault_and_no_other(&JAVA);
}

#[test]
fn in_python() {
    shows_each_fault_and_no_other(&PYTHON);
}

#[test]
fn in_javascript() {
    shows_each_fault_and_no_other(&JAVASCRIPT);
}

#[test]
fn in_rust() {
    shows_each_fault_and_no_other(&RUST);
}

#[test]
fn the_line_costs_one_build_and_one_run_and_a_missing_sanitizer_costs_nothing() {
    if !has("gcc") {
        return;
    }
    // With `--trust`, the compiler and the program can keep a log.
    let cc = "#!/bin/sh\ncase \"$*\" in *-fsanitize*) echo build >> LOG; test -e LOG.no && exit 1;; esac\nexec gcc \"$@\"";
    let logs = "\n#ifdef __SANITIZE_ADDRESS__\n FILE *log = fopen(\"LOG\", \"a\"); fputs(\"run\\n\", log); fclose(log);\n#endif\n";
    for (body, has_sanitizers, log, has_line) in [
        ("best = 4;", true, "", false),
        ("seen[n] = 1;", true, "build\nrun\n", true),
        ("seen[n] = 1;", false, "build\n", false),
    ] {
        let folder = Folder::with(&[("log", "")]);
        let with_log = |text: &str| text.replace("LOG", folder.path("log").to_str().unwrap());
        folder.write("cc", with_log(cc));
        folder.write("a.c", with_log(&C.frame.replace("BODY", &format!("{logs}{body}"))));
        let before = if has_sanitizers { "" } else { "touch log.no;" };
        let ran = folder.shell(&format!(
            "chmod +x cc; {before} CC=./cc bishops judge --trust --case 04-full-3x3 a.c"
        ));
        assert_eq!(folder.read("log"), log);
        assert_eq!(ran.ends_with(i32::from(!log.is_empty())).stdout.contains("fault:"), has_line);
        assert!(!ran.stdout.contains("sanitize") && ran.stderr.is_empty());
    }
}

#[test]
fn a_short_array_among_walls_is_shown_by_stress_and_in_the_report_of_a_project() {
    if !has("g++") {
        return;
    }
    let walls = project_text("tests/programs/walls.cpp");
    let short = walls.replace("seen[10001]", "seen[205]").replace("seen + 10001", "seen + 205");
    let folder = Folder::with(&[
        ("a.cpp", &short),
        ("class/kim/walls.h", &short),
        ("class/kim/a.cpp", "#include \"walls.h\"\n#if 0\nint main() {}\n#endif"),
    ]);
    let said = "of `seen`, which has 205 elements";
    folder.run("stress --problem boj-2570 --seed 1 --shrink-time 0.3 a.cpp").prints(1, said);
    crate::common::judge_class(&folder, "--problem boj-2570 --seed 1 class --reports back")
        .ends_with(1);
    let report = folder.read("back/kim.txt");
    assert!(
        report.starts_with("kim: 0 of 100")
            && report.contains(" of walls.h uses index")
            && report.contains(said),
        "{report}"
    );
}

#[test]
fn memory_that_no_recursion_has_taken_gets_no_line() {
    let java = JAVA.frame.replace(
        "BODY",
        "List<int[]> all = new ArrayList<>(); while (n > 0) all.add(new int[99999]);",
    );
    let rust = RUST.frame.replace("BODY", "best = std::hint::black_box(vec![1; n << 24]).len();");
    for (language, source) in [(&JAVA, java), (&RUST, rust)] {
        if has(language.tool) {
            assert!(
                !judge(language.file, &source).prints(1, "memory limit").stdout.contains("fault:")
            );
        }
    }
}

#[test]
fn messages_name_the_file_as_it_was_sent() {
    judge("1799.py", "import unittest.main\n[][0]").prints(1, "File \"1799.py\", line 2");
    judge("1799.py", "print(").prints(1, "File \"1799.py\", line 1");
    judge("1799.py", "import unittest\nunittest.main('no')").prints(1, "unittest/main.py");
    if has("gcc") {
        judge("비숍.c", "int main() { x; }").prints(1, "비숍.c:1:14: error");
    }
}

#[test]
fn a_file_whose_lines_we_might_count_wrongly_gets_no_line() {
    assert!(!judge("a.py", "a = 1\r[][0]\nb = 2\n").prints(1, "crash").stdout.contains("fault:"));
    judge("a.py", "a = 1\r\n[][0]\r\n").prints(1, "2 | [][0]");
}

#[test]
fn the_line_is_kept_when_shrinking_loses_the_overrun() {
    if has("gcc") {
        // It is wrong on every board with an open cell, and overruns only on a large one.
        let source = C.frame.replace("BODY", "if (n > 8) seen[n - 7] = 0;");
        let ran = Folder::with(&[("a.c", &source)]).run("stress --case 25-full-10x10 a.c");
        ran.prints(1, "Shrunk to 1×1")
            .prints(1, "uses index 3")
            .prints(1, "another input, of 10×10");
    }
}

#[test]
fn stress_finds_an_overrun_that_changes_no_answer() {
    if !has("gcc") {
        return;
    }
    let program = |length| {
        format!(
            "#include <stdio.h>\nint n, c[{length}], spare[9];\nint main() {{ scanf(\"%d\", &n);
             for (int i = 0; i < 4; i++) {{ int cell = 0; scanf(\"%d\", &cell); if (cell) c[i] = 1; }}
             int *all = c; __asm__(\"\" : \"+r\"(all) :: \"memory\");
             printf(\"%d\", (all[0] | all[n * n - 1]) + (n > 1 && all[1] | all[2])); }}"
        )
    };
    let short = program(4)
        .replace("if (cell) c[i] = 1;", "c[i] = cell; *(volatile int *) (spare + 8 + n / 2) = 0;");
    let short = short.replace("spare[9]", "spare[9] __attribute__((aligned(64)))");
    let folder = Folder::with(&[("right.c", &program(4)), ("short.c", &short)]);
    folder.run("stress --size 2 --cases 20 right.c").prints(0, "they found no fault");
    folder.run("judge --size 2 short.c").ends_with(0);
    let ran = folder.run("stress --size 2 --cases 20 short.c");
    ran.prints(1, "line 4 writes past the end of `spare`").prints(1, "saved:");
    assert!(
        folder.read("counterexample.in").starts_with("2\n") && !ran.stdout.contains("No failure")
    );
}
