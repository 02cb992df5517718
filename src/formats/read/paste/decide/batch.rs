//! Recognises the judges' own numbers around their boards: a count before them, or a 0 after them.

use std::ops::Range;

use super::decision::{Context, Form};
use crate::board::Size;
use crate::formats::problem::{Batch, Rules, Shape};
use crate::formats::read::paste::lex::{Ahead, Label, NeedMore, Phrase};

/// The form of `first`, if it has the layout's opening count or its closing 0.
pub fn form(first: &Phrase, ahead: Ahead, context: &Context) -> Result<Option<Form>, NeedMore> {
    if let Some(parts) = uncollapse(first, context.rules) {
        return Ok(Some(Form::Collapsed(parts)));
    }
    let numbers: Option<Vec<_>> = (0..first.tokens.len()).map(|at| first.side(at)).collect();
    Ok(match numbers.as_deref() {
        Some(numbers) if context.rules.is_closing(numbers) => Some(Form::Closing),
        Some(&[count]) if context.awaits_count && first.label != Some(Label::Numbering) => {
            // Above a row, it is the size of a board that was pasted without the count.
            let is_row = |next: &Phrase| next.is_all_cells() && next.size().is_none();
            (!ahead.data(1)?.is_some_and(is_row)).then_some(Form::Count(count))
        }
        _ => None,
    })
}

/// The parts of a judge's whole input whose line ends became spaces: `2 .. .X 1 . 0` gives
/// `2 .. .X`, `1 .` and `0`. `None` unless that accounts for every token.
fn uncollapse(phrase: &Phrase, rules: &Rules) -> Option<Vec<Phrase>> {
    if rules.list().is_some() {
        return None;
    }
    let parts = match rules.batch() {
        Batch::Single | Batch::UntilEnd => return None,
        Batch::Counted => count_and_boards(phrase, rules.shape())?,
        Batch::UntilZero => boards_and_zero(phrase, rules.shape())?,
    };
    (parts.len() > 1).then(|| parts.into_iter().map(|part| phrase.part(part)).collect())
}

/// The tokens of the count, and then those of each board.
fn count_and_boards(phrase: &Phrase, shape: Shape) -> Option<Vec<Range<usize>>> {
    let end = phrase.tokens.len();
    // `1 1 .` is a board of one cell, with or without a count.
    if end <= 3 {
        return None;
    }
    let mut parts = boards(phrase, 1..end, shape)?;
    if phrase.side(0)? != parts.len() {
        return None;
    }
    parts.insert(0, 0..1);
    Some(parts)
}

/// The tokens of each board, and then the closing 0 if it is there.
fn boards_and_zero(phrase: &Phrase, shape: Shape) -> Option<Vec<Range<usize>>> {
    let end = phrase.tokens.len();
    let is_closed = end > 1 && phrase.side(end - 1) == Some(0);
    if !is_closed {
        return boards(phrase, 0..end, shape);
    }
    let mut parts = boards(phrase, 0..end - 1, shape)?;
    parts.push(end - 1..end);
    Some(parts)
}

/// Cuts some tokens into boards, each a size and its cells.
fn boards(phrase: &Phrase, tokens: Range<usize>, shape: Shape) -> Option<Vec<Range<usize>>> {
    let number = |position: usize| phrase.number(*phrase.tokens.get(position)?);
    let mut boards = Vec::new();
    let mut start = tokens.start;
    while start < tokens.end {
        let sides = if shape == Shape::Square { 1 } else { 2 };
        let size = Size { rows: number(start)?, columns: number(start + sides - 1)? };
        if size.area() == 0 {
            return None;
        }
        let mut end = start + sides;
        let mut cells_left = size.area();
        while cells_left > 0 {
            let &token = phrase.tokens[..tokens.end].get(end)?;
            cells_left = cells_left.checked_sub(phrase.width_of(&[token]))?;
            end += 1;
        }
        boards.push(start..end);
        start = end;
    }
    Some(boards)
}
