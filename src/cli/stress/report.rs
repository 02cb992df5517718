//! The report of `stress` on a failure.

use std::io::Write;
use std::path::Path;

use anyhow::Result;

use super::args::Args;
use super::summary;
use crate::cli::case_files::CaseFiles;
use crate::cli::flags::{Inputs, TypedFlags};
use crate::cli::hunt::{CaseLabel, Counterexample, Ending, Settings};
use crate::cli::marking::Verdict;
use crate::cli::messages::colours_of_stdout;
use crate::cli::offer::{Offer, path_word};
use crate::cli::program::failure::{Cause, Failure};
use crate::cli::program::hint::{self, Evidence, Hint};
use crate::cli::program::trial::{SLEEP_FACTOR, Trial};
use crate::cli::program::{command, show};
use crate::escape::escaped;

/// With no limit on memory, this one sets the size of a heap, and is offered to `judge`.
pub const AMPLE_MEGABYTES: u64 = 1024;

pub struct Reporter<'a> {
    pub args: &'a Args,
    pub typed: &'a TypedFlags,
    pub inputs: &'a Inputs,
    pub trial: &'a Trial<'a>,
    pub settings: &'a Settings<'a>,
}

/// A counterexample, and its files unless they could not be written.
#[derive(Clone, Copy)]
pub struct Saved<'a> {
    pub example: &'a Counterexample,
    pub files: Option<&'a CaseFiles>,
}

impl Reporter<'_> {
    /// `case` is the first that failed. If that was a time-out and the `smallest` input fails in
    /// another way, it is also given as `slow`. `ending` is `None` if an error stopped the shrinking.
    pub fn write(
        &self,
        out: &mut dyn Write,
        case: &CaseLabel,
        smallest: Saved,
        slow: Option<Saved>,
        ending: Option<Ending>,
    ) -> Result<()> {
        let rules = self.settings.rules;
        let Counterexample { input, failure } = smallest.example;
        let program = self.trial.program;
        writeln!(out, "{}", summary::of_shrinking(input, rules, ending))?;
        writeln!(out, "{}\n", self.inputs.about_problem())?;
        show::picture(out, failure, &input.boards, rules, colours_of_stdout())?;
        show::failure(out, failure, &input.text(rules)?, &input.boards, rules)?;

        if let Some(slow) = slow {
            let mut lines = vec![format!("case {case}: {}", slow.example.failure.sentence)];
            lines.extend(
                slow.files.map(|files| format!("saved as {}", escaped(files.input.display()))),
            );
            show::labelled(out, "also:", lines)?;
        } else if case.number == 1
            && failure.verdict() == Verdict::Crash
            && self.began_with_small_cases()
        {
            show::labelled(
                out,
                "note:",
                ["it crashed on its very first input, so it may not be starting at all"],
            )?;
            show::labelled(out, "help:", command::probably_meant(&program.words))?;
        }
        let hint =
            [smallest].into_iter().chain(slow).find_map(|saved| self.hint(saved.example, ending));
        show::warnings(out, program)?;
        show::labelled(out, "hint:", hint.as_ref().map(|hint| &hint.sentence))?;
        show::labelled(out, "note:", hint::for_command(failure, program))?;
        show::labelled(out, "explain:", self.explain(smallest, hint)?)?;

        let names = |files: &CaseFiles| {
            escaped(format!("{}, {}", files.input.display(), files.answer.display()))
        };
        show::labelled(out, "saved:", smallest.files.map(names))?;
        show::labelled(out, "repeat:", [self.repeat()])?;
        show::labelled(
            out,
            "retry:",
            smallest.files.map(|files| self.retry(&files.input, failure)),
        )?;
        Ok(())
    }

    fn began_with_small_cases(&self) -> bool {
        self.args.from.is_none() && self.args.case.is_none()
    }

    fn hint(
        &self,
        Counterexample { input, failure }: &Counterexample,
        ending: Option<Ending>,
    ) -> Option<Hint> {
        let passes_smaller = match ending {
            Some(Ending::Shrunk) => true,
            // Every small board has passed before the first large case.
            Some(Ending::OutOfTime) => self.began_with_small_cases(),
            _ => false,
        };
        let &Settings { timeout: time, largest, .. } = self.settings;
        hint::for_failure(&Evidence {
            failure,
            input,
            trial: self.trial,
            time,
            largest,
            passes_smaller,
        })
    }

    /// The command that explains the board which has got a wrong answer, or else that of the hint.
    fn explain(&self, saved: Saved, hint: Option<Hint>) -> Result<Option<Offer>> {
        let Counterexample { input, failure } = saved.example;
        let failed = show::board_to_explain(failure, &input.boards);
        let is_alone_in_file = failed.is_some() && input.boards.len() == 1;
        if let Some(files) = saved.files.filter(|_| is_alone_in_file) {
            return Ok(Some(
                Offer::new("explain").typed(self.typed.rules_and(&[])).file(&files.input),
            ));
        }
        let lesson = hint.and_then(|hint| hint.lesson);
        let Some(board) = failed.or(lesson.as_ref()) else { return Ok(None) };
        Ok(Some(Offer::explaining(board, self.settings.rules, self.typed)?))
    }

    /// The command that makes this whole run again.
    fn repeat(&self) -> Offer {
        let mut offer = Offer::new("stress");
        if self.args.seed.is_none() {
            offer = offer.flag("--seed", self.settings.seed);
        }
        // The number of jobs changes nothing.
        offer.typed(self.typed.all_but(&["--jobs"])).words(&self.trial.program.arguments)
    }

    /// The command with which `judge` marks the saved input as we have, within the same limits.
    fn retry(&self, input: &Path, failure: &Failure) -> Offer {
        let args = self.args;
        let mut offer = Offer::new("judge").typed(self.typed.rules_and(&["--language"]));
        // We accept pieces after a count, but `judge` does so only if it is told to.
        let has_pieces =
            failure.printed.has_pieces && !matches!(failure.cause, Cause::ExtraNumbers { .. });
        if args.program.placement || has_pieces {
            offer = offer.switch("--placement");
        }
        // `judge` lets a program sleep for longer than its limit, and we do not.
        let time = match failure.cause {
            Cause::TooLongAsleep => args.timeout / SLEEP_FACTOR,
            _ => args.timeout,
        };
        offer
            .flag("--suite", path_word(input))
            .flag("--time-limit", time.as_secs_f64())
            .flag("--memory-limit", args.memory_limit.unwrap_or(AMPLE_MEGABYTES))
            .words(&self.trial.program.arguments)
    }
}
