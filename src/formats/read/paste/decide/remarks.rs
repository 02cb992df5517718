//! Decides whether a remark may be skipped. Words may be, but nothing that could be a row.
//!
//! Every remark is checked alone. A size says how many rows there are. Without one, a lost row
//! would go unnoticed, so the remarks beside such rows are also checked against their look.

use std::collections::HashSet;

use super::table::Frame;
use crate::board::Size;
use crate::escape::clipped;
use crate::formats::problem::{Rules, is_separator};
use crate::formats::read::error::{Cause, ReadError};
use crate::formats::read::paste::lex::{Enclosure, Kind, Phrase, Role, Token, words};

/// Rows have no more kinds of cell than this. Words have more different parts.
const MOST_SYMBOLS: usize = 3;
/// A title's number with no more digits than this is never taken for cells.
const SURE_DIGITS: usize = 2;
const WORDS_OR_ROW: Cause = Cause::AmbiguousSymbols("words to skip, or a row of a board");

/// What the rows of a board look like.
#[derive(Clone, Copy)]
pub struct Look {
    pub size: Size,
    pub is_spaced: bool,
}

/// Checks that `remark` is not a board or a row, whatever follows. `above` is the remark before it.
pub fn check_alone(
    remark: &Phrase,
    above: Option<&Phrase>,
    rules: &Rules,
) -> Result<(), ReadError> {
    if remark.role != Role::Title {
        return Ok(());
    }
    if let Some(item) = stray_item(remark) {
        let found = format!("`{}`", clipped(remark.text_of(item), 20));
        return Err(
            remark.error(item.start as usize, Cause::Symbol { found, legend: rules.legend() })
        );
    }
    let own = fields(remark.text());
    let title_above = above.filter(|above| above.role == Role::Title);
    let continues_row_above =
        title_above.is_some_and(|above| are_rows_of_one_board(&fields(above.text()), &own));
    let is_row = is_mostly_values(&own, rules) || continues_row_above;
    if is_row && !words::is_heading(remark.text()) {
        return Err(remark.error_at_start(WORDS_OR_ROW));
    }
    Ok(())
}

/// `True False` or `1 nan`.
fn is_mostly_values(fields: &[&str], rules: &Rules) -> bool {
    // The `No.` of `No. 1` is not the value `no`.
    let values =
        fields.iter().filter(|field| !field.contains('.') && words::is_value(field)).count();
    let cells = fields.iter().filter(|field| is_cells(field, rules)).count();
    values > 0 && fields.len() > 1 && 2 * (values + cells) > fields.len()
}

/// Checks the `remarks` above the row `first`. The last one needs no check if it is known to be a
/// header, or the name of a list.
pub fn check_above(
    remarks: &[Phrase],
    frame: Frame,
    first: &Phrase,
    look: Look,
    rules: &Rules,
) -> Result<(), ReadError> {
    let Some((last, others)) = remarks.split_last() else { return Ok(()) };
    for remark in others {
        check_beside(remark, look, rules)?;
    }
    let names_list = last.role == Role::Label && first.enclosure != Enclosure::None;
    if frame.header_is_counting_remark || names_list {
        Ok(())
    } else {
        check_beside(last, look, rules)
    }
}

/// Checks that `remark` can be skipped next to such rows.
pub fn check_beside(remark: &Phrase, look: Look, rules: &Rules) -> Result<(), ReadError> {
    let fields = fields(remark.text());
    let cause = if has_cells_of_row(&fields, look, rules)
        || is_row_of_unknown_symbols(remark, &fields, look)
        || has_row_for_number(remark.text(), look, rules)
    {
        WORDS_OR_ROW
    } else if names_other_size(&fields, look.size) {
        Cause::AmbiguousSize("words to skip, or the size of a board that has lost or gained a row")
    } else {
        return Ok(());
    };
    Err(remark.error_at_start(cause))
}

