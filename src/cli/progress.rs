//! A progress bar: a line on stderr, which shows only on a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

const WIDTH: usize = 30;
const REDRAW: Duration = Duration::from_millis(100);

/// The length of the line that is on the screen.
static DRAWN: AtomicUsize = AtomicUsize::new(0);

pub struct Bar {
    next_drawing: Mutex<Instant>,
}

impl Bar {
    /// A bar that stays hidden until `delay` has passed.
    pub fn after(delay: Duration) -> Self {
        Self { next_drawing: Mutex::new(Instant::now() + delay) }
    }

    /// `line` is asked for only when it is time to draw.
    pub fn update(&self, line: impl FnOnce() -> String) {
        // If another thread is drawing, this one need not.
        let Ok(mut next_drawing) = self.next_drawing.try_lock() else { return };
        if Instant::now() < *next_drawing {
            return;
        }
        *next_drawing = Instant::now() + REDRAW;
        draw(&line());
    }
}

/// Puts a line in place of the last.
pub fn draw(line: &str) {
    if io::stderr().is_terminal() {
        let drawn = DRAWN.fetch_max(line.len(), Relaxed);
        let _ = write!(io::stderr(), "\r{line:drawn$}");
    }
}

/// `[###       ] 3/10`.
pub fn share(done: u64, total: u64) -> String {
    let filled = "#".repeat((done.min(total) * WIDTH as u64 / total.max(1)) as usize);
    format!("[{filled:WIDTH$}] {done}/{total}")
}

/// Makes room for other output.
pub fn wipe() {
    let drawn = DRAWN.swap(0, Relaxed);
    if drawn > 0 {
        let _ = write!(io::stderr(), "\r{:drawn$}\r", "");
    }
}
