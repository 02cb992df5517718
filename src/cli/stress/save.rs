//! Keeps the smallest failing input on disk from the moment that it is found.

use std::path::{self, Path};

use crate::cli::files::{self, CaseFiles};
use crate::{Board, Format, Rules};

const DEFAULT_NAME: &str = "counterexample";

pub struct Saved<'a> {
    prefix: &'a Path,
    rules: &'a Rules,
    format: Format,
    pub files: Option<CaseFiles>,
    /// Why the last input could not be saved.
    pub error: Option<anyhow::Error>,
}

impl<'a> Saved<'a> {
    pub fn new(prefix: &'a Path, rules: &'a Rules, format: Format) -> Self {
        Self { prefix, rules, format, files: None, error: None }
    }

    /// Saves an input in place of the one before. The hunt goes on even if that fails.
    pub fn save(&mut self, boards: &[Board]) {
        self.error = self.try_save(boards).err();
    }

    fn try_save(&mut self, boards: &[Board]) -> anyhow::Result<()> {
        if let Some(files) = &self.files {
            let [input, answer] = files.draft(boards, self.rules, self.format)?;
            input.replace()?;
            return answer.replace();
        }
        let files = self.free_names();
        files::publish(files.draft(boards, self.rules, self.format)?)?;
        self.files = Some(files);
        Ok(())
    }

    fn free_names(&self) -> CaseFiles {
        let is_folder = self.prefix.to_string_lossy().ends_with(path::is_separator);
        let prefix =
            if is_folder { self.prefix.join(DEFAULT_NAME) } else { self.prefix.to_owned() };
        let (mut files, mut number) = (CaseFiles::named(&prefix, "", "out"), 1);
        while files.existing().is_some() {
            number += 1;
            files = CaseFiles::named(&prefix, &format!("-{number}"), "out");
        }
        files
    }
}
