//! The programs that the tests judge, and the tools that build them.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::sync::{LazyLock, Mutex};

use serde_json::Value;

use super::command::{Folder, Ran, project_file, run};

/// The faults of `tests/programs/solver.rs` but slowness, and how each shows.
pub const FAULTS: [(&str, &str); 5] = [
    ("side-one", "wrong answer"),
    ("greedy", "wrong answer"),
    ("whole-lines", "wrong answer"),
    ("short-array", "wrong answer"),
    ("crash", "crash: exit status: 101"),
];

/// The faults of `tests/programs/siblings.rs` but slowness, each with a problem that shows it.
pub const SIBLING_FAULTS: [(&str, &str, &str); 12] = [
    ("uva-639", "keeps-best", "wrong answer: on board 2"),
    ("hdu-5093", "keeps-best", "wrong answer: on board 2"),
    ("jungol-1290", "64-lines", "crash"),
    ("jungol-1290", "99-boards", "100 boards"),
    ("boj-2570", "shallow-stack", "crash"),
    ("boj-9525", "shallow-stack", "crash"),
    ("boj-1574", "599-holes", "crash"),
    ("poj-3041", "9999-cells", "crash"),
    ("poj-2226", "not-thin", "crash"),
    ("hdu-5093", "2499-walls", "crash"),
    ("poj-3041", "sorted-cells", "wrong answer"),
    ("boj-2570", "sorted-cells", "wrong answer"),
];

/// A suite of the two boards of side 1. A program is right on them if it prints the one cell.
pub const SIDE_1: [(&str, &str); 4] =
    [("set/1.in", "1\n0\n"), ("set/1.out", "0"), ("set/2.in", "1\n1\n"), ("set/2.out", "1")];

pub static SOLVER: LazyLock<String> = LazyLock::new(|| compiled("solver"));
pub static SIBLINGS: LazyLock<String> = LazyLock::new(|| compiled("siblings"));

/// The path of a program from `tests/programs`, compiled.
fn compiled(name: &str) -> String {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let scratch = tempfile::tempdir_in(folder).unwrap();
    let built = scratch.path().join(name);
    let program = folder.join(name);
    let source = project_file(&format!("tests/programs/{name}.rs"));
    let mut rustc = Command::new("rustc");
    assert!(
        rustc
            .args(["-O", "--edition=2024", "-o"])
            .arg(&built)
            .arg(source)
            .status()
            .unwrap()
            .success()
    );
    // Renaming is safe while another test process runs the old file.
    std::fs::rename(built, &program).unwrap();
    program.to_str().unwrap().to_owned()
}

/// Whether a compiler or an interpreter is installed. `.ci/run` has them all. Elsewhere the tests
/// pass without them, and say so.
pub fn has(tool: &str) -> bool {
    static KNOWN: Mutex<BTreeMap<String, bool>> = Mutex::new(BTreeMap::new());
    let ask = || Command::new(tool).arg("--version").output().is_ok_and(|it| it.status.success());
    let is_there = *KNOWN.lock().unwrap().entry(tool.to_owned()).or_insert_with(ask);
    assert!(is_there || std::env::var_os("CI").is_none(), "{tool} is not installed");
    if !is_there {
        skip(&format!("what needs {tool}, which is not installed"));
    }
    is_there
}

/// The test harness would hide `eprintln!`.
pub fn skip(what: &str) {
    let _ = writeln!(std::io::stderr(), "skipped {what}");
}

/// Whether this machine has a sandbox. Without one, a folder is judged only with `--trust`.
pub fn has_sandbox() -> bool {
    static CAN: LazyLock<bool> =
        LazyLock::new(|| !run("judge .", "").stderr.contains("a class needs the sandbox"));
    let can = *CAN;
    assert!(can || std::env::var_os("CI").is_none(), "this machine has no sandbox");
    if !can {
        skip("what needs the sandbox, which this machine lacks");
    }
    can
}

/// Runs `judge` on some folders, in the sandbox if this machine has one.
pub fn judge_class(folder: &Folder, arguments: &str) -> Ran {
    let trust = if has_sandbox() { "" } else { "--trust" };
    folder.run(&format!("judge {trust} {arguments}"))
}

/// The words before a command that keep it from opening locked folders, as root could.
pub fn without_privilege() -> &'static str {
    if rustix::process::geteuid().is_root() { "setpriv --bounding-set=-all" } else { "" }
}

/// The rows of a CSV file, as Python's reader sees them.
pub fn rows_of(sheet: &str) -> Vec<Value> {
    let script = "import csv, json; print(json.dumps(list(csv.DictReader(open(0, encoding='utf-8-sig', newline='')))))";
    let ran = Ran::of(Command::new("python3").args(["-c", script]), sheet);
    serde_json::from_str(&ran.ends_with(0).stdout).unwrap()
}
