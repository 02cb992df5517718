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
use crate::grader::subtask::Subtask;
use crate::grader::trial::Trial;
use crate::grader::verdict::Verdict;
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
    /// The easiest subtask that this failure loses, or else all the inputs.
    pub subtask: Subtask,
    pub typed: &'a TypedFlags,
    pub colours: Colours,
}

impl Report<'_> {
    /// For the person who has typed the command. A terminal is read from its bottom.
    pub fn write(&self, out: &mut dyn Write) -> Result<()> {
        let rules = self.trial.statement.rules;
        let program = self.trial.program;
        show::failure(out, self.smallest, rules)?;
        let has_line = self.write_faulty_line(out)?;
        show::picture(out, self.smallest, rules, self.colours)?;

        let hint = self.hint(has_line);
        show::warnings(out, program)?;
        if let Some(Hint { sentence, flag, .. }) = &hint {
            let advice = flag.as_ref().map(|flag| format!(" ({flag})")).unwrap_or_default();
            show::labelled(out, "hint:", [format!("{sentence}{advice}")])?;
        } else if self.may_lack_problem() {
            show::labelled(
                out,
                "note:",
                ["is it written for this problem? If not, add --problem"],
            )?;
        }
        show::labelled(out, "note:", hint::for_command(&self.smallest.outcome, program))?;
        show::labelled(out, "explain:", self.explain(hint)?)?;
        Ok(())
    }

    /// For a student who gets it as a file. The thing to fix comes first, and then its evidence.
    pub fn write_for_student(&self, out: &mut dyn Write) -> Result<()> {
        let rules = self.trial.statement.rules;
        let example = self.smallest;
        show::judgement(out, &example.outcome.judgement)?;
        let has_line = self.write_faulty_line(out)?;
        let hint = self.hint(has_line);
        show::labelled(out, "hint:", hint.as_ref().map(|hint| &hint.sentence))?;
        if !has_line && hint.is_none() {
            show::warnings(out, self.trial.program)?;
        }

        let depends_on_board =
            matches!(example.outcome.verdict(), Verdict::WrongAnswer | Verdict::Crash)
                && !hint.as_ref().is_some_and(|hint| hint.is_on_any_board);
        let is_drawn = show::board_to_explain(example).is_some() && example.input.boards.len() == 1;
        if depends_on_board && !is_drawn {
            show::input(out, &example.input, rules)?;
        }
        show::answers(out, example, rules)?;
        if depends_on_board && is_drawn {
            show::picture(out, example, rules, self.colours)?;
        }
        if depends_on_board || hint.as_ref().is_some_and(|hint| hint.lesson.is_some()) {
            show::labelled(out, "explain:", self.explain(hint)?)?;
        }
        Ok(())
    }

    /// Shrinking may end on an input that fails for another reason, so the first is asked too.
    /// Returns whether there is such a line.
    fn write_faulty_line(&self, out: &mut dyn Write) -> Result<bool> {
        let mut examples = vec![self.smallest, self.first];
        examples.dedup_by(|one, other| one.input == other.input);
        let Some(line) = faulty_line::find(self.trial, self.may_build_again, &examples) else {
            return Ok(false);
        };
        show::fault(out, &line.fault, self.trial.program)?;
        if line.input != self.smallest.input {
            let size = show::sizes(&line.input.boards);
            show::labelled(out, "", [format!("(this was on another input, of {size})")])?;
        }
        Ok(true)
    }

    /// Few programs fail on one cell, unless they read another layout.
    fn may_lack_problem(&self) -> bool {
        self.first.input.longest_side() == 1 && self.typed.rules_and(&[]).is_empty()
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
        let Self { trial, subtask, .. } = *self;
        let is_shrunk = *input != self.first.input;
        hint::for_failure(&Evidence { outcome, input, trial, subtask, is_shrunk, has_line })
    }
}
