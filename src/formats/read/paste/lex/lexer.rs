//! Cuts a line into tokens. A declared symbol is always a cell, never decoration.

use std::ops::Range;

use super::runs::Run;
use super::token::{Kind, Token, is_letter};
use super::words::SPREADSHEET_ERRORS;
use crate::formats::problem::{Rules, is_blank, is_separator};
use crate::formats::read::text::is_number;

/// The marks that are tokens of their own. Of `/**` and `/*`, the longer must come first.
#[rustfmt::skip]
const MARKS: &[(&str, Kind)] = {
    use Kind::*;
    &[
        ("```", Fence), ("~~~", Fence),
        ("/**", BlockStart), ("/*", BlockStart), ("*/", BlockEnd),
        ("<!--", BlockStart), ("-->", BlockEnd),
        ("#", Comment), ("///", Comment), ("//", Comment), ("%", Comment), ("--", Comment),
        ("<--", Comment), ("<-", Comment), ("←", Comment),
        (">", Margin), ("*", Margin),
        (":", Colon), ("=", Colon),
        ("[", Open), ("{", Open), ("(", Open), ("]", Close), ("}", Close), (")", Close),
        ("\"", Quote), ("'", Quote), ("`", Quote),
    ]
};

const HTML_SPACES: [&str; 6] = ["&nbsp;", "&#160;", "&#xa0;", "&#xA0;", "&ensp;", "&emsp;"];

/// One of the `MARKS`, as it was found on a line.
struct Mark {
    length: usize,
    kind: Kind,
}

/// What a character can be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CharacterClass {
    Symbol,
    Separator,
    /// A mark may begin here.
    Mark,
    Other,
}

pub struct Lexer {
    rules: Rules,
    /// The class of each ASCII character.
    ascii: [CharacterClass; 128],
}

impl Lexer {
    pub fn new(rules: &Rules) -> Self {
        let ascii = std::array::from_fn(|byte| class_of(char::from(byte as u8), rules));
        Self { rules: rules.clone(), ascii }
    }

    pub fn is_symbol(&self, character: char) -> bool {
        self.class(character) == CharacterClass::Symbol
    }

    /// Whether `text` has only digits, cells and blank space.
    pub fn is_plain(&self, text: &str) -> bool {
        text.chars().all(|character| {
            character.is_ascii_digit() || is_blank(character) || self.is_symbol(character)
        })
    }

    /// Replaces HTML spaces and full-width forms by ASCII. Every character keeps its column.
    pub fn normalise(&self, text: &mut String) {
        if text.contains('&') {
            for space in HTML_SPACES.into_iter().filter(|space| self.is_decoration(space)) {
                *text = text.replace(space, &" ".repeat(space.len()));
            }
        }
        if !text.is_ascii() {
            // The full-width forms are ASCII, moved up by this much.
            const SHIFT: u32 = '０' as u32 - '0' as u32;
            let narrow = |character: char| match character {
                '０'..='９' | '．' | '，' | '：' | '＝' if !self.is_symbol(character) => {
                    char::from((character as u32 - SHIFT) as u8)
                }
                _ => character,
            };
            *text = text.chars().map(narrow).collect();
        }
    }

    pub fn tokens(&self, text: &str) -> Vec<Token> {
        let mut tokens = Vec::new();
        // Only numpy writes `1.`, and then in a list or for every cell. Elsewhere it is a typo.
        let allows_bare_point = text.contains(['[', ']']) || text.matches('.').nth(1).is_some();
        // In a list of coordinates, what looks like cells is numbers.
        let mut run = Run::on(text).filter(|_| self.rules.list().is_none());
        let mut start = 0;
        while let Some(first) = text[start..].chars().next() {
            let rest = &text[start..];
            // The `span` counts from the start of `rest`.
            let mut push = |span: Range<usize>, kind| {
                tokens.push(Token {
                    start: (start + span.start) as u32,
                    end: (start + span.end) as u32,
                    kind,
                });
            };
            if self.class(first) == CharacterClass::Separator {
                start += first.len_utf8();
                continue;
            }
            if let Some(mark) = self.mark(rest, first, start) {
                push(0..mark.length, mark.kind);
                start += mark.length;
            } else {
                let field = self.field(rest);
                self.split_field(field, allows_bare_point, push);
                start += field.len();
            }
            if let Some(run) = &mut run {
                run.follow(&mut tokens, text);
            }
        }
        tokens
    }

    fn class(&self, character: char) -> CharacterClass {
        let known = self.ascii.get(character as usize).copied();
        known.unwrap_or_else(|| class_of(character, &self.rules))
    }

