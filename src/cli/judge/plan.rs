//! Turns the flags of `judge` into the grader's plan.

use anyhow::Result;

use super::args::Args;
use super::suite;
use crate::board::counted;
use crate::cases::Case;
use crate::cli::messages::note;
use crate::formats::problem::Inputs;
use crate::grader::built_in::{built_in, only_named};
use crate::grader::plan::{Limit, Plan};
use crate::grader::subtask::{self, Subtask};
use crate::languages::builder::Builder;
use crate::sandbox::pool::Pool;

/// `seed` is that of the built-in cases.
pub fn of(args: &Args, seed: u64) -> Result<Plan> {
    let mut inputs = args.inputs.inputs()?;
    let name = args.case.as_deref();
    let sides = args.subtasks.iter().map(|subtask| subtask.side);
    inputs.largest = sides.max().unwrap_or(inputs.largest);
    let mut cases = only_named(all_cases(args, &inputs, seed)?, name)?;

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

    let is_command = !args.program.command.is_empty();
    let megabytes = Limit::on_memory(args.memory_limit, &inputs);
    Ok(Plan {
        builder: Builder::new(megabytes.value, args.program.trust)?,
        time: Limit::on_time(args.time_limit, &inputs),
        megabytes,
        asked: args.program.asked(),
        keeps_going: args.keep_going || (is_command && !has_subtasks),
        subtasks: if has_subtasks { args.subtasks.clone() } else { vec![Subtask::WHOLE] },
        has_subtasks,
        seed: args.suite.is_none().then_some(seed),
        // All the runs of a command share the user's folder, so they take turns.
        pool: Pool::new(if is_command { Some(1) } else { args.jobs }),
        inputs,
        cases,
    })
}

fn all_cases(args: &Args, inputs: &Inputs, seed: u64) -> Result<Vec<Case>> {
    let Some(root) = &args.suite else {
        return built_in(&inputs.rules, inputs.largest, &args.subtasks, seed);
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
