//! What `judge` prints.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::session::{Session, Sheet};
use super::{FormatName, suite};
use crate::board::counted;
use crate::cli::cases::Case;
use crate::cli::marking::{Failure, Verdict};
use crate::cli::platform::Usage;
use crate::cli::program::build::Program;
use crate::cli::program::command::{offered, path_word};
use crate::cli::program::trial::Outcome;
use crate::cli::program::{hint, megabytes, show};
use crate::escape::escaped;

/// Command lines, each with its label.
type Offers = Vec<(&'static str, String)>;

pub fn widest(names: impl Iterator<Item = String>) -> usize {
    names.map(|name| name.width()).max().unwrap_or(0)
}

/// Korean letters are two columns wide, which `{:width$}` does not know.
fn padded(name: &str, width: usize) -> String {
    let name = escaped(name);
    format!("{name}{}", " ".repeat(width.saturating_sub(name.width())))
}

/// The end of a line or of an object.
fn figures(usage: Usage, format: FormatName) -> String {
    let (seconds, megabytes) = (usage.processor.as_secs_f64(), megabytes(usage.peak_bytes));
    match format {
        FormatName::Text => format!("{seconds:6.2} s {megabytes:7.1} MB"),
        FormatName::Json => format!(r#""seconds":{seconds:.3},"megabytes":{megabytes:.1}"#),
    }
}

/// The line of one case.
pub fn line(name: &str, outcome: &Outcome, format: FormatName, width: usize) -> String {
    let verdict = outcome.failure.as_ref().map_or(Verdict::Accepted, |it| it.verdict).name();
    let (case, figures) = (Value::from(name), figures(outcome.usage, format));
    match format {
        FormatName::Text => format!("{}  {verdict:17} {figures}", padded(name, width)),
        FormatName::Json => format!(r#"{{"case":{case},"verdict":"{verdict}",{figures}}}"#),
    }
}

impl Session<'_> {
    pub fn width_of_names(&self) -> usize {
        widest(self.cases.iter().map(|it| escaped(it.name())))
    }

    /// The line of one file.
    pub fn row(&self, file: &Path, sheet: &Sheet, width: usize) -> String {
        let first = sheet.failures.first();
        let failure = first.map(|(.., failure)| failure).or(sheet.program.as_ref().err());
        let verdict = failure.map_or(Verdict::Accepted, |failure| failure.verdict).name();
        let case = first.map(|&(index, ..)| self.cases[index].name());
        let (file, figures) = (file.to_string_lossy(), figures(sheet.most, self.args.format));
        if self.args.format == FormatName::Json {
            let (file, case) = (Value::from(file), Value::from(case));
            return format!(
                r#"{{"program":{file},"verdict":"{verdict}","case":{case},{figures}}}"#
            );
        }
        let case = padded(case.as_deref().unwrap_or("-"), self.width_of_names());
        format!("{}  {verdict:17}  {case} {figures}", padded(&file, width))
    }

    pub fn conditions(&self) -> String {
        let Self { time: (time, time_is), megabytes: (memory, memory_is), largest, .. } = self;
        let seconds = time.as_secs_f64();
        format!(
            "within {seconds} s ({time_is}) and {memory} MB ({memory_is}). The largest side is {largest}."
        )
    }

    pub fn allowance(&self, sheet: &Sheet) -> Option<String> {
        sheet.program.as_ref().ok()?.language.allowance(self.time.0, Some(self.megabytes.0))
    }

    /// What follows the lines of one program.
    pub fn write_report(&self, out: &mut dyn Write, sheet: &Sheet) -> Result<()> {
        let program = match &sheet.program {
            Ok(program) => program,
            Err(failure) => return Ok(show::compile_error(out, failure)?),
        };
        let (first, all) = (sheet.failures.first(), counted(self.cases.len(), "case"));
        let result = match first {
            _ if self.args.program.files.is_empty() => {
                format!("Score: {} of {all}", self.cases.len() - sheet.failures.len())
            }
            Some((index, _, failure)) => {
                format!("Verdict: {} after passing {index} of {all}", failure.verdict.name())
            }
            None => format!("Verdict: accepted on {all}"),
        };
        writeln!(out, "\n{result}, {}", self.conditions())?;
        if let Some(sentence) = self.allowance(sheet) {
            writeln!(out, "{sentence}")?;
        }
        let Some(&(index, side, ref failure)) = first else {
            let more = "`bishops stress` tries many more cases";
            return Ok(writeln!(out, "Passing is no proof that it is right; {more}.")?);
        };

        writeln!(out, "The first failure is {}:", escaped(self.cases[index].name()))?;
        let (text, input) = suite::load(&self.cases[index], &self.rules)?;
        show::failure(out, failure, &text, &input.boards, &self.rules)?;
        // These few cases cannot show that a wrong answer needs a large board.
        let passes_smaller = failure.verdict == Verdict::Crash
            && index > 0
            && sheet.failures.iter().all(|&(_, other_side, _)| other_side >= side);
        let hint = hint::for_failure(failure, &input, &self.rules, self.largest, passes_smaller);
        show::labelled(out, "hint:", hint.as_slice())?;
        let note = sheet.failures.iter().find_map(|(.., it)| hint::for_command(it, program));
        show::labelled(out, "note:", note.as_slice())?;
        for (label, command) in self.commands(&self.cases[index], failure, program)? {
            show::labelled(out, label, &[command])?;
        }
        Ok(())
    }

    /// The commands to offer. None needs another, and none leaves a file in the way.
    fn commands(&self, case: &Case, failure: &Failure, program: &Program) -> Result<Offers> {
        let (time, mut chosen) = (self.time.0, vec!["--case".to_owned(), case.name()]);
        let flags = self.typed.all_but(&["--case", "--format"]);
        let mut offers = vec![("again:", offered("judge", &[&flags, &chosen, &program.typed]))];
        // `stress` does not shrink a time-out, and takes pieces after a count.
        let has_extra_numbers = failure.verdict == Verdict::Unreadable && failure.has_pieces;
        let mut can_shrink = failure.verdict != Verdict::TimeOut && !has_extra_numbers;
        if let Some((path, stored)) = &case.stored {
            chosen = vec!["--from".to_owned(), path_word(path)];
            // It also lists the cells in its own order, in which the program may not fail.
            let input = case.input()?;
            let (text, time) = (input.text(&self.rules)?, program.language.time(time));
            if can_shrink && text != stored.as_bytes() {
                let again = self.trial(program).run(&text, &input.boards, time)?.failure;
                can_shrink = again.is_some_and(|again| again.verdict == failure.verdict);
            }
        } else {
            let flags = self.typed.rules_and(&["--size", "--boards"]);
            offers.push(("get it:", offered("gen", &[&flags, &chosen])));
        }
        let mut flags = self.typed.rules_and(&["--size", "--boards", "--placement", "--language"]);
        if time.as_secs_f64() > 10.0 {
            flags.extend(["--timeout".to_owned(), time.as_secs_f64().to_string()]);
        }
        if failure.verdict == Verdict::Memory {
            flags.extend(["--memory-limit".to_owned(), self.megabytes.0.to_string()]);
        }
        let shrink = offered("stress", &[&flags, &chosen, &program.typed]);
        offers.extend(can_shrink.then_some(("shrink:", shrink)));
        Ok(offers)
    }
}
