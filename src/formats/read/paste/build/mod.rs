//! Step 3, *build*: reads a board in the form that was decided. All its data must become cells.

pub mod answers;
mod grid;
mod rows;

use std::io::Read;

use super::decide::{Body, Opening};
use super::guess::Pasted;
use super::lex::{Phrases, Role};
use crate::formats::read::error::ReadError;
use crate::formats::read::grid::is_row_of_sheet;
use crate::formats::read::layouts::{Cells, Unfinished};
use crate::formats::read::list::Listed;
use crate::formats::read::text::LineRange;

/// Reads the board that begins with the next phrase.
pub fn read(phrases: &mut Phrases<impl Read>, opening: &Opening) -> Result<Pasted, ReadError> {
    phrases.queue.is_all_plain = true;
    let mut pasted = match opening.body {
        Body::SizeAbove(size) => grid::read_sized(phrases, &opening.first, size)?,
        Body::OneLine(one_line) => grid::read_one_line(phrases, opening, one_line)?,
        Body::Rows(frame) => grid::read_sizeless(phrases, opening, frame)?,
        Body::List => {
            read_list(phrases, Listed::default(), LineRange::only(opening.first.line.number))?
        }
    };
    let guess = &mut pasted.guess;
    let has_line_for_each_row = guess.lines.last - guess.lines.first >= guess.size.rows as u64;
    let may_be_sheet = is_row_of_sheet(&opening.first.line.text, &phrases.source.rules);
    let has_form_of_layout = match opening.body {
        Body::SizeAbove(_) => has_line_for_each_row && !guess.frame.is_table() && !may_be_sheet,
        Body::List => true,
        Body::OneLine(_) | Body::Rows(_) => false,
    };
    guess.is_in_layout = has_form_of_layout && phrases.queue.is_all_plain;
    Ok(pasted)
}

/// Reads what is left of a board that the first reader began.
pub fn finish(
    phrases: &mut Phrases<impl Read>,
    Unfinished { cells, lines }: Unfinished,
) -> Result<Pasted, ReadError> {
    let mut pasted = match cells {
        Cells::Grid(begun) => grid::finish(phrases, begun, lines)?,
        Cells::List(listed) => read_list(phrases, listed, lines)?,
    };
    // If nothing was left, the first reader has read all of it.
    pasted.guess.is_in_layout = pasted.guess.lines == lines;
    Ok(pasted)
}

/// Labels and comments may stand between the numbers of a list.
fn read_list(
    phrases: &mut Phrases<impl Read>,
    mut listed: Listed,
    mut lines: LineRange,
) -> Result<Pasted, ReadError> {
    while !listed.is_whole() {
        match phrases.next()? {
            Some(remark) if matches!(remark.role, Role::Label | Role::Comment) => {}
            Some(numbers) if !numbers.tokens.is_empty() => {
                let places = numbers.tokens.iter().map(|token| token.span());
                listed.read(&phrases.source.rules, &numbers.line, places)?;
                lines.last = numbers.line.number;
            }
            _ => return Err(phrases.source.lines.error_at_end(listed.missing())),
        }
    }
    Ok(Pasted::new(listed.board(&phrases.source.rules)?, lines))
}
