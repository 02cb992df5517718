//! Runs programs on the cases, within the limits.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use super::{Args, report, suite};
use crate::Rules;
use crate::cli::cases::{self, Case};
use crate::cli::flags::TypedFlags;
use crate::cli::marking::{Asked, Failure};
use crate::cli::platform::Usage;
use crate::cli::program::build::Program;
use crate::cli::program::trial::{PATIENCE, Trial};
use crate::cli::report::Status;

/// Our limits, where the judge's are not known.
const OUR_TIME: Duration = Duration::from_secs(10);
const OUR_MEGABYTES: u64 = 256;

pub struct Session<'a> {
    pub args: &'a Args,
    pub typed: &'a TypedFlags,
    pub rules: Rules,
    pub cases: Vec<Case>,
    pub largest: usize,
    /// The limits before any allowance, and whose they are.
    pub time: (Duration, &'static str),
    pub megabytes: (u64, &'static str),
    pub status: Status,
}

/// How one program has done.
pub struct Sheet {
    /// The program, or its compile error.
    pub program: Result<Program, Failure>,
    /// Each with the index of its case, and that one's longest side.
    pub failures: Vec<(usize, usize, Failure)>,
    pub most: Usage,
}

impl<'a> Session<'a> {
    pub fn new(args: &'a Args, typed: &'a TypedFlags) -> anyhow::Result<Self> {
        let ((rules, mut largest), name) = (args.inputs.rules()?, args.case.as_deref());
        let cases = match &args.suite {
            Some(root) => cases::named(suite::stored(root, &rules)?, name)?,
            None => cases::built_in(&rules, largest, name)?,
        };
        if args.suite.is_some() || name.is_some() {
            let sides = cases.iter().flat_map(Case::input).map(|it| it.longest_side());
            largest = sides.max().unwrap_or(largest);
        }
        let (site, is_its_own) = args.inputs.judge(&rules, largest);
        let time =
            limit(args.time_limit, site.seconds.map(Duration::from_secs), OUR_TIME, is_its_own);
        let megabytes = limit(args.memory_limit, site.megabytes, OUR_MEGABYTES, is_its_own);
        Ok(Self { args, typed, rules, cases, largest, time, megabytes, status: Status::Done })
    }

    pub fn trial(&'a self, program: &'a Program) -> Trial<'a> {
        let asked = if self.args.program.placement { Asked::Placement } else { Asked::Count };
        let megabytes = Some(self.megabytes.0);
        Trial { program, rules: &self.rules, asked, patience: PATIENCE, megabytes }
    }

    /// Judges a file up to its first failure, or else the command on every case.
    pub fn judge(&mut self, file: Option<&PathBuf>, prints_cases: bool) -> anyhow::Result<Sheet> {
        let program = self.args.program.program(file, self.megabytes.0)?;
        let mut sheet = Sheet { program, failures: Vec::new(), most: Usage::default() };
        let Ok(program) = &sheet.program else {
            self.status = self.status.max(Status::Wrong);
            return Ok(sheet);
        };
        let (time, width) = (program.language.time(self.time.0), self.width_of_names());
        for (index, case) in self.cases.iter().enumerate() {
            let (text, input) = suite::load(case, &self.rules)?;
            let outcome = self.trial(program).run(&text, &input.boards, time)?;
            let line = report::line(&case.name(), &outcome, self.args.format, width);
            sheet.most.raise_to(outcome.usage);
            if let Some(failure) = outcome.failure {
                sheet.failures.push((index, input.longest_side(), failure));
                self.status = self.status.max(Status::Wrong);
            }
            if prints_cases {
                writeln!(io::stdout(), "{line}")?;
            }
            if file.is_some() && !sheet.failures.is_empty() {
                break;
            }
        }
        Ok(sheet)
    }
}

/// A limit, and whose it is. A judge is named only for its own problem.
fn limit<T>(given: Option<T>, of_judge: Option<T>, ours: T, is_its_own: bool) -> (T, &'static str) {
    match (given, of_judge) {
        (Some(limit), _) => (limit, "your limit"),
        (None, limit) if !is_its_own => (limit.unwrap_or(ours), "our limit"),
        (None, Some(limit)) => (limit, "the judge's limit"),
        (None, None) => (ours, "our limit; the judge's is not known"),
    }
}
