//! Right matchings on wrong graphs. Each bug is made where a program numbers the lines.

use std::collections::HashMap;

use crate::{Board, Cell, Piece, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    /// A wall keeps the line numbers 0 and 0, and gets an edge like any cell.
    EdgeAtWalls,
    /// Lines count from 0, and 0 also means "no line".
    LosesLineZero,
    /// A line that reaches the edge goes on at the start of the next track.
    WrapsAround,
    /// Walls do not cut the lines of this half.
    SeesThroughWalls(usize),
    /// Holes cut the lines of this half.
    StopsAtHoles(usize),
    /// A new line begins only where an open cell follows a wall directly.
    ForgetsWallBeforeHole,
    /// Each track counts its lines from 0 again, with room for two.
    TwoLinesToATrack,
    /// The second half's track is `|r - c|`, or for rooks the column modulo the number of rows.
    FoldsTracks,
    /// It skips the last track of this half.
    SkipsLastTrack(usize),
}

pub const BUGS: [Bug; 12] = [
    Bug::EdgeAtWalls,
    Bug::LosesLineZero,
    Bug::WrapsAround,
    Bug::SeesThroughWalls(0),
    Bug::SeesThroughWalls(1),
    Bug::StopsAtHoles(0),
    Bug::StopsAtHoles(1),
    Bug::ForgetsWallBeforeHole,
    Bug::TwoLinesToATrack,
    Bug::FoldsTracks,
    Bug::SkipsLastTrack(0),
    Bug::SkipsLastTrack(1),
];

/// The answer of a program with this bug. With none, it is right.
pub fn answer(board: &Board, piece: Piece, bug: Option<Bug>) -> usize {
    let [lefts, rights] = [0, 1].map(|half| line_numbers(board, piece, half, bug));
    let mut edges: Vec<[usize; 2]> = Vec::new();
    for (square, &left) in &lefts {
        edges.extend(rights.get(square).map(|&right| [left, right]));
    }
    let has_wall =
        tracks(board, piece, 0).concat().iter().any(|&at| board.cell(at) == Some(Cell::Wall));
    match bug {
        Some(Bug::EdgeAtWalls) if has_wall && !edges.is_empty() => edges.push([0, 0]),
        Some(Bug::LosesLineZero) => edges.retain(|edge| !edge.contains(&0)),
        _ => {}
    }
    largest_matching(&edges)
}

/// The squares of each track of a half, in the order in which a program walks them.
fn tracks(board: &Board, piece: Piece, half: usize) -> Vec<Vec<Square>> {
    let mut tracks = vec![Vec::new(); board.rows() + board.columns()];
    for row in 0..board.rows() {
        for column in 0..board.columns() {
            let of_bishop = [row + column, row + board.columns() - 1 - column];
            let track = if piece == Piece::Bishop { of_bishop } else { [row, column] }[half];
            tracks[track].push(Square { row, column });
        }
    }
    tracks.retain(|track| !track.is_empty());
    tracks
}

/// The number of each open square's line in one half.
fn line_numbers(
    board: &Board,
    piece: Piece,
    half: usize,
    bug: Option<Bug>,
) -> HashMap<Square, usize> {
    let mut tracks = tracks(board, piece, half);
    if bug == Some(Bug::SkipsLastTrack(half)) {
        tracks.pop();
    }
    let mut numbers = HashMap::new();
    let mut lines = 0;
    let mut is_in_line = false;
    for (index, track) in tracks.into_iter().enumerate() {
        is_in_line &= bug == Some(Bug::WrapsAround);
        let first_of_track = lines;
        let mut is_track_begun = false;
        for square in track {
            match board.cell(square) {
                Some(Cell::Open) => {
                    lines += usize::from(!is_in_line);
                    is_in_line = true;
                    is_track_begun = true;
                    let on_track = lines - first_of_track;
                    let number = match bug {
                        Some(Bug::TwoLinesToATrack) => 2 * index + on_track % 2,
                        Some(Bug::FoldsTracks) if half == 1 => {
                            on_track * 100_000 + folded(board, piece, square)
                        }
                        _ => lines - 1,
                    };
                    numbers.insert(square, number);
                }
                Some(Cell::Wall) => is_in_line &= bug == Some(Bug::SeesThroughWalls(half)),
                _ if bug == Some(Bug::ForgetsWallBeforeHole) => is_in_line = is_track_begun,
                _ => is_in_line &= bug != Some(Bug::StopsAtHoles(half)),
            }
        }
    }
    numbers
}

fn folded(board: &Board, piece: Piece, Square { row, column }: Square) -> usize {
    if piece == Piece::Bishop { row.abs_diff(column) } else { column % board.rows() }
}

fn largest_matching(edges: &[[usize; 2]]) -> usize {
    let mut graph = petgraph::graph::UnGraph::<(), ()>::default();
    let mut nodes = HashMap::new();
    for edge in edges {
        let [left, right] = [0, 1]
            .map(|half| *nodes.entry([half, edge[half]]).or_insert_with(|| graph.add_node(())));
        graph.add_edge(left, right, ());
    }
    petgraph::algo::maximum_matching(&graph).len()
}
