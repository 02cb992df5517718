//! `bishops stress` and `gen --suite` against wrong and unruly programs.

use std::process::Command;

use bishops::{Board, Cell, Piece, Rules, solve};

use crate::common::{BISHOPS, Folder, Ran, SOLVER, project_file, read, run, squares, text_of};

/// The faults of `tests/programs/solver.rs` but slowness, and how each shows.
const FAULTS: [(&str, &str); 5] = [
    ("side-one", "wrong answer"),
    ("greedy", "wrong answer"),
    ("whole-lines", "wrong answer"),
    ("short-array", "wrong answer"),
    ("crash", "crash: exit status: 101"),
];

fn solver(fault: &str, board: &str) -> String {
    Ran::of(Command::new(&*SOLVER).arg(fault), board).stdout
}

fn is_right(fault: &str, board: &Board) -> bool {
    let text = text_of(|out| board.write(out, &Rules::default()));
    solver(fault, &text) == format!("{}\n", solve(board, Piece::Bishop).count())
}

#[test]
fn our_whole_lines_solver_errs_as_the_published_one_does() {
    let answer =
        |name| solver("whole-lines", &std::fs::read_to_string(project_file(name)).unwrap());
    assert_eq!(
        [answer("data/whole-lines-7.txt"), answer("data/whole-lines-9.txt")],
        ["4\n", "7\n"]
    );
}

#[test]
fn each_fault_is_caught_and_shrunk_until_every_open_cell_matters() {
    for ((fault, sentence), seed) in FAULTS.into_iter().flat_map(|fault| [(fault, 1), (fault, 2)]) {
        let folder = Folder::with(&[]);
        folder.run(&format!("stress --seed {seed} -- '{}' {fault}", *SOLVER)).says(1, sentence);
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
fn a_slow_solver_is_caught_and_shrinking_it_is_bounded() {
    let ran = run(&format!("stress --seed 1 --timeout 0.5 -- '{}' slow", *SOLVER), "");
    ran.says(1, "time-out").says(1, "Shrinking stopped early");
}

#[test]
fn a_right_solver_is_never_caught() {
    run(&format!("stress --seed 1 -- '{}' none", *SOLVER), "").says(0, "No failure in 1000 cases");
    for flags in ["--problem boj-1760", "--problem uva-639", "--problem boj-2570"] {
        run(
            &format!(
                "stress --cases 150 --size 9 {flags} -- '{BISHOPS}' solve --format cells {flags}"
            ),
            "",
        )
        .says(0, "No failure");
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
    assert_eq!(one.says(1, "wrong answer"), &many);
}

#[test]
fn the_repeat_command_repeats_and_nothing_is_overwritten() {
    let folder = Folder::with(&[("bad.out", "mine")]);
    let first = folder.run("stress --save bad -- sh -c 'echo 1; echo \"it is\" 1 >&2'");
    first.says(1, "saved:    bad-2.in, bad-2.out").says(1, "actual:   1\nstderr:   it is 1\n");
    let repeat = first.stdout.split_once("repeat:   bishops ").unwrap().1;
    assert_eq!(folder.run(repeat).stdout, first.stdout.replace("bad-2", "bad-3"));
    assert_eq!(folder.read("bad.out"), "mine");
}

#[test]
fn a_command_that_cannot_start_is_no_counterexample() {
    let folder = Folder::with(&[]);
    folder.run("stress -- ./missing").says(2, "cannot start ./missing");
    assert!(!folder.path("counterexample.in").exists());
}

#[test]
fn unruly_programs_are_handled() {
    let stress =
        |script: &str| run(&format!("stress --jobs 1 --timeout 5 -- sh -c '{script}'"), "");
    stress("yes").says(1, "too much output");
    stress("kill -SEGV $$").says(1, "crash: signal: 11");
    stress("head -c 9000000 /dev/zero | tr \"\\0\" x >&2").says(1, "unreadable output");
    stress("printf \"\\033[2J\"").says(1, r"actual:   \u{1b}[2J");
    stress("test -e seen && echo 0 || echo 5; touch seen")
        .says(1, "does not answer the same way twice");
}

#[cfg(target_os = "linux")]
mod processes {
    use std::time::Duration;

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
                .run(&format!("stress --cases 1 --timeout 1 -- sh -c '{FORKS}; {ending}'"))
                .says(status, sentence);
            assert_none_left(&folder);
        }
    }

    #[test]
    fn a_process_that_we_did_not_start_is_spared() {
        // As with `> >(tee log)`, the shell's other child becomes ours.
        let script =
            format!("sleep 60 >&- 2>&- & echo $!; exec '{BISHOPS}' stress --cases 1 -- echo 0");
        let ran = Ran::of(Command::new("sh").args(["-c", &script]), "");
        let id = ran.says(0, "No failure").stdout.lines().next().unwrap().parse().unwrap();
        assert_eq!(kill_process(Pid::from_raw(id).unwrap(), Signal::KILL), Ok(()));
    }

    #[test]
    fn none_is_left_after_ctrl_c() {
        let folder = Folder::with(&[("ids", "")]);
        let mut stress =
            folder.command(&format!("stress --jobs 2 -- sh -c '{FORKS}; wait'")).spawn().unwrap();
        while folder.read("ids").lines().count() < 2 && stress.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(10));
        }
        kill_process(Pid::from_child(&stress), Signal::INT).unwrap();
        assert_eq!(stress.wait().unwrap().code(), Some(130));
        assert_none_left(&folder);
    }
}
