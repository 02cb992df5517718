//! Picks out what a student needs from a compiler's messages.

use crate::escape::shown_line;

const MOST_WARNINGS: usize = 3;

/// A name that only Visual Studio has, and what to do about it.
struct Foreign {
    name: &'static str,
    fix: &'static str,
}

const OF_VISUAL_STUDIO: &[Foreign] = &[
    Foreign { name: "scanf_s", fix: "write `scanf`" },
    Foreign { name: "sscanf_s", fix: "write `sscanf`" },
    Foreign { name: "printf_s", fix: "write `printf`" },
    Foreign { name: "gets_s", fix: "write `fgets`" },
    Foreign { name: "strcpy_s", fix: "write `strcpy`" },
    Foreign { name: "freopen_s", fix: "delete that call" },
    Foreign { name: "fopen_s", fix: "read standard input" },
    Foreign { name: "__int64", fix: "write `long long`" },
    Foreign { name: "_TCHAR", fix: "write `int main()`" },
    Foreign { name: "stdafx.h", fix: "delete that #include" },
    Foreign { name: "pch.h", fix: "delete that #include" },
    Foreign { name: "tchar.h", fix: "delete that #include" },
    Foreign { name: "conio.h", fix: "delete that #include" },
];

/// The compilers also quote the source, whose words prove nothing. GCC and clang begin those lines
/// with blank space.
fn is_quote(line: &str) -> bool {
    line.starts_with(' ')
}

fn is_error(line: &str) -> bool {
    !is_quote(line)
        && ["error:", "error[", "undefined reference"].iter().any(|words| line.contains(words))
}

fn is_warning(line: &str) -> bool {
    let has_label = ["warning: ", "Warning: "].iter().any(|words| line.contains(words));
    let is_total = line.ends_with(" emitted");
    has_label && !is_total && !is_quote(line)
}

/// Whether an error in `messages` is about this name or header.
fn complains_of(messages: &str, name: &str) -> bool {
    let is_in_name = |character: char| character.is_alphanumeric() || "_./+".contains(character);
    let errors = messages.lines().filter(|line| is_error(line));
    // The place of an error may be the student's own `pch.h`.
    let mut errors =
        errors.map(|line| line.split_once("error").map_or(line, |(_place, rest)| rest));
    errors.any(|line| line.split(|character| !is_in_name(character)).any(|word| word == name))
}

pub fn for_visual_studio(messages: &str) -> Option<String> {
    let Foreign { name, fix } =
        OF_VISUAL_STUDIO.iter().find(|known| complains_of(messages, known.name))?;
    Some(format!("`{name}` is Visual Studio's, and the judge's GCC does not have it; {fix}"))
}

/// Every judge with GCC has this header of C++, but Apple's clang does not.
pub fn misses_header_of_gcc(messages: &str) -> bool {
    complains_of(messages, "bits/stdc++.h")
}

pub fn first_warnings(messages: &str) -> Vec<String> {
    messages.lines().filter(|line| is_warning(line)).take(MOST_WARNINGS).map(shown_line).collect()
}

/// The messages from the first error on, if warnings would push it out of sight.
pub fn without_first_warnings(messages: &str) -> String {
    let lines: Vec<_> = messages.lines().collect();
    let first_error = lines.iter().position(|line| is_error(line)).unwrap_or(0);
    let has_warnings_above = lines[..first_error].iter().any(|line| is_warning(line));
    if has_warnings_above { lines[first_error..].join("\n") } else { messages.to_owned() }
}

pub fn first_line(text: &str) -> String {
    shown_line(text.trim().lines().next().unwrap_or("(no message)"))
}
