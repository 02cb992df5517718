//! Saves test cases. A file appears whole or not at all, and never in place of a user's file.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use tempfile::TempPath;

use crate::escape::escaped;
use crate::write::write_boards;
use crate::{Board, Format, Rules, solve};

/// The two files of a test case.
pub struct CaseFiles {
    pub input: PathBuf,
    pub answer: PathBuf,
}

impl CaseFiles {
    /// The files `STEM.in` and `STEM.ENDING`, where the stem is `prefix` and then `suffix`.
    pub fn named(prefix: &Path, suffix: &str, answer_ending: &str) -> Self {
        let [input, answer] = ["in", answer_ending].map(|ending| {
            let mut name = prefix.as_os_str().to_owned();
            name.push(format!("{suffix}.{ending}"));
            name.into()
        });
        Self { input, answer }
    }

    /// One of the files, if it exists.
    pub fn existing(&self) -> Option<&PathBuf> {
        [&self.input, &self.answer].into_iter().find(|path| path.symlink_metadata().is_ok())
    }

    /// Writes both files under hidden names. The answers get this format.
    pub fn draft(
        &self,
        boards: &[Board],
        rules: &Rules,
        format: Format,
    ) -> anyhow::Result<[Draft; 2]> {
        let write_answers = |out: &mut dyn Write| {
            boards.iter().try_for_each(|board| solve(board, rules.piece()).write(out, format, None))
        };
        Ok([
            Draft::new(&self.input, |out| write_boards(out, rules, boards))?,
            Draft::new(&self.answer, write_answers)?,
        ])
    }
}

/// A whole file that does not have its name yet. Dropping it deletes it.
pub struct Draft {
    hidden: TempPath,
    path: PathBuf,
}

impl Draft {
    fn new(
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> anyhow::Result<Self> {
        let attempt = || {
            let folder = path.parent().unwrap_or(Path::new(""));
            fs::create_dir_all(folder)?;
            // Made this way, it has the permissions of any new file.
            let (file, hidden) = tempfile::Builder::new()
                .make_in(folder, |path| File::create_new(path))?
                .into_parts();
            let mut out = BufWriter::new(file);
            write(&mut out)?;
            out.flush()?;
            io::Result::Ok(Self { hidden, path: path.to_owned() })
        };
        attempt().with_context(|| cannot_write(path))
    }

    /// Takes the place of a file that we wrote earlier.
    pub fn replace(self) -> anyhow::Result<()> {
        self.hidden
            .persist(&self.path)
            .map_err(|failed| failed.error)
            .with_context(|| cannot_write(&self.path))
    }
}

/// Gives every draft its name, or none of them.
pub fn publish(drafts: impl IntoIterator<Item = Draft>) -> anyhow::Result<()> {
    let mut published = Vec::new();
    for Draft { hidden, path } in drafts {
        if let Err(failed) = hidden.persist_noclobber(&path) {
            for path in published {
                let _ = fs::remove_file(path);
            }
            return Err(failed.error).with_context(|| cannot_write(&path));
        }
        published.push(path);
    }
    Ok(())
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", escaped(path.display()))
}
