//! The examples in the README and the docs are real.

use bishops::{Format, Piece, Rules};

use crate::common::{self, project_file};

fn project_text(name: &str) -> String {
    std::fs::read_to_string(project_file(name)).unwrap()
}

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
        "docs/testing.md",
        "docs/setting.md",
    ] {
        let folder = common::Folder::with(&[]);
        symlink(project_file("data"), folder.path("data")).unwrap();
        let text = project_text(page);
        let blocks =
            text.split("```console\n").skip(1).map(|block| block.split("```").next().unwrap());
        let examples: Vec<_> = blocks.flat_map(|block| block.split("$ ").skip(1)).collect();
        assert!(!examples.is_empty(), "{page}");
        for example in examples {
            let (command, shown) = example.split_once('\n').unwrap();
            if command.contains("student.c") && !common::has("gcc") {
                continue;
            }
            assert_eq!(
                folder.shell(&format!("exec 2>&1; {command}")).stdout,
                shown,
                "{page}: {command}"
            );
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

#[cfg(unix)]
#[test]
fn the_python_solution_passes_the_judge() {
    let page = project_text("docs/method.md");
    let solution = page.split_once("```python\n").unwrap().1.split_once("```").unwrap().0;
    let folder = common::Folder::with(&[("solution.py", solution)]);
    if common::has("python3") {
        folder.run("judge solution.py").prints(0, "accepted on 51 cases");
    }
}
