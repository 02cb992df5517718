//! Runs a user's program within limits, and leaves none of its processes behind.
//!
//! Its stdin and stdout are files, as at a judge. So nothing blocks on a program that never
//! reads, or on a process that it forked and that keeps its output open.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{ChildStderr, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};

use crate::cli::platform::{self, Group, State, Usage};
use crate::cli::signals;
use crate::escape::escaped;

/// The bytes that are kept at each end of stderr.
const KEPT: usize = 4096;
/// The system's limit on a file's size holds for all of a program's files, so it leaves room.
const ROOM_FOR_FILES: u64 = 32 << 20;

pub struct Limits {
    pub processor: Duration,
    /// The time that it may spend asleep. Waiting for a free processor is not that.
    pub waiting: Duration,
    pub memory_bytes: Option<u64>,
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
    stderr: Receiver<Vec<u8>>,
}

impl Run {
    pub fn stderr(&self) -> String {
        // A process that we could not end may hold the pipe open for ever.
        let bytes = self.stderr.recv_timeout(Duration::from_secs(1)).unwrap_or_default();
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

impl Limits {
    fn broken_by(&self, usage: Usage) -> Option<Exit> {
        if self.memory_bytes.is_some_and(|most| usage.peak_bytes > most) {
            return Some(Exit::TooLarge);
        }
        (usage.processor > self.processor).then_some(Exit::TooSlow)
    }
}

/// Arranges that no program outlives us, even after Ctrl-C.
pub fn supervise() -> anyhow::Result<()> {
    platform::adopt_descendants();
    signals::catch()
}

/// `help` says what to do if the program cannot start.
pub fn run(
    words: &[OsString],
    folder: Option<&Path>,
    input: &[u8],
    limits: &Limits,
    help: Option<&str>,
) -> anyhow::Result<Run> {
    signals::check()?;
    let scratch = || tempfile::tempfile().context("cannot create a temporary file");
    let (mut stdin, mut stdout) = (scratch()?, scratch()?);
    stdin.write_all(input)?;
    stdin.rewind()?;

    let (program, arguments) = words.split_first().context("no command is given")?;
    let mut command = Command::new(program);
    command.args(arguments).stdin(stdin).stdout(stdout.try_clone()?).stderr(Stdio::piped());
    if let Some(folder) = folder {
        command.current_dir(folder);
    }
    let file_bytes = limits.output_bytes + ROOM_FOR_FILES;
    platform::set_limits(&mut command, limits.processor, file_bytes, limits.memory_bytes.is_some());
    let mut group = Group::start(&mut command).map_err(|error| {
        let help = help.map_or(String::new(), |help| format!("\nhelp: {help}"));
        anyhow!("cannot start {}: {error}{help}", escaped(program.display()))
    })?;
    let stderr = drain(group.child.stderr.take().context("stderr is not piped")?)?;
    let exit = wait(&mut group, &stdout, limits)?;
    group.end();
    let usage = group.usage;
    drop(group);
    // Without `/proc`, the usage is known only now.
    let exit =
        if matches!(exit, Exit::Flooded) { exit } else { limits.broken_by(usage).unwrap_or(exit) };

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
        // If we cannot tell whether it is busy, it may have been for as long as its limit allows.
        let unknown =
            if matches!(state, State::Unknown) { limits.processor } else { Duration::ZERO };
        match (state, limits.broken_by(group.usage)) {
            _ if stdout.metadata()?.len() > limits.output_bytes => return Ok(Exit::Flooded),
            (_, Some(exit)) => return Ok(exit),
            (State::OutOfTime, _) => return Ok(Exit::TooSlow),
            (State::Ended(status), _) => return Ok(Exit::Status(status)),
            (State::Busy, _) => {}
            _ if waited.saturating_sub(unknown) > limits.waiting => return Ok(Exit::OnlyWaiting),
            _ => waited += pause,
        }
        pause = (start.elapsed() / 8).clamp(Duration::from_micros(100), Duration::from_millis(20));
        thread::sleep(pause);
    }
}

/// Reads a program's stderr on a thread, so that it never blocks on that. Its ends are kept.
fn drain(mut stderr: ChildStderr) -> io::Result<Receiver<Vec<u8>>> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let (mut kept, mut buffer) = (Vec::new(), [0; 8 * KEPT]);
        while let Ok(read @ 1..) = stderr.read(&mut buffer) {
            kept.extend_from_slice(&buffer[..read]);
            if kept.len() > 2 * KEPT {
                kept.drain(KEPT..kept.len() - KEPT);
            }
        }
        sender.send(kept)
    })?;
    Ok(receiver)
}
