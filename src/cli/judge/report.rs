//! The report on one program: its verdict, its first failure, and what to do next.

use std::io::Write;

use anyhow::Result;

use super::marks::{Failed, Judged, Marks};
use super::offers::Offers;
use super::plan::Plan;
use super::text;
use crate::board::counted;
use crate::cli::flags::TypedFlags;
use crate::cli::marking::Verdict;
use crate::cli::program::hint::{self, Evidence};
use crate::cli::program::show;
use crate::escape::escaped;

pub struct Reporter<'a> {
    pub plan: &'a Plan,
    pub typed: &'a TypedFlags,
}

impl Reporter<'_> {
    pub fn write(&self, out: &mut dyn Write, judged: &Judged) -> Result<()> {
        let marks = match judged {
            Judged::CompileError(source, error) => {
                return Ok(show::compile_error(out, source, error)?);
            }
            Judged::Ran(marks) => marks,
        };
        self.write_verdict(out, marks)?;
        match marks.failures().next() {
            Some(first) => self.write_failure(out, marks, first)?,
            None => writeln!(
                out,
                "Passing is no proof that it is right; `bishops stress` tries many more cases."
            )?,
        }
        Ok(())
    }

    fn write_verdict(&self, out: &mut dyn Write, marks: &Marks) -> Result<()> {
        let plan = self.plan;
        let passed = marks.passed();
        let all = counted(plan.cases.len(), "case");
        let result = match marks.verdict() {
            _ if marks.program.is_command() => format!("Score: {passed} of {all}"),
            Verdict::Accepted => format!("Verdict: accepted on {all}"),
            verdict => format!("Verdict: {} after passing {passed} of {all}", verdict.name()),
        };
        writeln!(out)?;
        if let Some(source) = &marks.program.source {
            writeln!(out, "{}", show::built_with(source))?;
        }
        writeln!(out, "{result}, {}", text::conditions(plan))?;
        if let Some(sentence) =
            marks.program.about_allowance(plan.time.value, Some(plan.megabytes.value))
        {
            writeln!(out, "{sentence}")?;
        }
        Ok(())
    }

    fn write_failure(&self, out: &mut dyn Write, marks: &Marks, first: Failed) -> Result<()> {
        let rules = &self.plan.inputs.rules;
        let input = first.case.input()?;
        writeln!(out, "The first failure is {}:", escaped(first.case.name()))?;
        show::failure(out, first.failure, &first.case.text(&input, rules)?, &input.boards, rules)?;

        let evidence = Evidence {
            failure: first.failure,
            input: &input,
            rules,
            largest: self.plan.inputs.largest,
            passes_smaller: passes_smaller(marks, first),
        };
        show::labelled(out, "hint:", hint::for_failure(&evidence))?;
        let note =
            marks.failures().find_map(|failed| hint::for_command(failed.failure, &marks.program));
        show::labelled(out, "note:", note)?;

        let offers =
            Offers { plan: self.plan, typed: self.typed, program: &marks.program, failed: first };
        show::labelled(out, "again:", [offers.again()])?;
        show::labelled(out, "get it:", offers.get_it())?;
        show::labelled(out, "shrink:", offers.shrink()?)?;
        Ok(())
    }
}

/// Whether the program is known to be right on boards that are smaller than its `first` failure.
fn passes_smaller(marks: &Marks, first: Failed) -> bool {
    // These few cases cannot show that for a wrong answer, which may be rare on small boards.
    let is_crash = first.failure.verdict() == Verdict::Crash;
    let passes_first_case = marks.results[0].outcome.failure.is_none();
    is_crash
        && passes_first_case
        && marks.failures().all(|other| other.longest_side >= first.longest_side)
}
