//! Finds the line of the student's own source at which a program has gone wrong.
//!
//! Most languages name it in the `trace` of an error. C and C++ do not, so they are built again with
//! a `sanitizer`, and run once more. A line is named only if one of those has named it.

use crate::languages::fault::description::Fault;
use crate::languages::fault::{sanitizer, trace};

use super::hunt::Counterexample;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::escape::{escaped, shown_line};
use crate::languages::build::Builder;

/// A sentence about the faulty line, and that line. It is empty if we know of none.
///
/// With no `builder`, nothing is built.
pub fn find(trial: Trial, builder: Option<&Builder>, example: &Counterexample) -> Vec<String> {
    let Some(project) = trial.program.project() else { return Vec::new() };
    let Some(language) = trial.program.language() else { return Vec::new() };
    let verdict = example.outcome.verdict();
    let stderr = &example.outcome.printed.stderr;
    let fault = if language.tool.has_sanitizers() {
        // An endless recursion breaks the limit on memory.
        let may_show =
            matches!(verdict, Verdict::Crash | Verdict::WrongAnswer | Verdict::MemoryLimit);
        let report = builder
            .filter(|_| may_show)
            .and_then(|builder| sanitizer::run(trial, builder, &example.input));
        report.and_then(|report| sanitizer::read(&report, project, verdict))
    } else if verdict == Verdict::Crash || trace::has_lost_a_thread(stderr) {
        trace::read(stderr, project, language.tool)
    } else {
        None
    };
    let Some(Fault { place, deed }) = fault else { return Vec::new() };

    let number = place.line;
    let of_file = if project.others.is_empty() {
        String::new()
    } else {
        format!(" of {}", escaped(&place.file.name))
    };
    let code = String::from_utf8_lossy(place.code());
    vec![
        shown_line(&format!("line {number}{of_file} {deed}")),
        format!("{number} | {}", shown_line(code.trim())),
    ]
}
