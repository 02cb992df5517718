//! What `stress` prints around the report on a failure.

use std::io::Write;
use std::path::Path;

use anyhow::Result;

use super::args::Args;
use super::summary;
use crate::cli::case_files::CaseFiles;
use crate::cli::command_help;
use crate::cli::flags::TypedFlags;
use crate::cli::messages::colours_of_stdout;
use crate::cli::offer::{Offer, path_word};
use crate::cli::report::{Report, show};
use crate::escape::escaped;
use crate::formats::problem::Inputs;
use crate::grader::hunt::{Counterexample, FirstFailure, StopReason};
use crate::grader::subtask::Subtask;
use crate::grader::trial::Trial;
use crate::grader::verdict::Verdict;

/// One run of `stress`.
pub struct Stress<'a> {
    pub args: &'a Args,
    /// These name the program.
    pub arguments: &'a [String],
    pub typed: &'a TypedFlags,
    pub inputs: &'a Inputs,
    pub trial: Trial<'a>,
    pub seed: u64,
}

/// All that a hunt has found.
pub struct Find<'a> {
    pub first: &'a FirstFailure,
    pub smallest: &'a Counterexample,
    /// `None` if an error stopped the shrinking.
    pub reason: Option<StopReason>,
    /// The files of the smallest input, unless they could not be written.
    pub files: Option<&'a CaseFiles>,
    /// Those of the first, if that was a time-out and the smallest fails in another way.
    pub slow_files: Option<&'a CaseFiles>,
}

impl Stress<'_> {
    pub fn write_report(&self, out: &mut dyn Write, find: &Find) -> Result<()> {
        let rules = &self.inputs.rules;
        let first = &find.first.example.input;
        writeln!(
            out,
            "{}",
            summary::of_shrinking(first, &find.smallest.input, rules, find.reason)
        )?;
        writeln!(out, "{}\n", show::about_problem(self.inputs))?;
        let report = Report {
            trial: self.trial,
            first: &find.first.example,
            smallest: find.smallest,
            saved: find.files.map(|files| files.input.as_path()),
            may_build_again: true,
            subtask: Subtask::up_to(self.inputs.largest),
            typed: self.typed,
            colours: colours_of_stdout(),
        };
        report.write(out)?;
        self.write_first_failure(out, find)?;

        self.write_saved(out, find.files)?;
        show::labelled(out, "retry:", find.files.map(|files| self.retry(&files.input)))?;
        Ok(())
    }

    /// Names the saved `files`, and the command that finds them again.
    pub fn write_saved(&self, out: &mut dyn Write, files: Option<&CaseFiles>) -> Result<()> {
        let names = |files: &CaseFiles| {
            escaped(format!("{}, {}", files.input.display(), files.answer.display()))
        };
        show::labelled(out, "saved:", files.map(names))?;
        Ok(show::labelled(out, "repeat:", [self.repeat()])?)
    }

    /// Writes what the first failure shows, and the smallest does not.
    fn write_first_failure(&self, out: &mut dyn Write, find: &Find) -> Result<()> {
        let FirstFailure { case, example } = find.first;
        let verdict = example.outcome.verdict();
        let is_very_first = case.number == 1 && self.began_with_small_cases();
        if verdict != find.smallest.outcome.verdict() {
            let mut lines = vec![format!("case {case}: {}", example.outcome.judgement.sentence)];
            if let Some(files) = find.slow_files {
                lines.push(format!("saved as {}", escaped(files.input.display())));
            }
            show::labelled(out, "also:", lines)?;
        } else if verdict == Verdict::Crash && is_very_first {
            let note = "it crashed on its very first input, so it may not be starting at all";
            show::labelled(out, "note:", [note])?;
            show::labelled(out, "help:", command_help::probably_meant(&self.trial.program.words))?;
        }
        Ok(())
    }

    fn began_with_small_cases(&self) -> bool {
        self.args.from.is_none() && self.args.case.is_none()
    }

    /// The command that makes this whole run again.
    fn repeat(&self) -> Offer {
        let mut offer = Offer::new("stress");
        if self.args.seed.is_none() {
            offer = offer.flag("--seed", self.seed);
        }
        // The number of jobs does not change the cases.
        offer.typed(self.typed.all_but(&["--jobs"])).words(self.arguments)
    }

    /// The command with which `judge` runs the saved input under the same statement.
    fn retry(&self, input: &Path) -> Offer {
        Offer::new("judge")
            .typed(self.typed.rules_and(&["--language", "--placement", "--trust"]))
            .flag("--suite", path_word(input))
            .flag("--time-limit", self.args.timeout.as_secs_f64())
            .flag("--memory-limit", self.args.memory_limit)
            .words(self.arguments)
    }
}
