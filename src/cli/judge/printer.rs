//! Prints the lines of `judge` in the chosen format, and keeps count of the verdicts in them.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::Result;

use super::args::RowFormat;
use super::row::TableRow;
use super::text::Columns;
use super::{csv_file, json};
use crate::cli::status::Status;
use crate::grader::plan::Plan;
use crate::grader::results::CaseResult;
use crate::grader::verdict::Verdict;

pub struct Printer {
    format: RowFormat,
    columns: Columns,
    /// How many rows have each verdict.
    rows: BTreeMap<Verdict, usize>,
    /// The exit status so far. A line counts even if it could not be printed.
    pub status: Status,
}

impl Printer {
    pub fn new(format: RowFormat, columns: Columns) -> Self {
        Self { format, columns, rows: BTreeMap::new(), status: Status::Done }
    }

    pub fn start(&self, plan: &Plan) -> Result<()> {
        if self.format == RowFormat::Csv { print(&csv_file::header(plan)) } else { Ok(()) }
    }

    pub fn case(&mut self, result: &CaseResult) -> Result<()> {
        self.add_to_status(result.outcome.verdict());
        match self.format {
            RowFormat::Text => print(&self.columns.case_line(result)),
            RowFormat::Json => print(&json::case_line(result)?),
            // A CSV file has only the row of the whole program.
            RowFormat::Csv => Ok(()),
        }
    }

    pub fn row(&mut self, row: &TableRow) -> Result<()> {
        self.add_to_status(row.verdict);
        *self.rows.entry(row.verdict).or_default() += 1;
        match self.format {
            RowFormat::Text => print(&self.columns.row_line(row)),
            RowFormat::Json => print(&json::row_line(row)?),
            RowFormat::Csv => print(&csv_file::row_line(row)?),
        }
    }

    pub fn add_to_status(&mut self, verdict: Verdict) {
        if verdict != Verdict::Accepted {
            self.status.raise_to(Status::Wrong);
        }
    }

    /// "2 accepted, 1 wrong answer".
    pub fn count_of_verdicts(&self) -> String {
        let counts = self.rows.iter().map(|(verdict, count)| format!("{count} {}", verdict.name()));
        counts.collect::<Vec<_>>().join(", ")
    }

    /// Prints the words for a person that follow the lines. Only text has them on stdout.
    pub fn finish(&self, words: &[u8]) -> io::Result<()> {
        let written = match self.format {
            RowFormat::Text => io::stdout().write_all(words),
            RowFormat::Json | RowFormat::Csv => io::stderr().write_all(words),
        };
        match written {
            // The verdict stands, even if nobody reads it.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            other => other,
        }
    }
}

fn print(line: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "{line}")?)
}
