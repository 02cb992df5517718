//! Finds the line of the student's own source at which a program has gone wrong.

use super::hunt::Counterexample;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::languages::fault::description::Fault;
use crate::languages::fault::sanitizer::{self, UsualRun};
use crate::languages::fault::stack_trace::{self, has_lost_a_thread};

/// C and C++ get a line only if we `may_build_again`.
pub fn find<'a>(
    trial: Trial<'a>,
    may_build_again: bool,
    example: &Counterexample,
) -> Option<Fault<'a>> {
    let sources = &trial.program.build()?.sources;
    let verdict = example.outcome.verdict();
    if !sources.language.tool.has_sanitizers() {
        let stderr = &example.outcome.printed.stderr;
        let has_error = verdict == Verdict::Crash || has_lost_a_thread(stderr);
        return stack_trace::read(stderr, sources, sources.language.tool).filter(|_| has_error);
    }
    let usual_run = match verdict {
        _ if !may_build_again => return None,
        Verdict::WrongAnswer => UsualRun::Finished,
        Verdict::Crash => UsualRun::Crashed,
        // An endless recursion breaks the limit on memory.
        Verdict::MemoryLimit => UsualRun::OutOfMemory,
        _ => return None,
    };
    let sanitized = trial.builder.with_sanitizers(trial.program)?;
    let input = example.input.text(trial.statement.rules).ok()?;
    sanitizer::read(&sanitizer::run(&sanitized, &input)?, sources, usual_run)
}
