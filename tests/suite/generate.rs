//! Generated boards, and shrinking.

use bishops::{Board, Cell, Piece, Recipe, Rules, shrink, solve};

use crate::common::oracle::brute_force;
use crate::common::{Folder, drawn, every_rule, problem, read, run, square, squares, text_of};

fn generated(rules: &Rules, family: &str, side: usize, seed: u64) -> Board {
    Recipe::new(rules, family, [side, side], None, seed).unwrap().board().unwrap()
}

#[test]
fn each_layout_is_written_as_its_judge_wants() {
    for (name, text) in [
        ("boj-1799", "2\n0 0\n0 1\n"),
        ("boj-2570", "2\n3\n1 1\n1 2\n2 1\n"),
        ("jungol-1290", "1\n2\n**\n*.\n"),
        ("boj-9525", "2\nXX\nX.\n"),
        ("uva-639", "2\nXX\nX.\n0\n"),
        ("poj-2226", "2 2\n..\n.*\n"),
        ("poj-3041", "2 1\n2 2\n"),
        ("boj-1574", "2 2 3\n1 1\n1 2\n2 1\n"),
    ] {
        assert_eq!(
            run(&format!("gen --problem {name} --size 2 --family last-cell"), "").stdout,
            text
        );
    }
    assert_eq!(text_of(|out| drawn("10#").write(out, &problem("boj-1760"))), "1 3\n0 1 2\n");
    for (board, name) in [("11", "boj-1799"), ("#", "boj-1799"), ("0", "boj-2570")] {
        assert!(drawn(board).write(&mut Vec::new(), &problem(name)).is_err());
    }
}

#[test]
fn every_case_is_read_back_under_every_rule() {
    for rules in every_rule() {
        let cases = Recipe::stress_cases(&rules, 11, 1).unwrap().take(300);
        for recipe in cases
            .chain(Recipe::suite(&rules, 1, 1).unwrap())
            .chain(Recipe::suite(&rules, 9, 1).unwrap())
        {
            let text = text_of(|out| recipe.write(out));
            assert_eq!(read(&text, &rules).unwrap(), recipe.boards().unwrap(), "{text}");
        }
        for recipe in Recipe::stress_cases(&rules, 11, 1).unwrap().take(300) {
            let stored = text_of(|out| recipe.board().unwrap().write(out, &rules));
            assert_eq!(text_of(|out| recipe.write(out)), stored);
        }
    }
}

/// A seed must give the same board, suite and `Recipe::stress_cases` in every release.
/// If this fails, undo the change.
#[test]
fn seeds_are_pinned() {
    assert_eq!(run("gen --size 4 --seed 1", "").stdout, "4\n0 1 0 1\n0 0 0 1\n1 1 1 0\n0 0 1 0\n");
    let digests = ["boj-1799", "boj-2570", "boj-9525", "boj-1760"].map(|name| {
        let rules = problem(name);
        let stress = Recipe::stress_cases(&rules, 20, 7).unwrap().take(400);
        digest(stress.chain(Recipe::suite(&rules, 10, 7).unwrap().into_iter().take(30)).collect())
    });
    assert_eq!(
        digests,
        [6447143045112885107, 13225825477947355583, 27674117012641258, 6216957762096127617]
    );
}

/// These numbers come from the files that release fb51508 wrote. Its suites had this many cases.
#[test]
fn every_released_case_and_family_is_pinned() {
    for (name, cases, pinned) in [
        ("boj-1799", [35, 51], 4254391677173105970),
        ("jungol-1662", [35, 51], 4254391677173105970),
        ("boj-2570", [42, 58], 8512440087563011025),
        ("jungol-1290", [40, 57], 2673148747821228489),
        ("boj-9525", [41, 47], 10288059341649016809),
        ("uva-639", [46, 52], 6359334348642141687),
        ("boj-1760", [71, 82], 18298221210595954708),
        ("boj-1574", [47, 58], 6895301610023781389),
        ("poj-2226", [47, 53], 993322494555354371),
        ("poj-3041", [41, 52], 2231312654606298111),
        ("hdu-5093", [75, 86], 11215363487406306995),
    ] {
        let rules = problem(name);
        let mut recipes = Vec::new();
        for (side, count) in [6, 12].into_iter().zip(cases) {
            recipes.extend(Recipe::suite(&rules, side, 7).unwrap().into_iter().take(count));
        }
        for (family, _) in Recipe::families().take(20) {
            recipes.push(Recipe::new(&rules, family, [21, 21], None, 7).unwrap());
        }
        assert_eq!(digest(recipes), pinned, "{name}");
    }
}

