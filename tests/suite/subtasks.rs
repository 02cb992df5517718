//! `--subtask` and `--seed`: all of the points or none, and the same cases in `judge` and `gen`.

use std::collections::{BTreeMap, HashSet};

use serde_json::{Value, json};

use crate::common::{Folder, SOLVER, has, project_text, run};

const THREE_SUBTASKS: &str = "--subtask 20:5 --subtask 40:10 --subtask 40:100";

/// A script that is right, but does this first. It has the side in `$n` and the rest in `$rows`.
fn right_but(first: &str) -> String {
    format!("#!/bin/sh\nread n; rows=$(cat)\n{first}\nprintf '%s\\n' $n \"$rows\" | bishops solve")
}

fn row_of(folder: &Folder, arguments: &str) -> Value {
    folder
        .shell(&format!("chmod +x *; HERE=$PWD bishops judge --format json {arguments}"))
        .stdout
        .parse()
        .unwrap()
}

/// Each `.in` file below a folder, by its name.
fn inputs(folder: &Folder, below: &str) -> BTreeMap<String, String> {
    let names =
        folder.shell(&format!("cd {below}; find . -type f -name '*.in' | cut -c 3-")).stdout;
    let file = |name: &str| (name.replace(".in", ""), folder.read(&format!("{below}/{name}")));
    names.lines().map(file).collect()
}

#[test]
fn subtasks_rank_right_methods_by_their_speed_and_gives_a_formula_nothing() {
    if !has("g++") {
        return;
    }
    let backtrack = project_text("tests/programs/backtrack.cpp");
    let folder = Folder::with(&[
        ("matching", &right_but("")),
        ("formula.c", &project_text("data/formula.c")),
        ("greedy.c", &project_text("data/student.c")),
        ("typo.c", "int main() {"),
    ]);
    folder.compile("colours", &format!("#define BY_COLOURS\n{backtrack}"));
    folder.compile("slow", &backtrack);
    for (file, score, subtasks) in [
        ("matching", 100, [20, 40, 40]),
        ("colours", 60, [20, 40, 0]),
        ("slow", 20, [20, 0, 0]),
        ("formula.c", 0, [0, 0, 0]),
        ("typo.c", 0, [0, 0, 0]),
    ] {
        let row = row_of(&folder, &format!("{THREE_SUBTASKS} --jobs 1 --time-limit 0.5 {file}"));
        assert_eq!([&row["score"], &row["subtasks"]], [&json!(score), &json!(subtasks)], "{row}");
    }
    assert_eq!(
        row_of(&folder, "--subtask 7:100:full --subtask 9:5 formula.c")["subtasks"],
        json!([7, 0])
    );
    assert_eq!(row_of(&folder, "matching")["score"], 100);
    assert_eq!(row_of(&folder, "greedy.c")["score"], 0);

    let flags = format!("{THREE_SUBTASKS} --jobs 1 --time-limit 0.2");
    let ran = folder.run(&format!("judge {flags} --format csv slow"));
    ran.prints(1, "megabytes,score,subtask1,subtask2,subtask3,student,id,seed,note\n")
        .prints(1, ",20,20,0,0,,,1,\n");
    ran.notes(1, "subtask 1 (sides up to 5): 20 of 20\n");
    ran.notes(1, "subtask 3 (sides up to 100): 0 of 40, time limit on subtask2/");
    folder.run(&format!("judge {flags} slow typo.c")).prints(1, "score  20 = 20 + 0 + 0\n");
}

#[test]
fn subtasks_among_walls_rank_the_same_methods() {
    if !has("g++") {
        return;
    }
    let backtrack = project_text("tests/programs/backtrack.cpp");
    let matching = project_text("tests/programs/walls.cpp");
    let subtasks = "--problem boj-2570 --subtask 20:5 --subtask 40:8 --subtask 40:100";
    for (macros, source, score) in
        [("", &backtrack, 20), ("#define BY_COLOURS", &backtrack, 60), ("", &matching, 100)]
    {
        let folder = Folder::with(&[("a.cpp", &format!("#define WALLS\n{macros}\n{source}"))]);
        assert_eq!(row_of(&folder, &format!("{subtasks} --jobs 1 a.cpp"))["score"], score);
    }
}

