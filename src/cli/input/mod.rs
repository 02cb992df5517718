//! Where boards come from: a file, a pipe or a person.

mod hints;
mod notes;
mod tap;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::Context;
use notes::Notes;
pub use notes::tell;
use tap::Tap;

use super::{platform, progress};
use crate::escape::escaped;
use crate::read::text::decoded;
use crate::{Board, Boards, Rules};

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What to call an input in a message.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "standard input".to_owned() } else { escaped(path.display()) }
}

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> anyhow::Result<File> {
    let file = if is_stdin(path) { platform::stdin_as_file() } else { File::open(path) };
    file.with_context(|| format!("cannot open {}", name(path)))
}

/// A whole file as text, without its byte-order mark.
pub fn text(path: &Path) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    let read = decoded(open(path)?).read_to_end(&mut bytes);
    read.with_context(|| format!("cannot read {}", name(path)))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The boards of an input, with its name and the likely fix in their errors.
pub struct Input<'a> {
    boards: Boards<Tap>,
    tap: Tap,
    rules: &'a Rules,
    name: String,
    notes: Notes<'a>,
}

impl<'a> Input<'a> {
    /// `tell` gets the notes on the boards that are read by guessing.
    pub fn open(
        path: &Path,
        rules: &'a Rules,
        tell: impl FnMut(String) + 'a,
    ) -> anyhow::Result<Self> {
        let tap = Tap::new(open(path)?, is_stdin(path));
        Ok(Self {
            boards: tap.boards(rules),
            tap,
            rules,
            name: name(path),
            notes: Notes::new(tell),
        })
    }

    /// Whether this is a file, and not a pipe or a terminal.
    pub fn is_file(&self) -> bool {
        self.tap.is_file()
    }

    /// The answers that were pasted below the last boards given, one for each.
    pub fn pasted_answers(&self) -> &[usize] {
        self.boards.guess.as_ref().map_or(&[], |guess| &guess.answers)
    }

    fn read(&mut self) -> anyhow::Result<Option<Board>> {
        let board = self.boards.next().transpose();
        // The answer or the error comes next, and needs the line.
        progress::wipe();
        let explain = |error| hints::explain(&error, &self.name, self.tap.whole_text(), self.rules);
        let board = board.map_err(explain)?;
        if let Some(guess) = &self.boards.guess {
            self.notes.add(guess, guess.lines.first);
            // A board with no size shows its height only at its end.
            self.rules.check_usable(guess.size)?;
        }
        Ok(board)
    }
}

impl Iterator for Input<'_> {
    type Item = anyhow::Result<Board>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.read().transpose();
        let is_last = !matches!(next, Some(Ok(_)));
        if is_last {
            self.notes.finish();
        }
        next
    }
}
