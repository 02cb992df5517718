//! Puts the lesson together as one web page: a frame, a style sheet, a script, two pictures, and the
//! steps as JSON.

mod pictures;
mod steps;

use std::io::{self, Write};

use super::record::Lesson;
use crate::board::Half;
use crate::formats::render::svg;

/// Each `@@name@@` in it is a gap that we fill.
const FRAME: &str = include_str!("frame.html");

/// Each of these may use those before it.
const SCRIPTS: [&str; 5] = [
    include_str!("script/marks.js"),
    include_str!("script/graph.js"),
    include_str!("script/view.js"),
    include_str!("script/handout.js"),
    include_str!("script/controls.js"),
];

pub fn write(out: &mut dyn Write, lesson: &Lesson) -> io::Result<()> {
    // Between the marks, text and the name of a gap come in turn.
    for (index, part) in FRAME.split("@@").enumerate() {
        if index % 2 == 0 {
            write!(out, "{part}")?;
        } else {
            fill_gap(out, part, lesson)?;
        }
    }
    Ok(())
}

fn fill_gap(out: &mut dyn Write, name: &str, lesson: &Lesson) -> io::Result<()> {
    match name {
        "style" => write!(out, "{}", include_str!("style.css")),
        "script" => write!(out, "{}", SCRIPTS.join("\n")),
        "shapes" => svg::write_shapes(out, lesson.piece),
        "board" => pictures::write_board(out, lesson),
        "graph" => pictures::write_graph(out, lesson),
        "steps" => Ok(serde_json::to_writer(out, &steps::of(lesson))?),
        "piece" => write!(out, "{}", lesson.piece),
        "line" => write!(out, "{}", lesson.line_word().one),
        "lines" => write!(out, "{}", lesson.line_word().several),
        "lines of a cell" => write!(out, "{}", lesson.lines_of_cell()),
        "track" => write!(out, "{}", lesson.track_word().one),
        "tracks" => write!(out, "{}", lesson.track_word().several),
        "left" => write!(out, "{}", lesson.lines_of(Half::Left)),
        "right" => write!(out, "{}", lesson.lines_of(Half::Right)),
        _ => Err(io::Error::other(format!("the page has a gap `{name}` that we cannot fill"))),
    }
}
