//! Keeps the smallest failing input on disk from the moment that it is found.

use std::path::{self, Path};

use crate::cli::cases::files::{self, CaseFiles};
use crate::cli::cases::test_input::TestInput;
use crate::{Format, Rules};

const DEFAULT_NAME: &str = "counterexample";

pub struct Saved<'a> {
    prefix: &'a Path,
    /// What follows the prefix in the files' names.
    suffix: &'a str,
    rules: &'a Rules,
    format: Format,
    pub files: Option<CaseFiles>,
    /// Why the last input could not be saved.
    pub error: Option<anyhow::Error>,
}

impl<'a> Saved<'a> {
    pub fn new(prefix: &'a Path, suffix: &'a str, rules: &'a Rules, format: Format) -> Self {
        Self { prefix, suffix, rules, format, files: None, error: None }
    }

    /// Saves an input in place of the one before. The hunt goes on even if that fails.
    pub fn save(&mut self, input: &TestInput) {
        self.error = self.try_save(input).err();
    }

    fn try_save(&mut self, input: &TestInput) -> anyhow::Result<()> {
        if let Some(files) = &self.files {
            let [text, answer] = files.draft(input, self.rules, self.format)?;
            text.replace()?;
            return answer.replace();
        }
        let files = self.free_names();
        files::publish(files.draft(input, self.rules, self.format)?)?;
        self.files = Some(files);
        Ok(())
    }

    fn free_names(&self) -> CaseFiles {
        let is_folder = self.prefix.to_string_lossy().ends_with(path::is_separator);
        let prefix =
            if is_folder { self.prefix.join(DEFAULT_NAME) } else { self.prefix.to_owned() };
        let (mut files, mut number) = (CaseFiles::named(&prefix, self.suffix, "out"), 1);
        while files.existing().is_some() {
            number += 1;
            files = CaseFiles::named(&prefix, &format!("{}-{number}", self.suffix), "out");
        }
        files
    }
}