#[test]
fn a_small_failure_costs_every_subtask_that_holds_it_and_no_other() {
    let subtasks = "--subtask 1:3 --subtask 2:12:full --subtask 4:12";
    for (fault, points) in [
        ("test $n = 1 -a \"$rows\" = 1 && exit 1", [0, 0, 0]),
        ("test $n = 1 -a \"$rows\" = 0 && exit 1", [0, 2, 0]),
        ("test $n = 12 && exit 1", [1, 0, 0]),
        ("test $n = 12 && echo $rows | grep -q 0 && exit 1", [1, 2, 0]),
    ] {
        let folder = Folder::with(&[("a", &right_but(fault))]);
        assert_eq!(row_of(&folder, &format!("{subtasks} a"))["subtasks"], json!(points), "{fault}");
        // The user's own cases are sorted by what is in them.
        folder.set_up("bishops gen --size 12 --seed 5 --suite set");
        assert_eq!(
            row_of(&folder, &format!("{subtasks} --suite set a"))["subtasks"],
            json!(points)
        );
    }
}

#[test]
fn a_case_runs_once_and_none_runs_whose_subtasks_are_lost() {
    let logs = "echo $n $rows >> $HERE/log; test $n -gt 5 && exit 1";
    let folder = Folder::with(&[("a", &right_but(logs))]);
    assert_eq!(row_of(&folder, &format!("{THREE_SUBTASKS} --jobs 1 a"))["score"], 20);
    let log = folder.read("log");
    let runs: Vec<_> = log.lines().collect();
    assert_eq!(runs.iter().collect::<HashSet<_>>().len(), runs.len());
    let is_large = |run: &&&str| run.split(' ').next().unwrap().parse::<usize>().unwrap() > 5;
    assert_eq!(runs.iter().filter(is_large).count(), 1);
}

#[test]
fn gen_writes_the_cases_of_judge_with_none_twice_and_none_of_the_judges_missing() {
    let folder = Folder::with(&[]);
    folder.set_up(&format!(
        "bishops gen {THREE_SUBTASKS} --seed 9 --suite set; bishops gen --seed 9 --suite plain"
    ));
    let set = inputs(&folder, "set");
    assert_eq!(set.values().collect::<HashSet<_>>().len(), set.len());
    let up_to_10: Vec<_> = set
        .iter()
        .filter(|(name, _)| !name.starts_with("subtask3"))
        .map(|(_, text)| text)
        .collect();
    assert!(inputs(&folder, "plain").values().all(|text| up_to_10.contains(&text)));
    for (name, sides) in [("subtask1", 1..=5), ("subtask2", 6..=10), ("subtask3", 11..=100)] {
        for (_, text) in set.iter().filter(|(case, _)| case.starts_with(name)) {
            assert!(sides.contains(&text.lines().next().unwrap().parse().unwrap()));
        }
    }

    folder.write("log.sh", "tee -a log | bishops solve");
    folder
        .shell(&format!("bishops judge {THREE_SUBTASKS} --seed 9 -- sh log.sh"))
        .prints(0, "Score: 100 of 100 points.");
    assert_eq!(folder.read("log").len(), set.values().map(String::len).sum::<usize>());
    assert!(set.values().all(|text| folder.read("log").contains(text)));
}

#[test]
fn a_table_of_the_public_answers_fails_on_another_seed() {
    let table = "known=$(grep -m 1 \"^$(md5sum | cut -c -32)\" sums) && known=${known#* } && cat ${known%in}out";
    let folder = Folder::with(&[("table", table)]);
    folder.set_up("bishops gen --size 4 --seed 1 --suite set; md5sum set/*.in > sums");
    folder.run("judge --size 4 -- sh table").ends_with(0);
    folder.run("judge --size 4 --seed 8231 --format json -- sh table").ends_with(1);
}

#[test]
fn the_offered_commands_find_the_same_case() {
    for flags in ["--seed 77", "--subtask 1:3 --subtask 2:8", "--seed 77 --subtask 2:8"] {
        let folder = Folder::with(&[]);
        let ran = folder.run(&format!("judge {flags} -- '{}' greedy", *SOLVER));
        let sentence = ran.stdout.lines().find(|line| line.starts_with("wrong answer:")).unwrap();
        folder.shell(ran.after("again:")).prints(1, sentence).prints(1, "0 of 1 case");
        let expected = ran.after("expected: ");
        assert_eq!(
            folder.shell(&format!("{} | bishops solve", ran.after("get it:"))).stdout.trim(),
            expected
        );
        folder.shell(ran.after("shrink:")).notes(1, "Case 1 (given) fails");
    }
}

