//! The lines of `judge` for a person: one for each case, or one for each file.

use unicode_width::UnicodeWidthStr;

use super::row::TableRow;
use crate::escape::escaped;
use crate::grader::plan::{Plan, SetBy};
use crate::grader::results::CaseResult;
use crate::sandbox::limits::megabytes;
use crate::sandbox::usage::Usage;

/// The widths of the columns that hold names.
pub struct Columns {
    program: usize,
    case: usize,
    /// Whether each row tells how many cases have passed.
    has_passed: bool,
}

impl Columns {
    pub fn new(plan: &Plan, programs: impl IntoIterator<Item = String>) -> Self {
        let case = widest(plan.cases.iter().map(|case| case.name()));
        Self { program: widest(programs), case, has_passed: plan.keeps_going }
    }

    pub fn case_line(&self, result: &CaseResult) -> String {
        let name = padded(&result.case.name(), self.case);
        format!("{name}  {:17} {}", result.outcome.verdict().name(), figures(result.outcome.usage))
    }

    pub fn row_line(&self, row: &TableRow) -> String {
        let program = padded(&row.program, self.program);
        let case = padded(row.case.as_deref().unwrap_or("-"), self.case);
        let mut line =
            format!("{program}  {:17}  {case} {}", row.verdict.name(), figures(row.usage));
        if self.has_passed
            && let Some(passed) = row.passed
        {
            line += &format!("  {passed:3} of {}", row.cases);
        }
        if let Some(score) = row.score {
            line += &format!("  score {score:3}");
        }
        let points: Vec<_> = row.subtasks.iter().flatten().map(u32::to_string).collect();
        if !points.is_empty() {
            line += &format!(" = {}", points.join(" + "));
        }
        line
    }
}

/// The end of a sentence that says what the programs were held to.
pub fn conditions(plan: &Plan) -> String {
    let time = format!("{} s ({})", plan.time.value.as_secs_f64(), whose(plan.time.set_by));
    let memory = format!("{} MB ({})", plan.megabytes.value, whose(plan.megabytes.set_by));
    format!("within {time} and {memory}. The largest side is {}.", plan.inputs.largest)
}

fn whose(set_by: SetBy) -> &'static str {
    match set_by {
        SetBy::User => "your limit",
        SetBy::Judge => "the judge's limit",
        SetBy::Us => "our limit",
        SetBy::UsForJudge => "our limit; the judge's is not known",
    }
}

fn figures(usage: Usage) -> String {
    format!("{:6.2} s {:7.1} MB", usage.cpu_time.as_secs_f64(), megabytes(usage.peak_bytes))
}

fn widest(names: impl IntoIterator<Item = String>) -> usize {
    names.into_iter().map(|name| escaped(name).width()).max().unwrap_or(0)
}

/// Korean letters are two columns wide, which `{:width$}` does not know.
fn padded(name: &str, width: usize) -> String {
    let name = escaped(name);
    format!("{name}{}", " ".repeat(width.saturating_sub(name.width())))
}
