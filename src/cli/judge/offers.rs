//! The commands that `judge` offers after a failure. None needs another, and each can be run twice.

use anyhow::Result;

use crate::cases::{JUDGE_SEED, TestInput};
use crate::cli::flags::TypedFlags;
use crate::cli::offer::{Offer, path_word};
use crate::grader::plan::Plan;
use crate::grader::results::CaseResult;
use crate::grader::verdict::Verdict;
use crate::languages::program::Program;

/// `stress` allows this many seconds unless it is told otherwise.
const SECONDS_OF_STRESS: f64 = 10.0;

/// The flags that `stress` needs to make the same kind of inputs, and to mark them in the same way.
const FLAGS_FOR_STRESS: &[&str] = &["--size", "--boards", "--placement", "--language", "--trust"];

/// Tries a program that has passed on many more cases.
pub fn more_cases(plan: &Plan, typed: &TypedFlags, arguments: &[String]) -> Offer {
    stress(plan, typed).words(arguments)
}

fn stress(plan: &Plan, typed: &TypedFlags) -> Offer {
    let offer = Offer::new("stress").typed(typed.rules_and(FLAGS_FOR_STRESS));
    if typed.has("--subtask") { offer.flag("--size", plan.inputs.largest) } else { offer }
}

pub struct Offers<'a> {
    pub plan: &'a Plan,
    pub typed: &'a TypedFlags,
    pub program: &'a Program,
    /// These name the program.
    pub arguments: &'a [String],
    pub failed: &'a CaseResult<'a>,
}

impl Offers<'_> {
    /// Runs only the case that failed.
    pub fn again(&self) -> Offer {
        Offer::new("judge")
            .typed(self.typed.all_but(&[
                "--case",
                "--format",
                "--keep-going",
                "--output",
                "--reports",
                "--jobs",
                "--lms",
            ]))
            .flag("--case", self.failed.case.name())
            .words(self.arguments)
    }

    /// Judges the program on the public cases, for somebody who may not know the seed or the suite.
    pub fn in_public(&self) -> Offer {
        let flags =
            ["--size", "--boards", "--subtask", "--placement", "--time-limit", "--memory-limit"];
        Offer::new("judge").typed(self.typed.rules_and(&flags)).words(self.arguments)
    }

    /// Prints the input of a built-in case.
    pub fn get_it(&self) -> Option<Offer> {
        let case = self.failed.case;
        let offer = Offer::new("gen").typed(self.typed.rules_and(&[
            "--size",
            "--boards",
            "--subtask",
            "--seed",
        ]));
        case.stored.is_none().then(|| offer.flag("--case", case.name()))
    }

    /// Makes the failure small, if `stress` would see it.
    pub fn shrink(&self) -> Result<Option<Offer>> {
        if !self.can_be_shrunk()? {
            return Ok(None);
        }
        let mut offer = stress(self.plan, self.typed);
        let seconds = self.plan.time.value.as_secs_f64();
        if seconds > SECONDS_OF_STRESS {
            offer = offer.flag("--timeout", seconds);
        }
        if self.failed.outcome.verdict() == Verdict::MemoryLimit {
            offer = offer.flag("--memory-limit", self.plan.megabytes.value);
        }
        // `stress` knows by name only the cases that `judge` has when no flag chooses others.
        let has_usual_cases = self.plan.seed == Some(JUDGE_SEED) && !self.typed.has("--subtask");
        if let Some(stored) = &self.failed.case.stored {
            offer = offer.flag("--from", path_word(&stored.path));
        } else if has_usual_cases {
            offer = offer.flag("--case", self.failed.case.name());
        } else if let Some(get_it) = self.get_it() {
            offer = offer.switch("--from=-").after(get_it);
        }
        Ok(Some(offer.words(self.arguments)))
    }

    fn can_be_shrunk(&self) -> Result<bool> {
        let verdict = self.failed.outcome.verdict();
        let input = self.failed.case.input()?;
        let is_one_cell = input.boards.len() == 1 && input.longest_side() == 1;
        if verdict == Verdict::TimeLimit || is_one_cell {
            return Ok(false);
        }
        // `stress` lists the cells of a stored case in its own order, in which the program may not fail.
        let rules = &self.plan.inputs.rules;
        let in_our_order = TestInput::new(input.boards.clone(), input.order);
        if input.text(rules)? == in_our_order.text(rules)? {
            return Ok(true);
        }
        Ok(self.plan.trial(self.program).run(&in_our_order)?.verdict() == verdict)
    }
}
