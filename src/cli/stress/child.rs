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
#[cfg(target_os = "linux")]
use super::strays;
use crate::cli::signals;

/// The bytes of stderr that are kept.
const TAIL: usize = 2048;

/// The programs that are running. Each leads a process group.
static RUNNING: Mutex<Vec<Child>> = Mutex::new(Vec::new());

pub struct Limits {
    pub time: Duration,
    pub output_bytes: u64,
}

pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub stdout: Vec<u8>,
    pub stderr: StderrTail,
}

/// Arranges that no program outlives us, even after Ctrl-C.
pub fn supervise() -> anyhow::Result<()> {
    #[cfg(target_os = "linux")]
    strays::adopt();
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
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let (process, stderr) =
        Process::start(command).map_err(|error| command::cannot_start(words, &error))?;
    let stderr = StderrTail::drain(stderr)?;
    let start = Instant::now();
    let ending = process.wait(start, &stdout, limits)?;
    let time = start.elapsed();
    drop(process);

    let mut output = Vec::new();
    stdout.rewind()?;
    stdout.take(limits.output_bytes).read_to_end(&mut output)?;
    Ok(Run { ending, time, stdout: output, stderr })
}

/// A program in `RUNNING`, by its id. Dropping it ends it and its group.
struct Process(u32);

impl Process {
    fn start(mut command: Command) -> io::Result<(Self, Option<ChildStderr>)> {
        let mut running = lock(&RUNNING);
        let mut child = command.spawn()?;
        let started = (Self(child.id()), child.stderr.take());
        running.push(child);
        Ok(started)
    }

    fn wait(&self, start: Instant, stdout: &File, limits: &Limits) -> anyhow::Result<Ending> {
        loop {
            let elapsed = start.elapsed();
            let status =
                lock(&RUNNING).iter_mut().find(|child| child.id() == self.0).map(Child::try_wait);
            signals::check()?;
            if stdout.metadata()?.len() > limits.output_bytes {
                return Ok(Ending::Flooded);
            } else if let Some(status) = status.transpose()?.flatten() {
                return Ok(Ending::Exited(status));
            } else if elapsed > limits.time {
                return Ok(Ending::TimedOut);
            }
            thread::sleep(
                (elapsed / 8).clamp(Duration::from_micros(100), Duration::from_millis(5)),
            );
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let mut running = lock(&RUNNING);
        running.extract_if(.., |child| child.id() == self.0).for_each(|mut child| kill(&mut child));
        // While other programs run, a stray could be one of theirs.
        #[cfg(target_os = "linux")]
        if running.is_empty() {
            strays::kill();
        }
    }
}

/// Failures are passed over: they mean that the process has ended already.
fn kill(child: &mut Child) {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }
    let _ = child.kill();
    let _ = child.wait();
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
