//! The lesson for a terminal. Only the line of a path begins with `add`.

use std::io::{self, Write};

use petgraph::graph::NodeIndex;

use super::record::{Lesson, LineWord};
use crate::board::{Half, Piece, Square, counted};
use crate::check::moves::Moves;
use crate::formats::render::text::{write_cells, write_legend};
use crate::formats::render::{Colours, Picture};

const WIDTH: usize = 80;
const LINE: LineWord = LineWord { one: "line", several: "lines", is_row_or_column: false };

pub fn write(out: &mut dyn Write, lesson: &Lesson, colours: Colours) -> io::Result<()> {
    let picture =
        |placement: Vec<Square>| Picture::with_pieces(lesson.board, lesson.piece, placement);
    let mut matching = lesson.start.clone();
    let start = picture(matching.placement(&lesson.graph));
    write_cells(out, &start, colours)?;
    write_legend(out, &start)?;
    if lesson.placement.is_empty() {
        return writeln!(out, "{}", lesson.conclusion(LINE).concat());
    }
    if let Some(sentence) = lesson.about_own_pieces() {
        writeln!(out, "{sentence}")?;
    }
    write_lines(out, lesson)?;

    for (number, paths) in (1..).zip(&lesson.phases) {
        let count = counted(paths.len(), "path");
        let moves = counted(paths[0].len() - 1, "move");
        writeln!(
            out,
            "\nPhase {number}: {count} of {moves}. Each path gains one {}.",
            lesson.piece
        )?;
        for path in paths {
            writeln!(out, "{}", Moves::along(&lesson.graph, path))?;
            if path.len() > 2 {
                write_names(out, lesson, "through", path)?;
            }
            matching.flip(path);
        }
        let placement = matching.placement(&lesson.graph);
        writeln!(out, "\nNow {}:", counted(placement.len(), lesson.piece))?;
        write_cells(out, &picture(placement), colours)?;
    }
    write_last_search(out, lesson)
}

fn write_lines(out: &mut dyn Write, lesson: &Lesson) -> io::Result<()> {
    writeln!(out, "\n{}", what_a_line_is(lesson.piece))?;
    if let Some(node) = lesson.first_cut() {
        writeln!(out, "A wall cuts a line, and each part is then a line of its own.")?;
        writeln!(out, "So {}", lesson.about_name(node))?;
    }
    writeln!(
        out,
        "The lines are the nodes. Each open cell (r,c) is an edge between its two lines."
    )?;
    for half in Half::BOTH {
        write_names(out, lesson, label(half), &lesson.nodes[half])?;
    }
    writeln!(
        out,
        "A line with no {} is free. A path leads from a free left line to a free",
        lesson.piece
    )?;
    writeln!(out, "right line, by empty cells and pieces in turn. Each phase takes the shortest.")
}

fn what_a_line_is(piece: Piece) -> &'static str {
    match piece {
        Piece::Bishop => {
            "A line is a diagonal. A left line runs like /, and its cells share r+c (row plus\n\
             column). A right line runs like \\, and its cells share r-c."
        }
        Piece::Rook => {
            "A line is a row or a column. The rows are left lines, and the columns right."
        }
    }
}

fn write_last_search(out: &mut dyn Write, lesson: &Lesson) -> io::Result<()> {
    let of_half = |nodes: &[NodeIndex], half| -> Vec<_> {
        nodes.iter().copied().filter(|&node| lesson.graph[node].half == half).collect()
    };
    if lesson.free_lefts.is_empty() {
        writeln!(
            out,
            "\nThe last search finds no path: no left line is free, so it reaches nothing."
        )?;
    } else {
        writeln!(out, "\nThe last search finds no path: it reaches no free right line.")?;
        write_names(out, lesson, "starts", &lesson.free_lefts)?;
        write_names(out, lesson, "reaches", &lesson.reached)?;
    }
    writeln!(
        out,
        "The cover is the left lines that it does not reach, and the right lines that it does."
    )?;
    for half in Half::BOTH {
        write_names(out, lesson, label(half), &of_half(&lesson.cover, half))?;
    }
    writeln!(out, "{}", lesson.conclusion(LINE).join("\n"))
}

fn label(half: Half) -> &'static str {
    match half {
        Half::Left => "left",
        Half::Right => "right",
    }
}

/// Writes the names of some lines after a label, and wraps them.
fn write_names(
    out: &mut dyn Write,
    lesson: &Lesson,
    label: &str,
    nodes: &[NodeIndex],
) -> io::Result<()> {
    const INDENT: usize = 10;
    let mut line = format!("{:INDENT$}", format!("  {label}:"));
    if nodes.is_empty() {
        line += " none";
    }
    for (index, &node) in nodes.iter().enumerate() {
        let comma = if index + 1 < nodes.len() { "," } else { "" };
        let name = format!(" {}{comma}", lesson.name(node));
        if line.len() + name.len() > WIDTH {
            writeln!(out, "{line}")?;
            line = " ".repeat(INDENT);
        }
        line += &name;
    }
    writeln!(out, "{line}")
}
