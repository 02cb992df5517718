//! Keeps the smallest failing input on disk from the moment that it is found.

use std::path;

use super::args::Args;
use crate::Rules;
use crate::cases::TestInput;
use crate::cli::case_files::{self, CaseFiles};

pub struct Saver<'a> {
    args: &'a Args,
    /// What follows the prefix in the files' names.
    suffix: &'a str,
    rules: &'a Rules,
    /// The files, once an input has been saved.
    pub files: Option<CaseFiles>,
    /// Why the last input could not be saved.
    pub error: Option<anyhow::Error>,
}

impl<'a> Saver<'a> {
    pub fn new(args: &'a Args, suffix: &'a str, rules: &'a Rules) -> Self {
        Self { args, suffix, rules, files: None, error: None }
    }

    /// Saves an input in place of the one before. The hunt goes on even if that fails.
    pub fn save(&mut self, input: &TestInput) {
        self.error = self.try_save(input).err();
    }

    fn try_save(&mut self, input: &TestInput) -> anyhow::Result<()> {
        let format = case_files::answer_format(self.args.program.placement);
        if let Some(files) = &self.files {
            let [text, answer] = files.draft(input, self.rules, format)?;
            text.replace()?;
            return answer.replace();
        }
        let files = self.free_names();
        case_files::publish(files.draft(input, self.rules, format)?)?;
        self.files = Some(files);
        Ok(())
    }

    fn free_names(&self) -> CaseFiles {
        let mut prefix = self.args.save.clone();
        if prefix.to_string_lossy().ends_with(path::is_separator) {
            prefix.push("counterexample");
        }
        let mut files = CaseFiles::named(&prefix, self.suffix, "out");
        let mut number = 1;
        while files.existing().is_some() {
            number += 1;
            files = CaseFiles::named(&prefix, &format!("{}-{number}", self.suffix), "out");
        }
        files
    }
}
