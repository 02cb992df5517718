//! Where boards come from: a file, a pipe or a person.

use std::borrow::Borrow;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek};
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use crate::{Board, Boards, Rules};
use anyhow::{Context, anyhow};

use super::progress::Bar;
use super::report::note;
use crate::text::escape::escaped;

const MEGABYTE: u64 = 1_000_000;

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What to call an input in a message.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "standard input".to_owned() } else { escaped(path.display()) }
}

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> anyhow::Result<File> {
    #[cfg(unix)]
    let stdin = || std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let stdin = || std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    let file = if is_stdin(path) { stdin().map(File::from) } else { File::open(path) };
    file.with_context(|| format!("cannot open {}", name(path)))
}

/// The boards of an input, with its name in their errors.
pub fn boards(
    path: &Path,
    rules: &Rules,
) -> anyhow::Result<impl Iterator<Item = anyhow::Result<Board>> + use<>> {
    let file = open(path)?;
    let is_typed = is_stdin(path) && file.is_terminal();
    let total = file.metadata().ok().map(|file| file.len() / MEGABYTE);
    let bar = Rc::new(Bar::new("reading", total, "MB", Duration::from_secs(1)));
    let shown = (!is_typed).then(|| Rc::clone(&bar));
    let mut boards = Boards::from_file(Progress { file, read: 0, bar: shown }, rules);
    if is_typed {
        note(format_args!("Type or paste a board: {}.", rules.layout_in_words()));
        boards = boards.typed(is_input_waiting);
    }
    let name = name(path);
    Ok(boards.map(move |board| {
        // The answer or the error comes next, and needs the line.
        bar.wipe();
        board.map_err(|error| {
            anyhow!("{name}{} {error}", if error.place().is_some() { ',' } else { ':' })
        })
    }))
}

/// Whether more lines follow at once, as those of a paste do.
#[cfg(unix)]
fn is_input_waiting() -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    let moment = Timespec { tv_sec: 0, tv_nsec: 30_000_000 };
    poll(&mut [PollFd::new(&io::stdin(), PollFlags::IN)], Some(&moment))
        .is_ok_and(|ready| ready > 0)
}

#[cfg(not(unix))]
fn is_input_waiting() -> bool {
    false
}

/// A file that shows how far it has been read.
struct Progress {
    file: File,
    read: u64,
    bar: Option<Rc<Bar>>,
}

impl Read for Progress {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.file.read(buffer)?;
        self.read += bytes as u64;
        if let Some(bar) = &self.bar {
            // The position includes what the second thread has read; a pipe has none.
            bar.update(|| (&self.file).stream_position().unwrap_or(self.read) / MEGABYTE);
        }
        Ok(bytes)
    }
}

impl Borrow<File> for Progress {
    fn borrow(&self) -> &File {
        &self.file
    }
}
