//! Step 3, *build*: reads a board in the form that was decided. All its data must become cells.

pub mod answers;
mod grid;
mod rows;

use std::io::Read;

use super::decide::{Body, Opening};
use super::guess::Guess;
use super::lex::{Phrases, Role};
use crate::board::Board;
use crate::read::error::ReadError;
use crate::read::layouts::Unfinished;
use crate::read::list::Listed;

type Built = Result<(Board, Guess), ReadError>;

/// Reads the board that begins with the next phrase.
pub fn read(phrases: &mut Phrases<impl Read>, opening: &Opening) -> Built {
    phrases.lexed.is_plain = true;
    let (board, guess) = match opening.body {
        Body::SizeAbove(size) => grid::read_sized(phrases, &opening.first, size),
        Body::OneLine(size, start) => grid::read_one_line(phrases, opening, size, start),
        Body::Rows(frame) => grid::read_sizeless(phrases, opening, frame),
        Body::List => read_list(phrases, Listed::default(), [opening.first.line.number; 2]),
    }?;
    let has_line_for_each_row = guess.lines[1] - guess.lines[0] >= board.rows() as u64;
    let is_in_layout = match opening.body {
        Body::SizeAbove(_) => has_line_for_each_row && !guess.frame.is_table(),
        body => body == Body::List,
    };
    Ok((board, Guess { is_in_layout: is_in_layout && phrases.lexed.is_plain, ..guess }))
}

/// Reads what is left of a board that the first reader began on these `lines`.
pub fn finish(phrases: &mut Phrases<impl Read>, board: Unfinished, lines: [u64; 2]) -> Built {
    let (board, guess) = match board {
        Unfinished::Grid(begun) => grid::finish(phrases, begun, lines),
        Unfinished::List(listed) => read_list(phrases, listed, lines),
    }?;
    Ok((board, Guess { is_in_layout: guess.lines == lines, ..guess }))
}

/// Labels and comments may stand between the numbers of a list.
fn read_list(phrases: &mut Phrases<impl Read>, mut listed: Listed, mut lines: [u64; 2]) -> Built {
    while !listed.is_whole() {
        match phrases.next()? {
            Some(remark) if matches!(remark.role, Role::Label | Role::Comment) => {}
            Some(numbers) if !numbers.tokens.is_empty() => {
                let places =
                    numbers.tokens.iter().map(|token| token.start as usize..token.end as usize);
                listed.read(&phrases.source.rules, &numbers.line, places)?;
                lines[1] = numbers.line.number;
            }
            _ => return Err(phrases.source.lines.error_at_end(listed.missing())),
        }
    }
    let board = listed.board(&phrases.source.rules)?;
    let guess = Guess::new(board.size(), lines);
    Ok((board, guess))
}
