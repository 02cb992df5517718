//! Standard input, where a person may be typing.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::AsFd;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

pub const END_OF_INPUT_KEY: &str = "Ctrl-D";

/// Standard input with no buffer in between.
pub fn stdin_as_file() -> io::Result<File> {
    io::stdin().as_fd().try_clone_to_owned().map(File::from)
}

pub fn read_typed(mut terminal: &File, buffer: &mut [u8]) -> io::Result<usize> {
    terminal.read(buffer)
}

/// Whether more input arrives within a `moment`, as the lines of a paste do.
pub fn is_waiting(input: &File, moment: Duration) -> bool {
    let moment = Timespec::try_from(moment).unwrap_or_default();
    poll(&mut [PollFd::new(input, PollFlags::IN)], Some(&moment)).is_ok_and(|ready| ready > 0)
}
