//! `bishops stress` and `gen --suite` against wrong and unruly programs.

use std::process::Command;

use bishops::{Board, Cell, Piece, Rules, solve};

use crate::common::{
    BISHOPS, FAULTS, Folder, Ran, SIBLING_FAULTS, SIBLINGS, SOLVER, project_text, read, run,
    squares, text_of,
};

fn solver(fault: &str, board: &str) -> String {
    Ran::of(Command::new(&*SOLVER).arg(fault), board).stdout
}

fn is_right(fault: &str, board: &Board) -> bool {
    let text = text_of(|out| board.write(out, &Rules::default()));
    solver(fault, &text) == format!("{}\n", solve(board, Piece::Bishop).count())
}

#[test]
fn our_whole_lines_solver_errs_as_the_published_one_does() {
    let answer = |name| solver("whole-lines", &project_text(name));
    assert_eq!(
        [answer("data/whole-lines-7.txt"), answer("data/whole-lines-9.txt")],
        ["4\n", "7\n"]
    );
}

#[test]
fn each_fault_is_caught_and_shrunk_until_every_open_cell_matters() {
    for ((fault, sentence), seed) in FAULTS.into_iter().flat_map(|fault| [(fault, 1), (fault, 2)]) {
        let folder = Folder::with(&[]);
        folder.run(&format!("stress --seed {seed} -- '{}' {fault}", *SOLVER)).prints(1, sentence);
        let board = &read(folder.read("counterexample.in"), &Rules::default()).unwrap()[0];
        assert!(!is_right(fault, board));
        assert_eq!(
            folder.read("counterexample.out"),
            solver("none", &folder.read("counterexample.in"))
        );
        for open in squares(board, Cell::Open) {
            let cell =
                |square| if square == open { Cell::Hole } else { board.cell(square).unwrap() };
            assert!(
                is_right(fault, &Board::from_fn(board.rows(), board.columns(), cell).unwrap()),
                "{fault}"
            );
        }
    }
}

#[test]
fn a_slow_solver_is_caught() {
    let ran =
        run(&format!("stress --seed 1 --timeout 0.2 --shrink-time 0.5 -- '{}' slow", *SOLVER), "");
    ran.prints(1, "time-out").prints(1, "A time-out is not shrunk");
    ran.prints(1, "s of CPU time").prints(1, "hint:     bishops on different colours");
}

#[test]
fn a_hint_is_given_only_where_the_evidence_fits() {
    for (program, hint) in [
        (format!("'{}' short-array", *SOLVER), Some("only the last cell is open")),
        (format!("'{}' crash", *SOLVER), None),
        (format!("'{}' debug-print", *SOLVER), Some("2 numbers printed, 1 expected")),
        (format!("'{}' whole-lines", *SOLVER), None),
        ("true".to_owned(), None),
        ("echo n? 0".to_owned(), Some("any prompt")),
        ("echo no idea".to_owned(), None),
        ("sh -c 'echo 0 >&2'".to_owned(), None),
        ("false".to_owned(), None),
        ("sleep 9".to_owned(), None),
    ] {
        let ran = run(&format!("stress --seed 1 --timeout 0.1 -- {program}"), "");
        assert_eq!(
            ran.prints(1, hint.unwrap_or("")).stdout.matches("hint:").count(),
            hint.iter().count(),
            "{program}"
        );
    }
}

#[test]
fn a_small_input_is_shown_as_the_program_got_it() {
    let ran = run("stress --problem poj-2226 -- echo 1", "");
    ran.prints(1, "Found on 1×1, with no open cell.")
        .prints(1, "input:    1 1\n          .\nexpected: 0");
}

#[test]
fn a_time_out_that_led_to_a_wrong_answer_is_saved_too() {
    let folder = Folder::with(&[("large", "3\n1 1 1\n1 1 1\n1 1 1\n")]);
    let program = "sh -c 'read n; test $n = 3 && sleep 9; echo 0'";
    let ran = folder.run(&format!("stress --from large --timeout 0.3 --jobs 1 -- {program}"));
    ran.prints(1, "also:     case 1 (given): time-out")
        .prints(1, "saved as counterexample-slow.in");
    assert_eq!(
        [folder.read("counterexample.in"), folder.read("counterexample-slow.in")],
        ["1\n1\n".into(), folder.read("large")]
    );
}

