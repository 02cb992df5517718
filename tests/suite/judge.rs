//! `bishops judge` against right, wrong and unruly programs.

use serde_json::Value;

use crate::common::{
    BISHOPS, FAULTS, Folder, Ran, SIBLING_FAULTS, SIBLINGS, SOLVER, has, project_text, run,
};

/// A folder whose suite `set` has one case.
fn one_case() -> Folder {
    let folder = Folder::with(&[]);
    folder.set_up("mkdir set; printf '1\\n1\\n' > set/a.in; echo 1 > set/a.ans");
    folder
}

#[test]
fn a_right_program_passes_every_problem() {
    for (name, _) in bishops::Rules::problems() {
        let ran = run(
            &format!("judge --time-limit 60 --problem {name} -- '{}' {name} none", *SIBLINGS),
            "",
        );
        assert!(!ran.prints(0, "accepted").stdout.contains("failure"));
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
        let flags = format!("--format json --time-limit 60 --problem {name}");
        let ran = folder.run(&format!("judge {flags} -- {program}")).report();
        let first = ran.prints(1, sentence).stdout.split_once("The first failure is").unwrap().1;
        let failure = first.lines().nth(1).unwrap();
        let can_shrink = !first.contains("-1x1:");
        assert_eq!(first.contains("shrink:"), can_shrink, "{first}");
        for _twice in 0..2 {
            let again = ran.after("again:").replace(" -- ", " --format json -- ");
            folder.shell(&again).notes(1, "0 of 1 case").notes(1, failure);
            let piped = format!(
                "{} > in; {program} < in | bishops check --problem {name} in -",
                ran.after("get it:")
            );
            assert!(matches!(folder.shell(&piped).status, 1 | 2), "{piped}");
            if can_shrink {
                let shrink = ran.after("shrink:").replace(" -- ", " --shrink-time 0.01 -- ");
                let verdict = failure.split(':').next().unwrap();
                folder.shell(&shrink).notes(1, "Case 1 (").prints(1, verdict);
            }
        }
    }
}

#[test]
fn no_command_is_offered_that_would_not_show_the_failure() {
    let folder = Folder::with(&[]);
    folder.set_up("mkdir set; printf '2 3\\n1 1\\n2 2\\n1 2\\n' > set/a.in; echo 2 > set/a.out");
    let in_its_own_order = "sh -c 'test \"$(tail -n 1)\" = \"1 2\" && echo 1 || echo 2'";
    for (flags, program, is_shrunk) in [
        ("--time-limit 0.05", "sleep 9", false),
        ("", "echo 2 1 1 2 2", true),
        ("", in_its_own_order, false),
        ("", "echo 1", true),
        ("--placement", "echo 2", true),
        ("--memory-limit 60", &format!("'{}' large", *SOLVER), true),
    ] {
        let ran = folder.run(&format!("judge --problem poj-3041 --suite set {flags} -- {program}"));
        assert_eq!(ran.prints(1, "again:").stdout.contains("shrink:"), is_shrunk, "{program}");
        assert!(!is_shrunk || ran.after("shrink:").contains(flags), "{ran:#?}");
        let verdict = |ran: &Ran| ran.stdout.split("  ").nth(1).unwrap().to_owned();
        assert_eq!(verdict(&folder.shell(ran.after("again:"))), verdict(&ran));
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
        folder.set_up(&format!(
            "bishops gen --problem {name} --seed 1 --suite all; mkdir set; mv all/*ladder* set"
        ));
        let program = format!("'{}' {name}", *SIBLINGS);
        let judge = |fault| {
            folder.run(&format!(
                "judge --problem {name} --suite set --time-limit 0.1 -- {program} {fault}"
            ))
        };
        judge(fault).prints(1, "time limit");
        judge("none").prints(0, "accepted");
    }
}

#[test]
fn each_way_to_fail_has_its_verdict() {
    let folder = one_case();
    let large = format!("'{}' large", *SOLVER);
    for (flags, program, verdict, said) in [
        (
            "",
            "echo 1",
            "accepted",
            "Score: 1 of 1 case, within 10 s (the judge's limit) and 128 MB",
        ),
        ("--problem jungol-1662", "echo 1", "accepted", "256 MB (our limit;"),
        ("", "echo +1", "unreadable output", "no `+`"),
        ("", "echo 2", "wrong answer", "expected: 1\nactual:   2"),
        (
            "",
            "echo 1 1 1",
            "unreadable output",
            "3 numbers printed, 1 expected; the judge asks for the count alone",
        ),
        ("--placement", "echo 1 1 1", "accepted", ""),
        ("--placement", "echo 1", "unreadable output", "--placement --case a -- echo 1"),
        ("", "false", "crash", "exit status: 1"),
        ("", "yes", "output limit", "too much output"),
        ("", &large, "memory limit", "too much memory: over 128 MB"),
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
        let line: Value = ran.notes(i32::from(verdict != "accepted"), said).stdout.parse().unwrap();
        assert_eq!([&line["case"], &line["verdict"]], ["a", verdict], "{program}");
        assert!(line["seconds"].is_f64() && line["megabytes"].is_f64());
    }
}

