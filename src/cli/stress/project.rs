//! Chooses the program of `--project` that a class would count.

use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::cli::flags::ProgramArgs;
use crate::cli::messages::note;
use crate::escape::{escaped, shown_path};
use crate::formats::problem::Inputs;
use crate::grader::plan::Plan;
use crate::grader::submission;
use crate::languages::sources::Sources;
use crate::submissions::programs;
use crate::submissions::students::Student;

pub fn sources(folder: &Path, args: &ProgramArgs, inputs: &Inputs) -> Result<Sources> {
    let student = Student::of_project(folder)?;
    let candidates = programs::find(&student.work, args.language());
    match &candidates[..] {
        [] => bail!("{} has no source file", shown_path(folder)),
        [only] => Ok(only.sources.clone()),
        _ => {
            let plan = Plan::usual(inputs.clone(), args.asked(), args.trust)?;
            let submission = submission::judge(&plan, &student.work, &candidates)?;
            let best = submission.best().context(submission.doubt.clone().unwrap_or_default())?;
            let sources = best.candidate.sources.clone();
            let main = escaped(&sources.main.name);
            note(format_args!(
                "note: of its programs, {main} does best in `judge`, so we test that"
            ));
            Ok(sources)
        }
    }
}
