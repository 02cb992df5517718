//! The examples in the README and the docs are real.

use bishops::{Format, Piece, Rules};

use crate::common::{self, project_text};

/// Runs each `$ ` line of each `console` block, in a folder with `data`.
#[cfg(unix)]
#[test]
fn console_examples_print_what_they_show() {
    use std::os::unix::fs::symlink;

    for page in [
        "README.md",
        "docs/input.md",
        "docs/pastes.md",
        "docs/output.md",
        "docs/method.md",
        "docs/korean.md",
        "docs/judge.md",
        "docs/class.md",
        "docs/testing.md",
        "docs/setting.md",
        "docs/cases.md",
    ] {
        let folder = common::Folder::with(&[]);
        symlink(common::project_file("data"), folder.path("data")).unwrap();
        let text = project_text(page);
        let blocks =
            text.split("```console\n").skip(1).map(|block| block.split("```").next().unwrap());
        let examples: Vec<_> = blocks.flat_map(|block| block.split("$ ").skip(1)).collect();
        assert!(!examples.is_empty(), "{page}");
        for example in examples {
            let (command, shown) = example.split_once('\n').unwrap();
            let needs_gcc = ["student.c", "formula.c"].iter().any(|file| command.contains(file));
            if needs_gcc && !common::has("gcc") {
                continue;
            }
            // The examples are from a machine that has the sandbox.
            let line = format!("({command}) 2>&1 | grep -v '^It ran with all your'");
            assert_eq!(folder.shell(&line).stdout, shown, "{page}: {command}");
        }
    }
}

#[test]
fn the_picture_in_the_readme_is_current() {
    let board = &common::read(project_text("data/board.txt"), &Rules::default()).unwrap()[0];
    let svg = common::rendered(board, Piece::Bishop, Format::Svg, None);
    assert!(
        svg == project_text("docs/board.svg"),
        "run: bishops solve --format svg data/board.txt > docs/board.svg"
    );
}

/// Each row is something that `docs/method.md` says will pass or fail.
#[cfg(unix)]
#[test]
fn each_method_fares_as_the_manual_says() {
    let backtrack = project_text("tests/programs/backtrack.cpp");
    for (macros, flags, verdict) in [
        // A lower limit keeps the test short. These two are too slow for the judge's 10 s as well.
        (&[][..], "--time-limit 0.5", "time limit"),
        (&["BY_LINES"], "--time-limit 0.5", "time limit"),
        (&["BY_COLOURS"], "", "accepted"),
        (&["BY_COLOURS", "BY_LINES"], "", "accepted"),
        (&["BY_COLOURS", "BY_LINES", "WALLS"], "--problem boj-2570", "time limit"),
    ] {
        let defined: String = macros.iter().map(|name| format!("#define {name}\n")).collect();
        let folder = common::Folder::with(&[("a.cpp", &(defined + &backtrack))]);
        if common::has("g++") {
            let status = i32::from(verdict != "accepted");
            folder
                .run(&format!("judge --jobs 1 --format json {flags} a.cpp"))
                .notes(status, &format!("Verdict: {verdict}"));
        }
    }
    for shortcut in ["whole-lines", "greedy"] {
        let judge = format!("judge -- '{}' {shortcut}", *common::SOLVER);
        common::run(&judge, "").prints(1, "wrong answer");
    }
}

#[cfg(unix)]
#[test]
fn the_python_solutions_pass_the_judge() {
    let page = project_text("docs/method.md");
    let block_after = |heading: &str, fence: &str| {
        let section = page.split_once(heading).unwrap().1;
        section.split_once(fence).unwrap().1.split_once("```").unwrap().0
    };
    let for_holes = block_after("## A solution to submit", "```python\n");
    let for_walls = block_after("## Walls", "```python\n");
    // These are the changes that the page asks for.
    let reading = for_walls.find("for _ in range").unwrap()..for_walls.find("\n\ndef").unwrap();
    let mut for_rooks = for_walls.to_owned();
    for_rooks.replace_range(reading, block_after("## Rooks", "```text\n"));
    let for_rooks =
        for_rooks.replace("parts(1, -1)", "parts(0, 1)").replace("parts(1, 1)", "parts(1, 0)");

    for (problem, solution) in
        [("boj-1799", for_holes), ("boj-2570", for_walls), ("boj-9525", &for_rooks)]
    {
        let folder = common::Folder::with(&[("solution.py", solution)]);
        if common::has("python3") {
            folder
                .run(&format!("judge --problem {problem} solution.py"))
                .prints(0, "Verdict: accepted");
        }
    }
}
