//! Where boards come from: a file, a pipe or a person.

use std::cell::{Cell, RefCell};
use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek};
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use crate::{Board, Boards, ReadError, ReadErrorKind, Rules};
use anyhow::{Context, anyhow};

use super::progress::Bar;
use super::report::note;
use super::{advice, platform};
use crate::escape::escaped;
use crate::problem::TooLarge;
use crate::read::error::Cause;

const DECIMAL_MEGABYTE: u64 = 1_000_000;
/// The lines of a paste follow each other sooner than this, and those of a typist later.
const MOMENT: Duration = Duration::from_millis(30);
/// More than the input of any judge.
const KEPT_BYTES: u64 = 256 << 10;

/// The guesses of one input that are told one by one.
const MOST_NOTES: usize = 3;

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

/// The boards of an input, with its name and the likely fix in their errors.
pub struct Input {
    boards: Boards<SharedTap>,
    tap: Rc<Tap>,
    name: String,
    rules: Rules,
    /// What begins each note on a guess, if guesses are told, and how many there have been.
    note_prefix: Option<String>,
    guesses: usize,
}

impl Input {
    pub fn open(path: &Path, rules: &Rules) -> anyhow::Result<Self> {
        let file = open(path)?;
        let is_typed = is_stdin(path) && file.is_terminal();
        let length = file.metadata().ok().filter(|file| file.is_file()).map(|file| file.len());
        let total = length.map(|bytes| bytes / DECIMAL_MEGABYTE);
        let bar = (!is_typed).then(|| Bar::new("reading", total, "MB", Duration::from_secs(1)));
        let tap = Rc::new(Tap {
            file,
            length,
            bar,
            is_typed,
            start: RefCell::default(),
            bytes: Cell::new(0),
            has_ended: Cell::new(false),
        });
        let mut boards = Boards::from_file(SharedTap(Rc::clone(&tap)), rules);
        if is_typed {
            note(format_args!("Type or paste a board: {}.", rules.layout_in_words()));
            note(format_args!("If it has no size, end it with {}.", platform::END_OF_INPUT_KEY));
            boards = boards.typed(|| {
                open(Path::new("-")).is_ok_and(|stdin| platform::is_waiting(&stdin, MOMENT))
            });
        }
        Ok(Self {
            boards,
            tap,
            name: name(path),
            rules: rules.clone(),
            note_prefix: None,
            guesses: 0,
        })
    }

    /// The same, but each guess is told on stderr, after `prefix`.
    pub fn with_notes(self, prefix: &str) -> Self {
        Self { note_prefix: Some(prefix.to_owned()), ..self }
    }

    pub fn is_file(&self) -> bool {
        self.tap.length.is_some()
    }

    /// The answers that were pasted below the last boards given, one for each.
    pub fn pasted_answers(&self) -> &[usize] {
        self.boards.guess.as_ref().map_or(&[], |guess| &guess.answers)
    }

    fn tell_guess(&mut self) {
        let (Some(prefix), Some(guess)) = (&self.note_prefix, &self.boards.guess) else { return };
        self.guesses += 1;
        if self.guesses <= MOST_NOTES {
            note(format_args!("note: {prefix}{guess}"));
        } else if self.guesses == MOST_NOTES + 1 {
            note(format_args!("note: {prefix}{guess}; later boards get no note"));
        }
    }

    fn explain(&self, error: &ReadError) -> anyhow::Error {
        if let Cause::TooLarge(TooLarge(size)) = error.cause() {
            return TooLarge(*size).into();
        }
        let mut help = Vec::from_iter(advice::on_reading(error).map(String::from));
        if let Some(text) = self.tap.whole_text().filter(|_| error.kind() != ReadErrorKind::Io) {
            help.extend(advice::other_problems(&text, &self.rules));
        }
        let help: String = help.iter().map(|line| format!("\nhelp: {line}")).collect();
        let joint = if error.place().is_some() { ',' } else { ':' };
        anyhow!("{}{joint} {error}{help}", self.name)
    }

    fn check(&mut self, board: Result<Board, ReadError>) -> anyhow::Result<Board> {
        let board = board.map_err(|error| self.explain(&error))?;
        self.tell_guess();
        // A board with no size shows its height only at its end.
        self.rules.check_usable(board.size())?;
        Ok(board)
    }
}

impl Iterator for Input {
    type Item = anyhow::Result<Board>;

    fn next(&mut self) -> Option<Self::Item> {
        let board = self.boards.next()?;
        // The answer or the error comes next, and needs the line.
        self.tap.bar.iter().for_each(Bar::wipe);
        Some(self.check(board))
    }
}

/// A file that shows how far it has been read, and keeps its start for a second look.
struct Tap {
    file: File,
    /// `None` for a pipe or a terminal.
    length: Option<u64>,
    bar: Option<Bar>,
    is_typed: bool,
    start: RefCell<Vec<u8>>,
    bytes: Cell<u64>,
    has_ended: Cell<bool>,
}

impl Tap {
    fn read(&self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = if self.is_typed {
            platform::read_typed(&self.file, buffer)?
        } else {
            (&self.file).read(buffer)?
        };
        self.has_ended.set(bytes == 0);
        self.bytes.set(self.bytes.get() + bytes as u64);
        if self.bytes.get() <= KEPT_BYTES {
            self.start.borrow_mut().extend_from_slice(&buffer[..bytes]);
        }
        if let Some(bar) = &self.bar {
            // The position includes what was read at offsets; a pipe has none.
            bar.update(|| {
                (&self.file).stream_position().unwrap_or(self.bytes.get()) / DECIMAL_MEGABYTE
            });
        }
        Ok(bytes)
    }

    /// All of the input, if it is short and nobody has to wait for it.
    fn whole_text(&self) -> Option<Vec<u8>> {
        // Most of a large file is read at offsets, and does not pass through here.
        if self.length > Some(KEPT_BYTES) {
            return None;
        }
        while !self.has_ended.get()
            && self.bytes.get() <= KEPT_BYTES
            && (self.length.is_some() || platform::is_waiting(&self.file, MOMENT))
        {
            self.read(&mut [0; 4096]).ok()?;
        }
        let is_whole = (self.has_ended.get() || self.is_typed) && self.bytes.get() <= KEPT_BYTES;
        is_whole.then(|| self.start.take())
    }
}

struct SharedTap(Rc<Tap>);

impl Read for SharedTap {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl std::borrow::Borrow<File> for SharedTap {
    fn borrow(&self) -> &File {
        &self.0.file
    }
}
