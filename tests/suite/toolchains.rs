//! A verdict is about the program: never about our flags, the caller's variables or this machine's tools.

use crate::common::{Folder, Ran, has};

/// Judges a file on the first case, whose answer is 0. `before` is the start of the shell's line.
fn judge(folder: &Folder, before: &str, file: &str) -> Ran {
    folder.shell(&format!("{before} bishops judge --case 01-empty-1x1 {file}"))
}

fn judge_text(file: &str, text: impl AsRef<[u8]>, before: &str) -> Ran {
    let folder = Folder::with(&[]);
    folder.write(file, text);
    judge(&folder, before, file)
}

fn java_main(body: &str) -> String {
    format!("public static void main(String[] a) throws Exception {{ {body} }}")
}

fn java(body: &str) -> String {
    format!("public class Main {{ {} }}", java_main(body))
}

const PRINT_0: &str = "System.out.println(0);";

#[test]
fn java_may_use_the_memory_that_its_limit_allows_and_no_more() {
    if !has("javac") {
        return;
    }
    let array = |megabytes| format!("byte[] all = new byte[{megabytes} << 20];");
    let garbage = "byte[][] recent = new byte[200][]; for (int i = 0; i < 9000; i++) recent[i % 200] = new byte[100000];";
    for (body, status, verdict) in [
        (array(150), 0, "accepted"),
        (array(210), 0, "accepted"),
        (array(150) + garbage, 0, "accepted"),
        (array(400), 1, "memory limit"),
    ] {
        let program = java(&format!("{body} System.out.println(all[7]);"));
        judge_text("a.java", program, "").prints(status, &format!("Verdict: {verdict}"));
    }
}

