//! The bytes on their way to the reader. A person is told what to type, a long file shows its
//! progress, and the start is copied for the hints.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek};
use std::rc::Rc;
use std::time::Duration;

use crate::cli::platform;
use crate::cli::progress::{self, Bar};
use crate::cli::report::note;
use crate::{Boards, Rules};

const DECIMAL_MEGABYTE: u64 = 1_000_000;
/// The lines of a paste follow each other sooner than this, and those of a typist later.
const MOMENT: Duration = Duration::from_millis(30);
/// More than the input of any judge.
const COPIED_BYTES: u64 = 256 << 10;

pub struct Tap {
    file: File,
    /// `None` for a pipe or a terminal.
    pub length: Option<u64>,
    pub start: Rc<RefCell<Start>>,
    is_typed: bool,
    bar: Bar,
    bytes: u64,
}

/// What has been read, up to a little over `COPIED_BYTES`.
#[derive(Default)]
pub struct Start {
    text: Vec<u8>,
    is_all: bool,
}

impl Start {
    /// All of `file`, if it is short and nobody has to wait for it.
    pub fn completed(mut self, mut file: &File) -> Option<Vec<u8>> {
        // Most of a large file is read at offsets, and is not in the copy.
        let is_file = file.metadata().ok().filter(|it| it.len() <= COPIED_BYTES)?.is_file();
        while self.text.len() as u64 <= COPIED_BYTES {
            if self.is_all || !(is_file || platform::is_waiting(file, MOMENT)) {
                return (self.is_all || file.is_terminal()).then_some(self.text);
            }
            let mut buffer = [0; 4096];
            let bytes = file.read(&mut buffer).ok()?;
            self.add(&buffer[..bytes]);
        }
        None
    }

    fn add(&mut self, bytes: &[u8]) {
        if self.text.len() as u64 <= COPIED_BYTES {
            self.text.extend_from_slice(bytes);
            self.is_all = bytes.is_empty();
        }
    }
}

impl Tap {
    pub fn new(file: File, is_stdin: bool) -> Self {
        let length = file.metadata().ok().filter(|file| file.is_file()).map(|file| file.len());
        let (is_typed, bar) = (is_stdin && file.is_terminal(), Bar::after(Duration::from_secs(1)));
        Self { file, length, start: Rc::default(), is_typed, bar, bytes: 0 }
    }

    pub fn boards(self, rules: &Rules) -> Boards<Self> {
        if !self.is_typed {
            return Boards::beside(self.file.try_clone().ok(), self, rules);
        }
        note(format_args!("Type or paste a board: {}.", rules.layout_in_words()));
        note(format_args!("If it has no size, end it with {}.", platform::END_OF_INPUT_KEY));
        let is_waiting =
            || platform::stdin_as_file().is_ok_and(|it| platform::is_waiting(&it, MOMENT));
        Boards::new(self, rules).typed(is_waiting)
    }

    fn progress(&self) -> String {
        // The position includes what was read at offsets; a pipe has none.
        let done = (&self.file).stream_position().unwrap_or(self.bytes) / DECIMAL_MEGABYTE;
        let share = self.length.map(|length| progress::share(done, length / DECIMAL_MEGABYTE));
        format!("reading {} MB", share.unwrap_or(done.to_string()))
    }
}

impl Read for Tap {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = if self.is_typed {
            platform::read_typed(&self.file, buffer)?
        } else {
            self.bar.update(|| self.progress());
            self.file.read(buffer)?
        };
        self.start.borrow_mut().add(&buffer[..bytes]);
        self.bytes += bytes as u64;
        Ok(bytes)
    }
}
