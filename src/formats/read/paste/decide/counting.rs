//! Recognises names that count up, as a table's header and index do: `0 1 2`, `A B C`, `V1 V2 V3`.

use crate::formats::read::paste::lex::{Phrase, Token};

/// Whether there are two or more `tokens`, and they count up from the start.
pub fn count_up(phrase: &Phrase, tokens: &[Token]) -> bool {
    let name = |token| phrase.text_of(token);
    tokens.len() > 1
        && is_first(name(tokens[0]))
        && tokens.windows(2).all(|pair| are_in_turn(name(pair[0]), name(pair[1])))
}

/// Whether the first token of `row` goes on counting from that of the row above.
pub fn is_next_in_index(above: Option<&Phrase>, row: &Phrase) -> bool {
    let name = row.text_of(row.tokens[0]);
    match above {
        Some(above) => are_in_turn(above.text_of(above.tokens[0]), name),
        None => is_first(name),
    }
}

/// Counting may start at 0, 1 or `A`.
fn is_first(name: &str) -> bool {
    Counter::of(name).is_some_and(|counter| counter.value <= 1)
}

fn are_in_turn(name: &str, next: &str) -> bool {
    let (Some(name), Some(next)) = (Counter::of(name), Counter::of(next)) else { return false };
    name.stem == next.stem && name.value.checked_add(1) == Some(next.value)
}

/// A name that counts: `V12` is the stem `V` and 12, and `AA` is the 27th of the letters.
struct Counter<'a> {
    stem: &'a str,
    value: usize,
}

impl<'a> Counter<'a> {
    fn of(name: &'a str) -> Option<Self> {
        if let Some(first_digit) = name.find(|character: char| character.is_ascii_digit()) {
            let (stem, number) = name.split_at(first_digit);
            // R writes `[2,]` and `[,2]`.
            let value = number.trim_end_matches([',', ']']).parse().ok()?;
            return Some(Self { stem, value });
        }
        if name.len() > 4 || !name.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return None;
        }
        let mut value = 0;
        for letter in name.bytes() {
            value = 26 * value + usize::from(letter.to_ascii_lowercase() - b'a') + 1;
        }
        Some(Self { stem: "A", value })
    }
}
