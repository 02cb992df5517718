//! The last step for C and C++. An index outside an array may do no harm here, and some at a judge.

use std::io::Write;

use anyhow::Result;

use super::report::Stress;
use super::save::Saver;
use crate::board::counted;
use crate::cases::{Case, JUDGE_SEED};
use crate::cli::messages;
use crate::cli::report::show;
use crate::cli::status::Status;
use crate::formats::problem::Inputs;
use crate::grader::built_in::built_in;
use crate::grader::faulty_line::{self, FaultyLine};
use crate::sandbox::pool::Pool;

/// Runs the `given` cases and the built-in ones with the sanitizers, and tells what they find.
pub fn run(out: &mut dyn Write, stress: &Stress, given: Vec<Case>, pool: &Pool) -> Result<Status> {
    if !stress.trial.program.language().is_some_and(|language| language.tool.has_sanitizers()) {
        return Ok(Status::Done);
    }
    let Inputs { rules, largest, .. } = stress.inputs;
    let cases = [given, built_in(rules, *largest, &[], JUDGE_SEED)?].concat();
    let Some(sanitized) = faulty_line::sanitize(stress.trial, &cases, pool)? else {
        writeln!(out, "The sanitizers do not work here, so we could not check its indices.")?;
        return Ok(Status::Done);
    };
    let Some(FaultyLine { fault, input }) = sanitized.finding else {
        let clean = sanitized.clean_cases;
        let all = counted(cases.len(), "case");
        writeln!(
            out,
            "With the sanitizers, it finished {clean} of {all}, and they found no fault."
        )?;
        return Ok(Status::Done);
    };

    let mut saver = Saver::new(stress.args, "", rules);
    saver.save(&input);
    if let Some(error) = &saver.error {
        messages::error(error);
    }
    let size = show::sizes(&input.boards);
    writeln!(out, "Its answers were right, but the sanitizers found a fault on {size}.")?;
    writeln!(out, "A judge may miss it, or may give a runtime error or a wrong answer.\n")?;
    show::fault(out, &fault, stress.trial.program)?;
    show::input(out, &input, rules)?;
    stress.write_saved(out, saver.files.as_ref())?;
    Ok(Status::Wrong)
}
