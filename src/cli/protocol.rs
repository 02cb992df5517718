//! How each online judge wants a checker's verdict.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::messages::note;
use super::status::Status;
use crate::escape::{escaped, xml};
use crate::grader::verdict::Verdict;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Protocol {
    /// Judges that run a checker as testlib does, such as ejudge; Hydro would show the answer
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

/// How testlib gives a verdict.
struct InTestlib {
    /// Its message on stderr begins with these.
    words: &'static str,
    xml_outcome: &'static str,
    status: Status,
}

fn in_testlib(verdict: Verdict) -> InTestlib {
    let row = |words, xml_outcome, status| InTestlib { words, xml_outcome, status };
    match verdict {
        Verdict::Accepted => row("ok", "accepted", Status::Done),
        Verdict::Unreadable => row("wrong output format", "presentation-error", Status::BadInput),
        Verdict::JuryFault => row("FAIL", "fail", Status::Internal),
        _ => row("wrong answer", "wrong-answer", Status::Wrong),
    }
}

/// Gives a verdict as a judge expects it, or with no `protocol` as a person does.
/// The `message` is one sentence, and perhaps more lines.
pub fn give(protocol: Option<Protocol>, verdict: Verdict, message: &str) -> Status {
    let testlib = in_testlib(verdict);
    let for_person = match verdict {
        Verdict::Accepted => message.to_owned(),
        _ => format!("{}: {message}", verdict.name()),
    };
    match protocol {
        None => {
            note(for_person);
            testlib.status
        }
        Some(Protocol::Testlib) => {
            note(format_args!("{} {message}", testlib.words));
            testlib.status
        }
        Some(Protocol::Kattis) => {
            note(for_person);
            match verdict {
                Verdict::Accepted => Status::Accepted,
                Verdict::JuryFault => Status::Internal,
                _ => Status::Rejected,
            }
        }
        Some(Protocol::Cms) => give_to_cms(verdict, &ascii_line(&for_person)),
    }
}

/// CMS shows the contestant the first line of stderr. Our `line` may have the answer, so it comes second.
fn give_to_cms(verdict: Verdict, line: &str) -> Status {
    if verdict == Verdict::JuryFault {
        note(line);
        return Status::Internal;
    }
    let is_accepted = verdict == Verdict::Accepted;
    let score = if is_accepted { "1.0" } else { "0.0" };
    if let Err(error) = writeln!(io::stdout(), "{score}") {
        let sentence = format!("cannot write the score: {error}");
        return give(Some(Protocol::Cms), Verdict::JuryFault, &sentence);
    }
    let word = if is_accepted { "success" } else { "wrong" };
    note(format_args!("translate:{word}\nADMIN_MESSAGE: {line}"));
    Status::Done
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
                let outcome = in_testlib(verdict).xml_outcome;
                let result = format!(r#"<result outcome = "{outcome}">{}</result>"#, xml(message));
                write(path, &format!(r#"<?xml version="1.0" encoding="utf-8"?>{result}"#))
            }
            Self::FeedbackFolder(folder) => {
                if verdict == Verdict::JuryFault {
                    // Hydro shows this file to contestants, and our message may have the answer.
                    let notice = "the jury's files or arguments are broken; see judgemessage.txt";
                    write(&folder.join("judgeerror.txt"), notice)?;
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
