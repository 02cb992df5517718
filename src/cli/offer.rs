//! Builds the command lines that we offer to the user. Each must run when it is pasted into a shell.

use std::fmt;
use std::path::Path;

use super::flags::TypedFlag;
use super::platform::quoted;

/// A command line of `bishops`. It is displayed with the quotes that the shell needs.
pub struct Offer {
    words: Vec<String>,
}

impl Offer {
    pub fn new(subcommand: &str) -> Self {
        Self { words: vec!["bishops".to_owned(), subcommand.to_owned()] }
    }

    /// Adds a flag that has a value.
    pub fn flag(self, name: &str, value: impl ToString) -> Self {
        self.words(&[name.to_owned(), value.to_string()])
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
