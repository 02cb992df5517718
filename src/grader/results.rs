//! Runs one program on the cases. It returns plain results, and prints nothing.

use std::cell::Cell;
use std::ops::ControlFlow::{Break, Continue};

use anyhow::Result;

use super::outcome::Outcome;
use super::plan::Plan;
use super::verdict::Verdict;
use crate::cases::Case;
use crate::languages::program::{BuildResult, CompileError, Program};
use crate::languages::table::Language;
use crate::sandbox::pool::Stop;
use crate::sandbox::usage::Usage;

/// What came of one program.
pub enum Judged<'a> {
    CompileError(CompileError),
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
    built: BuildResult,
    mut on_result: impl FnMut(&CaseResult) -> Result<()>,
) -> Result<Judged<'a>> {
    let program = match built {
        Ok(program) => program,
        Err(error) => return Ok(Judged::CompileError(error)),
    };
    let trial = plan.trial(&program);
    let is_lost = vec![Cell::new(false); plan.subtasks.len()];
    let is_needed = |case: &Case| {
        plan.keeps_going || case.subtasks.iter().any(|&subtask| !is_lost[subtask].get())
    };
    let needed = (0..plan.cases.len()).filter(|&index| is_needed(&plan.cases[index]));
    let run = |&index: &usize, stop: &Stop| trial.run_until(&plan.cases[index].input()?, stop);

    let mut cases = Vec::new();
    plan.pool.in_order(needed, run, |index, outcome| {
        let case = &plan.cases[index];
        // It may have begun before its last subtask was lost. The results must not depend on that.
        if is_needed(case) {
            let result = CaseResult { case, outcome: outcome? };
            if result.outcome.has_failed() {
                for &subtask in &case.subtasks {
                    is_lost[subtask].set(true);
                }
            }
            on_result(&result)?;
            cases.push(result);
        }
        let is_more_needed = plan.cases[index + 1..].iter().any(is_needed);
        Ok(if is_more_needed { Continue(()) } else { Break(()) })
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

    /// Whether it does not build, or fails its first case.
    pub fn has_failed_at_once(&self) -> bool {
        match self {
            Self::CompileError(..) => true,
            Self::Ran(results) => results.cases.first().is_some_and(|it| it.outcome.has_failed()),
        }
    }

    /// What the compiler or the program has said about its first failure.
    pub fn messages(&self) -> &str {
        match self {
            Self::CompileError(error) => &error.messages,
            Self::Ran(results) => {
                results.failures().next().map_or("", |first| &first.outcome.printed.stderr)
            }
        }
    }

    pub fn language(&self) -> Option<&'static Language> {
        match self {
            Self::CompileError(error) => Some(error.language),
            Self::Ran(results) => results.program.language(),
        }
    }

    pub fn compiler_version(&self) -> Option<&str> {
        match self {
            Self::CompileError(error) => Some(&error.compiler_version),
            Self::Ran(results) => Some(&results.program.build()?.compiler_version),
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

    /// The first case that has cost a subtask.
    pub fn lost_on(&self, subtask: usize) -> Option<&CaseResult<'a>> {
        self.failures().find(|failed| failed.case.subtasks.contains(&subtask))
    }

    /// What each subtask of the plan gives: all of its points, or none.
    pub fn points(&self, plan: &Plan) -> Vec<u32> {
        let points =
            |index| if self.lost_on(index).is_some() { 0 } else { plan.subtasks[index].points };
        (0..plan.subtasks.len()).map(points).collect()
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