#[test]
fn a_right_solver_is_never_caught() {
    run(&format!("stress --seed 1 -- '{}' none", *SOLVER), "")
        .prints(0, "No failure in 1000 cases");
    for flags in ["--problem boj-1760", "--problem uva-639", "--problem boj-2570"] {
        let rest = format!("--size 9 {flags} -- '{BISHOPS}' solve --format cells {flags}");
        run(&format!("stress --cases 150 --placement {rest}"), "").prints(0, "No failure");
        // Without that flag, `judge` would reject it. So `stress` must not clear it.
        run(&format!("stress {rest}"), "").prints(1, "--placement asks for the pieces too");
    }
}

#[test]
fn the_suite_catches_each_fault() {
    for seed in 1..=3 {
        let suite = bishops::Recipe::suite(&Rules::default(), 10, seed).unwrap();
        for (fault, _) in FAULTS {
            assert!(
                suite.iter().any(|case| !is_right(fault, &case.board().unwrap())),
                "{fault}, seed {seed}"
            );
        }
        // The slow solver needs billions of steps here.
        assert!(suite.iter().any(|case| case.name() == "full-10x10"));
    }
}

#[test]
fn one_seed_gives_one_result_whatever_the_jobs() {
    let [one, many] = [1, 7]
        .map(|jobs| run(&format!("stress --jobs {jobs} --seed 5 -- '{}' greedy", *SOLVER), ""));
    assert_eq!(one.prints(1, "wrong answer"), &many);
}

#[test]
fn the_repeat_command_repeats_and_nothing_is_overwritten() {
    let folder = Folder::with(&[("bad.out", "mine")]);
    let first = folder.run("stress --save bad -- sh -c 'echo 1; echo \"it is\" 1 >&2'");
    first.prints(1, "saved:    bad-2.in, bad-2.out").prints(1, "actual:   1\nstderr:   it is 1\n");
    let repeat = first.stdout.split_once("repeat:   bishops ").unwrap().1.lines().next().unwrap();
    assert_eq!(folder.run(repeat).stdout, first.stdout.replace("bad-2", "bad-3"));
    assert_eq!(folder.read("bad.out"), "mine");
}

#[test]
fn a_command_that_cannot_start_is_no_counterexample() {
    let folder = Folder::with(&[]);
    folder.run("stress -- ./missing").notes(2, "cannot start ./missing");
    assert!(!folder.path("counterexample.in").exists());
}

#[test]
fn a_right_program_that_asserts_the_limits_passes() {
    for (name, _) in Rules::problems() {
        run(
            &format!("stress --seed 1 --cases 330 --problem {name} -- '{}' {name} none", *SIBLINGS),
            "",
        )
        .prints(0, "the slowest was case");
    }
}

#[test]
fn faults_at_the_limits_are_caught_and_the_retry_command_shows_them() {
    for (name, fault, sentence) in SIBLING_FAULTS {
        let folder = Folder::with(&[]);
        let ran = folder.run(&format!("stress --seed 1 --shrink-time 0.1 --save found/ --problem {name} -- '{}' {name} {fault}", *SIBLINGS));
        assert!(ran.prints(1, sentence).stdout.lines().count() < 38, "{}", ran.stdout);
        let saved = folder.read("found/counterexample.in");
        assert_eq!(
            Ran::of(Command::new(&*SIBLINGS).args([name, "none"]), &saved).stdout,
            folder.read("found/counterexample.out")
        );
        let retry = ran.stdout.lines().last().unwrap().strip_prefix("retry:    ").unwrap();
        let retry = &retry.replace(" -- ", " --format json -- ");
        folder
            .shell(retry)
            .notes(1, sentence.strip_suffix(" boards").map_or(sentence, |_| "crash"));
        assert_eq!(folder.shell(&retry.replace(fault, "none")).status, 0, "{retry}");
    }
}

