//! Temporary files and folders. Each is removed when it is dropped.

use std::fs::{self, File};
use std::path::Path;
use std::{env, io};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::escape::shown_path;

/// An empty file or a folder takes this much of most disks.
const BLOCK: u64 = 4096;

pub struct Folder(TempDir);

/// An empty folder that no other user can open.
pub fn folder() -> Result<Folder> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(private());
    // Tools print real paths, and we must know our folder in what they print.
    let real = env::temp_dir().canonicalize().ok().filter(|_| cfg!(unix));
    let made = builder.prefix("bishops-").tempdir_in(real.unwrap_or_else(env::temp_dir));
    made.map(Folder).with_context(cannot_write)
}

pub fn file() -> Result<File> {
    tempfile::tempfile().with_context(cannot_write)
}

pub fn cannot_write() -> String {
    let folder = shown_path(&env::temp_dir());
    format!("cannot write in {folder}, the folder for temporary files (TMPDIR chooses another)")
}

impl Folder {
    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // Measuring opens every folder inside, so that all can be removed.
        let _ = bytes_in(self.path(), u64::MAX);
    }
}

/// The size of all that lies below a `folder`. The count may stop once it has reached `enough`.
///
/// A program may have locked a folder inside. That must hide nothing, so we unlock it.
pub fn bytes_in(folder: &Path, enough: u64) -> io::Result<u64> {
    let mut bytes = 0;
    let mut folders = vec![folder.to_owned()];
    while let Some(folder) = folders.pop() {
        unlock(&folder);
        let entries = match fs::read_dir(&folder) {
            Ok(entries) => entries,
            Err(error) if error.kind() == io::ErrorKind::InvalidFilename => return Err(error),
            // The program may have removed it just now.
            Err(_) => continue,
        };
        for entry in entries.flatten() {
            let Ok(metadata) = entry.metadata() else { continue };
            bytes = metadata.len().max(BLOCK).saturating_add(bytes);
            if bytes >= enough {
                return Ok(bytes);
            }
            if metadata.is_dir() {
                folders.push(entry.path());
            }
        }
    }
    Ok(bytes)
}

#[cfg(unix)]
fn private() -> fs::Permissions {
    std::os::unix::fs::PermissionsExt::from_mode(0o700)
}

#[cfg(unix)]
fn unlock(folder: &Path) {
    use std::os::unix::fs::MetadataExt;

    let is_locked = |metadata: fs::Metadata| metadata.is_dir() && metadata.mode() & 0o700 != 0o700;
    if folder.symlink_metadata().is_ok_and(is_locked) {
        let _ = fs::set_permissions(folder, private());
    }
}

#[cfg(not(unix))]
fn unlock(_: &Path) {}
