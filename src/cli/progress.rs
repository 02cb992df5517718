//! A progress bar.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

const WIDTH: usize = 30;
const REDRAW: Duration = Duration::from_millis(100);

/// A line on stderr, which shows only on a terminal and is wiped when dropped.
pub struct Bar {
    label: &'static str,
    unit: &'static str,
    total: Option<u64>,
    /// When to draw next, and how long the line on the screen is.
    screen: Mutex<(Instant, usize)>,
}

impl Bar {
    /// A bar that stays hidden until `delay` has passed.
    pub fn new(
        label: &'static str,
        total: Option<u64>,
        unit: &'static str,
        delay: Duration,
    ) -> Self {
        Self { label, unit, total, screen: Mutex::new((Instant::now() + delay, 0)) }
    }

    /// `done` is asked only when it is time to draw.
    pub fn update(&self, done: impl FnOnce() -> u64) {
        let Ok(mut screen) = self.screen.try_lock() else { return };
        let (due, drawn) = &mut *screen;
        if Instant::now() < *due {
            return;
        }
        *due = Instant::now() + REDRAW;
        if io::stderr().is_terminal() {
            let Self { label, unit, .. } = self;
            let line = match (done(), self.total) {
                (done, Some(total @ 1..)) => {
                    let filled = "#".repeat(
                        (u128::from(done.min(total)) * WIDTH as u128 / u128::from(total)) as usize,
                    );
                    format!("{label} [{filled:WIDTH$}] {done}/{total} {unit}")
                }
                (done, _) => format!("{label} {done} {unit}"),
            };
            *drawn = line.len().max(*drawn);
            let _ = write!(io::stderr(), "\r{line:drawn$}");
        }
    }

    pub fn wipe(&self) {
        if let Ok(drawn @ 1..) = self.screen.lock().map(|mut screen| std::mem::take(&mut screen.1))
        {
            let _ = write!(io::stderr(), "\r{:drawn$}\r", "");
        }
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.wipe();
    }
}
