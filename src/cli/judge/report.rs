//! The report on one program: its verdict, its first failure, and what to do next.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::marks::{Failed, Judged, Marks};
use super::offers::{self, Offers};
use super::plan::Plan;
use super::smaller::{self, Smaller};
use super::text::{self, Columns};
use crate::board::counted;
use crate::cases::TestInput;
use crate::cli::flags::TypedFlags;
use crate::cli::hunt::{Counterexample, Ending};
use crate::cli::marking::Verdict;
use crate::cli::offer::Offer;
use crate::cli::program::hint::{self, Evidence, Hint};
use crate::cli::program::language::LANGUAGES;
use crate::cli::program::{Program, show};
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
        if let Judged::Ran(marks) = judged {
            let columns = Columns::new(self.plan, []);
            for result in &marks.results {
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
            Judged::CompileError(source, error) => show::compile_error(&mut out, source, error)?,
            Judged::Ran(marks) => {
                self.write_verdict(&mut out, marks)?;
                match marks.failures().next() {
                    Some(first) => self.write_failure(&mut out, marks, first)?,
                    None => {
                        let stress = offers::more_cases(self.typed, &marks.program);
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

    fn write_verdict(&self, out: &mut dyn Write, marks: &Marks) -> Result<()> {
        let plan = self.plan;
        let passed = marks.passed();
        let all = counted(plan.cases.len(), "case");
        let result = match marks.verdict() {
            _ if marks.program.is_command() => format!("Score: {passed} of {all}"),
            Verdict::Accepted => format!("Verdict: accepted on {all}"),
            verdict if plan.keeps_going => {
                format!("Verdict: {}; it passes {passed} of {all}", verdict.name())
            }
            verdict => format!("Verdict: {} after passing {passed} of {all}", verdict.name()),
        };
        writeln!(out, "\n{}", plan.inputs.about_problem())?;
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
        let program = &marks.program;
        let input = first.case.input()?;
        let text = first.case.text(&input, rules)?;
        writeln!(out, "The first failure is {}:", escaped(first.case.name()))?;
        show::failure(out, first.failure, &text, &input.boards, rules)?;

        let is_small = show::is_small(&text, &input.boards);
        let original = Counterexample { input, failure: first.failure.clone() };
        let offers = Offers { plan: self.plan, typed: self.typed, program, failed: first };
        let shrink_offer = offers.shrink()?;
        let mut smallest = Smaller { example: original.clone(), ending: None };
        if shrink_offer.is_some() && self.should_shrink(first, is_small) {
            smallest = smaller::find(self.plan, program, original.clone())?;
        }
        self.write_smallest(out, &smallest, &original.input)?;

        let hint = self
            .hint(program, &original, passes_smaller(marks, first))
            .or_else(|| self.hint_from_shrinking(program, &smallest));
        show::warnings(out, program)?;
        show::labelled(out, "hint:", hint.as_ref().map(|hint| &hint.sentence))?;
        let note = marks.failures().find_map(|failed| hint::for_command(failed.failure, program));
        show::labelled(out, "note:", note)?;

        let Counterexample { input, failure } = &smallest.example;
        let lesson = hint.and_then(|hint| hint.lesson);
        if let Some(board) = show::board_to_explain(failure, &input.boards).or(lesson.as_ref()) {
            show::labelled(out, "explain:", [Offer::explaining(board, rules, self.typed)?])?;
        }
        show::labelled(out, "again:", [offers.again()])?;
        show::labelled(out, "get it:", offers.get_it())?;
        show::labelled(out, "shrink:", shrink_offer)?;
        Ok(())
    }

    fn should_shrink(&self, failed: Failed, is_small: bool) -> bool {
        // A broken limit would only shrink to an input that barely breaks it.
        let has_cause_in_board = matches!(
            failed.failure.verdict(),
            Verdict::WrongAnswer | Verdict::Crash | Verdict::Unreadable
        );
        match self.shrinking {
            Shrinking::Never => false,
            Shrinking::IfTooLargeToShow => has_cause_in_board && !is_small,
            Shrinking::Always => has_cause_in_board,
        }
    }

    /// Draws the smallest failing board. If that is not the `original`, it tells the failure too.
    fn write_smallest(
        &self,
        out: &mut dyn Write,
        smallest: &Smaller,
        original: &TestInput,
    ) -> Result<()> {
        let rules = &self.plan.inputs.rules;
        let Counterexample { input, failure } = &smallest.example;
        if smallest.ending == Some(Ending::Unsteady) {
            writeln!(
                out,
                "The program does not answer the same way twice, so this may not fail every time."
            )?;
        }
        if input != original {
            writeln!(out, "\nShrunk to {}, it still fails:", show::sizes(&input.boards))?;
        }
        if show::board_to_draw(failure, &input.boards).is_some() {
            writeln!(out)?;
            show::picture(out, failure, &input.boards, rules, self.colours)?;
        }
        if input != original {
            show::failure(out, failure, &input.text(rules)?, &input.boards, rules)?;
        }
        Ok(())
    }

    fn hint(
        &self,
        program: &Program,
        example: &Counterexample,
        passes_smaller: bool,
    ) -> Option<Hint> {
        hint::for_failure(&Evidence {
            failure: &example.failure,
            input: &example.input,
            trial: &self.plan.trial(program),
            time: self.plan.time_for(program),
            largest: self.plan.inputs.largest,
            passes_smaller,
        })
    }

    /// A board that stays large, though shrinking has come to its end, shows that size is the cause.
    fn hint_from_shrinking(&self, program: &Program, smallest: &Smaller) -> Option<Hint> {
        let stays_large = smallest.example.input.longest_side() > show::LARGEST_DRAWN;
        let is_proved = smallest.ending == Some(Ending::Shrunk) && stays_large;
        if is_proved { self.hint(program, &smallest.example, true) } else { None }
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
