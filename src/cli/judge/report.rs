//! The report on one program: its verdict, its first failure, and what to do next.

use std::io::{self, Write};

use anyhow::Result;

use super::offers::{self, Offers};
use super::{score, text};
use crate::board::counted;
use crate::cases::{JUDGE_SEED, TestInput};
use crate::cli::flags::TypedFlags;
use crate::cli::messages::colours_of_stdout;
use crate::cli::report::{Report, show};
use crate::escape::escaped;
use crate::formats::render::Colours;
use crate::grader::hunt::{Counterexample, StopReason};
use crate::grader::plan::Plan;
use crate::grader::results::{CaseResult, Judged, Results};
use crate::grader::smaller::{self, Smaller};
use crate::grader::verdict::Verdict;
use crate::languages::program::Program;

pub struct Reporter<'a> {
    pub plan: &'a Plan,
    pub typed: &'a TypedFlags,
    pub reader: Reader,
}

/// Whom a report is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reader {
    /// The person who has typed the command.
    User,
    /// The same, but a script waits for the rows. So nothing is shrunk.
    Script,
    /// Somebody who gets it as a file, and has neither the coach's suite nor their seed.
    Student,
}

impl Reporter<'_> {
    /// `arguments` name the program in the commands that we offer.
    pub fn report(&self, judged: &Judged, arguments: &[String]) -> Result<Vec<u8>> {
        let mut out = Vec::new();
        if judged.language().is_some()
            && let Some(sentence) = show::without_sandbox(&self.plan.builder)
        {
            writeln!(out, "{sentence}")?;
        }
        match judged {
            Judged::CompileError(error) => show::compile_error(&mut out, error)?,
            Judged::Ran(results) => {
                self.write_setting(&mut out, &results.program)?;
                self.write_verdict(&mut out, results)?;
                self.write_outcome(&mut out, results, arguments)?;
            }
        }
        Ok(out)
    }

    /// Writes the first failure, or else what passing means.
    pub fn write_outcome(
        &self,
        out: &mut dyn Write,
        results: &Results,
        arguments: &[String],
    ) -> Result<()> {
        match results.failures().next() {
            Some(first) => self.write_failure(out, results, first, arguments),
            None => Ok(self.write_success(out, arguments)?),
        }
    }

    fn write_success(&self, out: &mut dyn Write, arguments: &[String]) -> io::Result<()> {
        let stress = offers::more_cases(self.plan, self.typed, arguments);
        writeln!(out, "Passing is no proof that it is right; `{stress}` tries many more cases.")
    }

    fn write_setting(&self, out: &mut dyn Write, program: &Program) -> io::Result<()> {
        writeln!(out, "\n{}", show::about_problem(&self.plan.inputs))?;
        match program.build() {
            Some(build) => writeln!(
                out,
                "{}",
                show::built_with(build.sources.language, &build.compiler_version)
            ),
            None => Ok(()),
        }
    }

    fn write_verdict(&self, out: &mut dyn Write, results: &Results) -> Result<()> {
        let plan = self.plan;
        let passed = results.passed();
        let all = counted(plan.cases.len(), "case");
        let result = match results.verdict() {
            _ if results.program.is_command() && !plan.has_subtasks => {
                format!("Score: {passed} of {all}")
            }
            Verdict::Accepted => format!("Verdict: accepted on {all}"),
            verdict if plan.keeps_going => {
                format!("Verdict: {}; it passes {passed} of {all}", verdict.name())
            }
            verdict if plan.has_subtasks => format!("Verdict: {}", verdict.name()),
            verdict => format!("Verdict: {} after passing {passed} of {all}", verdict.name()),
        };
        writeln!(out, "{result}, {}", text::conditions(plan))?;
        if let Some(sentence) = plan.trial(&results.program).about_allowance() {
            writeln!(out, "{sentence}")?;
        }
        if plan.has_subtasks {
            score::write(out, plan, results)?;
        }
        if let Some(sentence) = score::close_time(plan, results) {
            writeln!(out, "{sentence}")?;
        }
        Ok(())
    }

    fn write_failure(
        &self,
        out: &mut dyn Write,
        results: &Results,
        failed: &CaseResult,
        arguments: &[String],
    ) -> Result<()> {
        let rules = &self.plan.inputs.rules;
        let program = &results.program;
        let first = Counterexample { input: failed.case.input()?, outcome: failed.outcome.clone() };
        let offers = Offers { plan: self.plan, typed: self.typed, program, arguments, failed };
        let shrink_offer = offers.shrink()?;
        let mut smaller = Smaller { example: first.clone(), reason: None };
        if shrink_offer.is_some() && self.should_shrink(&first)? {
            smaller = smaller::find(self.plan, program, first.clone())?;
        }

        let smallest = &smaller.example;
        let report = Report {
            trial: self.plan.trial(program),
            first: &first,
            smallest,
            saved: None,
            may_build_again: self.reader != Reader::Script,
            subtask: self.plan.easiest_subtask(failed.case),
            typed: self.typed,
            colours: if self.reader == Reader::User { colours_of_stdout() } else { Colours::Off },
        };
        if self.reader == Reader::Student {
            report.write_for_student(out)?;
        } else {
            writeln!(out, "The first failure is {}:", escaped(failed.case.name()))?;
            if smallest.input != first.input {
                show::failure(out, &first, rules)?;
                writeln!(out, "\n{}, it still fails:", how_smaller(&first.input, &smallest.input))?;
            }
            report.write(out)?;
        }
        if smaller.reason == Some(StopReason::Unsteady) {
            let note = "it does not answer the same way twice, so this may not fail every time";
            show::labelled(out, "note:", [note])?;
        }

        if self.reader == Reader::Student && self.plan.seed != Some(JUDGE_SEED) {
            // The cases are secret, but the public ones are like them.
            return Ok(show::labelled(out, "try:", [offers.in_public()])?);
        }
        show::labelled(out, "again:", [offers.again()])?;
        show::labelled(out, "get it:", offers.get_it())?;
        show::labelled(out, "shrink:", shrink_offer)?;
        Ok(())
    }

    fn should_shrink(&self, example: &Counterexample) -> Result<bool> {
        // A broken limit would only shrink to an input that barely breaks it.
        let has_cause_in_board = matches!(
            example.outcome.verdict(),
            Verdict::WrongAnswer | Verdict::Crash | Verdict::Unreadable
        );
        let is_wanted = match self.reader {
            Reader::Script => false,
            Reader::User => !show::is_small(&example.input, &self.plan.inputs.rules)?,
            Reader::Student => true,
        };
        Ok(has_cause_in_board && is_wanted)
    }
}

fn how_smaller(first: &TestInput, smallest: &TestInput) -> String {
    let size = show::sizes(&smallest.boards);
    if size == show::sizes(&first.boards) {
        return "With fewer open cells".to_owned();
    }
    format!("Shrunk to {size}")
}
