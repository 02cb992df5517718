//! Reads what the sanitizers report of a C or C++ program.

use super::description::{DIVIDES_BY_ZERO, FILLS_THE_STACK, Fault, overrun};
use super::place::{self, SourcePlace, between, first_number};
use crate::languages::sources::Sources;

/// Words of a report, and what they mean.
const PLAIN_WORDS: [(&str, &str); 10] = [
    ("Assertion '__n < this->size()'", "uses an index outside an array"),
    ("division by zero", DIVIDES_BY_ZERO),
    ("without returning a value", "begins a function that has ended without `return`"),
    ("in an empty container", "takes from a container that is empty"),
    ("Assertion '!this->empty()'", "takes from a container that is empty"),
    ("Assertion '__pos <= size()'", "uses an index past the end of a string"),
    ("heap-use-after-free", "uses memory that has been freed"),
    ("address points to the zero page", "uses a null pointer"),
    ("AddressSanitizer: SEGV", "uses memory that is not its own, through a bad index or pointer"),
    ("-buffer-", "reads or writes outside an array"),
];

/// How the run without the sanitizers has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UsualRun {
    Finished,
    Crashed,
    OutOfMemory,
}

pub fn read<'a>(stderr: &str, sources: &'a Sources, usual_run: UsualRun) -> Option<Fault<'a>> {
    // The program's own words on stderr come before the report.
    let is_start = |line: &&str| {
        line.contains(": runtime error: ") || line.contains("ERROR: AddressSanitizer")
    };
    let first_line = stderr.lines().find(is_start)?;
    let places = place::all_in(&stderr[stderr.find(first_line)?..], sources);
    if first_line.contains("stack-overflow") {
        // Calls take more room here, so this counts only if the real run has failed for room too.
        let place = place::most_frequent(&places).filter(|_| usual_run != UsualRun::Finished)?;
        return Some(Fault { place, description: FILLS_THE_STACK.to_owned() });
    }
    let place = *places.first()?;
    // The C++ library wraps its messages over lines.
    let words = stderr.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_of_index = ["out-of-bounds index", "__n < this", "out of bounds for type"]
        .iter()
        .any(|phrase| words.contains(phrase));
    if is_of_index && may_only_take_address(place) {
        return None;
    }
    let description = of_index(&words, place).or_else(|| in_plain_words(&words));
    let description =
        description.or_else(|| of_abort(&words).filter(|_| usual_run == UsualRun::Crashed))?;
    Some(Fault { place, description })
}

/// An index or an address that lies outside an array whose name or length is known.
fn of_index(words: &str, place: SourcePlace) -> Option<String> {
    if let Some(index) = between(words, "runtime error: index ", " out of bounds") {
        let kind = between(words, "out of bounds for type '", "'")?;
        // The length of a local array may be known only when it runs.
        let Some(length) = between(kind, "[", "]").filter(|length| first_number(length).is_some())
        else {
            return Some(format!("uses index {index}, which is outside its array"));
        };
        let column = between(words, &format!("{}:{}:", place.file.name, place.line), ":")
            .and_then(first_number);
        let name = column.and_then(|column| array_at(&place.code(), column.checked_sub(1)?));
        return Some(overrun(
            index,
            &name.map_or("an array".to_owned(), |name| format!("`{name}`")),
            length,
        ));
    }
    if let Some(index) = between(words, "out-of-bounds index ", ",") {
        let container = if words.contains("/array:") { "an array" } else { "a vector" };
        return Some(overrun(index, container, between(words, "only holds ", " ")?));
    }
    if let Some(index) = between(words, "array::at: __n (which is ", ")") {
        return Some(overrun(index, "an array", between(words, "_Nm (which is ", ")")?));
    }
    if let Some(index) = between(words, "__n (which is ", ")") {
        return Some(overrun(index, "a vector", between(words, "size() (which is ", ")")?));
    }
    let located = between(words, " is located ", " defined in")?;
    let is_after = located.contains("to the right of global") || located.contains("after global");
    let name = between(located, "variable '", "'").filter(|_| is_after)?;
    // Further away, the nearest variable need not be the one that was meant.
    let is_on_line = String::from_utf8_lossy(&place.code()).contains(&format!("{name}["));
    if !located.starts_with("0 bytes") && !is_on_line {
        return None;
    }
    let verb = if words.contains("WRITE of size") { "writes" } else { "reads" };
    Some(format!("{verb} past the end of `{name}`"))
}

fn in_plain_words(words: &str) -> Option<String> {
    let (_, meaning) = PLAIN_WORDS.iter().find(|(phrase, _)| words.contains(phrase))?;
    Some((*meaning).to_owned())
}

fn of_abort(words: &str) -> Option<String> {
    if let Some(exception) = between(words, "after throwing an instance of '", "'") {
        return Some(format!("throws {exception}"));
    }
    Some(format!("asserts `{}`, which is false", between(words, "Assertion `", "' failed")?))
}

/// The array whose index has a bracket at this `offset` of a line. GCC points at the `[` in C, and at
/// the `]` in C++. For the last index of `x = a[i][j]`, the array is `a[i]`.
fn array_at(code: &[u8], offset: usize) -> Option<String> {
    let end = if code.get(offset) == Some(&b'[') { offset } else { opening_bracket(code, offset)? };
    let mut start = end;
    while let Some(opening) = start.checked_sub(1).and_then(|before| opening_bracket(code, before))
    {
        start = opening;
    }
    let letters = code[..start].iter().rev().take_while(|&&byte| is_in_name(byte)).count();
    (letters > 0).then(|| String::from_utf8_lossy(&code[start - letters..end]).into_owned())
}

/// The `[` that belongs to a `]`.
fn opening_bracket(code: &[u8], closing: usize) -> Option<usize> {
    if code.get(closing) != Some(&b']') {
        return None;
    }
    let mut depth = 0;
    for offset in (0..=closing).rev() {
        match code[offset] {
            b']' => depth += 1,
            b'[' if depth == 1 => return Some(offset),
            b'[' => depth -= 1,
            _ => {}
        }
    }
    None
}

/// Right programs write `sort(&v[0], &v[n])`, or `fill(&a[0][0], &a[n][0], 0)`. The sanitizers
/// call that a fault.
fn may_only_take_address(place: SourcePlace) -> bool {
    let code = String::from_utf8_lossy(&place.code()).replace("&&", "");
    // In `a[i] & b[j]`, it is no address.
    let code = code.replace("]&", "]").replace("] &", "]");
    let is_indexed = |after: &str| {
        after
            .trim_start_matches(|character: char| {
                character.is_ascii() && is_in_name(character as u8)
            })
            .starts_with('[')
    };
    !code.contains("scanf") && code.split('&').skip(1).any(is_indexed)
}

fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}
