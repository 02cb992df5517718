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

const fn site(name: &'static str, seconds: Option<u64>, megabytes: Option<u64>) -> Site {
    Site { name, seconds, megabytes }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    pub sites: &'static [Site],
    pub piece: Piece,
    pub largest_side: usize,
    pub shape: Shape,
    pub layout: Layout,
    pub batch: Batch,
    /// The symbols for open cells, holes and walls.
    pub symbols: [&'static str; 3],
    /// The limit on a count of boards. Where there is no count, the most that we generate.
    pub most_boards: usize,
    /// The fewest and the most cells in a list.
    pub listed: [usize; 2],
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
    symbols: ["1", "0", ""],
    most_boards: 10,
    listed: [0, usize::MAX],
    has_count_line: false,
};

/// The first is the default.
#[rustfmt::skip]
pub static PROBLEMS: &[Problem] = {
    use {Batch::*, Layout::*, Piece::*, Shape::*};
    &[
        Problem { sites: &[site("boj-1799", Some(10), Some(128)), site("jungol-1662", None, None)], piece: Bishop, largest_side: 10, layout: Spaced, ..USUAL },
        Problem { sites: &[site("boj-2570", Some(1), Some(128))], piece: Bishop, layout: Walls, listed: [0, 10_000], has_count_line: true, ..USUAL },
        Problem { sites: &[site("jungol-1290", Some(1), None)], piece: Bishop, largest_side: 8, symbols: [".", "", "*"], batch: Counted, most_boards: 100, ..USUAL },
        Problem { sites: &[site("boj-9525", Some(1), None)], symbols: [".", "", "X"], ..USUAL },
        Problem { sites: &[site("uva-639", Some(3), None)], largest_side: 4, symbols: [".", "", "X"], batch: UntilZero, most_boards: 100, ..USUAL },
        Problem { sites: &[site("boj-1760", Some(2), None)], shape: Rectangle, layout: Spaced, symbols: ["0", "1", "2"], ..USUAL },
        Problem { sites: &[site("boj-1574", Some(2), None)], largest_side: 300, shape: Rectangle, layout: Holes, listed: [0, 600], ..USUAL },
        Problem { sites: &[site("poj-2226", Some(1), None)], largest_side: 50, shape: Rectangle, symbols: ["*", "", "."], ..USUAL },
        Problem { sites: &[site("poj-3041", Some(1), Some(64))], largest_side: 500, layout: OpenCells, listed: [1, 10_000], ..USUAL },
        Problem { sites: &[site("hdu-5093", Some(1), Some(64))], largest_side: 50, shape: Rectangle, symbols: ["*", "o", "#"], batch: Counted, most_boards: 11, ..USUAL },
    ]
};

#[cfg(feature = "cli")]
impl Site {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        PROBLEMS.iter().flat_map(|problem| problem.sites)
    }
}