/// The FNV-1a hash of the names and the inputs.
fn digest(recipes: Vec<Recipe>) -> u64 {
    let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    let texts = recipes.iter().map(|recipe| recipe.name() + &text_of(|out| recipe.write(out)));
    texts.collect::<String>().bytes().fold(0xCBF2_9CE4_8422_2325, fnv)
}

#[test]
fn the_suite_of_the_library_is_that_of_the_command() {
    for name in ["hdu-5093", "poj-3041"] {
        let folder = Folder::with(&[]);
        let suite = Recipe::suite(&problem(name), 12, 3).unwrap();
        folder
            .run(&format!("gen --problem {name} --size 12 --seed 3 --suite set"))
            .notes(0, &format!("wrote {} cases", suite.len()));
        for (number, recipe) in (1..).zip(suite) {
            let file = folder.read(&format!("set/{number:02}-{}.in", recipe.name()));
            assert_eq!(file, text_of(|out| recipe.write(out)));
            assert_eq!(read(&file, &problem(name)).unwrap(), recipe.boards().unwrap());
        }
    }
}

#[test]
fn the_printed_seed_repeats_the_board() {
    let first = run("gen", "");
    let seed = first.stderr.strip_prefix("seed: ").unwrap();
    assert_eq!(run(&format!("gen --seed {seed}"), "").stdout, first.stdout);
}

#[test]
fn the_extremes_are_what_they_say() {
    let board = |family| generated(&Rules::default(), family, 3, 1);
    for (family, rows) in [
        ("empty", "000 000 000"),
        ("full", "111 111 111"),
        ("corners", "101 000 101"),
        ("border", "111 101 111"),
    ] {
        assert_eq!(board(family), drawn(rows));
    }
    assert_eq!(squares(&board("one-cell"), Cell::Open).len(), 1);
    assert!([drawn("101 010 101"), drawn("010 101 010")].contains(&board("one-colour")));
    let sparse = Recipe::new(&Rules::default(), "random", [100, 100], Some(0.1), 1)
        .unwrap()
        .board()
        .unwrap();
    assert!((900..1100).contains(&squares(&sparse, Cell::Open).len()));
}

#[test]
fn planted_boards_have_one_optimum_and_some_traps() {
    for (rules, family) in every_rule()
        .iter()
        .flat_map(|rules| ["unique", "decoys", "long-path"].map(|family| (rules, family)))
    {
        let mut traps = 0;
        for seed in 0..10 {
            let board = generated(rules, family, 5, seed);
            let (most, optima) = brute_force(&board, rules.piece());
            assert_eq!(optima, 1, "{family} under {rules:?}");
            traps += squares(&board, Cell::Open).len() - most;
        }
        assert!(traps > 0, "{family} under {rules:?}");
    }
}

#[test]
fn impossible_requests_are_refused() {
    for (flags, message) in [
        ("--size 0", "a side must be"),
        ("--boards 2", "--problem boj-1799: an input has one board"),
        ("--boards 11 --batch counted", "--batch counted: an input has at most 10 boards"),
        ("--size 2x3 --shape square", "--size ROWSxCOLUMNS cannot go with --shape square"),
        ("--layout walls --wall X", "--wall cannot go with --layout walls"),
        ("--boards 12 --problem hdu-5093", "at most 11 boards"),
        ("--size 2x3", "square"),
        ("--placement", "--suite"),
        ("--placement --family full", "--suite"),
        ("--as kattis --density 0.5", "--suite"),
        ("--density 1.5", "from 0 to 1"),
        ("--density NaN", "from 0 to 1"),
        ("--open 01", "closed cell"),
        ("--wall 0 --size 10001", "100 million"),
    ] {
        assert_eq!(run(&format!("gen {flags}"), "").notes(2, message).stdout, "");
    }
}

#[test]
fn a_suite_has_right_answers_and_overwrites_nothing() {
    let folder = Folder::with(&[]);
    folder.run("gen --problem uva-639 --suite set --seed 1").notes(0, "wrote");
    let names = std::fs::read_dir(folder.path("set"))
        .unwrap()
        .map(|file| file.unwrap().file_name().into_string().unwrap());
    let names: Vec<_> =
        names.filter_map(|name| Some(format!("set/{}", name.strip_suffix(".in")?))).collect();
    assert!(names.len() >= 20);
    for name in &names {
        let boards = read(folder.read(&format!("{name}.in")), &problem("uva-639")).unwrap();
        assert!(boards.iter().all(|board| board.rows() <= 4));
        let answers = boards.iter().map(|board| format!("{}\n", brute_force(board, Piece::Rook).0));
        assert_eq!(folder.read(&format!("{name}.out")), answers.collect::<String>());
        std::fs::remove_file(folder.path(&format!("{name}.in"))).unwrap();
    }
    folder.run("gen --problem uva-639 --suite set --seed 2").notes(2, "nothing was written");
    assert_eq!(std::fs::read_dir(folder.path("set")).unwrap().count(), names.len());
}

