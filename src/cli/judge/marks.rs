//! Runs one program on the cases. It returns plain results, and prints nothing.

use std::path::Path;

use anyhow::Result;

use super::plan::Plan;
use crate::cases::Case;
use crate::cli::marking::Verdict;
use crate::cli::platform::Usage;
use crate::cli::program::Program;
use crate::cli::program::Source;
use crate::cli::program::build::{Built, build};
use crate::cli::program::compiler::CompileError;
use crate::cli::program::failure::{Failure, Outcome};
use crate::cli::program::language::Language;

/// What came of one file.
pub enum Judged<'a> {
    CompileError(Source, CompileError),
    Ran(Marks<'a>),
}

/// A program, and how it did on each case that was run.
pub struct Marks<'a> {
    pub program: Program,
    pub results: Vec<CaseResult<'a>>,
}

pub struct CaseResult<'a> {
    pub case: &'a Case,
    pub longest_side: usize,
    pub outcome: Outcome,
}

/// A case that a program has failed.
#[derive(Clone, Copy)]
pub struct Failed<'a> {
    pub case: &'a Case,
    pub longest_side: usize,
    pub failure: &'a Failure,
}

/// Builds a file and runs it. `on_result` gets each result as soon as it is known.
pub fn judge_file<'a>(
    plan: &'a Plan,
    path: &Path,
    language: Option<&'static Language>,
    on_result: impl FnMut(&CaseResult) -> Result<()>,
) -> Result<Judged<'a>> {
    Ok(match build(path, language, plan.megabytes.value)? {
        Built::CompileError(source, error) => Judged::CompileError(source, error),
        Built::Program(program) => Judged::Ran(run_cases(plan, program, on_result)?),
    })
}

pub fn run_cases(
    plan: &Plan,
    program: Program,
    mut on_result: impl FnMut(&CaseResult) -> Result<()>,
) -> Result<Marks<'_>> {
    let mut results = Vec::new();
    for case in &plan.cases {
        let input = case.input()?;
        let text = case.text(&input, &plan.inputs.rules)?;
        let outcome = plan.trial(&program).run(&text, &input.boards, plan.time_for(&program))?;
        let has_failed = outcome.failure.is_some();
        let result = CaseResult { case, longest_side: input.longest_side(), outcome };
        on_result(&result)?;
        results.push(result);
        if has_failed && !plan.keeps_going {
            break;
        }
    }
    Ok(Marks { program, results })
}

impl Judged<'_> {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::CompileError(..) => Verdict::CompileError,
            Self::Ran(marks) => marks.verdict(),
        }
    }

    pub fn source(&self) -> Option<&Source> {
        match self {
            Self::CompileError(source, _) => Some(source),
            Self::Ran(marks) => marks.program.source.as_ref(),
        }
    }
}

impl Marks<'_> {
    /// That of the first failure.
    pub fn verdict(&self) -> Verdict {
        self.failures().next().map_or(Verdict::Accepted, |first| first.failure.verdict())
    }

    pub fn failures(&self) -> impl Iterator<Item = Failed<'_>> {
        self.results.iter().filter_map(|result| {
            let failure = result.outcome.failure.as_ref()?;
            Some(Failed { case: result.case, longest_side: result.longest_side, failure })
        })
    }

    pub fn passed(&self) -> usize {
        self.results.len() - self.failures().count()
    }

    /// The most time and the most memory of any case.
    pub fn most_used(&self) -> Usage {
        let mut most = Usage::default();
        for result in &self.results {
            most.raise_to(result.outcome.usage);
        }
        most
    }
}