#[test]
fn every_thread_has_a_large_stack_and_an_endless_recursion_breaks_the_limit_on_memory() {
    let recursion = "int deep(int n) { volatile char frame[1000] = {}; return n ? deep(n - 1) + frame[9] : 0; }";
    let cpp = |depth| {
        format!(
            "#include <cstdio>\n#include <thread>\n{recursion}
             int main() {{ std::thread([] {{ printf(\"%d\", deep({depth})); }}).join(); }}"
        )
    };
    if has("g++") {
        judge_text("a.cpp", cpp(50_000), "").prints(0, "accepted");
        judge_text("a.cpp", cpp(-1), "ulimit -v 3000000;").prints(1, "Verdict: memory limit");
    }
    let rust = "fn deep(n: u32) -> u8 { let frame = [0; 1000]; if n == 0 { 0 } else { deep(n - 1) + std::hint::black_box(&frame)[9] } }
        fn main() { std::thread::spawn(|| println!(\"{}\", deep(50000))).join().unwrap() }";
    judge_text("a.rs", rust, "").prints(0, "accepted");
}

#[test]
fn python_keeps_the_encoding_that_it_names() {
    if has("python3") {
        // The name is 답 in CP949.
        let program = b"# -*- coding: cp949 -*-\n\xB4\xE4 = 0\nprint(\xB4\xE4)\n";
        judge_text("a.py", program, "").prints(0, "accepted");
        judge_text("a.py", [&program[..], b"print("].concat(), "").prints(1, "compile error");
        // None of these lines makes Python read CP949, so the comment must be decoded for it.
        for top in ["open(0, encoding='utf-8')", "# coding: utf-8", "pass\n# coding: cp949x"] {
            let program = [top.as_bytes(), b"\nprint(0) # \xB4\xE4\n'\xB4\xE4'\n"].concat();
            judge_text("a.py", program, "").prints(0, "accepted");
        }
    }
}

#[test]
fn java_gets_the_properties_of_baekjoon() {
    if has("javac") {
        let local = "if (System.getProperty(\"BOJ\") == null) new java.io.FileReader(\"in.txt\");";
        judge_text("a.java", java(&format!("{local} {PRINT_0}")), "").prints(0, "accepted");
    }
}

#[test]
fn the_class_that_has_main_is_run_whatever_the_names() {
    if !has("javac") {
        return;
    }
    let right = java_main(PRINT_0);
    let wrong = java_main("System.out.println(9);");
    for (program, status, said) in [
        (format!("public class BOJ_1799 {{ {right} }}"), 0, "accepted"),
        (format!("package 숙제.비숍; public class 풀이 {{ {right} }}"), 0, "accepted"),
        (
            format!("// public class Old\npublic class Main {{ }} class Solver {{ {right} }}"),
            0,
            "accepted",
        ),
        (format!("class Test {{ {wrong} }} public class Solver {{ {right} }}"), 0, "accepted"),
        (format!("class A {{ {wrong} }} class B {{ {right} }}"), 1, "several classes have `main`"),
        ("class B { String text = \"main\"; }".to_owned(), 1, "no class has"),
        (format!("public class BOJ_1799 {{ {right} int }}"), 1, "compile error"),
    ] {
        judge_text("kim_123.java", program, "LC_ALL=C").prints(status, said);
    }
}

#[test]
fn the_callers_variables_reach_a_command_but_not_a_source_file() {
    let variables =
        "FORCE_COLOR=1 NODE_OPTIONS=--bad PYTHONIOENCODING=utf-16 JAVA_TOOL_OPTIONS=-verbose:gc";
    for (tool, file, program) in [
        ("node", "a.js", "console.log(0)"),
        ("python3", "a.py", "print(0)"),
        ("javac", "a.java", &java(PRINT_0)),
    ] {
        if has(tool) {
            judge_text(file, program, variables).prints(0, "accepted");
        }
    }
    judge(&Folder::with(&[]), "ANSWER=0", "-- sh -c 'echo $ANSWER'").prints(0, "accepted");
}

#[test]
fn node_does_not_look_above_its_folder() {
    if has("node") {
        let folder = Folder::with(&[
            ("package.json", r#"{"type":"module"}"#),
            ("a.js", "require('fs'); console.log(0)"),
        ]);
        judge(&folder, "TMPDIR=$PWD", "a.js").prints(0, "accepted");
    }
}

const OLD_C: &str = "#include <stdio.h>
    int seen[9]; clear() { memset(seen, 0, sizeof seen); return; }
    int order(const int *a, const int *b) { return *a - *b; }
    main() { clear(); qsort(seen, 9, sizeof *seen, order); printf(\"%d\\n\", seen[0]); }";

#[test]
fn old_c_is_built_as_at_baekjoon_and_a_syntax_error_is_not() {
    for compiler in ["gcc", "clang"].into_iter().filter(|tool| has(tool)) {
        let before = format!("CC={compiler}");
        judge_text("a.c", OLD_C, &before).prints(0, "accepted").prints(0, compiler);
        judge_text("a.c", "main() { puts(\"0\") }", &before)
            .prints(1, "compile error")
            .prints(1, compiler);
    }
    // This stands in for GCC 14, on a machine with an older one.
    let strict = "#!/bin/sh\ncase \"$*\" in *-fpermissive*) exec gcc \"$@\";; esac\nexec gcc -Werror=implicit \"$@\"";
    if has("gcc") {
        let folder = Folder::with(&[("cc", strict), ("a.c", OLD_C)]);
        judge(&folder, "chmod +x cc; CC=./cc", "a.c").prints(0, "accepted");
    }
}

#[test]
fn a_broken_tool_blames_no_student() {
    let stub = "#!/bin/sh\necho 'no runtime is present' >&2; exit 1";
    for (tool, file, install) in [
        ("javac", "a.java", "install a JDK"),
        ("java", "a.java", "install a JDK"),
        ("rustc", "a.rs", "rustup default stable"),
        ("python3", "a.py", "install python3"),
        ("g++", "a.cpp", "or set CXX"),
    ] {
        if tool == "java" && !has("javac") {
            continue;
        }
        let folder = Folder::with(&[(&format!("stubs/{tool}"), stub), (file, "")]);
        let ran = judge(&folder, "chmod +x stubs/*; PATH=stubs:$PATH", file);
        assert_eq!(ran.notes(2, "no runtime is present").notes(2, install).stdout, "");
    }
}

#[test]
fn the_chosen_compiler_is_found_from_the_users_folder() {
    if !has("gcc") {
        return;
    }
    for (file, value) in [
        ("tools/mycc", "tools/mycc"),
        ("tools/mycc", "sh tools/mycc -O1"),
        ("my tools/cc", "my tools/cc"),
        (r"tools/my\cc", r"tools/my\cc -O1"),
    ] {
        let folder = Folder::with(&[(file, "#!/bin/sh\nexec gcc -DANSWER=0 \"$@\"")]);
        folder.write("a.c", "#include <stdio.h>\nint main() { printf(\"%d\", ANSWER); }");
        judge(&folder, &format!("chmod +x */*; CC='{value}'"), "a.c").prints(0, "accepted");
    }
}

#[test]
fn a_program_may_lift_its_own_stack() {
    let can_be_lifted = Folder::with(&[]).shell("ulimit -Hs").stdout == "unlimited\n";
    if has("python3") && can_be_lifted {
        let program =
            "import resource\nresource.setrlimit(resource.RLIMIT_STACK, (-1, -1))\nprint(0)";
        judge_text("a.py", program, "").prints(0, "accepted");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_stack_that_the_system_keeps_short_gives_no_verdict() {
    if has("gcc") {
        let deep =
            "int deep(int n) { volatile char a[1000] = {0}; return n ? deep(n - 1) + a[9] : 0; }
                    main() { printf(\"%d\", deep(50000)); return 0; }";
        judge_text("a.c", deep, "").prints(0, "accepted");
        judge_text("a.c", deep, "ulimit -s 8192;").notes(2, "less stack than a judge");
        judge_text("a.c", "main() { return 3; }", "ulimit -s 8192;").prints(1, "crash");
    }
}

#[test]
fn node_may_make_any_garbage_but_keep_no_more_than_its_limit() {
    let keeping = |megabytes| {
        format!(
            "const kept = Array.from({{ length: {megabytes} * 1000 }}, () => new Array(125).fill(0.5));
             const recent = [];
             for (let i = 0; i < 1e6; i++) recent[i % 20000] = new Array(100).fill(i);
             console.log(kept[7][7] - 0.5)"
        )
    };
    if has("node") {
        judge_text("a.js", keeping(57), "").prints(0, "accepted");
        judge_text("a.js", keeping(300), "").prints(1, "Verdict: memory limit");
    }
}

#[test]
fn a_warning_of_java_itself_is_no_part_of_the_answer() {
    // The system refuses such a stack, and Java then logs a warning.
    let thread = "try { new Thread(null, () -> {}, \"\", 1L << 60).start(); } catch (Error e) {}";
    if has("javac") {
        judge_text("a.java", java(&format!("{thread} {PRINT_0}")), "").prints(0, "accepted");
    }
}

#[test]
fn a_file_that_ends_in_a_capital_c_may_be_either_language() {
    if has("g++") {
        let cpp = "#include <iostream>\nint main() { std::cout << 0; }";
        judge_text("a.C", cpp, "").prints(0, "The compiler for c++ was");
        judge_text("a.C", OLD_C, "").prints(0, "The compiler for c was");
        judge_text("a.c", cpp, "").prints(1, "compile error");
    }
}

#[test]
fn a_folder_for_temporary_files_that_cannot_be_written_is_named() {
    let ran = judge_text("a.c", "", "TMPDIR=$PWD/a.c/below");
    assert!(!ran.notes(2, "a.c/below, the folder for temporary files").stderr.contains("install"));
}
