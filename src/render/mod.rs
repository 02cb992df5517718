//! A solution as text, data or a picture. The bytes depend on the board and the piece alone.

mod data;
mod dot;
mod svg;
mod text;

use std::io::{self, Write};

use crate::board::{Board, Half, Line, Piece, Square, counted};
use crate::solve::Solution;
use crate::text::escape::escaped;

/// The largest side of any judge, and about the most that a picture can show.
const MAX_PICTURE_SIDE: usize = 300;

/// A way to write a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The number of pieces.
    Count,
    /// The board with its pieces, and the proof in words.
    Board,
    /// The same, with a terminal's colour codes.
    ColouredBoard,
    /// The count, then `row column` for each piece.
    Cells,
    /// One line of JSON with the placement and the cover.
    Json,
    /// A picture of the board, the pieces and the cover.
    Svg,
    /// The line graph for Graphviz, with the matching and the cover marked.
    Dot,
}

impl Solution<'_> {
    /// Writes the solution. `file`, if given, names the board's file in the output.
    ///
    /// # Errors
    /// Those of `out`. A picture of a board over 300 a side is refused with
    /// [`io::ErrorKind::InvalidInput`], before anything is written.
    pub fn write(&self, out: &mut dyn Write, format: Format, file: Option<&str>) -> io::Result<()> {
        let prefix = file.map_or_else(String::new, |file| escaped(file) + ": ");
        match format {
            Format::Count => writeln!(out, "{prefix}{}", self.count()),
            Format::Cells => data::cells(out, self, &prefix),
            Format::Json => data::json(out, self, file),
            Format::Board => text::write(out, &Picture::new(self, file)?, false),
            Format::ColouredBoard => text::write(out, &Picture::new(self, file)?, true),
            Format::Svg => svg::write(out, &Picture::new(self, file)?),
            Format::Dot => dot::write(out, &Picture::new(self, file)?),
        }
    }
}

/// What the pictures show.
struct Picture<'a> {
    board: &'a Board,
    piece: Piece,
    placement: Vec<Square>,
    cover: Vec<Line>,
    /// The file's name, free of control characters.
    heading: Option<String>,
}

impl<'a> Picture<'a> {
    fn new(solution: &Solution<'a>, file: Option<&str>) -> io::Result<Self> {
        let (rows, columns) = (solution.board.rows(), solution.board.columns());
        if rows.max(columns) > MAX_PICTURE_SIDE {
            let message = format!(
                "a {rows}×{columns} board is too large to draw (the limit is {MAX_PICTURE_SIDE} a side); \
                 --format json works at any size"
            );
            return Err(io::Error::new(io::ErrorKind::InvalidInput, message));
        }
        Ok(Self {
            board: solution.board,
            piece: solution.piece,
            placement: solution.placement(),
            cover: solution.cover(),
            heading: file.map(escaped),
        })
    }

    fn has_piece(&self, square: Square) -> bool {
        self.placement.binary_search(&square).is_ok()
    }

    /// Which half of the graph a line of the cover is in.
    fn half(&self, line: Line) -> Half {
        let left = self.board.line_through(line.from, self.piece.direction(Half::Left));
        if line == left { Half::Left } else { Half::Right }
    }

    /// The proof, in one sentence without its full stop.
    fn proof(&self) -> String {
        let (count, line) = (self.placement.len(), self.piece.line_name());
        let reason = match count {
            0 => "there is no open cell".to_owned(),
            1 => format!("this {line} covers every open cell"),
            _ => format!("these {count} {line}s cover every open cell"),
        };
        format!("{}; {reason}, so {} cannot fit", counted(count, self.piece), count + 1)
    }
}
