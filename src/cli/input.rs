//! Where boards come from: a file, a pipe or a person.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};
use bishops::{Board, Boards, Rules};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::report::{note, printable};

/// What to call an input in a message.
pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".to_owned() } else { printable(path.display()) }
}

/// Opens a file, or standard input for `-`. Also gives its length, if it has one.
pub fn open(path: &Path) -> anyhow::Result<(Box<dyn Read>, Option<u64>)> {
    if path == "-" {
        return Ok((Box::new(io::stdin()), None));
    }
    let file = File::open(path).with_context(|| format!("cannot open {}", name(path)))?;
    let length = file.metadata().ok().map(|metadata| metadata.len()).filter(|&length| length > 0);
    Ok((Box::new(file), length))
}

/// The boards of an input, with its name in their errors.
pub fn boards(
    path: &Path,
    rules: &Rules,
) -> anyhow::Result<impl Iterator<Item = anyhow::Result<Board>> + use<>> {
    let (input, length) = open(path)?;
    let is_typed = path == "-" && io::stdin().is_terminal();
    let progress = Progress {
        input,
        length,
        read: 0,
        due: (!is_typed).then(|| Instant::now() + Duration::from_secs(1)),
        bar: None,
    };
    let mut boards = Boards::new(progress, rules);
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

/// A reader that shows its progress once it has taken a while.
struct Progress {
    input: Box<dyn Read>,
    length: Option<u64>,
    read: u64,
    due: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Read for Progress {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.input.read(buffer)?;
        self.read += bytes as u64;
        if bytes == 0 {
            self.bar = None;
        } else if self.due.is_some_and(|due| due < Instant::now()) {
            let template = match self.length {
                Some(_) => "reading {wide_bar} {bytes}/{total_bytes}",
                None => "reading {bytes}",
            };
            self.bar
                .get_or_insert_with(|| progress_bar(self.length, template))
                .set_position(self.read);
        }
        Ok(bytes)
    }
}
