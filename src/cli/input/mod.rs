//! Where boards come from: a file, a pipe or a person.

mod file;
mod hints;
mod notes;
mod watched;

use std::path::{Path, PathBuf};

pub use file::{is_stdin, name, open, text};
use notes::Notes;
pub use notes::tell;
use watched::WatchedFile;

use super::progress;
use crate::{Board, Boards, Rules};

/// The boards of an input, with its name and the likely fix in their errors.
pub struct Input<'a> {
    boards: Boards<WatchedFile>,
    file: WatchedFile,
    rules: &'a Rules,
    path: PathBuf,
    notes: Notes<'a>,
}

impl<'a> Input<'a> {
    /// `tell` gets the notes on the boards that are read by guessing.
    pub fn open(
        path: &Path,
        rules: &'a Rules,
        tell: impl FnMut(String) + 'a,
    ) -> anyhow::Result<Self> {
        let file = WatchedFile::new(open(path)?, is_stdin(path));
        Ok(Self {
            boards: file.boards(rules),
            file,
            rules,
            path: path.to_owned(),
            notes: Notes::new(tell),
        })
    }

    /// Whether this is a file, and not a pipe or a terminal.
    pub fn is_file(&self) -> bool {
        self.file.is_file()
    }

    /// The answers that were pasted below the last boards given, one for each.
    pub fn pasted_answers(&self) -> &[usize] {
        self.boards.guess.as_ref().map_or(&[], |guess| &guess.answers)
    }

    fn read(&mut self) -> anyhow::Result<Option<Board>> {
        let board = self.boards.next().transpose();
        // The answer or the error comes next, and needs the line.
        progress::wipe();
        let explain =
            |error| hints::explain(&error, &self.path, self.file.whole_text(), self.rules);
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
