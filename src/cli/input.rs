//! Where boards come from: a file, a pipe or a person.

use std::borrow::Borrow;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};
use bishops::{Board, Boards, Rules};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::report::{note, printable};

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What to call an input in a message.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "standard input".to_owned() } else { printable(path.display()) }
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
    let due = (!is_typed).then(|| Instant::now() + Duration::from_secs(1));
    let mut boards = Boards::from_file(Progress { file, read: 0, due, bar: None }, rules);
    if is_typed {
        note(format_args!("Type or paste a board: {}.", rules.layout_in_words()));
        boards = boards.typed(is_input_waiting);
    }
    let name = name(path);
    Ok(boards.map(move |board| {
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

/// A bar on stderr, which shows only on a terminal and leaves nothing behind.
pub fn progress_bar(length: Option<u64>, template: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = length.map_or_else(ProgressBar::no_length, ProgressBar::new);
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}

/// A file that shows how far it has been read, once that has taken a while.
struct Progress {
    file: File,
    read: u64,
    due: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Read for Progress {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.file.read(buffer)?;
        self.read += bytes as u64;
        if bytes == 0 {
            self.bar = None;
        } else if self.due.is_some_and(|due| due < Instant::now()) {
            let bar =
                self.bar.get_or_insert_with(|| match self.file.metadata().map(|file| file.len()) {
                    Ok(length @ 1..) => {
                        progress_bar(Some(length), "reading {wide_bar} {bytes}/{total_bytes}")
                    }
                    _ => progress_bar(None, "reading {bytes}"),
                });
            // The position includes what the second thread has read; a pipe has none.
            bar.set_position(self.file.stream_position().unwrap_or(self.read));
        }
        Ok(bytes)
    }
}

impl Borrow<File> for Progress {
    fn borrow(&self) -> &File {
        &self.file
    }
}
