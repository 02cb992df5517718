//! The board as a picture. It brings its own background, and shapes carry all the meaning.

use std::fmt::Display;
use std::io::{self, Write};

use super::picture::{Draw, Picture};
use crate::board::{Board, Cell, Direction, Line, Piece, Size, Square, counted};
use crate::escape::xml;

/// The side of a cell, and the margin left of and above the board.
pub const CELL: usize = 48;
/// The legend and the proof need this width.
const MIN_WIDTH: usize = 440;
/// The heights of the legend and of the proof, and the width of one entry in the legend.
const LEGEND: usize = 48;
const PROOF: usize = 64;
const LEGEND_ENTRY: isize = 86;

const BISHOP: &str = "M-11 17v-4l6-3 1-4h-4v-3h3c-7-6-2-12 3-15a3.2 3.2 0 1 1 4 0l1.5 1-4 7 2 1 \
                      4-6c3 4 3 9-.5 12h3v3h-4l1 4 6 3v4z";
const ROOK: &str = "M-12 17v-4l5-4v-14l-4-3v-8h5v4h3.5v-4h5v4h3.5v-4h5v8l-4 3v14l5 4v4z";
const COVER_STYLE: &str =
    r##"stroke="#0072b2" stroke-opacity=".8" stroke-width="6" stroke-linecap="round""##;

pub fn write(out: &mut dyn Write, picture: &Picture) -> io::Result<()> {
    let Size { rows, columns } = picture.board.size();
    let footer = if picture.draw == Draw::Proof { LEGEND + PROOF } else { LEGEND };
    let width = MIN_WIDTH.max(CELL * (columns + 2));
    let height = CELL * (rows + 1) + footer;
    let heading = picture.heading.as_ref().map_or_else(String::new, |name| xml(name) + ": ");
    let title = match picture.draw {
        Draw::Board => format!("A board of {} cells", picture.board.size()),
        Draw::Pieces => counted(picture.placement.len(), picture.piece),
        Draw::Proof => picture.proof(),
    };
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="14" fill="#222">
<title>{heading}{title}.</title>"##
    )?;
    write_shapes(out, picture.piece)?;
    writeln!(out, r##"<rect width="{width}" height="{height}" rx="8" fill="#fff"/>"##)?;
    let left = (width - CELL * (columns - 1)) / 2;
    let top = CELL + CELL / 4;
    writeln!(out, r#"<g transform="translate({left} {top})" text-anchor="middle">"#)?;
    write_cells(out, picture.board)?;
    for &line in &picture.cover {
        writeln!(
            out,
            r#"<path d="{}" {COVER_STYLE}/>"#,
            stroke(line, picture.piece.direction(picture.half(line)))
        )?;
    }
    for &square in &picture.placement {
        place(out, picture.piece, square)?;
    }
    writeln!(out, "</g>")?;

    writeln!(out, r#"<g transform="translate({} {})">"#, width / 2, height - footer)?;
    write_legend(out, picture)?;
    if picture.draw == Draw::Proof {
        // Two lines, broken at the sentence's comma.
        for (y, text) in [72, 92].into_iter().zip(format!("{title}.").split_inclusive(", ")) {
            writeln!(out, r#"<text y="{y}" text-anchor="middle">{}</text>"#, text.trim_end())?;
        }
    }
    writeln!(out, "</g>\n</svg>")
}

/// Defines the cells and the piece, each around the origin.
pub fn write_shapes(out: &mut dyn Write, piece: Piece) -> io::Result<()> {
    let shape = match piece {
        Piece::Bishop => BISHOP,
        Piece::Rook => ROOK,
    };
    writeln!(
        out,
        r##"<defs>
<rect id="light" x="-24" y="-24" width="48" height="48" fill="#fdf6e7"/>
<rect id="dark" x="-24" y="-24" width="48" height="48" fill="#e8d3a9"/>
<g id="hole"><rect x="-24" y="-24" width="48" height="48" fill="#b4b4b4" stroke="#9a9a9a"/><path d="M-5-5 5 5M-5 5 5-5" stroke="#555" stroke-width="2"/></g>
<g id="wall"><rect x="-24" y="-24" width="48" height="48" fill="#333"/><path d="M-24-8h48M-24 8h48M0-24v16M-12-8v16M12-8v16M0 8v16" stroke="#999"/></g>
<path id="{piece}" d="{shape}" fill="#111" stroke="#fff" stroke-width="3" stroke-linejoin="round" paint-order="stroke"/>
</defs>"##
    )
}

/// Draws one of the shapes on a square.
fn place(
    out: &mut dyn Write,
    shape: impl Display,
    Square { row, column }: Square,
) -> io::Result<()> {
    writeln!(out, r##"<use href="#{shape}" x="{}" y="{}"/>"##, CELL * column, CELL * row)
}

/// The cells and their numbers. The centre of the top left cell is the origin.
pub fn write_cells(out: &mut dyn Write, board: &Board) -> io::Result<()> {
    let Size { rows, columns } = board.size();
    for column in 0..columns {
        writeln!(out, r#"<text x="{}" y="-32">{}</text>"#, CELL * column, column + 1)?;
    }
    for row in 0..rows {
        writeln!(
            out,
            r#"<text x="-32" y="{}" text-anchor="end">{}</text>"#,
            CELL * row + 5,
            row + 1
        )?;
        for square in (0..columns).map(|column| Square { row, column }) {
            let id = match board.cell(square) {
                Some(Cell::Open) if (row + square.column) % 2 == 0 => "light",
                Some(Cell::Open) => "dark",
                Some(Cell::Hole) => "hole",
                _ => "wall",
            };
            place(out, id, square)?;
        }
    }
    let width = CELL * columns;
    let height = CELL * rows;
    writeln!(
        out,
        r##"<rect x="-24" y="-24" width="{width}" height="{height}" fill="none" stroke="#222"/>"##
    )
}

/// A line's path. It runs on past the centres of its ends, to show from under a piece.
pub fn stroke(line: Line, direction: Direction) -> String {
    const OVERHANG: isize = 19;
    let (down, right) = direction.step();
    let point = |square: Square, overhang: isize| {
        let (x, y) = ((CELL * square.column) as isize, (CELL * square.row) as isize);
        format!("{} {}", x + right * overhang, y + down * overhang)
    };
    format!("M{} {}", point(line.from, -OVERHANG), point(line.to, OVERHANG))
}

/// Lists what the picture holds, centred on the origin.
fn write_legend(out: &mut dyn Write, picture: &Picture) -> io::Result<()> {
    let icon = |shape: &str| format!(r##"<use href="#{shape}" transform="scale(.5)"/>"##);
    let mut entries = Vec::new();
    if !picture.placement.is_empty() {
        entries.push((icon(&picture.piece.to_string()), picture.piece.to_string()));
    }
    for cell in picture.cells_shown() {
        let name = cell.to_string();
        entries.push((icon(if cell == Cell::Open { "dark" } else { &name }), name));
    }
    if !picture.cover.is_empty() {
        entries.push((format!(r#"<path d="M-9 0H9" {COVER_STYLE}/>"#), "cover".to_owned()));
    }
    let first = 20 - LEGEND_ENTRY * entries.len() as isize / 2;
    for (index, (icon, name)) in (0..).zip(entries) {
        let x = first + LEGEND_ENTRY * index;
        writeln!(
            out,
            r#"<g transform="translate({x} 24)">{icon}<text x="18" y="5">{name}</text></g>"#
        )?;
    }
    Ok(())
}
