//! Judges a class, several students at a time. Each gets one row, and perhaps a report in a file.

mod entrant;
mod feedback;
mod marker;
mod student_report;

use std::collections::BTreeSet;
use std::io::Write;
use std::ops::ControlFlow::Continue;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use entrant::Entrant;
use marker::{ClassMarker, Marked};

use super::args::Args;
use super::printer::Printer;
use super::report::{Reader, Reporter};
use super::row::TableRow;
use super::{csv_file, secrets, text};
use crate::cases::JUDGE_SEED;
use crate::cli::flags::TypedFlags;
use crate::cli::messages::{self, note};
use crate::cli::offer::Offer;
use crate::cli::report::show;
use crate::cli::status::Status;
use crate::cli::{case_files, input, progress};
use crate::escape::escaped;
use crate::grader::plan::Plan;
use crate::sandbox::pool::Stop;
use crate::sandbox::signals;

pub struct Class<'a> {
    args: &'a Args,
    plan: &'a Plan,
    entrants: Vec<Entrant>,
}

/// What the entrants so far have given.
#[derive(Default)]
struct Progress {
    done: usize,
    rows: Vec<TableRow>,
    about_languages: BTreeSet<String>,
}

impl<'a> Class<'a> {
    /// Checks all that could make the run unsafe or useless, before any student's program runs.
    pub fn new(args: &'a Args, plan: &'a Plan, paths: &[PathBuf]) -> Result<Self> {
        let entrants = entrant::find(paths, args)?;
        let mut languages: Vec<_> = entrants
            .iter()
            .flat_map(|entrant| entrant.languages(args.program.language()))
            .collect();
        languages.sort_by_key(|language| language.name);
        languages.dedup_by_key(|language| language.name);
        let has_folder = paths.iter().any(|path| path.is_dir());
        let is_one_program = paths.len() <= 1 && !has_folder;
        // An executable file is the user's own, and gets no sandbox anywhere.
        if has_folder || (!is_one_program && !languages.is_empty()) {
            plan.builder.ensure_sandbox()?;
        }
        let mut class = Vec::new();
        if !is_one_program {
            class.extend_from_slice(paths);
            class.extend(
                entrants
                    .iter()
                    .map(|entrant| entrant.path().to_owned())
                    .filter(|path| !path.is_symlink()),
            );
        }
        secrets::ensure_hidden(args, plan, &class, &languages)?;
        if let Some(file) = &args.output {
            csv_file::prepare(file, args.reports.as_deref())?;
        }
        if let Some(folder) = &args.reports {
            feedback::prepare(folder)?;
        }
        if entrants.iter().any(|entrant| entrant.path().to_str().is_none()) {
            note(
                "note: some names are not UTF-8, so their bytes are shown as \\xBA; if they are Korean, unpack the zip with `unzip -O cp949`",
            );
        }
        Ok(Self { args, plan, entrants })
    }

    pub fn paths_in_rows(&self) -> impl Iterator<Item = String> {
        self.entrants.iter().flat_map(Entrant::paths_in_row)
    }

    /// Prints the rows, and writes the reports and the CSV file. Returns the words that follow the table.
    pub fn judge(&self, typed: &TypedFlags, printer: &mut Printer) -> Result<Vec<u8>> {
        // These flags are about the coach's machine and folders, and would mislead a student.
        let at_home = &typed.without(&["--language", "--trust", "--seed"]);
        let reporter = Reporter { plan: self.plan, typed: at_home, reader: Reader::Student };
        let marker = ClassMarker {
            plan: self.plan,
            args: &self.args.program,
            reporter: self.args.reports.is_some().then_some(reporter),
        };
        let mut so_far = Progress::default();
        let ended =
            printer.start(self.plan).and_then(|()| self.mark_all(&marker, printer, &mut so_far));
        progress::wipe();
        // A closed pipe ends us quietly, unless that leaves a CSV file unfinished.
        let is_quiet = |error| messages::is_closed_pipe(error) && self.args.output.is_none();
        if ended.as_ref().is_err_and(|error| !is_quiet(error)) {
            note(format_args!(
                "Stopped after {} of {} were judged.",
                so_far.done,
                self.entrants.len()
            ));
        }
        if let Some(file) = &self.args.output {
            // The rest have rows too, so that a part never looks like the whole.
            let rest = self.entrants[so_far.done..].iter();
            let cause = "the run was stopped first";
            so_far.rows.extend(rest.map(|entrant| marker.not_judged(entrant, cause).row));
            csv_file::write(file, self.plan, &so_far.rows)?;
        }
        ended?;
        self.last_words(&so_far, typed, printer)
    }

