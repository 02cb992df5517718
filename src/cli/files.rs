//! Saves test cases as `NAME.in` and `NAME.out`, never over an existing file.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::{Board, Format, Rules, solve};
use anyhow::Context;

use crate::text::escape::escaped;

/// The two files of a test case.
pub struct Case {
    pub input: PathBuf,
    pub answer: PathBuf,
}

impl Case {
    /// The files whose names are `prefix`, then `suffix`, then their ending.
    pub fn named(prefix: &Path, suffix: &str) -> Self {
        let [input, answer] = [".in", ".out"].map(|ending| {
            let mut name = prefix.as_os_str().to_owned();
            name.push(format!("{suffix}{ending}"));
            name.into()
        });
        Self { input, answer }
    }

    /// One of the files, if it exists.
    pub fn existing(&self) -> Option<&PathBuf> {
        [&self.input, &self.answer].into_iter().find(|path| path.symlink_metadata().is_ok())
    }

    pub fn save(&self, board: &Board, rules: &Rules) -> anyhow::Result<()> {
        create(&self.input, |out| board.write(out, rules))?;
        create(&self.answer, |out| solve(board, rules.piece()).write(out, Format::Count, None))
    }
}

fn create(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
    let attempt = || {
        path.parent().map(std::fs::create_dir_all).transpose()?;
        let mut out = BufWriter::new(File::create_new(path)?);
        write(&mut out)?;
        out.flush()
    };
    attempt().with_context(|| format!("cannot write {}", escaped(path.display())))
}
