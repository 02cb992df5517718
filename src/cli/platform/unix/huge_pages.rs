//! Asks Linux for huge pages. Without them, up to half of the time for a large board goes into
//! page faults.
//!
//! A very large table gets memory of its own, and we ask for that. The others are each too small for
//! a huge page. So we have glibc keep them all in one heap, and ask for that heap.
#![allow(unsafe_code)]

use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

const PAGE: usize = 4 << 10;
const HUGE_PAGE: usize = 2 << 20;

/// From this size on, a table has memory of its own. The system's zeros then need not be written.
const VERY_LARGE: usize = 2 * HUGE_PAGE;

/// A small board needs nothing of this size, and so pays for no huge page.
const LARGE: usize = 128 << 10;

static IS_ALLOWED_IN_HEAP: AtomicBool = AtomicBool::new(false);

/// The heap then keeps what is freed, which suits only a command that soon ends.
pub fn allow_in_heap() {
    IS_ALLOWED_IN_HEAP.store(true, Relaxed);
}

/// The allocator calls this, so nothing here may use Rust's allocator.
#[inline]
pub fn after_allocation(memory: *mut u8, bytes: usize) {
    if bytes >= VERY_LARGE {
        ask_for(memory.addr()..memory.addr() + bytes);
    }
    if bytes >= LARGE && IS_ALLOWED_IN_HEAP.load(Relaxed) {
        #[cfg(target_env = "gnu")]
        heap::follow();
    }
}

fn ask_for(addresses: Range<usize>) {
    let start = addresses.start / PAGE * PAGE;
    // SAFETY: this advice changes no byte, and does no harm where it is refused.
    unsafe { libc::madvise(start as *mut _, addresses.end - start, libc::MADV_HUGEPAGE) };
}

#[cfg(target_env = "gnu")]
mod heap {
    use std::hint::black_box;
    use std::sync::Once;
    use std::sync::atomic::AtomicUsize;
    use std::sync::atomic::Ordering::Relaxed;

    use super::{HUGE_PAGE, LARGE, VERY_LARGE, ask_for};

    /// The heap grows by this much at once. What is never touched costs nothing.
    const STEP: i32 = 64 << 20;

    /// We have asked for the heap up to this address.
    static KNOWN_END: AtomicUsize = AtomicUsize::new(0);

    pub fn follow() {
        static SET_UP: Once = Once::new();
        SET_UP.call_once(set_up);
        ask_for_new_part();
    }

    fn set_up() {
        // SAFETY: these calls only change settings of `malloc`, which takes its own lock for that.
        unsafe {
            libc::mallopt(libc::M_ARENA_MAX, 1);
            libc::mallopt(libc::M_MMAP_THRESHOLD, VERY_LARGE as i32);
            libc::mallopt(libc::M_TOP_PAD, STEP);
            libc::mallopt(libc::M_TRIM_THRESHOLD, i32::MAX);
        }
        KNOWN_END.store(end(), Relaxed);
        // The first piece makes the heap grow. The second fills it up to where a huge page can begin.
        let first_end = set_aside(2 * LARGE);
        ask_for_new_part();
        set_aside(first_end.next_multiple_of(HUGE_PAGE) - first_end);
    }

    /// Takes some `bytes` of the heap for good, and returns the address after them.
    fn set_aside(bytes: usize) -> usize {
        // SAFETY: `malloc` takes any size, and we never touch what it gives.
        black_box(unsafe { libc::malloc(bytes) }).addr() + bytes
    }

    fn ask_for_new_part() {
        let end = end();
        let old_end = KNOWN_END.fetch_max(end, Relaxed);
        if end > old_end {
            ask_for(old_end..end);
        }
    }

    fn end() -> usize {
        // SAFETY: a step of 0 only tells where the heap ends.
        unsafe { libc::sbrk(0) }.addr()
    }
}
