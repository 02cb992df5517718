//! The report on one program: its verdict, its first failure, and what to do next.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::offers::{self, Offers};
use super::plan::Plan;
use super::results::{CaseResult, Judged, Results};
use super::score;
use super::smaller::{self, Smaller};
use super::text::{self, Columns};
use crate::board::counted;
use crate::cli::flags::TypedFlags;
use crate::cli::hunt::{Counterexample, Ending};
use crate::cli::marking::Verdict;
use crate::cli::program::language::LANGUAGES;
use crate::cli::report::{Report, show};
use crate::escape::escaped;
use crate::render::Colours;

/// The most files that are listed where there is no program.
const MOST_FILES: usize = 20;

pub struct Reporter<'a> {
    pub plan: &'a Plan,
    pub typed: &'a TypedFlags,
    pub colours: Colours,
    pub shrinking: Shrinking,
}

/// When a failing input is made smaller. That takes some seconds.
#[derive(Clone, Copy)]
pub enum Shrinking {
    Never,
    IfTooLargeToShow,
    Always,
}

impl Reporter<'_> {
    /// All that `judge FILE` prints.
    pub fn with_case_lines(&self, judged: &Judged) -> Result<Vec<u8>> {
        let mut out = Vec::new();
        if let Judged::Ran(results) = judged {
            let columns = Columns::new(self.plan, []);
            for result in &results.cases {
                writeln!(out, "{}", columns.case_line(result))?;
            }
        }
        out.extend(self.report(judged)?);
        Ok(out)
    }

    /// What follows the lines of the cases.
    pub fn report(&self, judged: &Judged) -> Result<Vec<u8>> {
        let mut out = Vec::new();
        match judged {
            Judged::CompileError(build, error) => show::compile_error(&mut out, build, error)?,
            Judged::Ran(results) => {
                self.write_verdict(&mut out, results)?;
                match results.failures().next() {
                    Some(first) => self.write_failure(&mut out, results, first)?,
                    None => {
                        let stress = offers::more_cases(self.plan, self.typed, &results.program);
                        writeln!(
                            out,
                            "Passing is no proof that it is right; `{stress}` tries many more cases."
                        )?;
                    }
                }
            }
        }
        Ok(out)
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
        writeln!(out, "\n{}", plan.inputs.about_problem())?;
        if let Some(build) = results.program.build() {
            writeln!(out, "{}", show::built_with(build))?;
        }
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
    ) -> Result<()> {
        let rules = &self.plan.inputs.rules;
        let program = &results.program;
        let first = Counterexample { input: failed.case.input()?, outcome: failed.outcome.clone() };
        let offers = Offers { plan: self.plan, typed: self.typed, program, failed };
        let shrink_offer = offers.shrink()?;
        let mut smaller = Smaller { example: first.clone(), ending: None };
        if shrink_offer.is_some() && self.should_shrink(&first)? {
            smaller = smaller::find(self.plan, program, first.clone())?;
        }

        writeln!(out, "The first failure is {}:", escaped(failed.case.name()))?;
        let smallest = &smaller.example;
        if smallest.input != first.input {
            show::failure(out, &first, rules)?;
            writeln!(out, "\nShrunk to {}, it still fails:", show::sizes(&smallest.input.boards))?;
        }
        let stays_large = smallest.input.longest_side() > show::LARGEST_IN_REPORT;
        let report = Report {
            trial: self.plan.trial(program),
            first: &first,
            smallest,
            saved: None,
            passes_smaller: smaller.ending == Some(Ending::Shrunk) && stays_large
                || passes_smaller(results, &first)?,
            largest: self.plan.inputs.largest,
            typed: self.typed,
            colours: self.colours,
        };
        report.write(out)?;
        if smaller.ending == Some(Ending::Unsteady) {
            let note = "it does not answer the same way twice, so this may not fail every time";
            show::labelled(out, "note:", [note])?;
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
        let is_wanted = match self.shrinking {
            Shrinking::Never => false,
            Shrinking::IfTooLargeToShow => {
                !show::is_small(&example.input, &self.plan.inputs.rules)?
            }
            Shrinking::Always => true,
        };
        Ok(has_cause_in_board && is_wanted)
    }
}

/// Whether the program is known to be right on boards that are smaller than its `first` failure.
fn passes_smaller(results: &Results, first: &Counterexample) -> Result<bool> {
    for other in results.failures() {
        if other.case.input()?.longest_side() < first.input.longest_side() {
            return Ok(false);
        }
    }
    // These few cases cannot show that for a wrong answer, which may be rare on small boards.
    let is_crash = first.outcome.verdict() == Verdict::Crash;
    Ok(is_crash && !results.cases[0].outcome.has_failed())
}

/// The report on a student's file or folder that has these `files`, but no source file.
pub fn no_program(path: &Path, files: &[PathBuf]) -> String {
    let mut report =
        format!("Verdict: no program\nThere is no source file in {}.\n", escaped(path.display()));
    report += if files.is_empty() { "It has no files.\n" } else { "We found only:\n" };
    for file in files.iter().take(MOST_FILES) {
        report += &format!("  {}\n", escaped(file.display()));
    }
    if files.len() > MOST_FILES {
        report += &format!("  and {} more\n", files.len() - MOST_FILES);
    }
    let mut endings: Vec<_> =
        LANGUAGES.iter().map(|language| format!(".{}", language.endings[0])).collect();
    endings.dedup();
    report
        + &format!("Send the source file itself, with an ending such as {}.\n", endings.join(" "))
}

pub fn not_judged(error: &anyhow::Error) -> String {
    format!("This file was not judged. That is not a fault of the program.\nerror: {error:#}\n")
}
