//! A table's header row and index column. Both are known by their counting: `0 1 2`, `A B C`,
//! `V1 V2 V3`.

use std::io::Read;

use super::lex::{Gap, Kind, Phrase, Phrases, Token, words};
use crate::board::Size;
use crate::read::error::ReadError;

/// Enough rows for an index to pass every digit that a judge uses as a cell.
const ROWS_LOOKED_AT: usize = 5;

/// A header that is indented this much more than the rows leaves room for an index.
const CORNER_SPACES: usize = 2;

/// What stands around the cells of a board.
#[derive(Clone, Copy, Default)]
pub struct Frame {
    /// Whether the next phrase is a header.
    pub has_header: bool,
    /// Whether the last note above the rows is a header.
    pub note_is_header: bool,
    pub has_index: bool,
    /// Whether one digit is all that tells it from a board with a typing error.
    rests_on_one_digit: bool,
}

impl Frame {
    /// Looks at the phrases that come next. `note` is the one above them, if that is words.
    pub fn find(
        phrases: &mut Phrases<impl Read>,
        note: Option<&Phrase>,
    ) -> Result<Self, ReadError> {
        let Some(first) = phrases.peek(0)?.filter(|first| first.is_data()) else {
            return Ok(Self::default());
        };
        if let Some(header) = Header::of(first)
            && let Some(frame) = Self::below(phrases, 1, header)?
        {
            return Ok(Self { has_header: true, ..frame });
        }
        if let Some(header) = note.and_then(Header::of)
            && let Some(frame) = Self::below(phrases, 0, header)?
        {
            return Ok(Self { note_is_header: true, ..frame });
        }
        let index = Index::find(phrases, 0)?;
        let is_announced = note.is_some_and(announces_index);
        let has_index = (is_announced && index.rows > 1) || (index.rows > 2 && index.non_cells > 0);
        let rests_on_one_digit = has_index && !is_announced && index.non_cells == 1;
        Ok(Self { has_index, rests_on_one_digit, ..Self::default() })
    }

    /// The frame, if `header` fits the rows that begin after `skipped` phrases.
    fn below(
        phrases: &mut Phrases<impl Read>,
        skipped: usize,
        header: Header,
    ) -> Result<Option<Self>, ReadError> {
        let Some(row) = phrases.peek(skipped)?.filter(|row| row.is_data()) else { return Ok(None) };
        let (fields, has_rule) = (row.tokens.len(), row.above == Gap::Rule);
        let has_corner = header.has_corner || header.indent >= indent(row) + CORNER_SPACES;
        let index = Index::find(phrases, skipped)?;
        // `0 1` could be a row, unless an empty corner shows it to be a header.
        let non_cells = header.non_cells + usize::from(has_rule || has_corner);
        let has_index = match fields.checked_sub(header.names) {
            // A corner and an index, but no column for the last name: that column is empty.
            Some(0) if has_corner && index.non_cells > 0 => return Ok(None),
            Some(0) if header.non_cells > 0 => index.rows > 2 && index.non_cells > 0,
            Some(1) if index.rows > 0 && non_cells > 0 => true,
            _ => return Ok(None),
        };
        let rests_on_one_digit = non_cells == 1 && !has_index;
        Ok(Some(Self { has_index, rests_on_one_digit, ..Self::default() }))
    }

    pub fn is_table(self) -> bool {
        self.has_header || self.has_index
    }

    /// Whether the board that was read inside this frame could as well be a damaged one.
    pub fn is_doubtful(self, size: Size) -> bool {
        self.rests_on_one_digit && !size.is_square()
    }
}

#[derive(Clone, Copy)]
struct Header {
    names: usize,
    non_cells: usize,
    /// Whether it leaves room for an index column.
    has_corner: bool,
    indent: usize,
}

