//! The lines of `judge` as JSON: one object for each case, or one for each file.

use serde::Serialize;
use serde_json::Result;
use serde_json::value::RawValue;

use super::row::{TableRow, megabytes_text, seconds_text};
use crate::escape;
use crate::grader::results::CaseResult;
use crate::sandbox::usage::Usage;

#[derive(Serialize)]
struct CaseObject {
    case: String,
    verdict: &'static str,
    seconds: Box<RawValue>,
    megabytes: Box<RawValue>,
}

#[derive(Serialize)]
struct FileObject<'a> {
    program: &'a str,
    verdict: &'static str,
    case: Option<&'a str>,
    seconds: Box<RawValue>,
    megabytes: Box<RawValue>,
    language: Option<&'static str>,
    passed: Option<usize>,
    cases: usize,
    score: Option<u32>,
    subtasks: &'a [Option<u32>],
    student: Option<&'a str>,
    id: Option<&'a str>,
    seed: Option<u64>,
    note: Option<String>,
}

pub fn case_line(result: &CaseResult) -> Result<String> {
    escape::json(&CaseObject {
        case: result.case.name(),
        verdict: result.outcome.verdict().name(),
        seconds: seconds(result.outcome.usage)?,
        megabytes: peak(result.outcome.usage)?,
    })
}

pub fn row_line(row: &TableRow) -> Result<String> {
    escape::json(&FileObject {
        program: &row.program,
        verdict: row.verdict.name(),
        case: row.case.as_deref(),
        seconds: seconds(row.usage)?,
        megabytes: peak(row.usage)?,
        language: row.language,
        passed: row.passed,
        cases: row.cases,
        score: row.score,
        subtasks: &row.subtasks,
        student: row.student.as_deref(),
        id: row.id.as_deref(),
        seed: row.seed,
        note: row.note(),
    })
}

// A raw value keeps the number of decimals that we give it.

fn seconds(usage: Usage) -> Result<Box<RawValue>> {
    RawValue::from_string(seconds_text(usage))
}

fn peak(usage: Usage) -> Result<Box<RawValue>> {
    RawValue::from_string(megabytes_text(usage))
}
