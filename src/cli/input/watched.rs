//! Passes an input's bytes on to the reader. On the way it shows the progress of a long file, and
//! keeps a copy of the start for the hints.
//!
//! Most rows of a large file do not pass through here: `formats/read/ahead.rs` reads them at their
//! offsets, and then moves the file's position. So that position tells the progress.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use crate::cli::messages::note;
use crate::cli::platform;
use crate::cli::progress::{self, Bar};
use crate::{Boards, Rules};

const DECIMAL_MEGABYTE: u64 = 1_000_000;
/// The lines of a paste follow each other sooner than this, and those of a typist later.
const MOMENT: Duration = Duration::from_millis(30);
/// More than the input of any judge.
const COPIED_BYTES: u64 = 256 << 10;

/// One open input. The reader gets a clone, which shares everything with the original.
#[derive(Clone)]
pub struct WatchedFile {
    file: Arc<File>,
    /// `None` for a pipe or a terminal.
    length: Option<u64>,
    is_typed: bool,
    so_far: Rc<RefCell<SoFar>>,
}

/// What has been read.
struct SoFar {
    bytes: u64,
    /// The first of those bytes, up to a little over `COPIED_BYTES`.
    copy: Vec<u8>,
    is_copy_whole: bool,
    bar: Bar,
}

impl SoFar {
    fn add(&mut self, bytes: &[u8]) {
        self.bytes += bytes.len() as u64;
        if self.has_room() {
            self.copy.extend_from_slice(bytes);
            self.is_copy_whole = bytes.is_empty();
        }
    }

    fn has_room(&self) -> bool {
        self.copy.len() as u64 <= COPIED_BYTES
    }
}

impl WatchedFile {
    pub fn new(file: File, is_stdin: bool) -> Self {
        let metadata = file.metadata().ok().filter(|metadata| metadata.is_file());
        let bar = Bar::after(Duration::from_secs(1));
        Self {
            length: metadata.map(|metadata| metadata.len()),
            is_typed: is_stdin && file.is_terminal(),
            file: Arc::new(file),
            so_far: Rc::new(RefCell::new(SoFar {
                bytes: 0,
                copy: Vec::new(),
                is_copy_whole: false,
                bar,
            })),
        }
    }

    pub fn is_file(&self) -> bool {
        self.length.is_some()
    }

    /// Starts to read boards. A person is first told what to type.
    pub fn boards(&self, rules: &Rules) -> Boards<Self> {
        if !self.is_typed {
            return Boards::beside(Some(Arc::clone(&self.file)), self.clone(), rules);
        }
        note(format_args!("Type or paste a board: {}.", rules.layout_in_words()));
        note(format_args!("If it has no size, end it with {}.", platform::END_OF_INPUT_KEY));
        let is_waiting =
            || platform::stdin_as_file().is_ok_and(|stdin| platform::is_waiting(&stdin, MOMENT));
        Boards::new(self.clone(), rules).typed(is_waiting)
    }

    /// The whole input, if it is short and we do not have to wait for the rest.
    pub fn whole_text(&self) -> Option<Vec<u8>> {
        // Most of a large file is read at offsets, and never passes through here.
        if self.length.is_some_and(|length| length > COPIED_BYTES) {
            return None;
        }
        let mut so_far = self.so_far.borrow_mut();
        while so_far.has_room() {
            if so_far.is_copy_whole {
                return Some(so_far.copy.clone());
            }
            if !self.is_file() && !platform::is_waiting(&self.file, MOMENT) {
                // A person has typed all that they mean to. A pipe may still bring more.
                return self.file.is_terminal().then(|| so_far.copy.clone());
            }
            let mut buffer = [0; 4096];
            let bytes = (&*self.file).read(&mut buffer).ok()?;
            so_far.add(&buffer[..bytes]);
        }
        None
    }

    fn progress(&self, bytes_passed: u64) -> String {
        // A pipe has no position.
        let done = (&*self.file).stream_position().unwrap_or(bytes_passed) / DECIMAL_MEGABYTE;
        match self.length {
            Some(length) => {
                format!("reading {} MB", progress::share(done, length / DECIMAL_MEGABYTE))
            }
            None => format!("reading {done} MB"),
        }
    }
}

impl Read for WatchedFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut so_far = self.so_far.borrow_mut();
        let bytes = if self.is_typed {
            platform::read_typed(&self.file, buffer)?
        } else {
            so_far.bar.update(|| self.progress(so_far.bytes));
            (&*self.file).read(buffer)?
        };
        so_far.add(&buffer[..bytes]);
        Ok(bytes)
    }
}