    fn mark_all(
        &self,
        marker: &ClassMarker,
        printer: &mut Printer,
        so_far: &mut Progress,
    ) -> Result<()> {
        let total = self.entrants.len() as u64;
        let show_progress =
            |done| progress::draw(&format!("judging {}", progress::share(done as u64, total)));
        let files =
            self.args.reports.as_ref().map(|folder| feedback::files(folder, &self.entrants));
        let mark = |entrant: &&Entrant, _: &Stop| marker.mark(entrant);
        show_progress(0);
        self.plan.pool.in_order(self.entrants.iter(), mark, |entrant, marked| {
            progress::wipe();
            // After Ctrl-C we print no more, because the signal may have spoilt this result.
            signals::check()?;
            let marked = match marked {
                Ok(marked) => {
                    if let Some(doubt) = &marked.doubt {
                        printer.status.raise_to(tell_not_judged(entrant, doubt));
                    }
                    Some(marked)
                }
                Err(error) => self.after_error(entrant, &error, marker, printer),
            };
            if let Some(marked) = &marked
                && let Some(files) = &files
            {
                case_files::write_new(&files[so_far.done], &marked.report)?;
            }
            so_far.done += 1;
            if let Some(marked) = marked {
                so_far.about_languages.extend(marked.about_language);
                so_far.rows.push(marked.row.clone());
                printer.row(&marked.row)?;
            }
            show_progress(so_far.done);
            Ok(Continue(()))
        })
    }

    /// Tells of an error. A name that is no program at all is the coach's mistake, and gets no row.
    fn after_error(
        &self,
        entrant: &Entrant,
        error: &anyhow::Error,
        marker: &ClassMarker,
        printer: &mut Printer,
    ) -> Option<Marked> {
        let status = match entrant.student() {
            Some(_) => tell_not_judged(entrant, &format!("{error:#}")),
            None => messages::error(error),
        };
        printer.status.raise_to(status);
        let has_row = entrant.student().is_some() || self.args.program.is_source(entrant.path());
        has_row.then(|| marker.not_judged(entrant, &format!("{error:#}")))
    }

    fn last_words(
        &self,
        so_far: &Progress,
        typed: &TypedFlags,
        printer: &Printer,
    ) -> Result<Vec<u8>> {
        let mut words = Vec::new();
        writeln!(words, "\n{}", show::about_problem(&self.plan.inputs))?;
        writeln!(words, "Each ran {}", text::conditions(self.plan))?;
        for sentence in &so_far.about_languages {
            writeln!(words, "{sentence}")?;
        }
        let counts = printer.count_of_verdicts();
        if !counts.is_empty() {
            writeln!(words, "In all: {counts}.")?;
        }
        // A folder of sections would look like a few students with several programs each.
        for row in so_far.rows.iter().filter(|row| row.programs > 1) {
            let name = escaped(row.whose());
            writeln!(words, "{name} has {} programs; the best counts.", row.programs)?;
        }
        for row in &so_far.rows {
            if let Some(reason) = &row.reason {
                writeln!(words, "{}: {}.", escaped(row.whose()), escaped(reason))?;
            }
        }
        match so_far.rows.iter().filter(|row| row.score.is_none()).count() {
            0 => writeln!(words, "No row needs a look.")?,
            1 => writeln!(words, "1 row has no score, and needs a look.")?,
            count => writeln!(words, "{count} rows have no score, and need a look.")?,
        }
        show::labelled(&mut words, "repeat:", self.repeat(typed))?;
        Ok(words)
    }

    /// The command that runs the same cases again, if the user does not know their seed yet.
    fn repeat(&self, typed: &TypedFlags) -> Option<Offer> {
        let seed = self.plan.seed.filter(|&seed| self.args.seed.is_none() && seed != JUDGE_SEED)?;
        // The files of `--output` and `--reports` must be new each time.
        let flags = typed.all_but(&["--output", "--reports"]);
        let offer = Offer::new("judge").flag("--seed", seed).typed(flags);
        Some(self.args.program.files.iter().fold(offer, |offer, path| offer.file(path)))
    }
}

fn tell_not_judged(entrant: &Entrant, cause: &str) -> Status {
    messages::error(&anyhow!("{} is not judged: {cause}", input::name(entrant.path())))
}
