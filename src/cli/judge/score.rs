//! Tells the points of one program.

use std::io::{self, Write};

use crate::escape::escaped;
use crate::grader::plan::Plan;
use crate::grader::results::{CaseResult, Results};
use crate::grader::subtask::full_score;

/// A case that needs this share of the limit on time may fail on another run or another machine.
const CLOSE_TO_LIMIT: f64 = 0.8;

/// Writes the score, and a line for each subtask.
pub fn write(out: &mut dyn Write, plan: &Plan, results: &Results) -> io::Result<()> {
    let score: u32 = results.points(plan).iter().sum();
    let most = full_score(&plan.subtasks);
    writeln!(out, "Score: {score} of {most} points.")?;
    for (index, subtask) in plan.subtasks.iter().enumerate() {
        let most = subtask.points;
        write!(out, "  subtask {} ({subtask}): ", index + 1)?;
        match results.lost_on(index) {
            Some(CaseResult { case, outcome }) => {
                writeln!(
                    out,
                    "0 of {most}, {} on {}",
                    outcome.verdict().name(),
                    escaped(case.name())
                )?;
            }
            None => writeln!(out, "{most} of {most}")?,
        }
    }
    Ok(())
}

/// A sentence on the slowest case that has passed, if it was within a fifth of the limit.
pub fn close_time(plan: &Plan, results: &Results) -> Option<String> {
    let passed = results.cases.iter().filter(|result| !result.outcome.has_failed());
    let slowest = passed.max_by_key(|result| result.outcome.usage.cpu_time)?;
    let seconds = slowest.outcome.usage.cpu_time.as_secs_f64();
    let limit = plan.trial(&results.program).time.as_secs_f64();
    let case = escaped(slowest.case.name());
    (seconds >= CLOSE_TO_LIMIT * limit).then(|| {
        format!(
            "Close to the limit: {case} used {seconds:.2} s of {limit} s, so another run may fail."
        )
    })
}