/// The `None` of `[[1, 0], [0, None]]`: an item that is no cell, in a list of cells.
fn stray_item(remark: &Phrase) -> Option<Token> {
    let tokens = &remark.tokens;
    let open = tokens.iter().position(|&token| matches!(remark.text_of(token), "[" | "{"))?;
    let inside = &tokens[open + 1..];
    let is_list = inside.last()?.kind == Kind::Close
        && inside.iter().any(|token| token.kind == Kind::Cells)
        && (remark.text().contains(',') || inside[0].kind == Kind::Open);
    if !is_list {
        return None;
    }
    for window in tokens[open..].windows(3) {
        let &[before, item, after] = window else { continue };
        // A name has a colon or a bracket after it, and what it names may be anything.
        let is_name =
            after.kind == Kind::Colon || (after.kind == Kind::Open && item.end == after.start);
        let is_named = before.kind == Kind::Colon;
        if matches!(item.kind, Kind::Word | Kind::Other | Kind::Times) && !is_name && !is_named {
            return Some(item);
        }
    }
    None
}

/// `WB` above `BW`, or `wall 1` above `1 wall`: equally long, and with few different parts.
fn are_rows_of_one_board(upper: &[&str], lower: &[&str]) -> bool {
    fn cells<'a>(fields: &[&'a str]) -> Vec<&'a str> {
        match fields {
            // Each character of a lone word is a cell.
            [word] => word.split_inclusive(|_| true).collect(),
            _ => fields.to_vec(),
        }
    }
    let upper = cells(upper);
    let lower = cells(lower);
    let symbols = upper.iter().chain(&lower).collect::<HashSet<_>>().len();
    upper.len() == lower.len() && (1..=MOST_SYMBOLS.min(lower.len())).contains(&symbols)
}

fn is_cells(field: &str, rules: &Rules) -> bool {
    field.chars().all(|symbol| rules.cell(symbol).is_some())
}

/// The *fields* of a remark are its parts between separators and brackets. The number of a title
/// such as `Case 1` is left out, because it would look like a cell. So is a date, with its time.
fn fields(text: &str) -> Vec<&str> {
    let mut fields = all_fields(text);
    if let Some(position) = number_of_title(text, &fields) {
        fields.remove(position);
    }
    if let Some(date) = fields.iter().position(|field| words::is_date(field)) {
        let is_of_time = |field: &&&str| text.contains(':') && field.len() == 2;
        let parts_of_time = fields[date + 1..].iter().take_while(is_of_time).take(3).count();
        fields.drain(date..=date + parts_of_time);
    }
    fields
}

fn all_fields(text: &str) -> Vec<&str> {
    let ends_field = |character| is_separator(character) || "|:='[]{}()".contains(character);
    text.split(ends_field).filter(|field| !field.is_empty()).collect()
}

/// `Test 101` above `011`: a long number that is exactly a row may be one.
fn has_row_for_number(text: &str, look: Look, rules: &Rules) -> bool {
    let fields = all_fields(text);
    let Some(position) = number_of_title(text, &fields) else { return false };
    let number = fields[position].trim_matches(['#', '.']);
    let is_row = !look.is_spaced && number.len() == look.size.columns && is_cells(number, rules);
    is_row && number.len() > SURE_DIGITS
}

/// The position of the number in `Sample input 10`, `Input 1` or `2. Example`.
fn number_of_title(text: &str, fields: &[&str]) -> Option<usize> {
    let is_word = |field: &str| {
        field.chars().filter(|letter| letter.is_alphabetic()).count() > 1 && !words::is_value(field)
    };
    let is_mark = |field: &str| field.ends_with(['#', '/', '>', '%', '*']);
    let is_other = |&position: &usize| !is_word(fields[position]) && !is_mark(fields[position]);
    let others: Vec<_> = (0..fields.len()).filter(is_other).collect();
    let [position] = others[..] else { return None };

    let number = fields[position].trim_matches(['#', '.']);
    let is_padded = number.len() > SURE_DIGITS && number.starts_with('0');
    let can_count = number.parse::<u32>().is_ok() && !is_padded;
    let is_expected = (can_count && words::has(words::NUMBERING, text))
        || (number == "1" && words::is_heading(text));
    let is_in_place = position > 0 || fields[position].ends_with('.');
    (is_expected && is_in_place).then_some(position)
}

