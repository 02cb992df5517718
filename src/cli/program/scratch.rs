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
    builder.prefix("bishops-").tempdir().with_context(cannot_write)
}

pub fn file() -> Result<File> {
    tempfile::tempfile().with_context(cannot_write)
}

fn cannot_write() -> String {
    let folder = escaped(env::temp_dir().display());
    format!("cannot write in {folder}, the folder for temporary files (TMPDIR chooses another)")
}
