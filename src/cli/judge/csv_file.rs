//! The rows of `judge` as CSV, for a spreadsheet.

use std::fs::{self, File};
use std::path::{self, Path};

use anyhow::{Context, Result, ensure};
use csv::{QuoteStyle, WriterBuilder};

use super::row::{TableRow, megabytes_text, seconds_text};
use crate::cli::{case_files, input};
use crate::escape::escaped;
use crate::grader::plan::Plan;

const FIRST_COLUMNS: &str = "program,language,verdict,passed,cases,case,seconds,megabytes,score";

/// It begins with a byte-order mark. Without one, Excel would not show Korean names.
pub fn header(plan: &Plan) -> String {
    let mut columns = vec![FIRST_COLUMNS.to_owned()];
    columns.extend(plan.subtask_names());
    columns.push("student,id,seed,note".to_owned());
    format!("\u{FEFF}{}", columns.join(","))
}

/// Checks that the CSV file can be written as `file` when the run ends.
pub fn prepare(file: &Path, reports: Option<&Path>) -> Result<()> {
    let name = input::name(file);
    ensure!(!input::is_stdin(file), "--output needs a file; --format csv prints the same rows");
    ensure!(
        file.symlink_metadata().is_err(),
        "{name} exists, so nothing was run; choose a new name for the CSV file"
    );
    let absolute = path::absolute(file)?;
    let is_above_reports = reports
        .and_then(|folder| path::absolute(folder).ok())
        .is_some_and(|folder| folder.starts_with(&absolute));
    ensure!(!is_above_reports, "{name} cannot be both the CSV file and a folder for the reports");
    let try_it = || {
        fs::create_dir_all(absolute.parent().unwrap_or(&absolute))?;
        File::create_new(file)?;
        fs::remove_file(file)
    };
    try_it().with_context(|| format!("cannot write {name}, so nothing was run"))
}

/// Writes the whole CSV file. It appears whole or not at all, and never in place of another file.
pub fn write(file: &Path, plan: &Plan, rows: &[TableRow]) -> Result<()> {
    let mut text = header(plan) + "\n";
    for row in rows {
        text += &(row_line(row)? + "\n");
    }
    case_files::write_new(file, text.as_bytes())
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
    fields.extend([&row.student, &row.id].map(|name| as_text(name.as_deref().unwrap_or_default())));
    fields.push(number(row.seed));
    fields.push(as_text(&row.note().unwrap_or_default()));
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
    Ok(String::from_utf8(writer.into_inner()?)?.trim_end_matches('\n').to_owned())
}
