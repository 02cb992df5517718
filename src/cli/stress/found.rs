//! Shrinks and saves a failure, and reports it.

use std::io::{self, Write};
use std::path::Path;

use super::hunt::{Ending, Hunt, Settings};
use super::runner::{Find, Named};
use super::save::Saved;
use super::{AMPLE_MEGABYTES, Args, summary};
use crate::cli::flags::TypedFlags;
use crate::cli::marking::Verdict;
use crate::cli::program::build::Program;
use crate::cli::program::trial::PATIENCE;
use crate::cli::program::{command, hint, show};
use crate::cli::progress;
use crate::cli::report::{self, Status, note};
use crate::escape::escaped;

/// A hunt that has found a failure.
pub struct Found<'a> {
    args: &'a Args,
    settings: &'a Settings<'a>,
    case: Named,
    find: Find,
    ending: anyhow::Result<Ending>,
    saved: Saved<'a>,
    /// The time-out that was found first, if a smaller input then failed in another way.
    slow: Option<(Find, Saved<'a>)>,
}

impl<'a> Found<'a> {
    pub fn after_shrinking(args: &'a Args, hunt: &mut Hunt<'a>, case: Named, first: Find) -> Self {
        let settings = hunt.settings;
        let (mut saved, mut find) =
            (Saved::new(args, "", settings.rules, &first.input), first.clone());
        let next = match first.failure.verdict {
            Verdict::TimeOut => "is too slow. Looking for a wrong answer on smaller boards",
            _ => "fails. Shrinking it",
        };
        note(format_args!(
            "Case {} ({}) {next}, for {:?} at most.",
            case.number, case.name, args.shrink_time
        ));
        let ending = hunt.minimise(&mut find, |smaller| saved.save(&smaller.input));
        progress::wipe();
        let mut slow = None;
        if first.failure.verdict != find.failure.verdict {
            let saved = Saved::new(args, "-slow", settings.rules, &first.input);
            slow = Some((first, saved));
        }
        Self { args, settings, case, find, ending, saved, slow }
    }

    pub fn report(self, typed: &TypedFlags, program: &Program) -> Status {
        // The program is wrong even if we cannot say so everywhere.
        let shown = self.show(&mut io::stdout(), typed, program);
        let slow = self.slow.and_then(|(_, saved)| saved.error);
        let errors = [shown.err(), self.saved.error, slow, self.ending.err()];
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
        out: &mut dyn Write,
        typed: &TypedFlags,
        program: &Program,
    ) -> anyhow::Result<()> {
        let (Find { input, failure }, &Settings { rules, largest, seed, .. }) =
            (&self.find, self.settings);
        let ending = self.ending.as_ref().ok().copied();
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
        if let Some((slow, saved)) = &self.slow {
            let Named { number, name } = &self.case;
            let mut lines = vec![format!("case {number} ({name}): {}", slow.failure.sentence)];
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
        show::labelled(
            out,
            "hint:",
            hint(&self.find).or_else(|| hint(&self.slow.as_ref()?.0)).as_slice(),
        )?;

        show::labelled(out, "note:", hint::for_command(failure, program).as_slice())?;

        // The number of jobs changes nothing.
        let mut flags = typed.all_but(&["--jobs"]);
        if self.args.seed.is_none() {
            flags.splice(..0, ["--seed".to_owned(), seed.to_string()]);
        }
        let repeat = command::offered("stress", &[&flags, &program.typed]);
        let files = self.saved.files.as_ref();
        let saved =
            files.map(|it| escaped(format!("{}, {}", it.input.display(), it.answer.display())));
        show::labelled(out, "saved:", saved.as_slice())?;
        writeln!(out, "repeat:   {repeat}")?;
        let retry = files.map(|it| self.retry(&it.input, typed, program));
        Ok(show::labelled(out, "retry:", retry.as_slice())?)
    }

    /// The command with which `judge` marks the saved input as we have, within the same limits.
    fn retry(&self, input: &Path, typed: &TypedFlags, program: &Program) -> String {
        let (args, failure) = (self.args, &self.find.failure);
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
