//! The report on a failure, for `judge` and `stress` alike.
//!
//! It tells what happened, shows the faulty line, draws the board, and gives a hint. Each
//! subcommand puts its own first line above that, and its own commands below.

pub mod show;

use std::io::Write;
use std::path::Path;

use anyhow::Result;

use super::flags::TypedFlags;
use super::offer::Offer;
use crate::formats::render::Colours;
use crate::grader::hint::{Evidence, Hint};
use crate::grader::hunt::Counterexample;
use crate::grader::trial::Trial;
use crate::grader::{faulty_line, hint};

pub struct Report<'a> {
    pub trial: Trial<'a>,
    /// The failure as it was found.
    pub first: &'a Counterexample,
    /// What shrinking has made of it. This is the one that is shown.
    pub smallest: &'a Counterexample,
    /// The file in which that is saved.
    pub saved: Option<&'a Path>,
    /// Whether C and C++ are built again to find the faulty line.
    pub may_build_again: bool,
    /// The largest side of the whole run.
    pub largest: usize,
    pub typed: &'a TypedFlags,
    pub colours: Colours,
}

impl Report<'_> {
    pub fn write(&self, out: &mut dyn Write) -> Result<()> {
        let rules = self.trial.statement.rules;
        let program = self.trial.program;
        show::failure(out, self.smallest, rules)?;
        let fault = faulty_line::find(self.trial, self.may_build_again, self.smallest);
        if let Some(fault) = &fault {
            show::fault(out, fault, program)?;
        }
        show::picture(out, self.smallest, rules, self.colours)?;

        let hint = self.hint(fault.is_some());
        show::warnings(out, program)?;
        show::labelled(out, "hint:", hint.as_ref().map(|hint| &hint.sentence))?;
        show::labelled(out, "note:", hint::for_command(&self.smallest.outcome, program))?;
        show::labelled(out, "explain:", self.explain(hint)?)?;
        Ok(())
    }

    /// The command that explains the board which has got a wrong answer, or else that of the hint.
    fn explain(&self, hint: Option<Hint>) -> Result<Option<Offer>> {
        let failed = show::board_to_explain(self.smallest);
        let is_alone_in_input = failed.is_some() && self.smallest.input.boards.len() == 1;
        if is_alone_in_input && let Some(file) = self.saved {
            return Ok(Some(Offer::new("explain").typed(self.typed.rules_and(&[])).file(file)));
        }
        let lesson = hint.and_then(|hint| hint.lesson);
        let Some(board) = failed.or(lesson.as_ref()) else { return Ok(None) };
        Ok(Some(Offer::explaining(board, self.trial.statement.rules, self.typed)?))
    }

    /// Shrinking may lose the evidence of a cause, so the first failure is asked too.
    fn hint(&self, has_line: bool) -> Option<Hint> {
        let hint = self.hint_for(self.smallest, has_line);
        let was_shrunk = self.first.input != self.smallest.input;
        if hint.is_none() && was_shrunk { self.hint_for(self.first, has_line) } else { hint }
    }

    fn hint_for(&self, example: &Counterexample, has_line: bool) -> Option<Hint> {
        let Counterexample { input, outcome } = example;
        let Self { trial, largest, .. } = *self;
        hint::for_failure(&Evidence { outcome, input, trial, largest, has_line })
    }
}
