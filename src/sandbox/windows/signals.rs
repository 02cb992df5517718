//! The signals that we handle.

use signal_hook::consts::{SIGBREAK, SIGINT};

/// The signals that ask us to stop.
pub fn stopping_signals() -> Vec<i32> {
    vec![SIGINT, SIGBREAK]
}
