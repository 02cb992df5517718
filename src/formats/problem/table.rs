//! What each judge promises. A problem with a known layout is one row here.

use super::layout::{Batch, Layout, Shape};
use crate::board::Piece;

/// A problem's name at one judge, with that judge's limits where they are known.
#[derive(Debug, PartialEq, Eq)]
pub struct Site {
    pub name: &'static str,
    pub seconds: Option<u64>,
    pub megabytes: Option<u64>,
}

/// The characters that stand for each kind of cell. A kind that a problem lacks has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbols {
    pub open: &'static str,
    pub hole: &'static str,
    pub wall: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The judges that have this problem.
    pub sites: &'static [Site],
    pub piece: Piece,
    pub largest_side: usize,
    pub shape: Shape,
    pub layout: Layout,
    pub batch: Batch,
    pub symbols: Symbols,
    /// The limit on a count of boards. Where there is no count, the most that we generate.
    pub most_boards: usize,
    /// The fewest and the most cells in a list.
    pub fewest_listed: usize,
    pub most_listed: usize,
    /// Whether a list's count has a line of its own.
    pub has_count_line: bool,
}

/// Each row says only how it differs from this.
pub const USUAL: Problem = Problem {
    sites: &[],
    piece: Piece::Rook,
    largest_side: 100,
    shape: Shape::Square,
    layout: Layout::Unspaced,
    batch: Batch::Single,
    symbols: Symbols { open: "1", hole: "0", wall: "" },
    most_boards: 10,
    fewest_listed: 0,
    most_listed: usize::MAX,
    has_count_line: false,
};

/// The first is the default.
pub static PROBLEMS: &[Problem] = &[
    Problem {
        sites: &[
            Site { name: "boj-1799", seconds: Some(10), megabytes: Some(128) },
            Site { name: "jungol-1662", seconds: None, megabytes: None },
        ],
        piece: Piece::Bishop,
        largest_side: 10,
        layout: Layout::Spaced,
        ..USUAL
    },
    Problem {
        sites: &[Site { name: "boj-2570", seconds: Some(1), megabytes: Some(128) }],
        piece: Piece::Bishop,
        layout: Layout::Walls,
        most_listed: 10_000,
        has_count_line: true,
        ..USUAL
    },
    Problem {
        sites: &[Site { name: "jungol-1290", seconds: Some(1), megabytes: None }],
        piece: Piece::Bishop,
        largest_side: 8,
        symbols: Symbols { open: ".", hole: "", wall: "*" },
        batch: Batch::Counted,
        most_boards: 100,
        ..USUAL
    },
    Problem {
        sites: &[Site { name: "boj-9525", seconds: Some(1), megabytes: None }],
        symbols: Symbols { open: ".", hole: "", wall: "X" },
        ..USUAL
    },
    Problem {
        sites: &[Site { name: "uva-639", seconds: Some(3), megabytes: None }],
        largest_side: 4,
        symbols: Symbols { open: ".", hole: "", wall: "X" },
        batch: Batch::UntilZero,
        most_boards: 100,
        ..USUAL
    },
    Problem {
        sites: &[Site { name: "boj-1760", seconds: Some(2), megabytes: None }],
        shape: Shape::Rectangle,
        layout: Layout::Spaced,
        symbols: Symbols { open: "0", hole: "1", wall: "2" },
        ..USUAL
    },
    Problem {
        sites: &[Site { name: "boj-1574", seconds: Some(2), megabytes: None }],
        largest_side: 300,
        shape: Shape::Rectangle,
        layout: Layout::Holes,
        most_listed: 600,
        ..USUAL
    },
    Problem {
        sites: &[Site { name: "poj-2226", seconds: Some(1), megabytes: None }],
        largest_side: 50,
        shape: Shape::Rectangle,
        symbols: Symbols { open: "*", hole: "", wall: "." },
        ..USUAL
    },
    Problem {
        sites: &[Site { name: "poj-3041", seconds: Some(1), megabytes: Some(64) }],
        largest_side: 500,
        layout: Layout::OpenCells,
        fewest_listed: 1,
        most_listed: 10_000,
        ..USUAL
    },
    Problem {
        sites: &[Site { name: "hdu-5093", seconds: Some(1), megabytes: Some(64) }],
        largest_side: 50,
        shape: Shape::Rectangle,
        symbols: Symbols { open: "*", hole: "o", wall: "#" },
        batch: Batch::Counted,
        most_boards: 11,
        ..USUAL
    },
];

impl Site {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        PROBLEMS.iter().flat_map(|problem| problem.sites)
    }
}
