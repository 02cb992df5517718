//! Shows users' text as text, on a terminal and in XML.

use std::fmt::Display;
use std::path::Path;

/// `text` with everything spelt out that a terminal would act on, or that would hide or reorder
/// its neighbours. The letters and marks of every language stay as they are.
pub fn escaped(text: impl Display) -> String {
    let mut shown = String::new();
    for character in text.to_string().chars() {
        if is_unsafe(character) {
            shown.extend(character.escape_debug());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// The first `length` characters of `text`, escaped.
pub fn clipped(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some((end, _)) => escaped(&text[..end]) + "…",
        None => escaped(text),
    }
}

/// A line of a program's text, ready to show.
pub fn shown_line(line: &str) -> String {
    const WIDTH: usize = 160;
    clipped(&line.replace('\t', "    "), WIDTH)
}

/// The first lines of a program's text, ready to show. If there are more, `…` follows them.
pub fn first_lines(text: &str, count: usize) -> Vec<String> {
    let more = text.lines().nth(count).map(|_| "…");
    text.lines().take(count).chain(more).map(shown_line).collect()
}

/// Whether a character must be spelt out.
pub fn is_unsafe(character: char) -> bool {
    let sets_direction = matches!(character, '\u{61C}' | '\u{200E}' | '\u{200F}')
        || matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{206F}');
    let breaks_line = matches!(character, '\u{2028}' | '\u{2029}');
    let is_invisible =
        matches!(character, '\u{AD}' | '\u{200B}' | '\u{2060}'..='\u{2064}' | '\u{FEFF}');
    let is_not_xml = matches!(character, '\u{FFFE}' | '\u{FFFF}');
    character.is_control() || sets_direction || breaks_line || is_invisible || is_not_xml
}

/// Escaped text, as it may stand between the tags of XML or HTML.
pub fn xml(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// A file's name or path as text. A byte that is not UTF-8 becomes an escape such as `\xBA`, so that
/// two names in an old encoding do not look the same.
pub fn lossless(name: impl AsRef<std::ffi::OsStr>) -> String {
    let mut text = String::new();
    for chunk in name.as_ref().as_encoded_bytes().utf8_chunks() {
        text += chunk.valid();
        for byte in chunk.invalid() {
            text += &format!(r"\x{byte:02X}");
        }
    }
    text
}

/// A path, ready to show.
pub fn shown_path(path: &Path) -> String {
    escaped(lossless(path))
}

/// A value as one line of JSON, in which no character can act on a terminal.
pub fn json(value: &impl serde::Serialize) -> serde_json::Result<String> {
    let line = serde_json::to_string(value)?;
    let mut safe = String::new();
    for character in line.chars() {
        // Such a character can stand only inside a string, where the escape means the same.
        if is_unsafe(character) {
            safe += &format!(r"\u{:04x}", u32::from(character));
        } else {
            safe.push(character);
        }
    }
    Ok(safe)
}
