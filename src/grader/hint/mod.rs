//! Names the likely cause of a failure. There is one hint at most, and none without evidence.
//!
//! The rules in `seen` need only the run that failed. Those in `tried` run the program on a few more
//! boards, to tell one cause from another.

mod evidence;
mod seen;
mod tried;

pub use evidence::{Evidence, Hint};

use super::outcome::Outcome;
use super::verdict::Verdict;
use crate::languages::program::Program;

/// The surest rules come first.
const RULES: [fn(&Evidence) -> Option<Hint>; 11] = [
    seen::misses_a_file,
    seen::lost_a_thread,
    tried::uses_a_file,
    seen::prints_a_prompt,
    seen::ends_with_an_error,
    tried::solves_another_problem,
    seen::extra_numbers,
    tried::needs_two_colours,
    tried::needs_a_matching,
    tried::confuses_walls_and_holes,
    tried::misses_the_last_cell,
];

pub fn for_failure(evidence: &Evidence) -> Option<Hint> {
    RULES.iter().find_map(|rule| rule(evidence))
}

/// A command gets no allowance, which matters if it has broken a limit.
pub fn for_command(outcome: &Outcome, program: &Program) -> Option<String> {
    let has_broken_limit = matches!(outcome.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit);
    if !has_broken_limit || !program.is_command() {
        return None;
    }
    let language = program.runtime()?;
    Some(format!(
        "judges allow {} more, and so do we if you name the .{} file in place of a command",
        language.name, language.extensions[0]
    ))
}
