//! Runs a user's program within limits, and leaves none of its processes behind.
//!
//! Its stdin and stdout are files, as at a judge. So nothing blocks on a program that never
//! reads, or on a process that it forked and that keeps its output open.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{ChildStderr, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, ensure};

use super::disk::DiskWatch;
use super::isolation::{Rights, isolate};
use super::limits::Limits;
use super::pool::Stop;
use super::system::{Group, Supervisor};
use super::usage::{State, Usage};
use super::{scratch, signals, system};
use crate::escape::{escaped, shown_path};

/// The bytes that are kept at each end of stderr.
const KEPT: usize = 4096;

/// Where we cannot tell sleep from work, we wait this many times as long.
const PATIENCE_IF_UNKNOWN: u32 = 5;

const FULL_DISK_MESSAGES: [&str; 3] =
    ["No space left on device", "Disk quota exceeded", "not enough space on the disk"];

/// While we look at a program more often than this, it has had no time to write much.
const PAUSE_FOR_DISK: Duration = Duration::from_millis(1);

pub type Environment = BTreeMap<OsString, OsString>;

/// What to run, and where.
pub struct Launch<'a> {
    pub words: &'a [OsString],
    /// `None` is the user's folder.
    pub folder: Option<&'a Path>,
    /// `None` is the user's environment.
    pub environment: Option<Environment>,
    /// `None` if it has all the user's rights.
    pub rights: Option<&'a Rights>,
}

impl<'a> Launch<'a> {
    pub fn as_the_user(words: &'a [OsString]) -> Self {
        Self { words, folder: None, environment: None, rights: None }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("cannot start {}: {cause}", escaped(words[0].display()))]
pub struct CannotStart {
    /// The program and its arguments.
    pub words: Vec<OsString>,
    cause: io::Error,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "the disk of {} is nearly full, so there is no verdict\nhelp: make room, or set TMPDIR to another folder",
    shown_path(&env::temp_dir())
)]
pub struct FullDisk;

/// How a run ended: by itself, or at one of its limits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Status(ExitStatus),
    TooSlow,
    TooLongAsleep,
    TooMuchMemory,
    TooMuchOutput,
    TooMuchInFiles,
}

impl Exit {
    pub fn is_success(self) -> bool {
        matches!(self, Self::Status(status) if status.success())
    }
}

pub struct Run {
    pub exit: Exit,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    stderr: Receiver<Vec<u8>>,
    was_disk_nearly_full: bool,
}

