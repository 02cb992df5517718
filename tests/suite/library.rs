//! What a Rust programmer expects of the library at first use.

use std::collections::{HashMap, HashSet};
use std::error::Error;
use std::io::{self, Read};

use bishops::{
    Board, Boards, Cell, Edge, Judge, Piece, ReadErrorKind, Rejection, Rules, Square, solve,
    verify_certificate,
};
use petgraph::algo::maximum_matching;
use petgraph::graph::UnGraph;

use crate::common::{CLOSED, PIECES, Random, drawn, squares};

#[test]
fn the_edges_make_a_graph_whose_matching_is_our_answer() {
    let mut random = Random::new(46);
    for round in 0..300 {
        let board = random.board(1 + round % 23, 1 + round % 20, CLOSED[round % 3]);
        for piece in PIECES {
            let mut graph = UnGraph::new_undirected();
            let mut nodes = HashMap::new();
            for Edge { square, left, right } in board.edges(piece) {
                assert_ne!(left, right);
                assert_eq!(board.lines_through(square, piece), Some([left, right]));
                let mut node = |line| *nodes.entry(line).or_insert_with(|| graph.add_node(()));
                let [left, right] = [node(left), node(right)];
                graph.add_edge(left, right, square);
            }
            assert!(graph.edge_weights().eq(&squares(&board, Cell::Open)));
            assert_eq!(maximum_matching(&graph).len(), solve(&board, piece).count(), "{board}");
        }
    }
}

#[test]
fn the_proof_is_checked_alone_and_its_error_suits_anyhow() -> anyhow::Result<()> {
    let board: Board = "1 1\n1 #".parse()?;
    let solution = solve(&board, Piece::Rook);
    solution.verify().certificate()?;
    solution.verify_certificate()?;
    let short_cover = &solution.cover()[1..];
    let checked = verify_certificate(&board, Piece::Rook, 2, &solution.placement(), short_cover);
    let error = anyhow::Error::from(checked.unwrap_err());
    assert!(error.to_string().starts_with("no line covers the open cell"), "{error}");
    Ok(())
}

/// An input that cannot be read.
struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::TimedOut.into())
    }
}

#[test]
fn a_failure_to_read_an_output_is_no_verdict() -> anyhow::Result<()> {
    let board: Board = "11\n11".parse()?;
    let solution = solve(&board, Piece::Bishop);
    for start in ["", "2", "2\n", "2\n1 1\n", "2\n1 1\n1 2\n"] {
        let mut judge = Judge::new(start.as_bytes().chain(Broken));
        assert!(matches!(judge.answer(&solution), Ok(()) | Err(Rejection::Io(_))), "{start:?}");
        assert_eq!(judge.finish(), Err(Rejection::Io("timed out".to_owned())), "{start:?}");
    }
    let not_text = Judge::new(&b"\xFF\0\n"[..]).answer(&solution);
    assert!(matches!(not_text, Err(Rejection::Unreadable(_))));
    Ok(())
}

#[test]
fn a_failure_to_read_a_board_is_the_source_of_its_error() {
    let error = Boards::new(Broken, &Rules::default()).next().unwrap().unwrap_err();
    let source = error.source().and_then(|source| source.downcast_ref::<io::Error>());
    assert_eq!(source.map(io::Error::kind), Some(io::ErrorKind::TimedOut));
    assert!("1\n?".parse::<Board>().unwrap_err().source().is_none());
}

#[test]
fn the_types_have_the_usual_traits() -> anyhow::Result<()> {
    let board: Board = "2\n1 1\n1 1".parse()?;
    let boards = [board.clone(), Board::from_fn(2, 2, |_| Cell::Open)?, "11\n10".parse()?];
    assert_eq!(HashSet::from(boards).len(), 2);

    let solution = solve(&board, "rook".parse()?);
    assert_eq!(Clone::clone(&solution).placement(), solution.placement());
    for piece in PIECES {
        assert_eq!(piece.to_string().parse(), Ok(piece));
        assert_eq!(serde_json::to_value(piece)?, piece.to_string());
    }
    assert!("queen".parse::<Piece>().is_err());

    assert_eq!(serde_json::to_string(&Square { row: 0, column: 4 })?, r#"{"row":0,"column":4}"#);
    let edges: Vec<_> = board.edges(Piece::Bishop).collect();
    assert_eq!(serde_json::from_str::<Vec<Edge>>(&serde_json::to_string(&edges)?)?, edges);

    // `Broken` itself cannot be shown.
    assert!(format!("{:?}", Judge::new(Broken)).starts_with("Judge { answers: 0"));
    assert!(format!("{:?}", Boards::new(Broken, &Rules::default())).starts_with("Boards { rules"));
    Ok(())
}

#[test]
fn parsing_takes_a_bare_board_and_leaves_every_guess_to_boards() {
    let board = drawn("10 01");
    for bare in ["2\n1 0\n0 1", "10\n01", "\u{FEFF}1,0\r\n0,1\r\n", "[[1, 0], [0, 1]]", "2 1 0 0 1"]
    {
        assert_eq!(bare.parse::<Board>().unwrap(), board, "{bare:?}");
    }
    for guessed in [
        "Example 1\n2\n1 0\n0 1",
        "2\n1 0\n0 1\n// that is all",
        "2\n1 0\n0 1\nOutput: 1",
        "board = [[1, 0], [0, 1]]",
        "1 0 // the top\n0 1",
        "// 1 0\n// 0 1",
        ",0,1\n0,1,0\n1,0,1",
        "1 0",
    ] {
        let error = guessed.parse::<Board>().unwrap_err();
        assert_eq!(error.kind(), ReadErrorKind::Ambiguous, "{guessed:?}");
        let mut boards = Boards::new(guessed.as_bytes(), &Rules::default());
        boards.next().unwrap().unwrap();
        assert!(error.to_string().contains(&boards.guess().unwrap()), "{error}");
    }
}