#[test]
fn shrinking_finds_the_least_side_and_the_fewest_cells() {
    let has_four = |board: &Board| Some(solve(board, Piece::Bishop).count() >= 4);
    let shrunk = shrink(generated(&Rules::default(), "full", 30, 1), &Rules::default(), has_four);
    assert_eq!((shrunk.rows(), shrunk.columns(), squares(&shrunk, Cell::Open).len()), (3, 3, 4));

    let rules = problem("boj-1760");
    let is_wide = |board: &Board| Some(board.cell(square(0, 4)) == Some(Cell::Open));
    assert_eq!(shrink(generated(&rules, "full", 9, 1), &rules, is_wide), drawn("00001"));
    assert_eq!(shrink(drawn("11 11"), &rules, |_| None), drawn("11 11"));
}

#[test]
fn the_limit_on_listed_cells_holds_up_to_the_side_of_the_judge_only() {
    let holes =
        |side| squares(&generated(&problem("boj-1574"), "empty", side, 1), Cell::Hole).len();
    assert_eq!([24, 25, 300, 301].map(holes), [576, 600, 600, 301 * 301]);
    let shrunk =
        shrink(generated(&problem("boj-1574"), "full", 30, 1), &problem("boj-1574"), |board| {
            Some(board.rows() * board.columns() == 900)
        });
    assert_eq!(squares(&shrunk, Cell::Hole).len(), 600);
}

#[test]
fn only_the_named_symbols_are_generated() {
    let symbols = |flags: &str| {
        let text = run(&format!("gen --size 9 --seed 1 {flags}"), "").stdout;
        "01.X".chars().filter(|&symbol| text.contains(symbol)).collect::<String>()
    };
    assert_eq!([symbols("--open . --wall X"), symbols("--wall X")], [".X", "01X"]);
}

#[test]
fn several_boards_begin_with_that_of_the_seed() {
    let boards = |flags| {
        read(
            run(&format!("gen --problem hdu-5093 --seed 1 {flags}"), "").stdout,
            &problem("hdu-5093"),
        )
        .unwrap()
    };
    let one = boards("");
    let three = boards("--boards 3");
    assert!(three.len() == 3 && three[0] == one[0] && three[1] != three[0] && three[2] != three[1]);
    assert_eq!(boards("--boards 12 --size 51").len(), 12);
}

#[cfg(target_os = "linux")]
#[test]
fn a_suite_that_fails_leaves_nothing() {
    let folder = Folder::with(&[]);
    // The first cases fit these limits, and the later ones do not.
    for (limit, size) in
        [("trap '' XFSZ; ulimit -f 8", 100), ("ulimit -f 8", 100), ("ulimit -d 2000", 4000)]
    {
        let line = format!(
            "ulimit -c 0; {limit}; bishops gen --size {size} --problem poj-3041 --suite set; echo $?"
        );
        assert_ne!(folder.shell(&line).stdout, "0\n");
        assert_eq!(std::fs::read_dir(folder.path("set")).unwrap().count(), 0, "{limit}");
    }
}

#[test]
fn the_flags_describe_a_layout_for_every_subcommand() {
    for (flags, text) in [
        ("--layout unspaced --batch counted", "1\n2\n00\n01\n"),
        ("--layout open-cells --shape rectangle --batch until-zero", "2 2 1\n2 2\n0 0 0\n"),
        ("--layout walls --batch until-end", "2 3\n1 1\n1 2\n2 1\n"),
        ("--layout holes --problem boj-2570", "2 3\n1 1\n1 2\n2 1\n"),
        ("--layout spaced --problem poj-3041", "2\n0 0\n0 1\n"),
    ] {
        assert_eq!(run(&format!("gen --size 2 --family last-cell {flags}"), "").stdout, text);
        assert_eq!(run(&format!("validate {flags}"), text).status, 0);
        let solved = run(&format!("solve {flags}"), text);
        assert_eq!([solved.stdout, solved.stderr], ["1\n", ""]);
    }
}