#[test]
fn the_retry_command_shows_every_kind_of_failure() {
    for (flags, program, verdict) in [
        ("--timeout 0.1", "sh -c 'sleep 9; echo 0'".to_owned(), "time limit"),
        ("--memory-limit 200", format!("'{}' large", *SOLVER), "memory limit"),
        ("", "sh -c 'echo 0; false'".to_owned(), "crash"),
        ("", "yes".to_owned(), "output limit"),
        ("--placement", "printf '1\\n1 1\\n'".to_owned(), "wrong answer"),
        ("", "echo 0 0".to_owned(), "unreadable output"),
    ] {
        let folder = Folder::with(&[]);
        let ran = folder.run(&format!("stress --cases 1 --shrink-time 0.1 {flags} -- {program}"));
        folder.shell(ran.after("retry:")).prints(1, &format!("counterexample  {verdict}"));
    }
}

#[test]
fn stress_and_judge_hold_a_program_to_the_same_conditions() {
    let dozes = "-- sh -c 'sleep 0.6; echo 0'";
    run(&format!("stress --cases 1 --timeout 0.5 {dozes}"), "").prints(0, "No failure");
    // `dd` keeps one whole block.
    let hoards = "-- sh -c 'dd if=/dev/zero of=/dev/null bs=1200M count=9; echo 0'";
    run(&format!("stress --cases 1 --shrink-time 0.1 {hoards}"), "").prints(1, "over 1024 MB");
}

#[test]
fn a_source_file_gets_the_command_that_was_meant() {
    let folder = Folder::with(&[("a.py", ""), ("a.cpp", ""), ("A.java", "")]);
    for name in ["a.py", "./a.cpp", "A.java"] {
        folder
            .run(&format!("stress -- {name}"))
            .notes(2, &format!("needs no `--`: end the command with `{name}`"));
    }
    folder.run("stress -- 'python3 a.py'").notes(2, "`-- python3 a.py`, with no quotes");
    folder.run("stress python3 a.py").notes(2, "put `--` before it");
    folder.run("judge ./a x").notes(2, "put `--` before it");
    folder.run("stress -- false").prints(1, "it may not be starting at all");
}

#[test]
fn a_program_that_no_longer_starts_keeps_its_find() {
    let script =
        "#!/bin/sh\nread n; test $n -gt 3 && rm $0 && echo -1 || { echo $n; cat; } | bishops solve";
    let folder = Folder::with(&[("script", script)]);
    let ran =
        folder.shell("cp script program; chmod +x program; bishops stress --jobs 1 -- ./program");
    ran.prints(1, "Shrinking stopped early at 4×4").notes(1, "cannot start ./program");
    assert!(folder.read("counterexample.in").starts_with("4\n"));
}

#[test]
fn unruly_programs_are_handled() {
    let stress =
        |script: &str| run(&format!("stress --jobs 1 --timeout 5 -- sh -c '{script}'"), "");
    stress("yes").prints(1, "too much output");
    stress("kill -SEGV $$").prints(1, "crash: signal: 11");
    stress("head -c 9000000 /dev/zero | tr \"\\0\" x >&2").prints(1, "unreadable output");
    stress("printf \"\\033[2J\"").prints(1, r"actual:   \u{1b}[2J");
    stress("test -e seen && echo 0 || echo 5; touch seen")
        .prints(1, "does not answer the same way twice");
}

#[cfg(target_os = "linux")]
mod processes {
    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    /// Forks twice, once out of its process group, and notes the ids.
    const FORKS: &str = "sleep 60 & a=$!; setsid sleep 60 & echo $$ $a $! >> ids";

    fn assert_none_left(folder: &Folder) {
        let ids = folder.read("ids");
        assert!(!ids.is_empty());
        for id in ids.split_whitespace() {
            assert!(!std::fs::exists(format!("/proc/{id}")).unwrap(), "process {id} is left");
        }
    }

    #[test]
    fn none_is_left_after_an_exit_or_a_time_out() {
        for (ending, status, sentence) in [("echo 0", 0, "No failure"), ("wait", 1, "time-out")] {
            let folder = Folder::with(&[]);
            folder
                .run(&format!("stress --cases 1 --timeout 0.3 -- sh -c '{FORKS}; {ending}'"))
                .prints(status, sentence);
            assert_none_left(&folder);
        }
    }