impl Header {
    fn of(phrase: &Phrase) -> Option<Self> {
        let counts = |tokens: &[Token]| {
            let names = tokens.iter().map(|&token| Count::of(phrase.text_of(token)));
            let goes_on = names
                .clone()
                .zip(names.clone().skip(1))
                .all(|(name, next)| Count::follows(name, next));
            tokens.len() > 1
                && names.clone().next().flatten().is_some_and(Count::is_first)
                && goes_on
        };
        let (corner, rest) = phrase.tokens.split_first()?;
        let has_corner_word =
            corner.kind == Kind::Word && !words::is_value(phrase.text_of(*corner));
        // In `x 0 1` the word is more likely a wrong cell.
        let names_index = words::is_in(words::INDEX, phrase.text_of(*corner));
        let has_corner_word = has_corner_word && (names_index || rest.len() > 2);
        let (names, has_corner) = if counts(&phrase.tokens) {
            (&phrase.tokens[..], has_empty_corner(phrase))
        } else if has_corner_word && counts(rest) {
            (rest, true)
        } else {
            return None;
        };
        let non_cells = names.iter().filter(|token| token.kind != Kind::Cells).count();
        // `1 2` is a size.
        let is_size = phrase.size().is_some() && !has_corner && indent(phrase) < CORNER_SPACES;
        (!is_size).then_some(Self {
            names: names.len(),
            non_cells,
            has_corner,
            indent: indent(phrase),
        })
    }
}

/// Whether a phrase begins as `,A` or `| | A` do.
fn has_empty_corner(phrase: &Phrase) -> bool {
    let gap = leading_gap(phrase);
    gap.contains([',', ';', '\t']) || gap.matches('|').count() > 1
}

fn indent(phrase: &Phrase) -> usize {
    leading_gap(phrase).chars().take_while(|character| character.is_whitespace()).count()
}

fn leading_gap(phrase: &Phrase) -> &str {
    phrase.tokens.first().map_or("", |_| &phrase.line.text[phrase.gap_before(0)])
}

/// Whether a header of words has a corner for an index column: `,left,right` or `id,left,right`.
fn announces_index(note: &Phrase) -> bool {
    let is_delimited = note.text().contains([',', ';', '\t', '|']);
    let names_index =
        note.tokens.first().is_some_and(|&first| words::is_in(words::INDEX, note.text_of(first)));
    is_delimited && note.is_spaced() && (names_index || has_empty_corner(note))
}

/// How far the first tokens of some rows count up.
#[derive(Default)]
struct Index {
    /// 0 if the counting fails in the rows that were looked at.
    rows: usize,
    non_cells: usize,
}

impl Index {
    fn find(phrases: &mut Phrases<impl Read>, skipped: usize) -> Result<Self, ReadError> {
        let mut index = Self::default();
        let mut above: Option<Phrase> = None;
        while index.rows < ROWS_LOOKED_AT {
            let Some(row) = phrases.peek(skipped + index.rows)?.filter(|row| row.is_data()) else {
                break;
            };
            if above.as_ref().is_some_and(|above| above.tokens.len() != row.tokens.len()) {
                break;
            } else if row.tokens.len() < 3 || !is_next_in_index(above.as_ref(), row) {
                return Ok(Self::default());
            }
            index.rows += 1;
            index.non_cells += usize::from(row.tokens[0].kind != Kind::Cells);
            above = Some(row.clone());
        }
        Ok(index)
    }
}

/// Whether the first token of `row` goes on counting from that of the row above.
pub fn is_next_in_index(above: Option<&Phrase>, row: &Phrase) -> bool {
    fn count(row: &Phrase) -> Option<Count<'_>> {
        Count::of(row.text_of(row.tokens[0]))
    }
    match above {
        Some(above) => Count::follows(count(above), count(row)),
        None => count(row).is_some_and(Count::is_first),
    }
}

/// A name that counts: `V12` is the stem `V` and 12, and `AA` is the 27th of the letters.
#[derive(Clone, Copy)]
struct Count<'a> {
    stem: &'a str,
    value: usize,
}

impl<'a> Count<'a> {
    fn of(name: &'a str) -> Option<Self> {
        if let Some(first_digit) = name.find(|character: char| character.is_ascii_digit()) {
            let (stem, number) = name.split_at(first_digit);
            return Some(Self { stem, value: number.trim_end_matches([',', ']']).parse().ok()? });
        }
        let is_letters = name.len() <= 4 && name.bytes().all(|byte| byte.is_ascii_alphabetic());
        let place = |byte: u8| usize::from(byte.to_ascii_lowercase() - b'a') + 1;
        is_letters.then(|| Self {
            stem: "A",
            value: name.bytes().fold(0, |value, byte| 26 * value + place(byte)),
        })
    }

    fn is_first(self) -> bool {
        self.value <= 1
    }

    fn follows(one: Option<Self>, next: Option<Self>) -> bool {
        one.zip(next).is_some_and(|(one, next)| {
            one.stem == next.stem && one.value.checked_add(1) == Some(next.value)
        })
    }
}
