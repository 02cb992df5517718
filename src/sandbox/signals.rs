//! Catches Ctrl-C and the other signals that ask us to stop. They only set a flag, so that a command can tidy up and report.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, LazyLock};

use anyhow::Context;

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// From now on, the command must call [`check`] often.
pub fn catch() -> anyhow::Result<()> {
    for signal in super::system::stopping_signals() {
        signal_hook::flag::register(signal, Arc::clone(&IS_INTERRUPTED))
            .context("cannot handle Ctrl-C")?;
    }
    Ok(())
}

/// Fails once such a signal has come.
pub fn check() -> Result<(), Interrupted> {
    if IS_INTERRUPTED.load(Relaxed) { Err(Interrupted) } else { Ok(()) }
}
