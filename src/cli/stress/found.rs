//! Shrinks and saves a failure, and reports it.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;

use super::hunt::{Ending, Hunt, Settings};
use super::runner::{Find, Named};
use super::save::Saved;
use super::{AMPLE_MEGABYTES, Args, summary};
use crate::cli::flags::TypedFlags;
use crate::cli::marking::{Failure, Verdict};
use crate::cli::program::build::Program;
use crate::cli::program::trial::PATIENCE;
use crate::cli::program::{command, hint, show};
use crate::cli::progress;
use crate::cli::report::{self, Status, note};
use crate::escape::escaped;

/// A hunt that has found a failure.
pub struct Found<'a> {
    pub args: &'a Args,
    pub typed: &'a TypedFlags,
    pub program: &'a Program,
    pub settings: &'a Settings<'a>,
    pub case: Named,
}

/// An input that fails, and its files.
type Kept<'a> = (Find, Saved<'a>);

impl Found<'_> {
    pub fn shrink_and_report(&self, hunt: &mut Hunt, first: Find) -> Status {
        let (Self { args, case, .. }, rules) = (self, self.settings.rules);
        let (mut saved, mut find) = (Saved::new(args, "", rules, &first.input), first.clone());
        let next = match first.failure.verdict {
            Verdict::TimeOut => "is too slow. Looking for a wrong answer on smaller boards",
            _ => "fails. Shrinking it",
        };
        note(format_args!("Case {case} {next}, for {:?} at most.", args.shrink_time));
        let ending = hunt.minimise(&mut find, |smaller| saved.save(&smaller.input));
        progress::wipe();
        // A time-out is kept too, if a smaller input then failed in another way.
        let has_changed = first.failure.verdict != find.failure.verdict;
        let slow = has_changed.then(|| Saved::new(args, "-slow", rules, &first.input));
        let (kept, slow) = ((find, saved), slow.map(|saved| (first, saved)));

        // The program is wrong even if we cannot say so everywhere.
        let shown = self.show(&kept, slow.as_ref(), ending.as_ref().ok().copied());
        let errors = [shown.err(), kept.1.error, slow.and_then(|it| it.1.error), ending.err()];
        let mut status = Status::Wrong;
        for error in errors.iter().flatten() {
            if report::error(error) == Status::Interrupted {
                status = Status::Interrupted;
            }
        }
        status
    }

    fn show(
        &self,
        (find, saved): &Kept,
        slow: Option<&Kept>,
        ending: Option<Ending>,
    ) -> Result<()> {
        let (Find { input, failure }, out) = (find, &mut io::stdout());
        let Self { typed, program, settings: &Settings { rules, largest, seed, .. }, .. } = *self;
        let is_from_start = self.args.from.is_none() && self.args.case.is_none();
        writeln!(out, "{}\n", summary::of_find(input, rules, ending))?;
        show::picture(out, failure, &input.boards, rules)?;
        show::failure(out, failure, &input.text(rules)?, &input.boards, rules)?;

        // Every small board has passed before the first large case.
        let passes_smaller =
            ending == Some(Ending::Shrunk) || (ending == Some(Ending::OutOfTime) && is_from_start);
        let hint = |find: &Find| {
            hint::for_failure(&find.failure, &find.input, rules, largest, passes_smaller)
        };
        if let Some((slow, saved)) = slow {
            let mut lines = vec![format!("case {}: {}", self.case, slow.failure.sentence)];
            lines.extend(
                saved.files.as_ref().map(|it| format!("saved as {}", escaped(it.input.display()))),
            );
            show::labelled(out, "also:", &lines)?;
        } else if self.case.number == 1 && failure.verdict == Verdict::Crash && is_from_start {
            writeln!(
                out,
                "note:     it crashed on its very first input, so it may not be starting at all"
            )?;
            show::labelled(out, "help:", command::probably_meant(&program.words).as_slice())?;
        }
        show::labelled(out, "hint:", hint(find).or_else(|| hint(&slow?.0)).as_slice())?;

        show::labelled(out, "note:", hint::for_command(failure, program).as_slice())?;

        // The number of jobs changes nothing.
        let mut flags = typed.all_but(&["--jobs"]);
        if self.args.seed.is_none() {
            flags.splice(..0, ["--seed".to_owned(), seed.to_string()]);
        }
        let repeat = command::offered("stress", &[&flags, &program.typed]);
        let files = saved.files.as_ref();
        let saved =
            files.map(|it| escaped(format!("{}, {}", it.input.display(), it.answer.display())));
        show::labelled(out, "saved:", saved.as_slice())?;
        writeln!(out, "repeat:   {repeat}")?;
        let retry = files.map(|it| self.retry(&it.input, failure));
        Ok(show::labelled(out, "retry:", retry.as_slice())?)
    }

    /// The command with which `judge` marks the saved input as we have, within the same limits.
    fn retry(&self, input: &Path, failure: &Failure) -> String {
        let Self { args, typed, program, .. } = self;
        let mut flags = typed.rules_and(&["--language"]);
        // We take pieces after a count, and `judge` only if it is told to.
        if args.program.placement || (failure.has_pieces && failure.hint.is_none()) {
            flags.push("--placement".to_owned());
        }
        let time = if failure.only_waited { args.timeout / PATIENCE } else { args.timeout };
        let megabytes = args.memory_limit.unwrap_or(AMPLE_MEGABYTES);
        flags.extend(["--suite".to_owned(), command::path_word(input)]);
        flags.extend(["--time-limit".to_owned(), time.as_secs_f64().to_string()]);
        flags.extend(["--memory-limit".to_owned(), megabytes.to_string()]);
        command::offered("judge", &[&flags, &program.typed])
    }
}
