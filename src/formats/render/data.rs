//! The formats for programs. They work at any size.
//!
//! All that takes memory is worked out before the first byte is written. So too little memory never
//! leaves half an answer.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::board::{Line, Square};
use crate::escape;
use crate::solver::Solution;

/// The count, then `row column` for each piece. Each line begins with `prefix`.
pub fn cells(out: &mut dyn Write, solution: &Solution, prefix: &str) -> io::Result<()> {
    let placement = solution.placement();
    writeln!(out, "{prefix}{}", solution.count())?;
    for square in placement {
        let (row, column) = square.one_based();
        writeln!(out, "{prefix}{row} {column}")?;
    }
    Ok(())
}

/// The object of one board. Its lists are written piece by piece, and never held as text.
#[derive(Serialize)]
struct JsonSolution {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<Box<RawValue>>,
    count: usize,
    piece: String,
    rows: usize,
    columns: usize,
    #[serde(serialize_with = "as_pairs")]
    placement: Vec<Square>,
    #[serde(serialize_with = "as_ends")]
    cover: Vec<Line>,
}

#[derive(Serialize)]
struct JsonLine {
    from: (usize, usize),
    to: (usize, usize),
}

pub fn json(out: &mut dyn Write, solution: &Solution, file: Option<&str>) -> io::Result<()> {
    let object = JsonSolution {
        file: file.map(|file| RawValue::from_string(escape::json(&file)?)).transpose()?,
        count: solution.count(),
        piece: solution.piece.to_string(),
        rows: solution.board.rows(),
        columns: solution.board.columns(),
        placement: solution.placement(),
        cover: solution.cover(),
    };
    serde_json::to_writer(&mut *out, &object)?;
    writeln!(out)
}

fn as_pairs<S: Serializer>(squares: &[Square], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(squares.iter().map(|square| square.one_based()))
}

fn as_ends<S: Serializer>(lines: &[Line], serializer: S) -> Result<S::Ok, S::Error> {
    let ends = |line: &Line| JsonLine { from: line.from.one_based(), to: line.to.one_based() };
    serializer.collect_seq(lines.iter().map(ends))
}
