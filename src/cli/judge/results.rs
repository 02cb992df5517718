//! Runs one program on the cases. It returns plain results, and prints nothing.

use std::ops::ControlFlow::{Break, Continue};

use anyhow::Result;

use super::plan::Plan;
use crate::cases::Case;
use crate::cli::marking::Verdict;
use crate::cli::platform::Usage;
use crate::cli::pool::Stop;
use crate::cli::program::build::Built;
use crate::cli::program::compiler::CompileError;
use crate::cli::program::outcome::Outcome;
use crate::cli::program::{Build, Program};

/// What came of one program.
pub enum Judged<'a> {
    CompileError(Build, CompileError),
    Ran(Results<'a>),
}

/// A program, and how it did on each case that was run.
pub struct Results<'a> {
    pub program: Program,
    pub cases: Vec<CaseResult<'a>>,
}

pub struct CaseResult<'a> {
    pub case: &'a Case,
    pub outcome: Outcome,
}

/// Runs what was built. `on_result` gets each result in order, as soon as it is known.
pub fn judge<'a>(
    plan: &'a Plan,
    built: Built,
    mut on_result: impl FnMut(&CaseResult) -> Result<()>,
) -> Result<Judged<'a>> {
    let program = match built {
        Built::Program(program) => program,
        Built::CompileError(build, error) => return Ok(Judged::CompileError(build, error)),
    };
    let trial = plan.trial(&program);
    let run = |case: &&Case, stop: &Stop| trial.run_until(&case.input()?, stop);
    let mut cases = Vec::new();
    plan.pool.in_order(plan.cases.iter(), run, |case, outcome| {
        let result = CaseResult { case, outcome: outcome? };
        let is_last = result.outcome.has_failed() && !plan.keeps_going;
        on_result(&result)?;
        cases.push(result);
        Ok(if is_last { Break(()) } else { Continue(()) })
    })?;
    Ok(Judged::Ran(Results { program, cases }))
}

impl Judged<'_> {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::CompileError(..) => Verdict::CompileError,
            Self::Ran(results) => results.verdict(),
        }
    }

    pub fn build(&self) -> Option<&Build> {
        match self {
            Self::CompileError(build, _) => Some(build),
            Self::Ran(results) => results.program.build(),
        }
    }
}

impl<'a> Results<'a> {
    /// That of the first failure.
    pub fn verdict(&self) -> Verdict {
        self.failures().next().map_or(Verdict::Accepted, |first| first.outcome.verdict())
    }

    pub fn failures(&self) -> impl Iterator<Item = &CaseResult<'a>> {
        self.cases.iter().filter(|result| result.outcome.has_failed())
    }

    pub fn passed(&self) -> usize {
        self.cases.len() - self.failures().count()
    }

    /// The most time and the most memory of any case.
    pub fn most_used(&self) -> Usage {
        let mut most = Usage::default();
        for result in &self.cases {
            most.raise_to(result.outcome.usage);
        }
        most
    }
}
