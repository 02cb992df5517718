//! What PowerShell does not do for us, and how to write for it.

use std::path::PathBuf;

use glob::MatchOptions;

use crate::escape::escaped;

/// Expands `*` and `?`. A pattern that matches nothing stays, and so is reported as missing.
pub fn expand_patterns(paths: &[PathBuf]) -> Vec<PathBuf> {
    let matches = |path: &PathBuf| {
        let pattern = path.to_str().filter(|text| text.contains(['*', '?']))?;
        // Brackets are ordinary characters in a name.
        let pattern = pattern.replace('[', "[[]");
        let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
        let found: Vec<_> = glob::glob_with(&pattern, options).ok()?.flatten().collect();
        (!found.is_empty()).then_some(found)
    };
    paths.iter().flat_map(|path| matches(path).unwrap_or_else(|| vec![path.clone()])).collect()
}

/// A word as PowerShell reads it, with no control character left in it.
pub fn quoted(word: &str) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || r"_-+=./\:".contains(character);
    // PowerShell would cut `-Dkey.name` in two.
    let is_cut = word.starts_with('-') && word.contains(['.', ':']);
    if !word.is_empty() && word.chars().all(is_plain) && !is_cut {
        return word.to_owned();
    }
    in_quotes(word)
}

/// A command that prints these lines. Without its quotes, `010` would be the number 10.
pub fn printing(lines: &[String]) -> String {
    lines.iter().map(|line| in_quotes(line)).collect::<Vec<_>>().join(",")
}

fn in_quotes(word: &str) -> String {
    let mut quoted = String::from("'");
    for character in escaped(word).chars() {
        // Each kind of single quote ends a string, unless it is doubled.
        let times = if "'‘’‚‛".contains(character) { 2 } else { 1 };
        quoted.extend(std::iter::repeat_n(character, times));
    }
    quoted + "'"
}
