//! Too little memory is an error like any other, not a crash.
//!
//! Most cases are seen before solving. For the rest, Rust aborts where an allocation fails, and on
//! Unix that abort is turned into a message and a status.

use super::report::Status;
use crate::{Board, SizeError, fast};

/// Checks that the least memory which solving `board` takes can be had.
pub fn check(board: &Board) -> Result<(), SizeError> {
    let mut room = Vec::<u8>::new();
    let result = room.try_reserve_exact(fast::least_bytes(board));
    // Otherwise the compiler may leave out an allocation that is never used.
    std::hint::black_box(&room);
    result.map_err(|_| SizeError::Memory)
}

/// From now on, a failed allocation ends the program with `status`.
#[cfg(unix)]
#[allow(unsafe_code)]
pub fn exit_when_full(status: Status) {
    // A panic would abort too, and must not be taken for a lack of memory.
    std::panic::set_hook(Box::new(|panic| {
        super::report::note(format_args!("error: this is a fault in bishops: {panic}"));
        std::process::exit(Status::Internal as i32);
    }));
    let report = move || {
        let message = b"error: there is not enough memory for this board\n";
        let _ = rustix::io::write(rustix::stdio::stderr(), message);
        signal_hook::low_level::exit(status as i32)
    };
    // SAFETY: `sigaction` needs a handler that is safe inside a signal. This one makes only the
    // system calls `write` and `_exit`, which are.
    let _ = unsafe { signal_hook::low_level::register(signal_hook::consts::SIGABRT, report) };
}

#[cfg(not(unix))]
pub fn exit_when_full(_: Status) {}
