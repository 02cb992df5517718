//! The board for a terminal. Colour only repeats what the characters say.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};

use super::picture::{Draw, Picture};
use crate::board::{Cell, Piece, Square};

const LINES_PER_ROW: usize = 4;

/// Whether to write a terminal's colour codes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Colours {
    On,
    Off,
}

pub fn write(out: &mut dyn Write, picture: &Picture, colours: Colours) -> io::Result<()> {
    if let Some(heading) = &picture.heading {
        writeln!(out, "{heading}:")?;
    }
    write_cells(out, picture, colours)?;
    write_legend(out, picture)?;
    if picture.draw == Draw::Proof {
        let end = if picture.cover.is_empty() { '.' } else { ':' };
        writeln!(out, "\n{}{end}", picture.proof())?;
        for lines in picture.cover.chunks(LINES_PER_ROW) {
            for line in lines {
                write!(out, "  {line}")?;
            }
            writeln!(out)?;
        }
    }
    Ok(())
}

pub fn write_cells(out: &mut dyn Write, picture: &Picture, colours: Colours) -> io::Result<()> {
    let board = picture.board;
    let margin = digits(board.rows());
    let width = digits(board.columns()) + 1;
    let numbers: String = (1..=board.columns()).map(|column| format!("{column:width$} ")).collect();
    writeln!(out, "{:margin$} {}", "", numbers.trim_end())?;
    for row in 0..board.rows() {
        write!(out, "{:margin$} ", row + 1)?;
        for column in 0..board.columns() {
            let square = Square { row, column };
            let symbol = match board.cell(square) {
                Some(cell) if !picture.has_piece(square) => symbol(cell),
                _ => letter(picture.piece),
            };
            if colours == Colours::On {
                let style = style(picture, square);
                write!(out, "{style}{symbol:>width$} {style:#}")?;
            } else {
                let space = if column + 1 < board.columns() { " " } else { "" };
                write!(out, "{symbol:>width$}{space}")?;
            }
        }
        writeln!(out)?;
    }
    Ok(())
}

pub fn write_legend(out: &mut dyn Write, picture: &Picture) -> io::Result<()> {
    let mut entries = Vec::new();
    if !picture.placement.is_empty() {
        entries.push(format!("{} {}", letter(picture.piece), picture.piece));
    }
    for cell in picture.cells_shown() {
        entries.push(format!("{} {cell}", symbol(cell)));
    }
    writeln!(out, "{}", entries.join("   "))
}

/// The colours of a square, from the terminal's table of 256.
fn style(picture: &Picture, square: Square) -> Style {
    const BLACK: Ansi256Color = Ansi256Color(16);
    const CHARCOAL: Ansi256Color = Ansi256Color(235);
    const DARK_GREY: Ansi256Color = Ansi256Color(240);
    const GREY: Ansi256Color = Ansi256Color(247);
    const LIGHT_GREY: Ansi256Color = Ansi256Color(250);
    const DARK_WOOD: Ansi256Color = Ansi256Color(180);
    const LIGHT_WOOD: Ansi256Color = Ansi256Color(223);

    let is_light = (square.row + square.column).is_multiple_of(2);
    let wood = if is_light { LIGHT_WOOD } else { DARK_WOOD };
    match picture.board.cell(square) {
        _ if picture.has_piece(square) => BLACK.on(wood).bold(),
        Some(Cell::Open) => BLACK.on(wood),
        Some(Cell::Hole) => DARK_GREY.on(if is_light { LIGHT_GREY } else { GREY }),
        Some(Cell::Wall) | None => LIGHT_GREY.on(CHARCOAL),
    }
}

fn letter(piece: Piece) -> char {
    match piece {
        Piece::Bishop => 'B',
        Piece::Rook => 'R',
    }
}

fn symbol(cell: Cell) -> char {
    match cell {
        Cell::Open => '.',
        Cell::Hole => 'x',
        Cell::Wall => '#',
    }
}

fn digits(number: usize) -> usize {
    number.ilog10() as usize + 1
}
