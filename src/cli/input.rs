//! Where boards come from: a file, a pipe or a person.

use std::cell::{Cell, RefCell};
use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek};
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use super::other_problems;
use crate::{Board, Boards, ReadError, ReadErrorKind, Rules};
use anyhow::{Context, anyhow};

use super::progress::Bar;
use super::report::note;
use super::{memory, platform};
use crate::escape::escaped;

const MEGABYTE: u64 = 1_000_000;
/// The lines of a paste follow each other sooner than this, and those of a typist later.
const MOMENT: Duration = Duration::from_millis(30);
/// More than the input of any judge.
const KEPT_BYTES: u64 = 256 << 10;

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
    boards: Boards<Watched>,
    watch: Rc<Watch>,
    name: String,
    rules: Rules,
}

impl Input {
    pub fn open(path: &Path, rules: &Rules) -> anyhow::Result<Self> {
        let file = open(path)?;
        let is_typed = is_stdin(path) && file.is_terminal();
        let total = file.metadata().ok().map(|file| file.len() / MEGABYTE);
        let bar = (!is_typed).then(|| Bar::new("reading", total, "MB", Duration::from_secs(1)));
        let watch = Rc::new(Watch {
            file,
            bar,
            is_typed,
            start: RefCell::default(),
            bytes: Cell::new(0),
            has_ended: Cell::new(false),
        });
        let mut boards = Boards::from_file(Watched(Rc::clone(&watch)), rules);
        if is_typed {
            note(format_args!("Type or paste a board: {}.", rules.layout_in_words()));
            note(format_args!("If it has no size, end it with {}.", platform::END_OF_INPUT_KEY));
            boards = boards.typed(|| {
                open(Path::new("-")).is_ok_and(|stdin| platform::is_waiting(&stdin, MOMENT))
            });
        }
        Ok(Self { boards, watch, name: name(path), rules: rules.clone() })
    }

    /// The answers that were pasted below the last boards given, one for each.
    pub fn take_pasted_answers(&mut self) -> Vec<usize> {
        self.boards.take_pasted_answers()
    }

    fn explain(&self, error: &ReadError) -> anyhow::Error {
        let whole = self.watch.whole_text().filter(|_| error.kind() != ReadErrorKind::Io);
        let others = whole.map(|text| other_problems::that_read(&text, &self.rules));
        let hint = match others.unwrap_or_default().join(", or --problem ") {
            others if others.is_empty() => String::new(),
            others => format!("\nhelp: the whole input can be read with --problem {others}"),
        };
        let joint = if error.place().is_some() { ',' } else { ':' };
        anyhow!("{}{joint} {error}{hint}", self.name)
    }
}

impl Iterator for Input {
    type Item = anyhow::Result<Board>;

    fn next(&mut self) -> Option<Self::Item> {
        let board = self.boards.next()?;
        // The answer or the error comes next, and needs the line.
        self.watch.bar.iter().for_each(Bar::wipe);
        Some(board.map_err(|error| self.explain(&error)).and_then(|board| {
            memory::check(&board).with_context(|| self.name.clone())?;
            Ok(board)
        }))
    }
}

/// A file that shows how far it has been read, and keeps its start for a second look.
struct Watch {
    file: File,
    bar: Option<Bar>,
    is_typed: bool,
    start: RefCell<Vec<u8>>,
    bytes: Cell<u64>,
    has_ended: Cell<bool>,
}

impl Watch {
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
            // The position includes what the second thread has read; a pipe has none.
            bar.update(|| (&self.file).stream_position().unwrap_or(self.bytes.get()) / MEGABYTE);
        }
        Ok(bytes)
    }

    /// All of the input, if it is short and nobody has to wait for it.
    fn whole_text(&self) -> Option<Vec<u8>> {
        let is_file = self.file.metadata().is_ok_and(|file| file.is_file());
        while !self.has_ended.get()
            && self.bytes.get() <= KEPT_BYTES
            && (is_file || platform::is_waiting(&self.file, MOMENT))
        {
            self.read(&mut [0; 4096]).ok()?;
        }
        let is_whole = (self.has_ended.get() || self.is_typed) && self.bytes.get() <= KEPT_BYTES;
        is_whole.then(|| self.start.take())
    }
}

struct Watched(Rc<Watch>);

impl Read for Watched {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl std::borrow::Borrow<File> for Watched {
    fn borrow(&self) -> &File {
        &self.0.file
    }
}
