//! Temporary files and folders. Each is removed when it is dropped.

use std::env;
use std::fs::File;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::escape::escaped;

/// An empty folder that no other user can open.
pub fn folder() -> Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    // Tools print real paths, and we must know our folder in what they print.
    let real = env::temp_dir().canonicalize().ok().filter(|_| cfg!(unix));
    builder
        .prefix("bishops-")
        .tempdir_in(real.unwrap_or_else(env::temp_dir))
        .with_context(cannot_write)
}

pub fn file() -> Result<File> {
    tempfile::tempfile().with_context(cannot_write)
}

fn cannot_write() -> String {
    let folder = escaped(env::temp_dir().display());
    format!("cannot write in {folder}, the folder for temporary files (TMPDIR chooses another)")
}
