//! How each online judge wants a checker's verdict.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;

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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grade {
    Accepted,
    Wrong,
    Unreadable,
    /// A fault of the jury or of the usage.
    Fail,
}

pub struct Verdict {
    pub grade: Grade,
    /// One sentence, and perhaps a hint on a second line.
    pub message: String,
}

/// A file that the judge has named for the verdict.
pub struct Report {
    pub path: PathBuf,
    pub is_xml: bool,
}

impl Verdict {
    pub fn fail(error: &anyhow::Error) -> Self {
        Self { grade: Grade::Fail, message: format!("{error:#}") }
    }

    /// Gives the verdict as a judge expects it, or as a person does.
    pub fn give(&self, protocol: Option<Protocol>, report: Option<&Report>) -> Status {
        if let Err(error) = self.write_report(report).and_then(|()| self.write_score(protocol)) {
            return Self::fail(&error).give(protocol, None);
        }
        // Each table is in the order of `Grade`.
        let (words, statuses) = match protocol {
            Some(Protocol::Testlib) => {
                (["ok ", "wrong answer ", "wrong output format ", "FAIL "], TESTLIB)
            }
            Some(Protocol::Kattis) => (
                PLAIN_WORDS,
                [Status::Accepted, Status::Rejected, Status::Rejected, Status::Internal],
            ),
            Some(Protocol::Cms) => {
                (PLAIN_WORDS, [Status::Done, Status::Done, Status::Done, Status::Internal])
            }
            None => (PLAIN_WORDS, TESTLIB),
        };
        let message = if protocol == Some(Protocol::Cms) {
            &ascii_line(&self.message)
        } else {
            &self.message
        };
        note(format_args!("{}{message}", words[self.grade as usize]));
        statuses[self.grade as usize]
    }

    fn write_report(&self, report: Option<&Report>) -> anyhow::Result<()> {
        let Some(Report { path, is_xml }) = report else { return Ok(()) };
        let text = if *is_xml {
            let outcome =
                ["accepted", "wrong-answer", "presentation-error", "fail"][self.grade as usize];
            let result =
                format!(r#"<result outcome = "{outcome}">{}</result>"#, xml(&self.message));
            format!("<?xml version=\"1.0\" encoding=\"utf-8\"?>{result}\n")
        } else {
            format!("{}\n", self.message)
        };
        fs::write(path, text).with_context(|| format!("cannot write {}", escaped(path.display())))
    }

    fn write_score(&self, protocol: Option<Protocol>) -> anyhow::Result<()> {
        if protocol == Some(Protocol::Cms) && self.grade != Grade::Fail {
            let score = if self.grade == Grade::Accepted { "1.0" } else { "0.0" };
            writeln!(io::stdout(), "{score}").context("cannot write the score")?;
        }
        Ok(())
    }
}

/// CMS takes a second line for a command, and fails on some characters outside ASCII.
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

const PLAIN_WORDS: [&str; 4] = ["", "wrong answer: ", "unreadable output: ", "error: "];
const TESTLIB: [Status; 4] = [Status::Done, Status::Wrong, Status::BadInput, Status::Internal];
