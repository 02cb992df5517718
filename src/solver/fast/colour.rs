//! Solves one colour: chooses the storage and the initial matching, and turns the result back into squares.

use super::graph::{Matrix, Sample, Walled};
use super::matching::{Pairs, few_lines, hopcroft_karp, konig, push_relabel, shortest_first};
use super::turn::Tracks;
use crate::board::bits::BitRows;
use crate::board::{Board, ByHalf, Cell, Half, Row, Square};

/// The graph of one colour, and a largest matching of it.
pub struct SolvedColour {
    tracks: Tracks,
    matched: Matched,
}

enum Matched {
    AmongHoles(Box<Matrix>, Pairs),
    /// The cover of a sample is needed at once, so it is kept in place of the graph.
    OfSample(Vec<Half>, Pairs),
    AmongWalls(Box<Walled>, Pairs),
}

impl SolvedColour {
    pub fn new(
        board: &Board,
        holes: Option<&Holes>,
        tracks: Tracks,
        has_spare_thread: bool,
    ) -> Self {
        let matched = if board.has_walls() {
            match_among_walls(
                walled_graph(board, holes, tracks, has_spare_thread),
                has_spare_thread,
            )
        } else {
            match_among_holes(tracks.turn(board.open()))
        };
        Self { tracks, matched }
    }

    /// A maximum matching of only some `edges`, on a board without walls.
    pub fn of_sample(tracks: Tracks, edges: &[&[ByHalf<u16>]]) -> Self {
        let graph = Sample::new(tracks.counts(), edges);
        let largest = hopcroft_karp::finish(&graph, push_relabel::initial_matching(&graph, false));
        Self { tracks, matched: Matched::OfSample(konig::cover(&graph, &largest), largest) }
    }

    pub fn count(&self) -> usize {
        match &self.matched {
            Matched::AmongHoles(_, matching) | Matched::OfSample(_, matching) => matching.count(),
            Matched::AmongWalls(_, matching) => matching.count(),
        }
    }

    /// The square of each pair.
    pub fn pieces(&self) -> Box<dyn Iterator<Item = Square> + '_> {
        match &self.matched {
            Matched::AmongHoles(_, matching) | Matched::OfSample(_, matching) => {
                Box::new(matching.pairs().map(|pair| {
                    // Without walls, a line is a whole track.
                    self.tracks
                        .square(ByHalf { left: pair.left as usize, right: pair.right as usize })
                }))
            }
            Matched::AmongWalls(graph, matching) => {
                Box::new(matching.pairs().map(|pair| self.tracks.square(graph.tracks(pair))))
            }
        }
    }

    /// For each of the [`pieces`](Self::pieces), which of its two lines is in the cover.
    pub fn cover(&self) -> Vec<Half> {
        match &self.matched {
            Matched::AmongHoles(graph, matching) => konig::cover(&**graph, matching),
            Matched::OfSample(cover, _) => cover.clone(),
            Matched::AmongWalls(graph, matching) => {
                let halves = konig::cover(&**graph, matching);
                halves.into_iter().map(|half| graph.on_board(half)).collect()
            }
        }
    }
}

fn match_among_holes(graph: Matrix) -> Matched {
    let start = shortest_first::initial_matching(&graph);
    let largest = hopcroft_karp::finish(&graph, start);
    Matched::AmongHoles(Box::new(graph), largest)
}

fn match_among_walls(graph: Walled, has_spare_thread: bool) -> Matched {
    let largest = if few_lines::suits(&graph) {
        few_lines::solve(&graph)
    } else {
        hopcroft_karp::finish(&graph, push_relabel::initial_matching(&graph, has_spare_thread))
    };
    Matched::AmongWalls(Box::new(graph), largest)
}

pub fn walled_graph(
    board: &Board,
    holes: Option<&Holes>,
    tracks: Tracks,
    has_spare_thread: bool,
) -> Walled {
    match holes {
        Some(Holes { clear, holes }) => {
            Walled::new(&tracks.turn(clear), Some(&tracks.turn(holes)), has_spare_thread)
        }
        None => Walled::new(&tracks.turn(board.open()), None, has_spare_thread),
    }
}

/// The holes of a board with walls, and its *clear* cells: those that are not walls.
pub struct Holes {
    clear: BitRows,
    holes: BitRows,
}

impl Holes {
    /// `None` unless the board has both walls and holes.
    pub fn among_walls(board: &Board) -> Option<Self> {
        let walls = board.walls()?;
        let whole_row = Row::filled(board.columns(), Cell::Open).open;
        let clear = |row, word: usize| whole_row[word] & !walls.row(row)[word];
        let holes = |row, word| clear(row, word) & !board.open().row(row)[word];
        let has_hole = |row| (0..whole_row.len()).any(|word| holes(row, word) != 0);
        if !(0..board.rows()).any(has_hole) {
            return None;
        }
        Some(Self {
            clear: BitRows::from_fn(board.size(), clear),
            holes: BitRows::from_fn(board.size(), holes),
        })
    }
}
