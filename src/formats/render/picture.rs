//! What a picture shows. The text, the SVG and the DOT all draw from this.

use std::io;

use crate::board::{Board, Cell, Half, Line, Piece, Square, counted};
use crate::escape::escaped;
use crate::solver::Solution;

/// The largest side that a picture can show.
pub const LARGEST_DRAWN: usize = 300;

/// How much of a solution to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Draw {
    /// The board alone, with nothing of the answer
    Board,
    /// The board with its pieces
    Pieces,
    /// The pieces, and the lines that prove that no more fit
    Proof,
}

pub struct Picture<'a> {
    pub board: &'a Board,
    pub piece: Piece,
    pub draw: Draw,
    /// Both are sorted.
    pub placement: Vec<Square>,
    pub cover: Vec<Line>,
    /// The file's name, escaped.
    pub heading: Option<String>,
}

impl<'a> Picture<'a> {
    pub fn of(solution: &Solution<'a>, draw: Draw, file: Option<&str>) -> io::Result<Self> {
        let size = solution.board.size();
        if size.longest_side() > LARGEST_DRAWN {
            let message = format!(
                "a {size} board is too large to draw (the limit is {LARGEST_DRAWN} a side); \
                 JSON works at any size"
            );
            return Err(io::Error::new(io::ErrorKind::InvalidInput, message));
        }
        Ok(Self {
            board: solution.board,
            piece: solution.piece,
            draw,
            placement: if draw > Draw::Board { solution.placement() } else { Vec::new() },
            cover: if draw > Draw::Pieces { solution.cover() } else { Vec::new() },
            heading: file.map(escaped),
        })
    }

    /// A board with any pieces on it.
    pub fn with_pieces(board: &'a Board, piece: Piece, mut placement: Vec<Square>) -> Self {
        placement.sort_unstable();
        Self { board, piece, draw: Draw::Pieces, placement, cover: Vec::new(), heading: None }
    }

    pub fn has_piece(&self, square: Square) -> bool {
        self.placement.binary_search(&square).is_ok()
    }

    /// The kinds of cell that can be seen with no piece on them, for a legend.
    pub fn cells_shown(&self) -> impl Iterator<Item = Cell> {
        let is_shown = |&cell: &Cell| {
            let mut squares = self.board.size().squares();
            squares.any(|square| self.board.cell(square) == Some(cell) && !self.has_piece(square))
        };
        [Cell::Open, Cell::Hole, Cell::Wall].into_iter().filter(is_shown)
    }

    /// Which half of the graph a line of the cover is in.
    pub fn half(&self, line: Line) -> Half {
        let left = self.board.line_through(line.from, self.piece.direction(Half::Left));
        if line == left { Half::Left } else { Half::Right }
    }

    /// The proof, in one sentence without its full stop.
    pub fn proof(&self) -> String {
        let count = self.placement.len();
        let line = self.piece.line_name();
        let reason = match count {
            0 => "there is no open cell".to_owned(),
            1 => format!("this {line} covers every open cell"),
            _ => format!("these {count} {line}s cover every open cell"),
        };
        format!("{}; {reason}, so {} cannot fit", counted(count, self.piece), count + 1)
    }
}
