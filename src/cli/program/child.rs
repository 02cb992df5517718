//! Runs a user's program within limits, and leaves none of its processes behind.
//!
//! Its stdin and stdout are files, as at a judge. So nothing blocks on a program that never
//! reads, or on a process that it forked and that keeps its output open.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{ChildStderr, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;

use super::command;
use crate::cli::platform::{Group, State, Usage, adopt_descendants};
use crate::cli::signals;

/// The bytes of stderr that are kept.
const TAIL: usize = 2048;

pub struct Limits {
    pub processor: Duration,
    /// The time that it may spend asleep. Waiting for a free processor is not that.
    pub waiting: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
}

pub enum Exit {
    Status(ExitStatus),
    TooSlow,
    OnlyWaiting,
    TooLarge,
    Flooded,
}

pub struct Run {
    pub exit: Exit,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    pub stderr: Receiver<Vec<u8>>,
}

/// Arranges that no program outlives us, even after Ctrl-C.
pub fn supervise() -> anyhow::Result<()> {
    adopt_descendants();
    signals::catch()
}

pub fn run(words: &[OsString], input: &[u8], limits: &Limits) -> anyhow::Result<Run> {
    signals::check()?;
    let scratch = || tempfile::tempfile().context("cannot create a temporary file");
    let (mut stdin, mut stdout) = (scratch()?, scratch()?);
    stdin.write_all(input)?;
    stdin.rewind()?;

    let (program, arguments) = words.split_first().context("no command is given")?;
    let mut command = Command::new(program);
    command.args(arguments).stdin(stdin).stdout(stdout.try_clone()?).stderr(Stdio::piped());
    let mut group =
        Group::start(&mut command).map_err(|error| command::cannot_start(words, &error))?;
    let stderr = drain(group.child.stderr.take().context("stderr is not piped")?)?;
    let exit = wait(&mut group, &stdout, limits)?;
    group.end();
    let usage = group.usage;
    drop(group);

    let mut output = Vec::new();
    stdout.rewind()?;
    stdout.take(limits.output_bytes).read_to_end(&mut output)?;
    Ok(Run { exit, usage, stdout: output, stderr })
}

fn wait(group: &mut Group, stdout: &File, limits: &Limits) -> anyhow::Result<Exit> {
    let start = Instant::now();
    let (mut waited, mut pause) = (Duration::ZERO, Duration::ZERO);
    loop {
        let state = group.poll()?;
        signals::check()?;
        match state {
            _ if stdout.metadata()?.len() > limits.output_bytes => return Ok(Exit::Flooded),
            _ if group.usage.peak_bytes > limits.memory_bytes => return Ok(Exit::TooLarge),
            _ if group.usage.processor > limits.processor => return Ok(Exit::TooSlow),
            State::Ended(status) => return Ok(Exit::Status(status)),
            State::Waiting if waited > limits.waiting => return Ok(Exit::OnlyWaiting),
            State::Waiting => waited += pause,
            State::Busy => {}
        }
        pause = (start.elapsed() / 8).clamp(Duration::from_micros(100), Duration::from_millis(20));
        thread::sleep(pause);
    }
}

/// Reads a program's stderr on a thread, so that it never blocks on that. Its end is kept.
fn drain(mut stderr: ChildStderr) -> io::Result<Receiver<Vec<u8>>> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let (mut kept, mut buffer) = (Vec::new(), [0; 16 * TAIL]);
        while let Ok(read @ 1..) = stderr.read(&mut buffer) {
            kept.extend_from_slice(&buffer[..read]);
            kept.drain(..kept.len().saturating_sub(TAIL));
        }
        sender.send(kept)
    })?;
    Ok(receiver)
}
