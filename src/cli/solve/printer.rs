//! Prints the answers of `solve` to stdout.

use std::io::{self, BufWriter, StdoutLock, Write};

use anyhow::Context;

use crate::formats::render::Draw;
use crate::{Format, Solution};

pub struct AnswerPrinter {
    out: BufWriter<StdoutLock<'static>>,
    pub format: Format,
    draw: Draw,
    has_printed: bool,
}

impl AnswerPrinter {
    pub fn new(format: Format, draw: Draw) -> Self {
        Self { out: BufWriter::new(io::stdout().lock()), format, draw, has_printed: false }
    }

    /// `file` is the name to show beside the answer, if any.
    pub fn print(&mut self, solution: &Solution, file: Option<&str>) -> io::Result<()> {
        let needs_blank_line = matches!(self.format, Format::Board | Format::ColouredBoard);
        if self.has_printed && needs_blank_line {
            writeln!(self.out)?;
        }
        self.has_printed = true;
        solution.draw(&mut self.out, self.format, self.draw, file)
    }

    pub fn flush(&mut self) -> anyhow::Result<()> {
        self.out.flush().context("cannot write to standard output")
    }
}
