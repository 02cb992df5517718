//! A solution as text, data or a picture. The bytes depend on the board and the piece alone.

mod data;
mod dot;
pub mod picture;
pub mod svg;
pub mod text;

use std::io::{self, Write};

pub use picture::{Draw, Picture};
pub use text::Colours;

use crate::escape::escaped;
use crate::solver::Solution;

/// A way to write a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// What begins each line about a board, where its file is named.
pub fn file_prefix(file: Option<&str>) -> String {
    file.map_or_else(String::new, |file| escaped(file) + ": ")
}

impl Solution<'_> {
    /// Writes the solution. `file`, if given, names the board's file in the output.
    ///
    /// # Errors
    /// Those of `out`. A picture of a board over 300 a side is refused with
    /// [`io::ErrorKind::InvalidInput`], before anything is written.
    pub fn write(&self, out: &mut dyn Write, format: Format, file: Option<&str>) -> io::Result<()> {
        self.draw(out, format, Draw::Proof, file)
    }

    /// The same, where `draw` says how much a board or an SVG shows.
    pub(crate) fn draw(
        &self,
        out: &mut dyn Write,
        format: Format,
        draw: Draw,
        file: Option<&str>,
    ) -> io::Result<()> {
        let picture = |draw| Picture::of(self, draw, file);
        let prefix = file_prefix(file);
        match format {
            Format::Count => writeln!(out, "{prefix}{}", self.count()),
            Format::Cells => data::cells(out, self, &prefix),
            Format::Json => data::json(out, self, file),
            Format::Board => text::write(out, &picture(draw)?, Colours::Off),
            Format::ColouredBoard => text::write(out, &picture(draw)?, Colours::On),
            Format::Svg => svg::write(out, &picture(draw)?),
            Format::Dot => dot::write(out, &picture(Draw::Proof)?),
        }
    }
}
