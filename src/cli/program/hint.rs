//! Names the likely cause of a failure. There is one hint at most, and none without evidence.

use super::failure::{Cause, Failure};

use super::ready::Program;
use crate::board::counted;
use crate::cases::TestInput;
use crate::cli::marking::Verdict;
use crate::{Piece, Rules};

/// A search of one colour at a time finishes boards of up to this side.
const BACKTRACKED_SIDE: usize = 12;
/// With fewer open cells even the plainest search is quick, so slowness has another cause.
const SLOW_CELLS: usize = 16;

/// What we know about a failure.
pub struct Evidence<'a> {
    pub failure: &'a Failure,
    pub input: &'a TestInput,
    pub rules: &'a Rules,
    /// The largest side of the whole run.
    pub largest: usize,
    /// Whether the program is known to be right on smaller boards.
    pub passes_smaller: bool,
}

pub fn for_failure(evidence: &Evidence) -> Option<String> {
    let rules = [no_output, extra_numbers, needs_two_colours, fails_only_when_large];
    rules.iter().find_map(|rule| rule(evidence))
}

fn no_output(evidence: &Evidence) -> Option<String> {
    let hint = "it printed nothing; a `freopen` or a file name may be left in";
    matches!(evidence.failure.cause, Cause::NoOutput).then(|| hint.to_owned())
}

fn extra_numbers(evidence: &Evidence) -> Option<String> {
    let Cause::ExtraNumbers { numbers, are_pieces } = evidence.failure.cause else { return None };
    let cause = if are_pieces {
        "the judge asks for the count alone; --placement asks for the pieces too"
    } else {
        "a debug print may be left in"
    };
    let expected = evidence.input.boards.len();
    Some(format!("{} printed, {expected} expected; {cause}", counted(numbers, "number")))
}

fn needs_two_colours(Evidence { failure, input, rules, .. }: &Evidence) -> Option<String> {
    let is_slow_search =
        matches!(failure.cause, Cause::TooSlow) && input.open_cells() >= SLOW_CELLS;
    let would_help = rules.piece() == Piece::Bishop && input.longest_side() <= BACKTRACKED_SIDE;
    let hint = "bishops on different colours never meet, so search the cells with an even \
                row+column and the others separately, and add the two answers";
    (is_slow_search && would_help).then(|| hint.to_owned())
}

fn fails_only_when_large(evidence: &Evidence) -> Option<String> {
    let side = evidence.input.longest_side();
    let is_large = match evidence.failure.verdict() {
        Verdict::Crash => side > 4 && 2 * side > evidence.largest,
        // A wrong method also needs some room to show, but it rarely needs the largest board.
        Verdict::WrongAnswer => {
            side > 2 * BACKTRACKED_SIDE || (side > 4 && side == evidence.largest)
        }
        _ => false,
    };
    let hint =
        "it fails only on large boards; an array may be too short, or the recursion too deep";
    (is_large && evidence.passes_smaller).then(|| hint.to_owned())
}

/// A command gets no allowance, which matters if it has broken a limit.
pub fn for_command(failure: &Failure, program: &Program) -> Option<String> {
    let has_broken_limit = matches!(failure.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit);
    if !has_broken_limit || !program.is_command() {
        return None;
    }
    let language = program.runtime()?;
    Some(format!(
        "judges allow {} more, and so does `bishops judge FILE.{}`",
        language.name, language.endings[0]
    ))
}
