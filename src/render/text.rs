//! The board for a terminal. Colour only repeats what the characters say.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};

use super::picture::{Draw, Picture};
use crate::board::{Cell, Piece, Square};

const LINES_PER_ROW: usize = 4;

pub fn write(out: &mut dyn Write, picture: &Picture, coloured: bool) -> io::Result<()> {
    if let Some(heading) = &picture.heading {
        writeln!(out, "{heading}:")?;
    }
    write_cells(out, picture, coloured)?;
    write_legend(out, picture)?;
    if picture.draw == Draw::Proof {
        let end = if picture.cover.is_empty() { '.' } else { ':' };
        writeln!(out, "\n{}{end}", picture.proof())?;
        for lines in picture.cover.chunks(LINES_PER_ROW) {
            lines.iter().try_for_each(|line| write!(out, "  {line}"))?;
            writeln!(out)?;
        }
    }
    Ok(())
}

pub fn write_cells(out: &mut dyn Write, picture: &Picture, coloured: bool) -> io::Result<()> {
    let board = picture.board;
    let (margin, width) = (digits(board.rows()), digits(board.columns()) + 1);
    let numbers: String = (1..=board.columns()).map(|column| format!("{column:width$} ")).collect();
    writeln!(out, "{:margin$} {}", "", numbers.trim_end())?;
    for row in 0..board.rows() {
        write!(out, "{:margin$} ", row + 1)?;
        for column in 0..board.columns() {
            let square = Square { row, column };
            let light = (row + column) % 2 == 0;
            let chequer = if light { 223 } else { 180 };
            let (symbol, style) = match board.cell(square) {
                _ if picture.has_piece(square) => {
                    (letter(picture.piece), colours(16, chequer).bold())
                }
                Some(Cell::Open) => (symbol(Cell::Open), colours(16, chequer)),
                Some(Cell::Hole) => {
                    (symbol(Cell::Hole), colours(240, if light { 250 } else { 247 }))
                }
                _ => (symbol(Cell::Wall), colours(250, 235)),
            };
            let style = if coloured { style } else { Style::new() };
            let pad = if coloured || column + 1 < board.columns() { " " } else { "" };
            write!(out, "{style}{symbol:>width$}{pad}{style:#}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}

pub fn write_legend(out: &mut dyn Write, picture: &Picture) -> io::Result<()> {
    let piece =
        picture.placement.first().map(|_| format!("{} {}", letter(picture.piece), picture.piece));
    let cells = picture.cells_shown().map(|cell| format!("{} {cell}", symbol(cell)));
    writeln!(out, "{}", piece.into_iter().chain(cells).collect::<Vec<_>>().join("   "))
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

fn colours(text: u8, background: u8) -> Style {
    Ansi256Color(text).on(Ansi256Color(background))
}

fn digits(number: usize) -> usize {
    number.ilog10() as usize + 1
}
