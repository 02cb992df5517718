//! A program written against release c6b1c12. It uses every public item of that release.
//!
//! Change this file only by a step that `CHANGELOG.md` gives. Anything else would break a promise.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::Debug;
use std::fs::File;
use std::hash::Hash;
use std::io::{self, ErrorKind};

use bishops::{
    Board, Boards, Cell, Format, Judge, Line, Piece, ReadError, Recipe, RecipeError, Rejection,
    Rules, SizeError, Solution, Square, SymbolError, Verification, shrink, solve, verify,
};

fn full(side: usize) -> Board {
    Board::from_fn(side, side, |_: Square| Cell::Open).unwrap()
}

fn text(write: impl FnOnce(&mut dyn io::Write) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn the_types_keep_their_traits() {
    fn shared<T: Send + Sync + Unpin>() {}
    fn cloned<T: Clone + Debug + Send + Sync + Unpin>() {}
    fn compared<T: Clone + Debug + Eq + Send + Sync + Unpin>() {}
    fn error<T: Error + Send + Sync + 'static>() {}
    fn copied_error<T: Error + Copy + Eq + Send + Sync + 'static>() {}
    fn distinct<T: Copy + Debug + Eq + Hash + ToString>(values: &[T]) -> usize {
        values.iter().collect::<HashSet<_>>().len()
    }
    shared::<(Solution, Boards<File>, Judge<File>)>();
    cloned::<(Recipe, Verification)>();
    compared::<(Board, Rules, Format, Rejection)>();
    error::<ReadError>();
    error::<Rejection>();
    copied_error::<SizeError>();
    copied_error::<SymbolError>();
    copied_error::<RecipeError>();

    let (from, to) = (Square { row: 0, column: 1 }, Square { row: 1, column: 0 });
    let direction = bishops::Direction::AntiDiagonal;
    assert!(from < to && Line { from, to: from, direction } < Line { from, to, direction });
    assert_eq!(distinct(&[from, to, from]), 2);
    assert_eq!(distinct(&[Line { from, to, direction }]), 1);
    assert_eq!(distinct(&[Piece::default(), Piece::Bishop, Piece::Rook]), 2);
    assert_eq!(distinct(&[Cell::Open, Cell::Hole, Cell::Wall]), 3);
    let shown = format!("{} {} {}", Line { from, to, direction }, Piece::Rook, Cell::Wall);
    assert_eq!(shown, "(1,2)-(2,1) rook wall");
}

#[test]
fn boards_are_built_read_and_written() {
    let board = full(2);
    assert_eq!((board.rows(), board.columns()), (2, 2));
    let symbol = match board.cell(Square { row: 1, column: 1 }) {
        Some(Cell::Open) => '1',
        Some(Cell::Hole | Cell::Wall) | None => '0',
    };
    assert_eq!(symbol, '1');
    assert_eq!(Board::from_fn(0, 1, |_| Cell::Open), Err(SizeError::Side));
    assert_ne!(SizeError::Walls, SizeError::Memory);

    let rules = Rules::default();
    let written = text(|out| board.write(out, &rules));
    assert_eq!(written, "2\n1 1\n1 1\n");
    let typed = Boards::new(written.as_bytes(), &rules).typed(|| false);
    assert_eq!(typed.collect::<Result<Vec<Board>, ReadError>>().unwrap(), [board]);
    let file = File::open(concat!(env!("CARGO_MANIFEST_DIR"), "/data/board.txt")).unwrap();
    assert_eq!(Boards::from_file(&file, &rules).count(), 1);
    let error = Boards::new(&b"2\n1 1\n1 x\n"[..], &rules).next().unwrap().unwrap_err();
    assert_eq!(error.place(), Some((3u64, 3usize)));
}

#[test]
fn rules_are_chosen_and_changed() {
    let problems: Vec<(&'static str, String)> = Rules::problems().collect();
    assert_eq!((problems[0].0, problems[7].0), ("boj-1799", "boj-1574"));
    let rules = Rules::problem("boj-1574").unwrap();
    assert_eq!((rules.piece(), rules.largest_side()), (Piece::Rook, 300));
    assert!(rules.layout_in_words().starts_with("ROWS COLUMNS"));
    assert_eq!(rules.clone().with_piece(Piece::Bishop).piece(), Piece::Bishop);
    assert_eq!(rules.with_symbols(&[(Cell::Wall, "#")]), Err(SymbolError::Unused));
    let declare = |declared| Rules::default().with_symbols(declared);
    assert_eq!(declare(&[(Cell::Open, "1"), (Cell::Hole, "0")]), Ok(Rules::default()));
    assert_eq!(declare(&[(Cell::Wall, "1")]), Err(SymbolError::NothingOpen));
    assert_eq!(declare(&[(Cell::Wall, ",")]), Err(SymbolError::Separator(',')));
    let two_roles = SymbolError::TwoRoles('x', Cell::Open, Cell::Wall);
    assert_eq!(declare(&[(Cell::Open, "x"), (Cell::Wall, "x")]), Err(two_roles));
}

#[test]
fn solutions_are_verified_written_and_judged() {
    let board = full(3);
    let solution: Solution<'_> = solve(&board, Piece::Bishop);
    let (placement, cover): (Vec<Square>, Vec<Line>) = (solution.placement(), solution.cover());
    let checks: Verification = verify(&board, Piece::Bishop, solution.count(), &placement, &cover);
    assert!(checks.passed() && checks.to_string().ends_with("backtracker: agrees (4)"));
    assert!(format!("{solution:?}").contains("count: 4"));

    for (format, part) in [
        (Format::Count, "a: 4\n"),
        (Format::Cells, "a: 4\na: 1 "),
        (Format::Json, r#"{"file":"a","count":4,"piece":"bishop","rows":3,"columns":3,"#),
        (Format::Board, "so 5 cannot fit"),
        (Format::ColouredBoard, "\u{1B}["),
        (Format::Svg, "<svg "),
        (Format::Dot, "graph {"),
    ] {
        assert!(text(|out| solution.write(out, format, Some("a"))).contains(part), "{format:?}");
    }
    let too_large = solve(&full(301), Piece::Rook).write(&mut io::sink(), Format::Svg, None);
    assert_eq!(too_large.unwrap_err().kind(), ErrorKind::InvalidInput);

    let mut judge = Judge::new(&b"4\n3\nfour\n"[..]);
    let wrong = "the count is 3, but 1 more would fit (4 bishops)";
    assert_eq!(Judge::new(&b"3\n"[..]).answer(&solution), Err(Rejection::Wrong(wrong.into())));
    assert_eq!(judge.answer(&solution), Ok(()));
    match judge.finish().unwrap_err() {
        Rejection::Wrong(sentence) | Rejection::Io(sentence) => panic!("{sentence}"),
        Rejection::Unreadable(sentence) => assert!(sentence.contains("the end of the output")),
    }
}

#[test]
fn boards_are_generated_and_shrunk() {
    let rules = Rules::default();
    assert_eq!(Recipe::families().next().map(|(name, _purpose)| name), Some("random"));
    let recipe = Recipe::new(&rules, "random", [4, 4], Some(0.5), 1).unwrap();
    assert_eq!(recipe.name(), "random-4x4");
    assert_eq!(text(|out| recipe.write(out)), "4\n0 1 0 1\n0 0 0 1\n1 1 1 0\n0 0 1 0\n");
    let suite: Vec<Recipe> = Recipe::suite(&rules, 10, 1).unwrap();
    assert_eq!(suite[29].name(), "random-10x10");
    assert_eq!(Recipe::stress_cases(&rules, 10, 1).unwrap().take(5000).count(), 5000);

    let error = |family, size, density| Recipe::new(&rules, family, size, density, 1).unwrap_err();
    assert_eq!(error("none", [1, 1], None), RecipeError::Family);
    assert_eq!(error("full", [0, 0], None), RecipeError::from(SizeError::Side));
    assert_eq!(error("full", [1, 2], None), RecipeError::NotSquare);
    assert_eq!(error("full", [1, 1], Some(2.0)), RecipeError::Density);
    assert_ne!(RecipeError::NothingClosed, RecipeError::Size(SizeError::Side));

    let shrunk = shrink(recipe.board().unwrap(), &rules, |board| Some(board.rows() > 1));
    assert_eq!(shrunk.rows(), 2);
}
