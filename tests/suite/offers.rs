//! Every command that we offer runs when it is pasted into a shell.

use crate::common::{Folder, Ran, run};

const LABELS: [&str; 6] = ["explain:", "again:", "get it:", "shrink:", "repeat:", "retry:"];

/// The commands after a label, and those between backquotes.
fn offered(ran: &Ran) -> Vec<String> {
    let mut commands = Vec::new();
    for line in ran.stdout.lines().chain(ran.stderr.lines()) {
        commands.extend(LABELS.iter().find_map(|label| line.strip_prefix(label)));
        commands.extend(line.split('`').filter(|part| part.starts_with("bishops ")));
    }
    commands.into_iter().map(String::from).collect()
}

#[test]
fn each_offered_command_runs() {
    let folder =
        Folder::with(&[("-s/a.in", "2\n1 1\n0 0\n"), ("-s/a.out", "2\n"), ("kim's/notes.txt", "")]);
    folder.set_up(
        "printf '#!/bin/sh\\necho 1\\n' > \"./-it's one\"; chmod +x ./-it*
         bishops gen --size 400 --seed 1 > 'large one'
         bishops gen --problem boj-2570 --size 40 --seed 1 > ./-middle",
    );
    for (line, offers) in [
        ("judge --suite=-s ./-it*", 3),
        ("judge --suite=-s -- echo 2", 1),
        ("judge --problem jungol-1290 -- echo 1", 3),
        ("judge --problem jungol-1290 --case 03-full-2x2 -- echo 1", 4),
        (r#"judge --open=- --hole "'" --layout unspaced --case 03-full-2x2 -- echo 1"#, 4),
        (r"judge --open % --wall '\' --piece rook --case 03-full-2x2 -- echo 1", 4),
        ("stress --save=-x ./-it*", 3),
        ("stress --problem uva-639 --save \"kim's/\" -- echo 1", 3),
        ("stress \"kim's\"", 1),
        ("explain 'large one'", 1),
        ("explain --problem boj-2570 -- -middle", 1),
    ] {
        let ran = folder.shell(&format!("bishops {line}"));
        let commands = offered(&ran);
        assert_eq!(commands.len(), offers, "{line}: {ran:#?}");
        for command in commands {
            let pasted = folder.shell(&command);
            let has_worked = pasted.status < 2 && !pasted.stdout.is_empty();
            assert!(has_worked, "{command}: {pasted:#?}");
        }
    }
}

#[test]
fn the_number_of_a_problem_suggests_its_name() {
    for typed in ["2570", "BOJ_2570"] {
        run(&format!("solve --problem {typed}"), "").notes(2, "similar value exists: 'boj-2570'");
    }
    assert!(!run("solve --problem 42", "").ends_with(2).stderr.contains("similar"));
}

#[test]
fn an_empty_file_is_called_empty() {
    let folder =
        Folder::with(&[("empty", ""), ("board", "1\n1\n"), ("t/a.in", "\n"), ("t/a.out", "1")]);
    for line in [
        "solve empty",
        "explain --from empty board",
        "stress --from empty -- true",
        "judge --suite t -- true",
    ] {
        let ran = folder.run(line);
        assert!(!ran.notes(2, "is empty").stderr.contains("help:"), "{ran:#?}");
    }
    run("solve", "").notes(2, "help: name a file");
}

#[test]
fn a_count_without_pieces_gets_help() {
    let folder = Folder::with(&[("board", "2\n11\n11\n"), ("count", "2\n"), ("cut", "2\n1 1\n")]);
    folder.run("explain --from count board").notes(2, "help: --from needs `row column`");
    assert!(!folder.run("explain --from cut board").ends_with(2).stderr.contains("help:"));
}
