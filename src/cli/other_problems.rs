//! The likely fix for a refused input: another `--problem`.

use crate::Boards;
use crate::problem::{Layout, Rules};

/// A list of a few bytes can describe a huge board, which is not worth building for a hint.
const LONGEST_SIDE_DIGITS: usize = 3;

/// The problems, other than that of `rules`, under which all of `text` is read.
pub fn that_read(text: &[u8], rules: &Rules) -> Vec<&'static str> {
    let numbers = text.split(|byte| !byte.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let mut long_numbers =
        numbers.enumerate().filter(|(_, digits)| digits.len() > LONGEST_SIDE_DIGITS);
    // The one long number of a judge's list is its count, which follows the size.
    let has_long_side = long_numbers.any(|(position, _)| position != 1 && position != 2);
    let reads_whole = |other: &Rules| {
        let is_too_large = has_long_side && matches!(other.layout(), Layout::List(_));
        let mut boards = Boards::new(text, other).peekable();
        other != rules
            && !is_too_large
            && boards.peek().is_some()
            && boards.all(|board| board.is_ok())
    };
    Rules::of_each_problem().filter(reads_whole).map(|other| other.name()).collect()
}