    /// Whether `text` has no declared symbol.
    fn is_decoration(&self, text: &str) -> bool {
        !text.chars().any(|character| self.is_symbol(character))
    }

    /// The mark that `text` begins with, `offset` bytes into its line.
    fn mark(&self, text: &str, first: char, offset: usize) -> Option<Mark> {
        if self.class(first) != CharacterClass::Mark {
            return None;
        }
        if let Some(length) = r_matrix_name(text, offset) {
            return Some(Mark { length, kind: Kind::Word });
        }
        // `#DIV/0!` has the cell `0` in it, and is one word all the same.
        let error = SPREADSHEET_ERRORS.iter().find(|&error| text.starts_with(error));
        if let Some(error) = error {
            return Some(Mark { length: error.len(), kind: Kind::Word });
        }
        let (mark, kind) =
            MARKS.iter().find(|(mark, _)| text.starts_with(mark) && self.is_decoration(mark))?;
        Some(Mark { length: mark.len(), kind: *kind })
    }

    /// The start of `text`, up to the next separator or mark.
    fn field<'a>(&self, text: &'a str) -> &'a str {
        for (offset, character) in text.char_indices() {
            let is_end = match self.class(character) {
                CharacterClass::Separator => true,
                CharacterClass::Mark => self.mark(&text[offset..], character, offset).is_some(),
                CharacterClass::Symbol | CharacterClass::Other => false,
            };
            if is_end {
                return &text[..offset];
            }
        }
        text
    }

    /// Gives the tokens of a field to `push`. Only `5x5` has more than one.
    fn split_field(
        &self,
        field: &str,
        allows_bare_point: bool,
        mut push: impl FnMut(Range<usize>, Kind),
    ) {
        let whole = 0..field.len();
        if self.is_cells(field) {
            return push(whole, Kind::Cells);
        }
        let kind_of = |number| if self.is_cells(number) { Kind::Cells } else { Kind::Number };
        let (number, rest) = field.split_at(count_digits(field));
        let has_number = !number.is_empty();
        let is_decimal = has_number && is_zero_fraction(rest) && (rest != "." || allows_bare_point);
        let after_times =
            rest.strip_prefix(|character| "xX×".contains(character) && !self.is_symbol(character));
        if rest.is_empty() {
            push(whole, Kind::Number);
        } else if is_decimal && self.is_decoration(".") {
            // `1.0` is the cell `1`, but `10.0` is not two cells.
            push(0..number.len(), if number.len() == 1 { kind_of(number) } else { Kind::Number });
        } else if !has_number && after_times == Some("") {
            push(whole, Kind::Times);
        } else if let Some(second) = after_times.filter(|second| has_number && is_number(second)) {
            let second_start = field.len() - second.len();
            push(0..number.len(), kind_of(number));
            push(number.len()..second_start, Kind::Times);
            push(second_start..field.len(), kind_of(second));
        } else if field.contains(is_letter) {
            push(whole, Kind::Word);
        } else {
            push(whole, Kind::Other);
        }
    }

    fn is_cells(&self, text: &str) -> bool {
        text.chars().all(|character| self.is_symbol(character))
    }
}

fn class_of(character: char, rules: &Rules) -> CharacterClass {
    if rules.cell(character).is_some() {
        CharacterClass::Symbol
    } else if MARKS.iter().any(|(mark, _)| mark.starts_with(character)) {
        CharacterClass::Mark
    } else if is_separator(character) || character == '|' {
        CharacterClass::Separator
    } else {
        CharacterClass::Other
    }
}

fn count_digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// Whether this ending leaves a number as it is: `.`, `.0`, `.000e+00` or `E+00`.
fn is_zero_fraction(ending: &str) -> bool {
    let exponent =
        ending.strip_prefix('.').map_or(ending, |fraction| fraction.trim_start_matches('0'));
    matches!(exponent, "" | "e+00" | "E+00" | "e+0" | "E+0")
}

/// The length of a column's name `[,2]` or, near a line's start, a row's name `[2,]`, as R prints
/// them.
fn r_matrix_name(text: &str, offset: usize) -> Option<usize> {
    const MOST_PADDING: usize = 4;
    let (before, after) = if text.starts_with("[,") { ("[,", "]") } else { ("[", ",] ") };
    let rest = text.strip_prefix(before)?;
    let digits = count_digits(rest);
    let is_name = digits > 0 && rest[digits..].starts_with(after);
    let is_in_place = before == "[," || offset <= MOST_PADDING;
    (is_name && is_in_place).then(|| before.len() + digits + after.trim_end().len())
}
