//! What each judge promises. A problem with a known layout is one row here.

use std::time::Duration;

use crate::board::{Cell, Piece};

/// How a judge writes a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Every cell, row by row, with or without spaces.
    Grid { spaced: bool, batch: Batch },
    /// A count, then the `row column` of each cell of one kind.
    List(List),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct List {
    pub listed: Cell,
    /// The kind of all the other cells.
    pub others: Cell,
    pub count_is_beside_size: bool,
    /// The limits on the count.
    pub fewest: usize,
    pub most: usize,
}

/// How a judge says where its boards end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Batch {
    /// The judge gives one board. We read as many as there are.
    UntilEnd,
    /// Any number of boards, then a size of 0.
    UntilZero,
    /// A count from 1 to `most`, then that many boards.
    CountFirst { most: usize },
}

/// Whether the size is `N` or `ROWS COLUMNS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Square,
    Rectangle,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Problem {
    /// Each judge's name for it, with its time limit in seconds where that is known.
    pub judges: &'static [(&'static str, Option<u64>)],
    pub piece: Piece,
    pub shape: Shape,
    pub largest_side: usize,
    /// The symbols for open cells, holes and walls.
    pub symbols: [&'static str; 3],
    pub layout: Layout,
}

/// The first is the default.
#[rustfmt::skip]
pub static PROBLEMS: &[Problem] = {
    use {Batch::*, Cell::*, Piece::*, Shape::*};
    const fn spaced(batch: Batch) -> Layout { Layout::Grid { spaced: true, batch } }
    const fn packed(batch: Batch) -> Layout { Layout::Grid { spaced: false, batch } }
    const fn list(listed: Cell, others: Cell, count_is_beside_size: bool, fewest: usize, most: usize) -> Layout {
        Layout::List(List { listed, others, count_is_beside_size, fewest, most })
    }
    &[
        Problem { judges: &[("boj-1799", Some(10)), ("jungol-1662", None)],
                                                       piece: Bishop, shape: Square,    largest_side: 10,  symbols: ["1", "0", ""],  layout: spaced(UntilEnd) },
        Problem { judges: &[("boj-2570", Some(1))],    piece: Bishop, shape: Square,    largest_side: 100, symbols: ["", "", ""],    layout: list(Wall, Open, false, 0, 10_000) },
        Problem { judges: &[("jungol-1290", Some(1))], piece: Bishop, shape: Square,    largest_side: 8,   symbols: [".", "", "*"],  layout: packed(CountFirst { most: 100 }) },
        Problem { judges: &[("boj-9525", Some(1))],    piece: Rook,   shape: Square,    largest_side: 100, symbols: [".", "", "X"],  layout: packed(UntilEnd) },
        Problem { judges: &[("uva-639", None)],        piece: Rook,   shape: Square,    largest_side: 4,   symbols: [".", "", "X"],  layout: packed(UntilZero) },
        Problem { judges: &[("boj-1760", Some(2))],    piece: Rook,   shape: Rectangle, largest_side: 100, symbols: ["0", "1", "2"], layout: spaced(UntilEnd) },
        Problem { judges: &[("boj-1574", Some(2))],    piece: Rook,   shape: Rectangle, largest_side: 300, symbols: ["", "", ""],    layout: list(Hole, Open, true, 0, 600) },
        Problem { judges: &[("poj-2226", None)],       piece: Rook,   shape: Rectangle, largest_side: 50,  symbols: ["*", "", "."],  layout: packed(UntilEnd) },
        Problem { judges: &[("poj-3041", Some(1))],    piece: Rook,   shape: Square,    largest_side: 500, symbols: ["", "", ""],    layout: list(Open, Hole, true, 1, 10_000) },
        Problem { judges: &[("hdu-5093", None)],       piece: Rook,   shape: Rectangle, largest_side: 50,  symbols: ["*", "o", "#"], layout: packed(CountFirst { most: 11 }) },
    ]
};

/// The time that the named judge allows for one input, if that is known.
pub fn time_limit(name: &str) -> Option<Duration> {
    let mut judges = PROBLEMS.iter().flat_map(|problem| problem.judges);
    judges.find(|judge| judge.0 == name)?.1.map(Duration::from_secs)
}
