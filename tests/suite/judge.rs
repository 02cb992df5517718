//! `bishops judge` against right, wrong and unruly programs.

use serde_json::Value;

use crate::common::{BISHOPS, Folder, SIBLINGS, SOLVER, run};
use crate::stress::{FAULTS, SIBLING_FAULTS};

/// A folder whose suite `set` has one case.
fn one_case() -> Folder {
    let folder = Folder::with(&[]);
    folder.shell("mkdir set; printf '1\\n1\\n' > set/a.in; echo 1 > set/a.ans");
    folder
}

#[test]
fn a_right_program_passes_every_problem() {
    for (name, _) in bishops::Rules::problems() {
        let ran = run(
            &format!("judge --time-limit 60 --problem {name} -- '{}' {name} none", *SIBLINGS),
            "",
        );
        assert!(!ran.says(0, "accepted").stdout.contains("failure"));
    }
}

#[test]
fn each_planted_fault_fails_a_case_that_can_be_had_and_shrunk() {
    let own =
        FAULTS.map(|(fault, sentence)| ("boj-1799", format!("'{}' {fault}", *SOLVER), sentence));
    let siblings = SIBLING_FAULTS
        .map(|(name, fault, _)| (name, format!("'{}' {name} {fault}", *SIBLINGS), "failure"));
    for (name, program, sentence) in own.into_iter().chain(siblings) {
        let folder = Folder::with(&[]);
        let ran = folder.run(&format!("judge --time-limit 60 --problem {name} -- {program}"));
        let after = |label| {
            ran.says(1, sentence).stdout.split_once(label).unwrap().1.lines().next().unwrap()
        };
        folder.shell(after("get it:")).says(0, "wrote");
        let shrink = after("shrink:").replace(" -- ", " --shrink-time 0.01 -- ");
        folder.shell(&shrink).says(1, "(given");
    }
}

#[test]
fn a_search_that_forgets_its_dead_ends_fails_a_ladder() {
    for (name, fault) in [
        ("poj-3041", "dead-ends"),
        ("poj-3041", "dead-ends-shortest"),
        ("boj-9525", "dead-ends"),
        ("boj-2570", "dead-ends"),
    ] {
        let folder = Folder::with(&[]);
        folder.shell(&format!(
            "bishops gen --problem {name} --seed 1 --suite all; mkdir set; mv all/*ladder* set"
        ));
        let program = format!("'{}' {name}", *SIBLINGS);
        let judge = |fault| {
            folder.run(&format!(
                "judge --problem {name} --suite set --time-limit 0.2 -- {program} {fault}"
            ))
        };
        judge(fault).says(1, "time limit");
        judge("none").says(0, "accepted");
    }
}

#[test]
fn each_way_to_fail_has_its_verdict() {
    let (folder, large) = (one_case(), format!("'{}' large", *SOLVER));
    for (flags, program, verdict, said) in [
        (
            "",
            "echo 1",
            "accepted",
            "Score: 1 of 1 case, within 10 s (the judge's limit) and 128 MB",
        ),
        ("--problem jungol-1662", "echo 1", "accepted", "256 MB (our limit;"),
        ("", "echo 2", "wrong answer", "expected: 1\nactual:   2"),
        (
            "",
            "echo 1 1 1",
            "unreadable output",
            "3 numbers printed, 1 expected; the judge asks for the count alone",
        ),
        ("--placement", "echo 1 1 1", "accepted", ""),
        ("--placement", "echo 1", "unreadable output", "--placement --from set/a.in"),
        ("", "false", "crash", "exit status: 1"),
        ("", "yes", "output limit", "too much output"),
        ("", &large, "memory limit", "Judges gave Python and Java more"),
        ("--memory-limit 400", &large, "accepted", "400 MB (your limit)"),
        (
            "--time-limit 0.2",
            "sh -c 'sh -c \"while :; do :; done\"; echo 1'",
            "time limit",
            "no answer within",
        ),
        ("--time-limit 0.1", "sleep 60", "time limit", "it waited for 300ms"),
        ("--time-limit 0.4", "sh -c 'sleep 0.5; echo 1'", "accepted", ""),
    ] {
        let ran = folder.run(&format!("judge --suite set --format json {flags} -- {program}"));
        let line: Value = ran.says(i32::from(verdict != "accepted"), said).stdout.parse().unwrap();
        assert_eq!([&line["case"], &line["verdict"]], ["a", verdict], "{program}");
        assert!(line["seconds"].is_f64() && line["megabytes"].is_f64());
    }
}

