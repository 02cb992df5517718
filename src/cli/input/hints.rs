//! What to do about an input that cannot be read, in terms of the command's flags.

use std::path::Path;

use super::file::{is_stdin, name};
use crate::formats::problem::TooLarge;
use crate::formats::problem::table::PROBLEMS;
use crate::formats::read::error::Cause;
use crate::{Boards, ReadError, Rules};

/// More boards than any judge has in one input. A hint is not worth reading further.
const MOST_BOARDS: usize = 1000;
/// A list of a few bytes can describe a huge board, which is not worth building for a hint.
const LARGEST_SIDE: usize = 1000;

/// The error of the input at `path`, with help. `text` is the whole input, if we have it.
pub fn explain(
    error: &ReadError,
    path: &Path,
    text: Option<Vec<u8>>,
    rules: &Rules,
) -> anyhow::Error {
    if let Cause::TooLarge(TooLarge(size)) = error.cause() {
        return TooLarge(*size).into();
    }
    let name = name(path);
    let joint = if error.place().is_some() { ',' } else { ':' };
    let mut lines = vec![format!("{name}{joint} {error}")];
    lines.extend(help_with_flags(error, path).map(String::from));
    if let Some(text) = text {
        lines.extend(other_problems(&text, rules));
    }
    anyhow::anyhow!(lines.join("\nhelp: "))
}

fn help_with_flags(error: &ReadError, path: &Path) -> Option<&'static str> {
    match error.cause() {
        Cause::Empty if is_stdin(path) => Some("name a file that has a board, or pipe a board in"),
        Cause::Symbol { .. } | Cause::OnlyText | Cause::AmbiguousSymbols(_) => {
            Some("symbols are declared with --open, --hole or --wall, or by a --problem")
        }
        Cause::Number(_) => Some("--problem, or --layout, --shape and --batch, choose the layout"),
        _ => None,
    }
}

/// One sentence for each other problem under which all of `text` is read, with what it then means.
fn other_problems(text: &[u8], rules: &Rules) -> Vec<String> {
    let mut hints = Vec::new();
    for name in PROBLEMS.iter().map(|problem| problem.sites[0].name) {
        let Some(other) = Rules::problem(name).filter(|other| other != rules) else { continue };
        if is_read_whole(text, &other) {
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

fn is_read_whole(text: &[u8], rules: &Rules) -> bool {
    let mut boards = 0;
    for board in Boards::new(text, &rules.clone().up_to(LARGEST_SIDE, usize::MAX)) {
        boards += 1;
        if board.is_err() || boards > MOST_BOARDS {
            return false;
        }
    }
    boards > 0
}
