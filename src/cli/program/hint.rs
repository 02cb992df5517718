//! The likely cause of a failure. There is one hint at most, and none without evidence.

use std::path::Path;

use super::build::Program;
use super::language::Language;
use crate::cli::cases::test_input::TestInput;
use crate::cli::marking::{Failure, Verdict};
use crate::{Piece, Rules};

/// A search of one colour at a time finishes boards of up to this side.
const BACKTRACKED_SIDE: usize = 12;
/// With fewer open cells even the plainest search is quick, so slowness has another cause.
const SLOW_CELLS: usize = 16;

/// `passes_smaller` tells whether the program is known to be right on smaller boards, of a run
/// whose sides went up to `largest`.
pub fn for_failure(
    failure: &Failure,
    input: &TestInput,
    rules: &Rules,
    largest: usize,
    passes_smaller: bool,
) -> Option<String> {
    if failure.hint.is_some() {
        return failure.hint.clone();
    }
    let side = input.longest_side();
    let is_search = rules.piece() == Piece::Bishop
        && side <= BACKTRACKED_SIDE
        && input.open_cells() >= SLOW_CELLS;
    // A wrong method needs some room to show, too. It rarely needs all of it.
    let is_large = match failure.verdict {
        Verdict::Crash => side > 4 && 2 * side > largest,
        Verdict::WrongAnswer => side > 2 * BACKTRACKED_SIDE || (side > 4 && side == largest),
        _ => false,
    };
    let hint = match failure.verdict {
        Verdict::TimeOut if is_search && !failure.only_waited => {
            "bishops on different colours never meet, so search the cells with an even row+column and the others separately, and add the two answers"
        }
        _ if is_large && passes_smaller => {
            "it fails only on large boards; an array may be too short, or the recursion too deep"
        }
        _ => return None,
    };
    Some(hint.to_owned())
}

/// A command gets no allowance, which matters if it has broken a limit.
pub fn for_command(failure: &Failure, program: &Program) -> Option<String> {
    let is_limit = matches!(failure.verdict, Verdict::TimeOut | Verdict::Memory);
    let language = Language::of_command(Path::new(program.words.first()?))?;
    let (name, ending) = (language.name, language.endings[0]);
    let note = format!("judges allow {name} more, and so does `bishops judge FILE.{ending}`");
    (is_limit && program.folder.is_none()).then_some(note)
}
