//! Saves test cases. A file appears whole or not at all, and never in place of a user's file.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::TempPath;

use crate::cases::TestInput;
use crate::escape::escaped;
use crate::{Format, Rules, solve};

/// The two files of a test case.
pub struct CaseFiles {
    pub input: PathBuf,
    pub answer: PathBuf,
}

impl CaseFiles {
    /// The files `STEM.in` and `STEM.EXTENSION`, where the stem is `prefix` and then `suffix`.
    pub fn named(prefix: &Path, suffix: &str, answer_extension: &str) -> Self {
        let [input, answer] = ["in", answer_extension].map(|extension| {
            let mut name = prefix.as_os_str().to_owned();
            name.push(format!("{suffix}.{extension}"));
            name.into()
        });
        Self { input, answer }
    }

    /// One of the files, if it exists.
    pub fn existing(&self) -> Option<&PathBuf> {
        [&self.input, &self.answer].into_iter().find(|path| path.symlink_metadata().is_ok())
    }

    /// Writes both files, but does not name them yet. The answers get this `format`.
    pub fn draft(&self, input: &TestInput, rules: &Rules, format: Format) -> Result<[Draft; 2]> {
        let text = Draft::new(&self.input, |out| input.write(out, rules))?;
        let answers = Draft::new(&self.answer, |out| {
            for board in &input.boards {
                solve(board, rules.piece()).write(out, format, None)?;
            }
            Ok(())
        })?;
        Ok([text, answers])
    }
}

/// The format of stored answers, with or without `--placement`.
pub fn answer_format(has_placement: bool) -> Format {
    if has_placement { Format::Cells } else { Format::Count }
}

/// A whole file that does not have its name yet. Nothing is left of it, however the program ends.
pub struct Draft {
    file: File,
    path: PathBuf,
}

impl Draft {
    pub fn new(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<Self> {
        let attempt = || {
            fs::create_dir_all(folder_of(path))?;
            let mut out = BufWriter::new(tempfile::tempfile_in(folder_of(path))?);
            write(&mut out)?;
            io::Result::Ok(Self { file: out.into_inner()?, path: path.to_owned() })
        };
        attempt().with_context(|| cannot_write(path))
    }

    /// Takes the place of a file that we wrote earlier.
    pub fn replace(self) -> Result<()> {
        let replaced = self.hidden().and_then(|hidden| Ok(hidden.persist(&self.path)?));
        replaced.with_context(|| cannot_write(&self.path))
    }

    /// A copy under a hidden name. Renaming it is then one step, which cannot be left half done.
    fn hidden(&self) -> io::Result<TempPath> {
        // Made this way, it has the permissions of any new file.
        let mut copy = tempfile::Builder::new()
            .make_in(folder_of(&self.path), |path| File::create_new(path))?;
        (&self.file).rewind()?;
        io::copy(&mut &self.file, copy.as_file_mut())?;
        Ok(copy.into_temp_path())
    }
}

/// Writes one new file.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<()> {
    publish([Draft::new(path, |out| out.write_all(bytes))?])
}

/// Gives every draft its name, or none of them.
pub fn publish(drafts: impl IntoIterator<Item = Draft>) -> Result<()> {
    let mut published = Vec::new();
    for draft in drafts {
        let named = draft.hidden().and_then(|hidden| Ok(hidden.persist_noclobber(&draft.path)?));
        if let Err(error) = named {
            for path in published {
                let _ = fs::remove_file(path);
            }
            return Err(error).with_context(|| cannot_write(&draft.path));
        }
        published.push(draft.path);
    }
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", escaped(path.display()))
}
