//! Keeps the smallest failing input on disk from the moment that it is found.

use std::path;

use super::Args;
use crate::Rules;
use crate::cli::cases::files::{self, CaseFiles};
use crate::cli::cases::test_input::TestInput;

pub struct Saved<'a> {
    args: &'a Args,
    /// What follows the prefix in the files' names.
    suffix: &'a str,
    rules: &'a Rules,
    pub files: Option<CaseFiles>,
    /// Why the last input could not be saved.
    pub error: Option<anyhow::Error>,
}

impl<'a> Saved<'a> {
    pub fn new(args: &'a Args, suffix: &'a str, rules: &'a Rules, input: &TestInput) -> Self {
        let mut saved = Self { args, suffix, rules, files: None, error: None };
        saved.save(input);
        saved
    }

    /// Saves an input in place of the one before. The hunt goes on even if that fails.
    pub fn save(&mut self, input: &TestInput) {
        self.error = self.try_save(input).err();
    }

    fn try_save(&mut self, input: &TestInput) -> anyhow::Result<()> {
        if let Some(files) = &self.files {
            let [text, answer] = files.draft(input, self.rules, self.args.program.placement)?;
            text.replace()?;
            return answer.replace();
        }
        let files = self.free_names();
        files::publish(files.draft(input, self.rules, self.args.program.placement)?)?;
        self.files = Some(files);
        Ok(())
    }

    fn free_names(&self) -> CaseFiles {
        let mut prefix = self.args.save.clone();
        if prefix.to_string_lossy().ends_with(path::is_separator) {
            prefix.push("counterexample");
        }
        let (mut files, mut number) = (CaseFiles::named(&prefix, self.suffix, "out"), 1);
        while files.existing().is_some() {
            number += 1;
            files = CaseFiles::named(&prefix, &format!("{}-{number}", self.suffix), "out");
        }
        files
    }
}
