//! Too little memory is an error like any other, not a crash.
//!
//! Most cases are seen before solving. For the rest, Rust aborts where an allocation fails, and on
//! Unix that abort is turned into a message and a status.

use super::platform;
use super::report::{Status, note};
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
pub fn exit_when_full(status: Status) {
    // A panic would abort too, and must not be taken for a lack of memory.
    std::panic::set_hook(Box::new(|panic| {
        note(format_args!("error: this is a fault in bishops: {panic}"));
        std::process::exit(Status::Internal as i32);
    }));
    platform::exit_on_abort("error: there is not enough memory for this board\n", status as i32);
}
