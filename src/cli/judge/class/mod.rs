//! Judges many files, several at a time. Each gets a row, and perhaps a report in a file.

mod entries;
mod feedback;

use std::collections::BTreeSet;
use std::io::Write;
use std::ops::ControlFlow::Continue;
use std::path::{Path, PathBuf};

use anyhow::Result;
use entries::{Entry, EntryKind};
use feedback::Feedback;

use super::args::Args;
use super::plan::Plan;
use super::printer::Printer;
use super::report::{self, Reporter, Shrinking};
use super::results::{self, Judged};
use super::row::TableRow;
use super::text;
use crate::cli::flags::TypedFlags;
use crate::cli::marking::Verdict;
use crate::cli::pool::Stop;
use crate::cli::program::language::Language;
use crate::cli::progress;
use crate::cli::report::show;
use crate::cli::{messages, signals};
use crate::render::Colours;

pub struct Class<'a> {
    args: &'a Args,
    paths: &'a [PathBuf],
    entries: Vec<Entry>,
    /// The folder, if the coach has named just one.
    folder: Option<&'a Path>,
}

/// All that is kept of one entry. Its program and its temporary folder are gone.
struct Marked {
    row: TableRow,
    /// This is empty unless there is a folder for reports.
    report: Vec<u8>,
    /// Sentences about its language, for the end of the table.
    about_language: Vec<String>,
}

impl<'a> Class<'a> {
    pub fn new(args: &'a Args, paths: &'a [PathBuf]) -> Self {
        let folder = match paths {
            [only] if only.is_dir() => Some(only.as_path()),
            _ => None,
        };
        Self { args, paths, entries: entries::find(paths, args.reports.as_deref()), folder }
    }

    /// Checks all that could make the run unsafe or useless, before any student's program runs.
    pub fn prepare(&self, plan: &Plan) -> Result<()> {
        let languages: Vec<_> =
            self.entries.iter().flat_map(|entry| self.language_of(entry)).collect();
        for folder in self.paths.iter().filter(|path| path.is_dir()) {
            plan.builder.ensure_hidden(folder, &languages)?;
        }
        self.args.reports.as_deref().map_or(Ok(()), feedback::prepare)
    }

    fn language_of(&self, entry: &Entry) -> Option<&'static Language> {
        let chosen = self.args.program.language();
        let by_ending = Language::of_file(&entry.path);
        match entry.kind {
            EntryKind::Named => chosen.or(by_ending),
            // In a folder, `--language` only chooses between the languages of an ending.
            EntryKind::Found => {
                chosen.filter(|language| language.ending_of(&entry.path).is_some()).or(by_ending)
            }
            EntryKind::NoProgram { .. } => None,
        }
    }

    pub fn names(&self) -> impl Iterator<Item = String> {
        self.entries.iter().map(Entry::name)
    }

    /// Prints the rows and writes the reports. Returns the words that follow the table.
    pub fn judge(&self, plan: &Plan, typed: &TypedFlags, printer: &mut Printer) -> Result<Vec<u8>> {
        let reporter =
            Reporter { plan, typed, colours: Colours::Off, shrinking: Shrinking::Always };
        let mut feedback =
            self.args.reports.as_deref().map(|reports| Feedback::new(reports, self.folder));
        let mut about_languages = BTreeSet::new();
        let mut print = |entry: &Entry, marked: Result<Marked>| {
            progress::wipe();
            // After Ctrl-C we print no more, because the signal may have spoilt this result.
            signals::check()?;
            let marked = match marked {
                Ok(marked) => marked,
                // A missing compiler is not the student's fault, so the file gets no verdict.
                Err(error) => {
                    printer.status.raise_to(messages::error(&error));
                    if matches!(entry.kind, EntryKind::Named) {
                        return Ok(());
                    }
                    without_runs(plan, entry, Verdict::NotJudged, report::not_judged(&error))
                }
            };
            if let Some(feedback) = &mut feedback {
                feedback.write(&entry.path, &marked.report)?;
            }
            about_languages.extend(marked.about_language);
            printer.row(&marked.row)
        };

        let total = self.entries.len() as u64;
        let mut done = 0;
        let show_progress =
            |done| progress::draw(&format!("judging {}", progress::share(done, total)));
        show_progress(done);
        let mark = |entry: &&Entry, _: &Stop| self.mark(entry, &reporter);
        let judged = plan.pool.in_order(self.entries.iter(), mark, |entry, marked| {
            print(entry, marked)?;
            done += 1;
            show_progress(done);
            Ok(Continue(()))
        });
        progress::wipe();
        judged?;

        let mut words = Vec::new();
        writeln!(words, "\n{}", plan.inputs.about_problem())?;
        writeln!(words, "Each ran {}", text::conditions(plan))?;
        for sentence in about_languages {
            writeln!(words, "{sentence}")?;
        }
        let counts = printer.count_of_verdicts();
        if !counts.is_empty() {
            writeln!(words, "In all: {counts}.")?;
        }
        Ok(words)
    }

    fn mark(&self, entry: &Entry, reporter: &Reporter) -> Result<Marked> {
        let plan = reporter.plan;
        if let EntryKind::NoProgram { files } = &entry.kind {
            let report = report::no_program(&entry.path, files);
            return Ok(without_runs(plan, entry, Verdict::NoProgram, report));
        }
        let built = plan.builder.build(&entry.path, self.language_of(entry))?;
        let judged = results::judge(plan, built, |_| Ok(()))?;

        let mut about_language = Vec::from_iter(judged.build().map(show::built_with));
        let mut report = Vec::new();
        if let Judged::Ran(results) = &judged {
            about_language.extend(plan.trial(&results.program).about_allowance());
        }
        if self.args.reports.is_some() {
            report = reporter.with_case_lines(&judged)?;
        }
        Ok(Marked { row: TableRow::of(plan, entry.name(), &judged), report, about_language })
    }
}

fn without_runs(plan: &Plan, entry: &Entry, verdict: Verdict, report: String) -> Marked {
    let row = TableRow::without_runs(plan, entry.name(), verdict);
    Marked { row, report: report.into_bytes(), about_language: Vec::new() }
}