#[test]
fn each_problem_has_the_limits_that_the_manual_gives() {
    let manual = project_text("docs/input.md");
    for (name, _) in bishops::Rules::problems() {
        let row = manual.lines().find(|line| line.starts_with(&format!("| `{name}`"))).unwrap();
        let fields: Vec<_> = row.rsplit('|').map(str::trim).collect();
        let ran = run(&format!("judge --problem {name} -- true"), "");
        for (limit, ours) in [(fields[2], "10 s (our"), (fields[1], "256 MB (our")] {
            let known = format!(" {limit} (the judge's limit)");
            ran.prints(1, if limit.is_empty() { ours } else { &known });
        }
    }
}

#[test]
fn a_busy_program_is_stopped_at_its_limit_of_processor_time() {
    // The system limits each process alone. These are all short, so only we can stop them soon.
    let busy = "while :; do (i=0; while test $i -lt 50000; do i=$((i + 1)); done); done";
    let ran = one_case()
        .run(&format!("judge --suite set --format json --time-limit 0.4 -- sh -c '{busy}'"));
    let line: Value = ran.prints(1, "time limit").stdout.parse().unwrap();
    assert!((0.4..20.0).contains(&line["seconds"].as_f64().unwrap()), "{line}");
}

#[cfg(target_os = "linux")]
#[test]
fn our_own_memory_is_not_counted() {
    let folder = Folder::with(&[]);
    folder.set_up("mkdir set; (echo 1; echo 1; head -c 30000000 /dev/zero | tr '\\0' ' ' | fold -w 9999) > set/a.in; echo 1 > set/a.out");
    folder.run("judge --suite set --memory-limit 20 -- echo 1").prints(0, "accepted");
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
        folder.set_up(change);
        assert_eq!(
            folder.run(&format!("judge --suite set -- '{BISHOPS}' solve")).notes(2, message).stdout,
            ""
        );
    }
}

#[test]
fn programs_are_tried_under_a_described_layout() {
    let flags = "--piece rook --open . --wall X --layout unspaced";
    let folder = Folder::with(&[]);
    for subcommand in ["judge", "stress --cases 200"] {
        folder.run(&format!("{subcommand} {flags} -- '{}' boj-9525 none", *SIBLINGS)).ends_with(0);
    }
    let ran =
        folder.run("stress --seed 1 --layout holes --shape rectangle --batch until-zero -- echo 7");
    let flags = "--layout holes --shape rectangle --batch until-zero";
    ran.prints(1, &format!("stress --seed 1 {flags} --"))
        .prints(1, &format!("bishops judge {flags} "));
}

#[test]
fn a_suite_has_subfolders_and_a_natural_order_and_no_hidden_files() {
    let folder = Folder::with(&[]);
    folder.set_up(
        "mkdir -p set/secret set/.git set/invalid_input set/invalid_output
         for name in case10 case2 secret/1 ._case2 .git/a invalid_input/a invalid_output/a; do
           printf '1\\n1\\n' > set/$name.in; echo 1 > set/$name.ans; done; echo 9 > set/._case2.ans",
    );
    let ran = folder.run("judge --suite set -- echo 1");
    let names: Vec<_> = ran
        .prints(0, "3 of 3")
        .stdout
        .lines()
        .take(3)
        .flat_map(|it| it.split(' ').next())
        .collect();
    assert_eq!(names, ["case2", "case10", "secret/1"]);
}

#[test]
fn a_stored_input_is_given_clean_or_is_the_fault_of_the_jury() {
    let folder = one_case();
    let clean = "2\n1 0\n0 0\n";
    std::fs::write(folder.path("clean"), clean).unwrap();
    let judge = |input: &[u8]| {
        std::fs::write(folder.path("set/a.in"), input).unwrap();
        folder.run("judge --suite set -- sh -c 'cmp - clean && echo 1'")
    };
    let utf_16: Vec<_> =
        "\u{FEFF}2\r\n1 0\r\n0 0\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [&utf_16[..], "\u{FEFF}2\n1 0\n0 0\n".as_bytes(), b"2 \n\n1\t0 \n0 0"] {
        judge(input).prints(0, "accepted");
    }
    for input in
        ["2\n10\n00\n", "1 0\n0 0\n", "2 2\n1 0\n0 0\n", "[[1, 0], [0, 0]]", "1\n1\n1\n1\n"]
    {
        assert_eq!(judge(input.as_bytes()).notes(2, "the jury's input set/a.in").stdout, "");
    }
    folder.set_up("printf '2 2\\n1 1\\n1 1\\n' > set/a.in");
    folder.run("judge --problem poj-3041 --suite set -- echo 1").prints(0, "accepted");
}

