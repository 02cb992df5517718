//! What to do about an error of the library, in terms of the command's flags.

use crate::problem::TooLarge;
use crate::problem::table::PROBLEMS;
use crate::read::error::Cause;
use crate::{Boards, ReadError, RecipeError, Rules, SymbolError};

/// More boards than any judge has in one input. A hint is not worth reading further.
const MOST_BOARDS: usize = 1000;
/// A list of a few bytes can describe a huge board, which is not worth building for a hint.
const LARGEST_SIDE: usize = 1000;

pub fn on_reading(error: &ReadError) -> Option<&'static str> {
    match error.cause() {
        Cause::Empty => Some(
            "name a file (bishops solve board.txt) or pipe a board in (bishops solve < board.txt)",
        ),
        Cause::Symbol { .. } | Cause::OnlyText | Cause::AmbiguousSymbols(_) => {
            Some("symbols are declared with --open, --hole or --wall, or by a --problem")
        }
        Cause::Number(_) => Some("--problem, or --layout, --shape and --batch, choose the layout"),
        _ => None,
    }
}

pub fn on_flags(error: &anyhow::Error) -> Option<&'static str> {
    match (error.downcast_ref(), error.downcast_ref()) {
        (Some(SymbolError::TwoRoles(..)), _) => Some("name it in one flag only"),
        (Some(SymbolError::NothingOpen), _) => Some("name one with --open"),
        (_, Some(RecipeError::NothingClosed)) => Some("name one with --hole or --wall"),
        _ => None,
    }
}

/// Says why a board is too large, if that is the error.
pub fn on_size(error: anyhow::Error, why: &str) -> anyhow::Error {
    match error.downcast_ref() {
        Some(too_large @ TooLarge(_)) => anyhow::anyhow!("{too_large} {why}"),
        None => error,
    }
}

/// One sentence for each other problem under which all of `text` is read, with what it then means.
pub fn other_problems(text: &[u8], rules: &Rules) -> Vec<String> {
    let mut hints = Vec::new();
    for name in PROBLEMS.iter().map(|problem| problem.sites[0].name) {
        let Some(other) = Rules::problem(name).filter(|other| other != rules) else { continue };
        let boards = Boards::new(text, &other.clone().up_to(LARGEST_SIDE, usize::MAX));
        let results: Vec<_> = boards.take(MOST_BOARDS + 1).map(|board| board.is_ok()).collect();
        if (1..=MOST_BOARDS).contains(&results.len()) && !results.contains(&false) {
            let cells = match other.list() {
                Some(list) => format!("the listed cells are {}", list.name()),
                None => other.legend(),
            };
            let piece = other.piece();
            hints.push(format!(
                "the whole input can be read with --problem {name} ({piece}s; {cells})"
            ));
        }
    }
    hints
}
