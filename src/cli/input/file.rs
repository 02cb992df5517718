//! Opens a file that the user has named. The name `-` means standard input.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, ensure};

use crate::cli::platform;
use crate::decode::whole_text;
use crate::escape::shown_path;

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What to call an input in a message.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "standard input".to_owned() } else { shown_path(path) }
}

pub fn open(path: &Path) -> anyhow::Result<File> {
    let file = if is_stdin(path) { platform::stdin_as_file() } else { File::open(path) };
    file.with_context(|| format!("cannot open {}", name(path)))
}

/// A whole file as text, without its byte-order mark. A file with only blank space is an error.
pub fn text(path: &Path) -> anyhow::Result<String> {
    let text = whole_text(open(path)?).with_context(|| format!("cannot read {}", name(path)))?;
    ensure!(!text.trim().is_empty(), "{} is empty", name(path));
    Ok(text)
}
