//! `str::parse` for a board. It has no way to tell a guess, so it takes only what needs none.

use std::str::FromStr;

use super::Boards;
use super::error::{Cause, ReadError};
use crate::board::Board;
use crate::formats::problem::{Rules, is_separator};

/// Reads exactly one board, with `1` for an open cell, `0` for a hole and `#` for a wall.
///
/// The board is in a judge's layout, or is a bare grid. Commas and brackets may stand between its
/// cells. A title, a comment or a table's header is an error here: [`Boards`] skips those, and
/// tells what it has skipped.
///
/// ```
/// use bishops::Board;
///
/// let board: Board = "1 0 #\n1 1 1".parse()?;
/// assert_eq!(board.to_string(), "2 3\n1 0 #\n1 1 1\n");
/// assert!("My board\n1 0 #\n1 1 1".parse::<Board>().is_err());
/// # Ok::<(), bishops::ReadError>(())
/// ```
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut boards = Boards::new(text.as_bytes(), &Rules::of_any_board());
        let board = boards.next().ok_or(Cause::Empty)??;
        let guess = boards.guess.take();
        if boards.next().transpose()?.is_some() {
            return Err(Cause::Several.into());
        }
        match guess {
            Some(guess) if guess.may_lose_cells() || !text.chars().all(is_bare) => {
                Err(Cause::Guessed(guess.to_string()).into())
            }
            _ => Ok(board),
        }
    }
}

/// Whether a bare grid may have this character. A label or a comment always has another.
fn is_bare(character: char) -> bool {
    let is_space = character.is_whitespace() || character == '\u{FEFF}';
    character.is_ascii_digit()
        || is_space
        || is_separator(character)
        || "#.|'[]{}()".contains(character)
}
