//! A second process of ours, which stops the programs while we are stopped, and ends them if we die.
//!
//! We enforce the limit on memory by looking at a program again and again. After Ctrl-Z or `kill -9`
//! nobody would look. So a thread tells the guard through a pipe, many times a second, that we are
//! still here. If we fall silent, it stops the programs. If the pipe closes, it ends them.
//!
//! That thread does nothing else. Any other may be waiting for the very program that is stopped.
#![allow(unsafe_code)]

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{
    Pid, Signal, WaitOptions, getpid, kill_process, kill_process_group, setsid, waitpid,
};

const HEARTBEAT: Duration = Duration::from_millis(20);
/// If the guard stops a program by mistake on a busy machine, our next heartbeat lets it go on.
const LONGEST_SILENCE: Duration = Duration::from_millis(100);

/// The guard has room for this many programs at once. Each has a core, or one of 256 jobs.
const MOST_PROGRAMS: usize = 4096;

struct Pipe {
    writer: PipeWriter,
    /// We keep this end open too. Otherwise a write would kill a program if the guard had died.
    _reader: PipeReader,
}

static PIPE: OnceLock<Pipe> = OnceLock::new();

/// The guard's process. Dropping this ends it.
pub struct Guard(Pid);

impl Guard {
    pub fn start() -> io::Result<Self> {
        let (reader, writer) = io::pipe()?;
        let running = Vec::with_capacity(MOST_PROGRAMS);
        // SAFETY: the copy only makes system calls. It takes no lock and does not allocate, so it
        // does not matter what other threads were doing.
        let id = unsafe { libc::fork() };
        if id < 0 {
            return Err(io::Error::last_os_error());
        }
        let Some(id) = Pid::from_raw(id) else {
            drop(writer);
            be_the_guard(reader, running)
        };
        // If the guard stops reading, we must not wait for it.
        rustix::io::ioctl_fionbio(&writer, true)?;
        PIPE.get_or_init(|| Pipe { writer, _reader: reader });
        let guard = Self(id);
        thread::Builder::new().spawn(beat)?;
        Ok(guard)
    }
}

fn beat() {
    loop {
        thread::sleep(HEARTBEAT);
        // No program has this ticket, so the message only breaks the silence.
        Message { ticket: 0, group: None }.send();
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        let _ = kill_process(self.0, Signal::KILL);
        let _ = waitpid(Some(self.0), WaitOptions::empty());
    }
}

/// One program that the guard knows of, for as long as this lives.
pub struct Ticket(u32);

impl Ticket {
    /// The program will announce itself before it starts, so there is no moment without a guard.
    pub fn new(command: &mut Command) -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(1);
        let ticket = NEXT.fetch_add(1, Relaxed);
        let announce = move || {
            Message { ticket, group: Some(getpid()) }.send();
            // This also holds if we and the guard are killed together.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::set_parent_process_death_signal(Some(Signal::KILL));
            Ok(())
        };
        // SAFETY: `announce` only makes system calls. It takes no lock, and does not allocate.
        unsafe { command.pre_exec(announce) };
        Self(ticket)
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        Message { ticket: self.0, group: None }.send();
    }
}

struct Message {
    ticket: u32,
    /// The program's process group, or `None` once it has ended.
    group: Option<Pid>,
}

impl Message {
    /// A write of eight bytes to a pipe is never mixed with another.
    fn send(self) {
        let Some(pipe) = PIPE.get() else { return };
        let fields = [self.ticket.to_ne_bytes(), Pid::as_raw(self.group).to_ne_bytes()];
        let _ = (&pipe.writer).write(fields.as_flattened());
    }

    /// `None` once the pipe is closed.
    fn receive(pipe: &mut PipeReader) -> Option<Self> {
        let mut fields = [[0; 4]; 2];
        pipe.read_exact(fields.as_flattened_mut()).ok()?;
        let [ticket, group] = fields;
        Some(Self {
            ticket: u32::from_ne_bytes(ticket),
            group: Pid::from_raw(i32::from_ne_bytes(group)),
        })
    }
}

/// `running` has the message of each program that has begun. It must not grow past its capacity.
fn be_the_guard(mut pipe: PipeReader, mut running: Vec<Message>) -> ! {
    // In a session of its own, and with its own name, the guard misses the signals that are meant for us.
    let _ = setsid();
    #[cfg(target_os = "linux")]
    let _ = rustix::thread::set_name(c"guard");

    loop {
        if !has_message_within(&pipe, Some(LONGEST_SILENCE)) {
            signal_all(&running, Signal::STOP);
            has_message_within(&pipe, None);
            signal_all(&running, Signal::CONT);
        }
        let Some(message) = Message::receive(&mut pipe) else { break };
        running.retain(|begun| begun.ticket != message.ticket);
        if message.group.is_some() && running.len() < MOST_PROGRAMS {
            running.push(message);
        }
    }
    signal_all(&running, Signal::KILL);
    // SAFETY: this only ends the process. Unlike `exit`, it leaves our copy of the parent's buffers alone.
    unsafe { libc::_exit(0) }
}

/// Waits for a message, or for the pipe to close. With no `time`, it waits for ever.
fn has_message_within(pipe: &PipeReader, time: Option<Duration>) -> bool {
    let time = time.and_then(|time| Timespec::try_from(time).ok());
    poll(&mut [PollFd::new(pipe, PollFlags::IN)], time.as_ref()) != Ok(0)
}

fn signal_all(running: &[Message], signal: Signal) {
    for group in running.iter().filter_map(|begun| begun.group) {
        // A failure means that the program has just ended.
        let _ = kill_process_group(group, signal);
    }
}
