//! The formats for programs. They work at any size. All that takes memory is worked out before
//! the first byte, so that a lack of it leaves no partial output.

use std::fmt;
use std::io::{self, Write};

use crate::board::Square;
use crate::solve::Solution;

pub fn cells(out: &mut dyn Write, solution: &Solution, prefix: &str) -> io::Result<()> {
    let mut squares = solution.placement().into_iter().map(Square::one_based);
    writeln!(out, "{prefix}{}", solution.count())?;
    squares.try_for_each(|(row, column)| writeln!(out, "{prefix}{row} {column}"))
}

pub fn json(out: &mut dyn Write, solution: &Solution, file: Option<&str>) -> io::Result<()> {
    let (count, piece) = (solution.count(), solution.piece);
    let (rows, columns) = (solution.board.rows(), solution.board.columns());
    let (placement, cover) = (solution.placement(), solution.cover());
    let comma = |index| if index == 0 { "" } else { "," };
    write!(out, "{{")?;
    if let Some(file) = file {
        write!(out, r#""file":{},"#, serde_json::Value::from(file))?;
    }
    write!(
        out,
        r#""count":{count},"piece":"{piece}","rows":{rows},"columns":{columns},"placement":["#
    )?;
    for (index, square) in placement.into_iter().enumerate() {
        write!(out, "{}{}", comma(index), Pair(square))?;
    }
    write!(out, r#"],"cover":["#)?;
    for (index, line) in cover.into_iter().enumerate() {
        write!(out, r#"{}{{"from":{},"to":{}}}"#, comma(index), Pair(line.from), Pair(line.to))?;
    }
    writeln!(out, "]}}")
}

/// A square as a JSON array.
struct Pair(Square);

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (row, column) = self.0.one_based();
        write!(f, "[{row},{column}]")
    }
}
