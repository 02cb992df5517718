//! A user's program on trial. `judge` and `stress` share this.

pub mod child;
pub mod command;
pub mod hint;
pub mod show;
pub mod trial;

use std::ffi::OsString;
use std::time::Duration;

use anyhow::bail;

/// A megabyte, as judges count it.
pub const MEGABYTE: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct ProgramArgs {
    /// The problem asks for the pieces too, so a bare count is unreadable
    #[arg(long)]
    pub placement: bool,
    /// A command that lacks its `--`.
    #[arg(hide = true)]
    misplaced: Vec<OsString>,
    /// The program and its arguments, run without a shell, with the input on stdin
    #[arg(last = true, required_unless_present = "misplaced")]
    command: Vec<OsString>,
}

impl ProgramArgs {
    pub fn command(&self) -> anyhow::Result<&[OsString]> {
        if !self.misplaced.is_empty() {
            let words = [&self.misplaced[..], &self.command].concat();
            let meant = command::probably_meant(&words).unwrap_or_else(|| command::ending(&words));
            bail!("the program must come after `--`\nhelp: {meant}");
        }
        Ok(&self.command)
    }
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}

pub fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / MEGABYTE as f64
}
