//! Builds the command lines that we offer to the user. Each must run when it is pasted into a shell.

use std::path::Path;
use std::{fmt, io};

use super::flags::{TypedFlag, TypedFlags};
use super::platform::{printing, quoted};
use crate::cases::TestInput;
use crate::{Board, Rules};

/// A command line of `bishops`. It is displayed with the quotes that the shell needs.
pub struct Offer {
    words: Vec<String>,
    /// The command whose output is piped into it.
    piped: Option<String>,
}

impl Offer {
    pub fn new(subcommand: &str) -> Self {
        Self { words: vec!["bishops".to_owned(), subcommand.to_owned()], piped: None }
    }

    /// Adds a flag that has a value.
    pub fn flag(self, name: &str, value: impl ToString) -> Self {
        let value = value.to_string();
        // As a word of its own, `-x` would be taken for another flag.
        if value.starts_with('-') {
            return self.words(&[format!("{name}={value}")]);
        }
        self.words(&[name.to_owned(), value])
    }

    pub fn file(self, path: &Path) -> Self {
        self.words(&[path_word(path)])
    }

    /// The command that explains a small board. The board is piped into it, so it needs no file.
    pub fn explaining(board: &Board, rules: &Rules, typed: &TypedFlags) -> io::Result<Self> {
        let text = TestInput::of_one(board).text(rules)?;
        let lines: Vec<_> = String::from_utf8_lossy(&text).lines().map(String::from).collect();
        Ok(Self::new("explain").typed(typed.rules_and(&[])).after(printing(&lines)))
    }

    /// Pipes the output of another `command` into this one.
    pub fn after(self, command: impl ToString) -> Self {
        Self { piped: Some(command.to_string()), ..self }
    }

    /// Adds a flag that has no value.
    pub fn switch(self, name: &str) -> Self {
        self.words(&[name.to_owned()])
    }

    /// Repeats flags that the user has typed.
    pub fn typed(mut self, flags: Vec<&TypedFlag>) -> Self {
        for flag in flags {
            self = match &flag.value {
                Some(value) => self.flag(&flag.name, value),
                None => self.switch(&flag.name),
            };
        }
        self
    }

    pub fn words(mut self, words: &[String]) -> Self {
        self.words.extend_from_slice(words);
        self
    }
}

impl fmt::Display for Offer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(command) = &self.piped {
            write!(f, "{command} | ")?;
        }
        f.write_str(&shell_line(&self.words))
    }
}

/// A path as an argument. One that begins with `-` would be taken for a flag.
pub fn path_word(path: &Path) -> String {
    let path = path.to_string_lossy();
    if path.starts_with('-') { format!("./{path}") } else { path.into_owned() }
}

/// Some words as the user would type them.
pub fn shell_line(words: &[String]) -> String {
    words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" ")
}
