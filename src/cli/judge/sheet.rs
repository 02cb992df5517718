//! The rows of `judge` as CSV, for a spreadsheet.

use anyhow::Result;
use csv::{QuoteStyle, WriterBuilder};

use super::plan::Plan;
use super::row::{TableRow, megabytes_text, seconds_text};
use crate::escape::escaped;

const FIRST_COLUMNS: &str = "program,language,verdict,passed,cases,case,seconds,megabytes,score";

/// It begins with a byte-order mark. Without one, Excel would not show Korean names.
pub fn header(plan: &Plan) -> String {
    let mut columns = vec![FIRST_COLUMNS.to_owned()];
    columns.extend(plan.subtask_names());
    format!("\u{FEFF}{}", columns.join(","))
}

pub fn row_line(row: &TableRow) -> Result<String> {
    let mut fields = vec![
        as_text(&row.program),
        row.language.unwrap_or_default().to_owned(),
        row.verdict.name().to_owned(),
        number(row.passed),
        row.cases.to_string(),
        as_text(row.case.as_deref().unwrap_or_default()),
        seconds_text(row.usage),
        megabytes_text(row.usage),
        number(row.score),
    ];
    fields.extend(row.subtasks.iter().map(|&points| number(points)));
    line(&fields)
}

/// What was not judged has an empty cell, and not a zero.
fn number(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// A spreadsheet would run a name such as `=cmd.py` as a formula. An apostrophe keeps it text.
fn as_text(name: &str) -> String {
    let name = escaped(name);
    if name.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{name}") } else { name }
}

/// One record, without its line end.
fn line(fields: &[String]) -> Result<String> {
    // Some spreadsheets also split at `;`, and only quotes keep such a name in one cell.
    let has_semicolon = fields.iter().any(|field| field.contains(';'));
    let quotes = if has_semicolon { QuoteStyle::NonNumeric } else { QuoteStyle::Necessary };
    let mut writer = WriterBuilder::new().quote_style(quotes).from_writer(Vec::new());
    writer.write_record(fields)?;
    Ok(String::from_utf8(writer.into_inner()?)?.trim_end().to_owned())
}
