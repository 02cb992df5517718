//! Cuts a line into tokens. A declared symbol is always a cell, never decoration.

use crate::problem::{Rules, is_blank, is_separator};

/// A piece of a line, by its offsets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub start: u32,
    pub end: u32,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Declared symbols only. They may spell a number too, as `10` does.
    Cells,
    /// A whole number that cannot be cells.
    Number,
    /// Has a letter in it.
    Word,
    /// The `x` of `5x5`.
    Times,
    /// Anything else that takes a cell's place.
    Other,

    // Decoration.
    Colon,
    Open,
    Close,
    Quote,
    /// Begins a comment, before or after a row.
    Comment,
    /// Means something only before a row.
    Margin,
    BlockStart,
    BlockEnd,
    Fence,

    // Several tokens, joined by `labels`.
    Label(Label),
    Answer,
}

/// What a label says about the value after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// `N =`
    Size,
    /// `Case:`, whose value may be only the number of the case.
    Numbering,
    Plain,
}

impl Token {
    pub fn text(self, line: &str) -> &str {
        &line[self.start as usize..self.end as usize]
    }

    pub fn is_value(self) -> bool {
        matches!(self.kind, Kind::Cells | Kind::Number)
    }
}

/// Longer marks come before their beginnings.
#[rustfmt::skip]
const MARKS: &[(&str, Kind)] = {
    use Kind::*;
    &[
        // A spreadsheet's errors are no comments.
        ("#N/A", Word), ("#REF!", Word), ("#VALUE!", Word), ("#DIV/0!", Word), ("#NAME?", Word),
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Symbol,
    Separator,
    /// A mark may begin here.
    Mark,
    Other,
}

pub struct Lexer {
    rules: Rules,
    /// The class of each ASCII character.
    ascii: [Class; 128],
}

impl Lexer {
    pub fn new(rules: &Rules) -> Self {
        let ascii = std::array::from_fn(|byte| class_of(char::from(byte as u8), rules));
        Self { rules: rules.clone(), ascii }
    }

    pub fn is_symbol(&self, character: char) -> bool {
        self.class(character) == Class::Symbol
    }

    /// Whether `text` has only digits, cells and blank space.
    pub fn is_plain(&self, text: &str) -> bool {
        text.chars().all(|it| it.is_ascii_digit() || is_blank(it) || self.is_symbol(it))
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
        // Only numpy writes `1.`, and then in a list or for every cell. Elsewhere it is a slip.
        let allows_bare_point = text.contains(['[', ']']) || text.matches('.').nth(1).is_some();
        let mut start = 0;
        while let Some(first) = text[start..].chars().next() {
            let rest = &text[start..];
            let mut push = |from: usize, to: usize, kind| {
                tokens.push(Token { start: (start + from) as u32, end: (start + to) as u32, kind });
            };
            start += if self.class(first) == Class::Separator {
                first.len_utf8()
            } else if let Some((length, kind)) = self.mark(rest, first, start) {
                push(0, length, kind);
                length
            } else {
                self.field(rest, allows_bare_point, push)
            };
        }
        tokens
    }

    fn class(&self, character: char) -> Class {
        let known = self.ascii.get(character as usize).copied();
        known.unwrap_or_else(|| class_of(character, &self.rules))
    }

    fn is_decoration(&self, text: &str) -> bool {
        !text.chars().any(|character| self.is_symbol(character))
    }

    /// The length and the kind of the mark that `text` begins with, `offset` bytes into its line.
    fn mark(&self, text: &str, first: char, offset: usize) -> Option<(usize, Kind)> {
        if self.class(first) != Class::Mark {
            return None;
        }
        if let Some(length) = r_matrix_name(text, offset) {
            return Some((length, Kind::Word));
        }
        let begins_text =
            |(mark, _): &&(&str, Kind)| text.starts_with(mark) && self.is_decoration(mark);
        MARKS.iter().find(begins_text).map(|&(mark, kind)| (mark.len(), kind))
    }

    /// Takes the text up to the next separator or mark, and returns its length.
    fn field(
        &self,
        text: &str,
        allows_bare_point: bool,
        mut push: impl FnMut(usize, usize, Kind),
    ) -> usize {
        let (mut length, mut is_cells) = (0, true);
        for character in text.chars() {
            let class = self.class(character);
            let begins_mark = || self.mark(&text[length..], character, length).is_some();
            if class == Class::Separator || (class == Class::Mark && begins_mark()) {
                break;
            }
            is_cells &= class == Class::Symbol;
            length += character.len_utf8();
        }
        if is_cells {
            push(0, length, Kind::Cells);
            return length;
        }

        let field = &text[..length];
        let (number, rest) = field.split_at(count_digits(field));
        let kind_of = |number: &str| match number.chars().all(|digit| self.is_symbol(digit)) {
            true => Kind::Cells,
            false => Kind::Number,
        };
        let times =
            rest.chars().next().filter(|&sign| "xX×".contains(sign) && !self.is_symbol(sign));
        let second = times.map(|sign| &rest[sign.len_utf8()..]);
        let is_decimal =
            !number.is_empty() && is_zero_fraction(rest) && (rest != "." || allows_bare_point);
        if rest.is_empty() {
            push(0, length, Kind::Number);
        } else if is_decimal && self.is_decoration(".") {
            // `1.0` is the cell `1`, but `10.0` is not two cells.
            push(0, number.len(), if number.len() == 1 { kind_of(number) } else { Kind::Number });
        } else if number.is_empty() && second == Some("") {
            push(0, length, Kind::Times);
        } else if let Some(second) = second.filter(|second| !number.is_empty() && is_number(second))
        {
            push(0, number.len(), kind_of(number));
            push(number.len(), length - second.len(), Kind::Times);
            push(length - second.len(), length, kind_of(second));
        } else {
            push(0, length, if field.contains(is_letter) { Kind::Word } else { Kind::Other });
        }
        length
    }
}

fn class_of(character: char, rules: &Rules) -> Class {
    if rules.cell(character).is_some() {
        Class::Symbol
    } else if MARKS.iter().any(|(mark, _)| mark.starts_with(character)) {
        Class::Mark
    } else if is_separator(character) || character == '|' {
        Class::Separator
    } else {
        Class::Other
    }
}

/// A legacy encoding's letters arrive as U+FFFD.
pub fn is_letter(character: char) -> bool {
    character.is_alphabetic() || character == '\u{FFFD}'
}

fn count_digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && count_digits(text) == text.len()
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
