//! Runs a user's program within limits, and leaves none of its processes behind.
//!
//! Its stdin and stdout are files, as at a judge. So nothing blocks on a program that never
//! reads, or on a process that it forked and that keeps its output open.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Child, ChildStderr, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;

use super::command;
use crate::cli::platform::{Group, adopt_descendants};
use crate::cli::signals;

/// The bytes of stderr that are kept.
const TAIL: usize = 2048;

pub struct Limits {
    pub time: Duration,
    pub output_bytes: u64,
}

pub enum Exit {
    Status(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub ending: Exit,
    pub time: Duration,
    pub stdout: Vec<u8>,
    pub stderr: StderrTail,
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
    let start = Instant::now();
    let stderr = StderrTail::drain(group.child.stderr.take())?;
    let ending = wait(&mut group.child, start, &stdout, limits)?;
    let time = start.elapsed();
    drop(group);

    let mut output = Vec::new();
    stdout.rewind()?;
    stdout.take(limits.output_bytes).read_to_end(&mut output)?;
    Ok(Run { ending, time, stdout: output, stderr })
}

fn wait(child: &mut Child, start: Instant, stdout: &File, limits: &Limits) -> anyhow::Result<Exit> {
    loop {
        let (elapsed, status) = (start.elapsed(), child.try_wait()?);
        signals::check()?;
        if stdout.metadata()?.len() > limits.output_bytes {
            return Ok(Exit::Flooded);
        } else if let Some(status) = status {
            return Ok(Exit::Status(status));
        } else if elapsed > limits.time {
            return Ok(Exit::TimedOut);
        }
        thread::sleep((elapsed / 8).clamp(Duration::from_micros(100), Duration::from_millis(5)));
    }
}

/// The end of a program's stderr, which a thread drains so that the program never blocks on it.
pub struct StderrTail {
    bytes: Arc<Mutex<Vec<u8>>>,
    drained: mpsc::Receiver<()>,
}

impl StderrTail {
    fn drain(mut stderr: Option<ChildStderr>) -> io::Result<Self> {
        let (draining, drained) = mpsc::channel();
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let tail = Arc::clone(&bytes);
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; 16 * TAIL];
            while let Some(Ok(read @ 1..)) = stderr.as_mut().map(|stderr| stderr.read(&mut buffer))
            {
                let mut tail = lock(&tail);
                tail.extend_from_slice(&buffer[..read]);
                let excess = tail.len().saturating_sub(TAIL);
                tail.drain(..excess);
            }
            drop(draining);
        })?;
        Ok(Self { bytes, drained })
    }

    pub fn bytes(&self) -> Vec<u8> {
        // A process that we could not end may hold the pipe open for ever.
        let _ = self.drained.recv_timeout(Duration::from_secs(1));
        lock(&self.bytes).clone()
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
