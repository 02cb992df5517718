//! What every program of one run is judged on: the cases and the limits.

use std::time::Duration;

use super::marker::Asked;
use super::subtask::{self, Subtask};
use super::trial::{Conditions, Trial};
use crate::board::counted;
use crate::cases::Case;
use crate::cli::flags::Inputs;
use crate::cli::judge::args::Args;
use crate::cli::judge::suite;
use crate::cli::messages::note;
use crate::languages::build::Builder;
use crate::languages::program::Program;
use crate::sandbox::pool::Pool;

/// Our limits, where the judge's are not known.
const OUR_TIME: Duration = Duration::from_secs(10);
const OUR_MEGABYTES: u64 = 256;

pub struct Plan {
    pub inputs: Inputs,
    pub cases: Vec<Case>,
    /// The user's subtasks if it `has_subtasks`, and else the one whole.
    pub subtasks: Vec<Subtask>,
    pub has_subtasks: bool,
    /// The seed of the built-in cases.
    pub seed: u64,
    /// The limits before any allowance.
    pub time: Limit<Duration>,
    pub megabytes: Limit<u64>,
    /// Whether a program is run even on the cases that can earn it nothing.
    pub keeps_going: bool,
    pub pool: Pool,
    pub builder: Builder,
    asked: Asked,
}

pub struct Limit<T> {
    pub value: T,
    pub set_by: SetBy,
}

#[derive(Clone, Copy)]
pub enum SetBy {
    User,
    Judge,
    /// The inputs are not the judge's, so we do not call the limit the judge's either.
    Us,
    /// We do not know the judge's limit.
    UsForJudge,
}

impl Plan {
    pub fn new(args: &Args) -> anyhow::Result<Self> {
        let mut inputs = args.inputs.inputs()?;
        let name = args.case.as_deref();
        let sides = args.subtasks.iter().map(|subtask| subtask.side);
        inputs.largest = sides.max().unwrap_or(inputs.largest);
        let mut cases = crate::grader::built_in::only_named(all_cases(args, &inputs)?, name)?;
        // One case earns no subtask, so the subtasks then only tell which case is meant.
        let has_subtasks = !args.subtasks.is_empty() && name.is_none();
        if !has_subtasks {
            for case in &mut cases {
                case.subtasks = vec![0];
            }
        }
        if args.suite.is_some() || name.is_some() {
            let sides = cases.iter().flat_map(Case::input).map(|input| input.longest_side());
            inputs.largest = sides.max().unwrap_or(inputs.largest);
        }
        let is_command = args.program.files.is_empty();
        let judges_time = inputs.site.seconds.map(Duration::from_secs);
        let megabytes = limit(args.memory_limit, inputs.site.megabytes, OUR_MEGABYTES, &inputs);
        Ok(Self {
            builder: Builder::new(megabytes.value, args.program.trust)?,
            time: limit(args.time_limit, judges_time, OUR_TIME, &inputs),
            megabytes,
            asked: args.program.asked(),
            keeps_going: args.keep_going || (is_command && !has_subtasks),
            subtasks: if has_subtasks { args.subtasks.clone() } else { vec![Subtask::WHOLE] },
            has_subtasks,
            seed: args.seed,
            // All the runs of a command share the user's folder, so they take turns.
            pool: Pool::new(if is_command { Some(1) } else { args.jobs }),
            inputs,
            cases,
        })
    }

    /// The names of the columns that follow `score`.
    pub fn subtask_names(&self) -> Vec<String> {
        let count = if self.has_subtasks { self.subtasks.len() } else { 0 };
        (0..count).map(|index| subtask::name(index, &self.subtasks)).collect()
    }

    pub fn trial<'a>(&'a self, program: &'a Program) -> Trial<'a> {
        let conditions = Conditions {
            rules: &self.inputs.rules,
            asked: self.asked,
            time: self.time.value,
            megabytes: self.megabytes.value,
        };
        Trial::new(program, conditions)
    }
}

fn all_cases(args: &Args, inputs: &Inputs) -> anyhow::Result<Vec<Case>> {
    let Some(root) = &args.suite else {
        return crate::grader::built_in::built_in(
            &inputs.rules,
            inputs.largest,
            &args.subtasks,
            args.seed,
        );
    };
    let mut cases = suite::stored(root, &inputs.rules)?;
    if !args.subtasks.is_empty() {
        let stored = cases.len();
        subtask::sort_into(&mut cases, &args.subtasks)?;
        if cases.len() < stored {
            let left_out = counted(stored - cases.len(), "case");
            note(format_args!("note: {left_out} of the suite will not run: no subtask holds them"));
        }
    }
    Ok(cases)
}

fn limit<T>(users: Option<T>, judges: Option<T>, ours: T, inputs: &Inputs) -> Limit<T> {
    if let Some(value) = users {
        return Limit { value, set_by: SetBy::User };
    }
    if !inputs.are_the_judges() {
        return Limit { value: judges.unwrap_or(ours), set_by: SetBy::Us };
    }
    match judges {
        Some(value) => Limit { value, set_by: SetBy::Judge },
        None => Limit { value: ours, set_by: SetBy::UsForJudge },
    }
}
