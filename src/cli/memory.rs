//! The command's allocator. Too little memory is an error like any other, not a crash.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::sync::Once;
use std::sync::atomic::AtomicI32;
use std::sync::atomic::Ordering::Relaxed;

use super::status::Status;

static STATUS: AtomicI32 = AtomicI32::new(Status::BadInput as i32);

/// The system's allocator, but a failure ends the program with a message.
#[derive(Debug)]
pub struct Allocator;

// SAFETY: each method hands its arguments to the system's allocator, and its result back.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are passed on.
        ready(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are passed on.
        ready(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, bytes: usize) -> *mut u8 {
        // SAFETY: the caller's promises are passed on.
        ready(unsafe { System.realloc(memory, layout, bytes) }, bytes)
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: the caller's promises are passed on.
        unsafe { System.dealloc(memory, layout) }
    }
}

/// Ends the program if the system had no `memory` to give, and otherwise returns that.
#[inline]
#[cfg_attr(not(target_os = "linux"), allow(unused_variables, reason = "only Linux has huge pages"))]
fn ready(memory: *mut u8, bytes: usize) -> *mut u8 {
    if memory.is_null() {
        // Two threads may run out at once, and only one should say so. Nothing here may allocate.
        static EXIT: Once = Once::new();
        EXIT.call_once(|| {
            let _ = io::stderr().write_all(b"error: there is not enough memory for this board\n");
            std::process::exit(STATUS.load(Relaxed));
        });
    }
    #[cfg(target_os = "linux")]
    super::platform::unix::huge_pages::after_allocation(memory, bytes);
    memory
}

/// From now on, a failed allocation ends the program with `status`.
pub fn exit_when_full(status: Status) {
    STATUS.store(status as i32, Relaxed);
}
