//! Decides how the cells are written below a size.

use super::marks::check_marks;
use super::table::Frame;
use crate::board::Size;
use crate::formats::read::error::{Cause, ReadError};
use crate::formats::read::paste::lex::{Ahead, Enclosure, NeedMore, Phrase};

pub enum BelowSize {
    /// The next phrase has all the cells of the board.
    AllCells,
    Rows(Frame),
}

/// `first` is the first phrase `ahead`, and `remark` is the one above it.
pub fn below_size(
    size: Size,
    first: &Phrase,
    ahead: Ahead,
    remark: Option<&Phrase>,
) -> Result<BelowSize, NeedMore> {
    let has_all_cells = first.is_all_cells() && first.width() == size.area();
    if size.rows > 1 && has_all_cells && first.enclosure != Enclosure::Row {
        return Ok(BelowSize::AllCells);
    }
    // Looking for a frame would keep a typing person waiting, so a plain row settles it.
    let is_plain_row =
        first.is_all_cells() && first.width() == size.columns && !first.text().starts_with(',');
    let could_be_table = (size.columns..=size.columns + 1).contains(&first.tokens.len());
    if is_plain_row || !could_be_table {
        return Ok(BelowSize::Rows(Frame::default()));
    }
    Ok(BelowSize::Rows(Frame::find(ahead, remark)?))
}

/// Checks that `size_phrase` cannot be a row of the same board as `first`, the data below it.
pub fn check_is_size(size_phrase: &Phrase, size: Size, first: &Phrase) -> Result<(), ReadError> {
    check_marks(size_phrase, Some(first))?;
    check_marks(first, Some(size_phrase))?;
    // In `1,` above `,1` the size may be a cell of a table whose other cells are empty.
    let is_in_other_column = size_phrase.delimiters(0) != first.delimiters(0);
    if size.area() == 1 && size_phrase.is_row() && is_in_other_column {
        return Err(first.error(first.span.start, Cause::EmptyCell));
    }
    Ok(())
}