#[test]
fn each_problem_has_the_limits_that_the_manual_gives() {
    let manual = std::fs::read_to_string(crate::common::project_file("docs/input.md")).unwrap();
    for (name, _) in bishops::Rules::problems() {
        let row = manual.lines().find(|line| line.starts_with(&format!("| `{name}`"))).unwrap();
        let fields: Vec<_> = row.rsplit('|').map(str::trim).collect();
        let ran = run(&format!("judge --problem {name} -- true"), "");
        for (limit, ours) in [(fields[2], "10 s (our"), (fields[1], "256 MB (our")] {
            let known = format!(" {limit} (the judge's limit)");
            ran.says(1, if limit.is_empty() { ours } else { &known });
        }
    }
}

#[test]
fn a_busy_program_is_stopped_at_its_limit_of_processor_time() {
    let ran = one_case()
        .run("judge --suite set --format json --time-limit 0.4 -- sh -c 'while :; do :; done'");
    let line: Value = ran.says(1, "time limit").stdout.parse().unwrap();
    assert!((0.4..0.79).contains(&line["seconds"].as_f64().unwrap()), "{line}");
}

#[cfg(target_os = "linux")]
#[test]
fn our_own_memory_is_not_counted() {
    let folder = Folder::with(&[]);
    folder.shell("mkdir set; (echo 1; echo 1; head -c 30000000 /dev/zero | tr '\\0' ' ' | fold -w 9999) > set/a.in; echo 1 > set/a.out");
    folder.run("judge --suite set --memory-limit 20 -- echo 1").says(0, "accepted");
}

#[test]
fn a_broken_suite_blames_nobody() {
    let folder = one_case();
    for (change, message) in [
        ("echo 0 > set/a.ans", "the jury's answer set/a.ans is not optimal"),
        ("echo 1 > set/a.out", "the jury's answer set/a.ans is not optimal"),
        (
            "mv set/a.out set/a.ans; echo 0 > set/a.out",
            "the jury's answer set/a.out is not optimal",
        ),
        (
            "rm set/a.out; cp set/a.in set/z.in; echo 0 > set/z.out",
            "answer set/z.out is not optimal",
        ),
        ("rm set/z.out; mkdir set/z.out", "the jury's answer set/z.out cannot be read"),
        ("rm set/z.in set/a.ans", "has no answer"),
        ("rm set/a.in", "has no file NAME.in"),
    ] {
        folder.shell(change);
        assert_eq!(
            folder.run(&format!("judge --suite set -- '{BISHOPS}' solve")).says(2, message).stdout,
            ""
        );
    }
}

#[test]
fn programs_are_tried_under_a_described_layout() {
    let (flags, folder) = ("--piece rook --open . --wall X --layout unspaced", Folder::with(&[]));
    for subcommand in ["judge", "stress --cases 200"] {
        folder.run(&format!("{subcommand} {flags} -- '{}' boj-9525 none", *SIBLINGS)).says(0, "");
    }
    let ran =
        folder.run("stress --seed 1 --layout holes --shape rectangle --batch until-zero -- echo 7");
    let flags = "--layout holes --shape rectangle --batch until-zero";
    ran.says(1, &format!("stress --seed 1 {flags} --")).says(1, &format!("bishops check {flags} "));
}