impl Run {
    pub fn stderr(&self) -> String {
        // A process that we could not end may hold the pipe open for ever.
        let bytes = self.stderr.recv_timeout(Duration::from_secs(1)).unwrap_or_default();
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// Fails if the run may have failed for lack of room on the disk. `stderr` is the run's own.
    pub fn rule_out_full_disk(&self, stderr: &str) -> Result<(), FullDisk> {
        let has_complained = FULL_DISK_MESSAGES.iter().any(|words| stderr.contains(words));
        let has_broken_own_limit = matches!(self.exit, Exit::TooMuchOutput | Exit::TooMuchInFiles);
        if (self.was_disk_nearly_full || has_complained) && !has_broken_own_limit {
            return Err(FullDisk);
        }
        Ok(())
    }

    /// Some tools speak on stdout, and others on stderr.
    pub fn all_text(&self) -> String {
        format!("{}\n{}", String::from_utf8_lossy(&self.stdout), self.stderr())
    }
}

/// The limit that a program has broken with this `usage`, if any.
fn broken_limit(usage: Usage, limits: &Limits) -> Option<Exit> {
    if usage.peak_bytes > limits.memory_bytes {
        return Some(Exit::TooMuchMemory);
    }
    (usage.cpu_time > limits.cpu_time).then_some(Exit::TooSlow)
}

/// Arranges that every program stops and ends with us. Keep the result until the last has ended.
pub fn supervise() -> anyhow::Result<Supervisor> {
    let supervisor =
        Supervisor::start().context("cannot start the process that guards the programs")?;
    signals::catch()?;
    Ok(supervisor)
}

/// Runs a program to its end, with `input` on its stdin.
pub fn run(launch: &Launch, input: &[u8], limits: &Limits, stop: &Stop) -> anyhow::Result<Run> {
    signals::check()?;
    let mut stdin = scratch::file()?;
    let mut stdout = scratch::file()?;
    stdin.write_all(input).with_context(scratch::cannot_write)?;
    stdin.rewind()?;

    let (program, arguments) = launch.words.split_first().context("no command is given")?;
    let mut command = Command::new(program);
    command.args(arguments);
    if let Some(folder) = launch.folder {
        command.current_dir(folder);
    }
    if let Some(environment) = &launch.environment {
        command.env_clear().envs(environment);
    }
    system::set_rlimits(&mut command, limits);
    if let Some(rights) = launch.rights {
        let folder = launch.folder.context("a sandboxed program needs a folder")?;
        isolate(&mut command, rights, folder, [&stdin, &stdout])
            .context("cannot set up the sandbox")?;
    }
    command.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(Stdio::piped());
    let cannot_start = |cause| CannotStart { words: launch.words.to_vec(), cause };
    let mut group = Group::start(&mut command).map_err(cannot_start)?;
    let stderr = drain(group.child.stderr.take().context("stderr is not piped")?)?;
    let mut disk = DiskWatch::new(launch.folder, [&stdin, &stdout], limits);
    let mut exit = wait(&mut group, &stdout, &mut disk, limits, stop)?;
    let was_disk_nearly_full = disk.was_nearly_full;
    group.end();
    let usage = group.usage;
    drop(group);
    // Without `/proc`, the usage is known only now.
    if !matches!(exit, Exit::TooMuchOutput | Exit::TooMuchInFiles) {
        exit = broken_limit(usage, limits).unwrap_or(exit);
    }

    let mut output = Vec::new();
    stdout.rewind()?;
    stdout.take(limits.output_bytes).read_to_end(&mut output)?;
    Ok(Run { exit, usage, stdout: output, stderr, was_disk_nearly_full })
}

/// Looks at a program again and again, until it ends or breaks a limit.
fn wait(
    group: &mut Group,
    stdout: &File,
    disk: &mut DiskWatch,
    limits: &Limits,
    stop: &Stop,
) -> anyhow::Result<Exit> {
    let start = Instant::now();
    let mut asleep = Duration::ZERO;
    let mut pause = Duration::ZERO;
    loop {
        let state = group.poll()?;
        signals::check()?;
        ensure!(!stop.is_asked(), "this run is no longer needed");
        if stdout.metadata()?.len() > limits.output_bytes {
            return Ok(Exit::TooMuchOutput);
        }
        let is_time_for_disk = pause >= PAUSE_FOR_DISK || matches!(state, State::Ended(_));
        if is_time_for_disk && disk.is_over_limit(group) {
            return Ok(Exit::TooMuchInFiles);
        }
        if let Some(exit) = broken_limit(group.usage, limits) {
            return Ok(exit);
        }
        let most_asleep = match state {
            State::Ended(status) => return Ok(Exit::Status(status)),
            State::OutOfTime => return Ok(Exit::TooSlow),
            State::Busy => None,
            State::Waiting => Some(limits.asleep),
            // It may have been busy, or waiting for a core.
            State::Unknown => Some(limits.asleep.saturating_mul(PATIENCE_IF_UNKNOWN)),
        };
        if let Some(most) = most_asleep {
            if asleep > most {
                return Ok(Exit::TooLongAsleep);
            }
            asleep += pause;
        }
        // A quick program should not wait for us, and a slow one needs no close watch.
        pause = (start.elapsed() / 8).clamp(Duration::from_micros(100), Duration::from_millis(20));
        thread::sleep(pause);
    }
}

/// Reads a program's stderr on a thread, so that the program never has to wait for us.
/// Of a long text, only the start and the end are kept.
fn drain(mut stderr: ChildStderr) -> io::Result<Receiver<Vec<u8>>> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let mut kept = Vec::new();
        let mut buffer = [0; 8 * KEPT];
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