#[test]
fn the_size_is_said_and_a_judge_is_named_only_for_its_own_problem() {
    let up_to_16 =
        "sh -c 'read n; test $n -lt 17 && { echo $n; cat; } | bishops solve --piece rook'";
    let judge = |flags| Folder::with(&[]).shell(&format!("bishops judge {flags} -- {up_to_16}"));
    judge("--piece rook")
        .prints(0, "128 MB (our limit). The largest side is 10.\nPassing is no proof");
    judge("--piece rook --size 17").prints(1, "The largest side is 17.");
    assert!(!judge("--size 11").prints(1, "10 s (our limit)").stdout.contains("the judge's"));
}

#[test]
fn the_most_boards_hold_in_every_subcommand_and_are_reached_at_the_largest_side() {
    for (batch, most) in [("counted", 3), ("until-zero", 2), ("until-end", 12), ("counted", 1)] {
        let folder = Folder::with(&[]);
        let flags = format!("--batch {batch} --size 20");
        folder.run(&format!("gen {flags} --boards {most} --seed 1 --suite set")).notes(0, "wrote");
        let validate = |most| {
            folder.shell(&format!("bishops validate {flags} --boards {most} set/*.in")).status
        };
        assert_eq!(validate(most), 0);
        assert!(most == 1 || validate(most - 1) == 2);
        assert_eq!(
            folder.shell("grep -c '^20$' set/*.in -h | sort -n | tail -n 1").stdout,
            format!("{most}\n")
        );
        let program = format!(
            "sh -c 'tee in | bishops validate {flags} --boards {most} && exec bishops solve --batch {batch} in'"
        );
        for subcommand in ["judge", "stress --jobs 1 --cases 250"] {
            folder
                .shell(&format!("bishops {subcommand} {flags} --boards {most} -- {program}"))
                .ends_with(0);
        }
    }
    run("judge --boards 2 -- true", "").notes(2, "an input has one board");
}

#[test]
fn a_run_that_a_closed_pipe_cuts_short_has_not_passed() {
    let slowly = "sh -c 'sleep 0.05; bishops solve'";
    let ran = Folder::with(&[])
        .shell(&format!("{{ bishops judge -- {slowly}; echo $? >&2; }} | head -n 1"));
    assert_eq!(ran.stderr, "141\n");
}

#[test]
fn a_program_that_numbers_a_line_at_every_wall_overruns_its_array() {
    if !has("python3") {
        return;
    }
    // It is right, unless nearly all the cells before an open one are walls.
    let program = "import subprocess, sys
text = sys.stdin.read()
words = text.split()
cells = ''.join(words[2:] if WALL == '2' else words[3:])
assert OPEN not in cells or cells[:cells.rindex(OPEN)].count(WALL) < LAST
subprocess.run([BISHOPS, 'solve', '--problem', PROBLEM], input=text, text=True)";
    for (problem, open, wall, side) in [("boj-1760", '0', '2', 100), ("hdu-5093", '*', '#', 50)] {
        let constants = format!(
            "OPEN, WALL, LAST, BISHOPS, PROBLEM = '{open}', '{wall}', {}, '{BISHOPS}', '{problem}'\n",
            side * side - 1
        );
        let folder = Folder::with(&[("a.py", &(constants + program))]);
        folder.set_up(&format!("bishops gen --problem {problem} --seed 1 --suite all; mkdir set; mv all/*last-cell* set"));
        let ran = folder
            .run(&format!("judge --problem {problem} --suite set --format json --trust a.py"));
        ran.notes(1, &format!("-last-cell-{side}x{side}-walls:"));
    }
}

#[test]
fn the_cases_of_every_problem_have_every_side_up_to_10() {
    for (name, _) in bishops::Rules::problems() {
        let rules = bishops::Rules::problem(name).unwrap();
        let folder = Folder::with(&[]);
        folder.run(&format!("gen --problem {name} --seed 1 --suite set")).ends_with(0);
        let files = folder.names_in("set");
        for side in 1..=rules.largest_side().min(10) {
            let is_of_side =
                |file: &String| file.replace('.', "-").contains(&format!("-{side}x{side}-"));
            assert!(files.iter().any(is_of_side), "{name} has no side {side}");
        }
    }
}
