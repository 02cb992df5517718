//! The board as a picture. It brings its own background, and shapes carry all the meaning.

use std::io::{self, Write};

use super::picture::Picture;
use crate::board::{Cell, Line, Piece, Square};

/// The side of a cell, and the margin left of and above the board.
const CELL: usize = 48;
/// The legend and the proof need this much room.
const MIN_WIDTH: usize = 440;
const FOOTER: usize = 112;

const BISHOP: &str = "M-11 17v-4l6-3 1-4h-4v-3h3c-7-6-2-12 3-15a3.2 3.2 0 1 1 4 0l1.5 1-4 7 2 1 \
                      4-6c3 4 3 9-.5 12h3v3h-4l1 4 6 3v4z";
const ROOK: &str = "M-12 17v-4l5-4v-14l-4-3v-8h5v4h3.5v-4h5v4h3.5v-4h5v8l-4 3v14l5 4v4z";
const COVER_STYLE: &str =
    r##"stroke="#0072b2" stroke-opacity=".8" stroke-width="6" stroke-linecap="round""##;

pub fn write(out: &mut dyn Write, picture: &Picture) -> io::Result<()> {
    let (rows, columns) = (picture.board.rows(), picture.board.columns());
    let width = MIN_WIDTH.max(CELL * (columns + 2));
    let height = CELL * (rows + 1) + FOOTER;
    let heading = picture.heading.as_ref().map_or_else(String::new, |name| xml(name) + ": ");
    let proof = picture.proof();
    let shape = match picture.piece {
        Piece::Bishop => BISHOP,
        Piece::Rook => ROOK,
    };
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="14" fill="#222">
<title>{heading}{proof}.</title>
<defs>
<rect id="light" x="-24" y="-24" width="48" height="48" fill="#fdf6e7"/>
<rect id="dark" x="-24" y="-24" width="48" height="48" fill="#e8d3a9"/>
<g id="hole"><rect x="-24" y="-24" width="48" height="48" fill="#b4b4b4" stroke="#9a9a9a"/><path d="M-5-5 5 5M-5 5 5-5" stroke="#555" stroke-width="2"/></g>
<g id="wall"><rect x="-24" y="-24" width="48" height="48" fill="#333"/><path d="M-24-8h48M-24 8h48M0-24v16M-12-8v16M12-8v16M0 8v16" stroke="#999"/></g>
<path id="{piece}" d="{shape}" fill="#111" stroke="#fff" stroke-width="3" stroke-linejoin="round" paint-order="stroke"/>
</defs>
<rect width="{width}" height="{height}" rx="8" fill="#fff"/>
<g transform="translate({left} {top})" text-anchor="middle">"##,
        piece = picture.piece,
        left = (width - CELL * (columns - 1)) / 2,
        top = CELL + CELL / 4,
    )?;
    write_board(out, picture)?;
    writeln!(out, "</g>")?;

    writeln!(out, r#"<g transform="translate({} {})">"#, (width - MIN_WIDTH) / 2, height - FOOTER)?;
    write_legend(out, picture)?;
    // Two lines, broken at the sentence's comma.
    for (y, text) in [72, 92].into_iter().zip(format!("{proof}.").split_inclusive(", ")) {
        writeln!(
            out,
            r#"<text x="{}" y="{y}" text-anchor="middle">{}</text>"#,
            MIN_WIDTH / 2,
            text.trim_end()
        )?;
    }
    writeln!(out, "</g>\n</svg>")
}

/// The centre of the top left cell is the origin.
fn write_board(out: &mut dyn Write, picture: &Picture) -> io::Result<()> {
    let (rows, columns) = (picture.board.rows(), picture.board.columns());
    let place = |out: &mut dyn Write, id: &str, Square { row, column }| {
        writeln!(out, r##"<use href="#{id}" x="{}" y="{}"/>"##, CELL * column, CELL * row)
    };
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
            let id = match picture.board.cell(square) {
                Some(Cell::Open) => ["light", "dark"][(row + square.column) % 2],
                Some(Cell::Hole) => "hole",
                _ => "wall",
            };
            place(out, id, square)?;
        }
    }
    let (width, height) = (CELL * columns, CELL * rows);
    writeln!(
        out,
        r##"<rect x="-24" y="-24" width="{width}" height="{height}" fill="none" stroke="#222"/>"##
    )?;
    for &line in &picture.cover {
        writeln!(out, r#"<path d="{}" {COVER_STYLE}/>"#, stroke(picture, line))?;
    }
    let piece = picture.piece.to_string();
    picture.placement.iter().try_for_each(|&square| place(out, &piece, square))
}

/// A line's path. It runs on past the centres of its ends, to show from under a piece.
fn stroke(picture: &Picture, line: Line) -> String {
    const OVERHANG: isize = 19;
    let (down, right) = picture.piece.direction(picture.half(line)).step();
    let point = |square: Square, overhang: isize| {
        let (x, y) = ((CELL * square.column) as isize, (CELL * square.row) as isize);
        format!("{} {}", x + right * overhang, y + down * overhang)
    };
    format!("M{} {}", point(line.from, -OVERHANG), point(line.to, OVERHANG))
}

fn write_legend(out: &mut dyn Write, picture: &Picture) -> io::Result<()> {
    let icon = |id: &str| format!(r##"<use href="#{id}" transform="scale(.5)"/>"##);
    let piece = picture.piece.to_string();
    let entries = [
        (32, icon(&piece), &*piece),
        (120, icon("dark"), "open"),
        (202, icon("hole"), "hole"),
        (280, icon("wall"), "wall"),
        (358, format!(r#"<path d="M-9 0H9" {COVER_STYLE}/>"#), "cover"),
    ];
    entries.into_iter().try_for_each(|(x, icon, name)| {
        writeln!(
            out,
            r#"<g transform="translate({x} 24)">{icon}<text x="18" y="5">{name}</text></g>"#
        )
    })
}

fn xml(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
