//! Command lines for the user to copy.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;

use anyhow::anyhow;

use crate::cli::platform::{PYTHON, quoted, with_input};
use crate::escape::escaped;

/// A command line of `bishops` that runs the program.
pub fn with_program(subcommand: &str, flags: &[String], program: &[OsString]) -> String {
    format!("bishops {subcommand} {}", line(&[flags, &["--".to_owned()], &lossy(program)].concat()))
}

/// Runs the program on a saved input, and judges its output.
pub fn retry(program: &[OsString], check_flags: &[String], input: &Path) -> String {
    let input = path_word(input);
    let check = line(&[check_flags, &[input.clone(), "-".to_owned()]].concat());
    format!("{} | bishops check {check}", with_input(&line(&lossy(program)), &quoted(&input)))
}

/// A name that begins with `-` would be taken for a flag.
pub fn path_word(path: &Path) -> String {
    let path = path.to_string_lossy();
    if path.starts_with('-') { format!("./{path}") } else { path.into_owned() }
}

pub fn cannot_start(words: &[OsString], error: &io::Error) -> anyhow::Error {
    let name = words.first().map_or_else(String::new, |name| escaped(name.display()));
    let help = probably_meant(words).map_or_else(String::new, |meant| format!("\nhelp: {meant}"));
    anyhow!("cannot start {name}: {error}{help}")
}

pub fn ending(words: &[impl AsRef<OsStr>]) -> String {
    format!("end the command with `-- {}`", line(&lossy(words)))
}

/// What to type instead, if the command names a source file or a program in this folder, or is a
/// whole command line in quotes.
pub fn probably_meant(words: &[OsString]) -> Option<String> {
    let words = lossy(words);
    let (name, arguments) = words.split_first()?;
    let (path, file) = (Path::new(name), quoted(name));
    let stem = path.file_stem()?.to_string_lossy();
    let with = |start: &[&str]| {
        ending(&[start, &arguments.iter().map(String::as_str).collect::<Vec<_>>()].concat())
    };
    if name.trim().contains(' ') && !path.exists() {
        let words = shlex::split(name)?;
        return Some(
            with(&words.iter().map(String::as_str).collect::<Vec<_>>())
                + ", with no quotes around it",
        );
    }
    let compiled = |compiler| {
        format!(
            "compile it with `{compiler} -o {} {file}`, and {}",
            quoted(&stem),
            with(&[&format!("./{stem}")])
        )
    };
    Some(match path.extension().and_then(|ending| ending.to_str()) {
        Some("py") => with(&[PYTHON, name]),
        Some("java") => with(&["java", name]),
        Some("cpp" | "cc" | "cxx") => compiled("g++ -O2"),
        Some("c") => compiled("gcc -O2"),
        Some("rs") => compiled("rustc -O"),
        _ if path.is_file() && path.components().count() == 1 => with(&[&format!("./{name}")]),
        _ => return None,
    })
}

fn lossy(words: &[impl AsRef<OsStr>]) -> Vec<String> {
    words.iter().map(|word| word.as_ref().to_string_lossy().into_owned()).collect()
}

pub fn line(words: &[String]) -> String {
    words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" ")
}
