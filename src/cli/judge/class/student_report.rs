//! The report that a student gets as a file: their name and score, the one thing to fix, and then
//! what their program was held to. They have neither the coach's flags nor our manual.

use std::io::{self, Write};

use anyhow::Result;

use crate::cli::judge::report::Reporter;
use crate::cli::judge::row::TableRow;
use crate::cli::judge::score;
use crate::cli::report::show;
use crate::escape::escaped;
use crate::grader::plan::Plan;
use crate::grader::results::{Judged, Results};
use crate::grader::subtask::full_score;
use crate::grader::verdict::Verdict;

/// The first two lines. `doubt` says why a row is not judged.
pub fn heading(plan: &Plan, row: &TableRow, doubt: Option<&str>) -> Vec<u8> {
    let most = full_score(&plan.subtasks);
    let score = match row.score {
        Some(score) => format!("{score} of {most} points"),
        None => "no score yet".to_owned(),
    };
    // The rest of a file's path is on the coach's machine.
    let name = row.whose();
    let name =
        if row.student.is_some() { &name } else { name.rsplit(['/', '\\']).next().unwrap_or("") };
    let mut text = format!("{}: {score}\nVerdict: {}\n\n", escaped(name), row.verdict.name());
    if let Some(doubt) = doubt {
        text += &format!("A person must look at it, because {doubt}\n");
    }
    text.into_bytes()
}

/// All below the heading. `arguments` name the program in the student's own folder.
pub fn body(reporter: &Reporter, judged: &Judged, arguments: &[String]) -> Result<Vec<u8>> {
    let mut out = Vec::new();
    match judged {
        Judged::CompileError(error) => {
            if error.sentence != Verdict::CompileError.name() {
                writeln!(out, "{}", error.sentence)?;
            }
            show::compiler_messages(&mut out, error)?;
        }
        Judged::Ran(results) => {
            reporter.write_outcome(&mut out, results, arguments)?;
            writeln!(out)?;
            write_setting(&mut out, reporter.plan, results)?;
        }
    }
    Ok(out)
}

fn write_setting(out: &mut dyn Write, plan: &Plan, results: &Results) -> io::Result<()> {
    if plan.has_subtasks {
        score::write(out, plan, results)?;
    } else if let Some(failed) = results.failures().next() {
        let passed = results.cases.iter().take_while(|result| !result.outcome.has_failed()).count();
        let name = escaped(failed.case.name());
        writeln!(out, "It passed {passed} of {} cases before it failed {name}.", plan.cases.len())?;
    }
    if let Some(sentence) = score::close_time(plan, results) {
        writeln!(out, "{sentence}")?;
    }
    let inputs = &plan.inputs;
    let changed = if inputs.has_rules_of_site() { "" } else { ", with changes" };
    writeln!(
        out,
        "The problem is {}{changed}: {}.",
        inputs.site.name,
        show::about_rules(&inputs.rules)
    )?;
    let trial = plan.trial(&results.program);
    let seconds = trial.time.as_secs_f64();
    writeln!(
        out,
        "Sides go up to {}. Each case gets {seconds} s and {} MB.",
        inputs.largest, trial.megabytes
    )?;
    if let Some(build) = results.program.build() {
        writeln!(out, "{}", show::built_with(build.sources.language, &build.compiler_version))?;
    }
    Ok(())
}