/// `1 nan 1`, `Input 1 0 1`, `WW10`: cells, and perhaps something else in the place of others.
fn has_cells_of_row(fields: &[&str], look: Look, rules: &Rules) -> bool {
    let columns = look.size.columns;

    let is_cells = |field: &&str| is_cells(field, rules);
    // A lone character such as `?` or `x` takes a cell's place, and so does `nan`.
    let is_sign = |field: &str| field.chars().filter(|symbol| symbol.is_alphanumeric()).count() < 2;
    let takes_a_place = |field: &&str| is_sign(field) || words::is_value(field);
    let cell_fields = fields.iter().copied().filter(is_cells).count();
    let values = fields.iter().filter(|field| words::is_value(field)).count();

    let has_missing_values = values > 0 && (cell_fields > 0 || 2 * values > fields.len());
    let begins_as_row = fields.first().is_some_and(is_cells);
    let has_shape_of_row = look.is_spaced && fields.len() == columns && cell_fields > 0;
    let has_whole_row =
        fields.windows(columns.max(2)).any(|stretch| stretch.iter().all(takes_a_place));
    let mut stretches = fields.windows(columns.min(fields.len()).max(1));
    let has_half_a_row =
        stretches.any(|stretch| 2 * stretch.iter().copied().filter(is_cells).count() >= columns);
    let is_alone = fields.len() == 1;
    let has_unspaced_row = fields.iter().any(|field| is_unspaced_row(field, is_alone, look, rules));
    has_missing_values
        || begins_as_row
        || has_shape_of_row
        || has_whole_row
        || has_half_a_row
        || has_unspaced_row
}

/// `WW10`: one field that is half a row, or that is alone and as long as a row.
fn is_unspaced_row(field: &str, is_alone: bool, look: Look, rules: &Rules) -> bool {
    let columns = look.size.columns;
    let cells = field.chars().filter(|&symbol| rules.cell(symbol).is_some()).count();
    let length = field.chars().count();
    let is_mostly_cells = 2 * cells >= length;
    // A year such as `2019` has cells by chance.
    let is_other_number = length != columns && field.parse::<u64>().is_ok();
    let is_half_a_row =
        2 * cells >= columns && (is_mostly_cells || !(look.is_spaced || is_other_number));
    let has_length_of_row = is_alone && cells > 0 && length == columns;
    (is_half_a_row || has_length_of_row) && !words::is_heading(field)
}

/// `WWBW` or `wall wall wall`: as long as a row, and with too few different parts to be words.
fn is_row_of_unknown_symbols(remark: &Phrase, fields: &[&str], look: Look) -> bool {
    let columns = look.size.columns;
    if remark.role == Role::Label || words::is_heading(remark.text()) {
        return false;
    }
    match fields {
        [word] if !look.is_spaced => {
            let symbols = word.chars().collect::<HashSet<_>>().len();
            let is_plain_word =
                symbols == columns && word.contains(|letter: char| !letter.is_ascii_uppercase());
            word.chars().count() == columns && symbols <= MOST_SYMBOLS && !is_plain_word
        }
        _ => {
            let symbols = fields.iter().collect::<HashSet<_>>().len();
            look.is_spaced
                && fields.len() == columns
                && symbols < columns
                && symbols <= MOST_SYMBOLS
        }
    }
}

/// `size 5` or `a 5x5 board`, next to four rows of five cells.
fn names_other_size(fields: &[&str], size: Size) -> bool {
    let numbers = fields
        .iter()
        .flat_map(|field| field.split(['x', '×']))
        .filter_map(|field| field.parse().ok());
    let numbers: Vec<usize> = numbers.collect();
    // In `size 5 of 6` the numbers are about something else.
    let has_larger_number = numbers.iter().any(|&number| number > size.columns);
    numbers.contains(&size.columns) && !numbers.contains(&size.rows) && !has_larger_number
}
