//! Finds a smaller input on which a program fails in the same way, within a few seconds.

use std::time::Duration;

use anyhow::Result;

use super::hunt::{Counterexample, Hunt, Settings, StopReason};
use super::plan::Plan;
use crate::cases::TestInput;
use crate::languages::program::Program;
use crate::sandbox::pool::Stop;
use crate::sandbox::signals;

const SHRINK_TIME: Duration = Duration::from_secs(4);

pub struct Smaller {
    pub example: Counterexample,
    /// `None` if the program could no longer be run.
    pub reason: Option<StopReason>,
}

/// The result is `example` itself if nothing smaller was found.
pub fn find(plan: &Plan, program: &Program, mut example: Counterexample) -> Result<Smaller> {
    let inputs = &plan.inputs;
    let trial = plan.trial(program);
    let settings = Settings {
        rules: &inputs.rules,
        largest: inputs.largest,
        seed: 1,
        cases: usize::MAX,
        pool: &plan.pool,
        timeout: trial.time,
        shrink_time: SHRINK_TIME,
    };
    let run = |input: &TestInput, time, stop: &Stop| trial.within(time).run_until(input, stop);
    let mut hunt = Hunt::new(&run, &settings);
    let reason = hunt.minimise_quickly(&mut example).ok();
    signals::check()?;
    Ok(Smaller { example, reason })
}