#[test]
fn a_time_within_a_fifth_of_the_limit_is_marked() {
    if has("gcc") {
        let program = "#include <stdio.h>\n#include <time.h>
            int main() { while (clock() < 0.85 * CLOCKS_PER_SEC); puts(\"0\"); }";
        let folder = Folder::with(&[("a.c", program)]);
        let judge =
            |limit| folder.run(&format!("judge --case 01-empty-1x1 --time-limit {limit} a.c"));
        judge("1.05").prints(0, "Close to the limit: 01-empty-1x1 used 0.");
        assert!(!judge("1.3").ends_with(0).stdout.contains("Close"));
    }
}

#[test]
fn kattis_gets_scoring_files_and_limits_that_its_cases_keep() {
    for (subtasks, on_reject) in [
        ("--subtask 30:3 --subtask 70:6", "break"),
        ("--subtask 30:9:full --subtask 70:6", "continue"),
    ] {
        let folder = Folder::with(&[]);
        let generate = format!("gen {subtasks} --seed 1 --as kattis --suite data/secret");
        folder.run(&generate).notes(0, "type: scoring");
        assert!(folder.read("data/testdata.yaml").contains("ignore_sample"));
        assert!(
            folder
                .read("data/secret/testdata.yaml")
                .starts_with(&format!("on_reject: {on_reject}\nrange: 0 100\n"))
        );
        assert!(folder.read("data/secret/subtask2/testdata.yaml").contains("accept_score: 70\n"));
        // Only where the subtasks are not nested does the second one need the first one's cases.
        assert_eq!(
            folder.shell("ls data/secret/subtask2 | grep -q full-1x1").status == 0,
            on_reject == "continue"
        );

        let validate = |limits_of: &str, cases_of: &str| {
            let yaml = folder.read(&format!("data/secret/{limits_of}/testdata.yaml"));
            let flags = yaml.split_once("input_validator_flags: ").unwrap().1.trim().to_owned();
            folder
                .shell(&format!("bishops validate --size 100 {flags} data/secret/{cases_of}/*.in"))
                .status
        };
        assert_eq!(
            [
                validate("subtask1", "subtask1"),
                validate("subtask2", "subtask2"),
                validate("subtask1", "subtask2")
            ],
            [0, 0, 2]
        );
        let cases = inputs(&folder, "data").len();
        folder
            .shell("bishops judge --suite data -- bishops solve")
            .prints(0, &format!("{cases} of {cases}"));

        folder.set_up("rm -r data/secret; echo mine > data/testdata.yaml");
        folder.run(&generate).notes(2, "data/testdata.yaml exists");
    }
}

#[test]
fn a_full_board_is_one_with_no_closed_cell_in_every_layout() {
    for (problem, full, other) in [
        ("boj-1799", "1\n1\n", "1\n0\n"),
        ("boj-2570", "2\n0\n", "2\n1\n1 1\n"),
        ("poj-3041", "1 1\n1 1\n", "2 1\n1 1\n"),
    ] {
        let status = |text| run(&format!("validate --full --problem {problem}"), text).status;
        assert_eq!([status(full), status(other)], [0, 2]);
    }
}

#[test]
fn subtasks_that_make_no_sense_are_refused() {
    let folder = Folder::with(&[("set/a.in", "2\n1 0\n0 0\n"), ("set/a.out", "1\n")]);
    for (flags, said) in [
        ("--subtask 20", "expected POINTS:SIDE"),
        ("--subtask 20:5:ful", "expected POINTS:SIDE"),
        ("--subtask 2.5:5", "POINTS must be"),
        ("--subtask 20:0", "SIDE must be"),
        ("--subtask 20:99999", "50,000"),
        ("--subtask 20:5 --subtask 30:5", "subtask 2 has no case"),
        ("--subtask 20:5 --size 9", "cannot be used with"),
        ("--subtask 20:1 --subtask 30:5 --suite set", "its points would be free"),
        ("--seed 2 --suite set", "cannot be used with"),
    ] {
        folder.run(&format!("judge {flags} -- true")).notes(2, said);
    }
    folder.run("gen --subtask 20:5").notes(2, "goes with --suite");
}

#[test]
fn the_outer_scoring_files_are_written_however_secret_is_named() {
    for (inside, named) in [("data/secret", "."), ("data", "secret"), ("data/secret/a", "..")] {
        let folder = Folder::with(&[("data/secret/a/.keep", "")]);
        let flags = "--seed 1 --subtask 100:2 --as kattis";
        folder.shell(&format!("cd {inside}; bishops gen {flags} --suite {named}")).ends_with(0);
        assert!(folder.read("data/testdata.yaml").contains("ignore_sample"));
        assert!(folder.read("data/sample/testdata.yaml").contains("accept_score: 0"));
    }
}