    #[test]
    fn leftovers_end_with_their_own_program_and_not_with_another() {
        // `early` leaves a daemon, and ends while `late` needs its own. `late` then looks at both.
        let early = "#!/bin/sh\ncd $HERE; (setsid sleep 60 & echo $! > early.id)
            until test -s late.id; do sleep 0.01; done; echo 0";
        let late = "#!/bin/sh\ncd $HERE; (setsid sleep 60 & echo $! > late.id)
            until test -s early.id; do sleep 0.01; done
            while kill -0 $(cat early.id); do sleep 0.01; done; sleep 0.1
            kill -0 $(cat late.id) && cat early.id late.id > ids && echo 0";
        let folder = Folder::with(&[("early", early), ("late", late)]);
        folder
            .shell("chmod +x *; HERE=$PWD bishops judge --jobs 2 --case 01-empty-1x1 early late")
            .ends_with(0);
        assert_none_left(&folder);
    }

    #[test]
    fn a_process_that_we_did_not_start_is_spared() {
        // As with `> >(tee log)`, the shell's other child becomes ours.
        let script =
            format!("sleep 60 >&- 2>&- & echo $!; exec '{BISHOPS}' stress --cases 1 -- echo 0");
        let ran = Ran::of(Command::new("sh").args(["-c", &script]), "");
        let id = ran.prints(0, "No failure").stdout.lines().next().unwrap().parse().unwrap();
        assert_eq!(kill_process(Pid::from_raw(id).unwrap(), Signal::KILL), Ok(()));
    }

    #[test]
    fn a_signal_while_shrinking_reports_the_find() {
        // The second run, which should confirm the failure, signals its parent.
        let script =
            "echo >> runs; test $(wc -l < runs) -gt 1 && kill -TERM $PPID && sleep 60; echo 9";
        let folder = Folder::with(&[]);
        folder
            .run(&format!("stress --jobs 1 -- sh -c '{script}'"))
            .prints(130, "saved:    counterexample.in");
        assert_eq!(folder.read("counterexample.in"), "1\n0\n");
    }

    #[test]
    fn none_is_left_after_a_signal() {
        for signal in ["INT", "TERM", "HUP", "QUIT"] {
            let folder =
                Folder::with(&[("program", &format!("{FORKS}; kill -{signal} $PPID; wait"))]);
            // The tests may have been started with some signals ignored.
            for command in ["stress --jobs 1", "judge"] {
                let ran = folder
                    .shell(&format!("exec env --default-signal bishops {command} -- sh program"));
                assert_eq!(ran.status, 130, "{signal}");
                assert_none_left(&folder);
            }
        }
    }

    #[test]
    fn an_ignored_hang_up_stays_ignored() {
        let line = "nohup bishops stress --cases 1 -- sh -c 'kill -HUP $PPID; sleep 0.1; echo 0'";
        Folder::with(&[]).shell(line).prints(0, "No failure");
    }
}

#[test]
fn the_runs_of_a_command_take_turns_in_the_users_folder() {
    let script = "mkdir busy && cat > in.txt && sleep 0.01 && bishops solve in.txt && rmdir busy";
    let stress = |jobs| format!("bishops stress --cases 20 {jobs} -- sh -c '{script}'");
    Folder::with(&[]).shell(&stress("")).prints(0, "No failure");
    Folder::with(&[]).shell(&stress("--jobs 8")).ends_with(1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_huge_count_of_cases_costs_no_memory_and_ends_where_the_inputs_do() {
    let stress = "ulimit -St 20; bishops stress --cases 100000000";
    Folder::with(&[])
        .shell(&format!("{stress} --size 2 -- bishops solve"))
        .prints(0, "only repeated earlier inputs")
        .prints(0, "Of 18 different inputs");
    Folder::with(&[])
        .shell(&format!("{stress} --size 2 --timeout 0.02 -- sleep 9"))
        .prints(1, "Too slow on 1×1");
}
