//! How each online judge wants a checker's verdict.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::Verdict;
use crate::cli::report::{Status, note};
use crate::escape::{escaped, xml};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Protocol {
    /// Judges that run a checker as testlib does, such as ejudge
    Testlib,
    /// Kattis, DOMjudge and Hydro
    Kattis,
    /// The Contest Management System
    Cms,
}

/// A place that the judge has named for the verdict.
pub enum Report {
    Text(PathBuf),
    Xml(PathBuf),
    FeedbackFolder(PathBuf),
}

/// How testlib gives a verdict: its words on stderr, its outcome in XML, and its status.
fn in_testlib(verdict: Verdict) -> (&'static str, &'static str, Status) {
    match verdict {
        Verdict::Accepted => ("ok", "accepted", Status::Done),
        Verdict::Unreadable => ("wrong output format", "presentation-error", Status::BadInput),
        Verdict::JuryFault => ("FAIL", "fail", Status::Internal),
        _ => ("wrong answer", "wrong-answer", Status::Wrong),
    }
}

/// Gives a verdict as a judge expects it, or as a person does. The `message` is one sentence, and
/// perhaps more lines. It may show the answer, so it goes where contestants do not see it.
pub fn give(protocol: Option<Protocol>, verdict: Verdict, message: &str) -> Status {
    let (testlib_words, _, testlib_status) = in_testlib(verdict);
    let is_accepted = verdict == Verdict::Accepted;
    let plain =
        if is_accepted { message.to_owned() } else { format!("{}: {message}", verdict.name()) };
    let (said, status) = match protocol {
        Some(Protocol::Testlib) => (format!("{testlib_words} {message}"), testlib_status),
        Some(Protocol::Cms) if verdict == Verdict::JuryFault => {
            (ascii_line(&plain), testlib_status)
        }
        Some(Protocol::Cms) => {
            let (score, word) = if is_accepted { ("1.0", "success") } else { ("0.0", "wrong") };
            if let Err(error) = writeln!(io::stdout(), "{score}") {
                let sentence = format!("cannot write the score: {error}");
                return give(protocol, Verdict::JuryFault, &sentence);
            }
            (format!("translate:{word}\nADMIN_MESSAGE: {}", ascii_line(&plain)), Status::Done)
        }
        Some(Protocol::Kattis) if is_accepted => (plain, Status::Accepted),
        Some(Protocol::Kattis) if verdict != Verdict::JuryFault => (plain, Status::Rejected),
        _ => (plain, testlib_status),
    };
    note(said);
    status
}

impl Report {
    pub fn write(&self, verdict: Verdict, message: &str) -> anyhow::Result<()> {
        let write = |path: &Path, text: &str| {
            let written = fs::write(path, format!("{text}\n"));
            written.with_context(|| format!("cannot write {}", escaped(path.display())))
        };
        match self {
            Self::Text(path) => write(path, message),
            Self::Xml(path) => {
                let (_, outcome, _) = in_testlib(verdict);
                let result = format!(r#"<result outcome = "{outcome}">{}</result>"#, xml(message));
                write(path, &format!(r#"<?xml version="1.0" encoding="utf-8"?>{result}"#))
            }
            Self::FeedbackFolder(folder) => {
                if verdict == Verdict::JuryFault {
                    write(&folder.join("judgeerror.txt"), message)?;
                }
                // Without this file, Hydro shows contestants the jury's.
                write(&folder.join("teammessage.txt"), verdict.name())?;
                write(&folder.join("judgemessage.txt"), message)
            }
        }
    }
}

/// CMS takes each line for a command, and fails on some characters outside ASCII.
fn ascii_line(message: &str) -> String {
    let mut line = String::new();
    for character in message.chars() {
        match character {
            '\n' => line += "; ",
            ' '..='~' => line.push(character),
            _ => line.extend(character.escape_unicode()),
        }
    }
    line
}
