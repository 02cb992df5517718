//! Says in a few sentences how a hunt ended.

use std::io::{self, Write};
use std::time::Duration;

use crate::Rules;
use crate::board::counted;
use crate::cases::TestInput;
use crate::cli::report::show;
use crate::formats::problem::Inputs;
use crate::formats::problem::table::Site;
use crate::grader::hunt::{Hunt, Records, Settings, StopReason};
use crate::grader::trial::Trial;
use crate::languages::allowance::Allowance;
use crate::sandbox::limits::megabytes;
use crate::threads::lock;

/// Reports a hunt that has found no failure.
pub fn of_success(
    out: &mut dyn Write,
    hunt: &Hunt,
    inputs: &Inputs,
    trial: &Trial,
) -> io::Result<()> {
    let Settings { largest, seed, .. } = hunt.settings;
    let records = &lock(&hunt.runner.records);
    let cases = records.cases;
    writeln!(
        out,
        "No failure in {cases} cases with sides up to {largest}, extremes first (seed {seed})."
    )?;
    if cases < hunt.settings.cases {
        writeln!(out, "We stopped there, because the cases only repeated earlier inputs.")?;
    }
    let different = counted(hunt.runner.inputs(), "different input");
    let case = &records.slowest_case;
    let seconds = records.most.cpu_time.as_secs_f64();
    let peak = megabytes(records.most.peak_bytes);
    writeln!(
        out,
        "Of {different}, the slowest was case {case}: {seconds:.2} s. The peak memory was {peak:.1} MB."
    )?;

    if inputs.are_the_judges() {
        for limit in broken_limits(records, inputs.site, trial.program.allowance()) {
            writeln!(out, "That is over the judge's limit of {limit}.")?;
        }
    }
    Ok(())
}

/// The limits of a judge that some case was over, each with its unit.
fn broken_limits(records: &Records, site: &Site, allowance: Allowance) -> Vec<String> {
    let mut broken = Vec::new();
    let time = site.seconds.map(|stated| allowance.time(Duration::from_secs(stated)));
    if let Some(time) = time.filter(|&time| records.most.cpu_time > time) {
        broken.push(format!("{} s", time.as_secs()));
    }
    let memory = site.megabytes.map(|stated| allowance.megabytes(stated));
    if let Some(memory) =
        memory.filter(|&memory| megabytes(records.most.peak_bytes) > memory as f64)
    {
        broken.push(format!("{memory} MB"));
    }
    broken
}

/// One sentence on how small the input is now. `reason` is `None` if an error stopped the shrinking.
pub fn of_shrinking(
    first: &TestInput,
    input: &TestInput,
    rules: &Rules,
    reason: Option<StopReason>,
) -> String {
    let found = if input == first { "Found on" } else { "Shrunk to" };
    let boards = &input.boards[..];
    let size = show::sizes(boards);
    let is_at_limit = boards.iter().any(|board| !rules.is_within_limits_after_closing(board, 1));
    let or_limit = if is_at_limit { ", or breaks the judge's limits" } else { "" };
    match reason {
        Some(StopReason::Shrunk) if input.open_cells() == 0 => {
            format!("{found} {size}, with no open cell.")
        }
        Some(StopReason::Shrunk) => {
            format!("{found} {size}; closing any one open cell ends this failure{or_limit}.")
        }
        Some(StopReason::TimeOut) => format!(
            "Too slow on {size}. A time-out is not shrunk, and we found no other failure on smaller boards."
        ),
        Some(StopReason::OutOfTime) => {
            format!("Shrinking ran out of time at {size}; a longer --shrink-time may get further.")
        }
        Some(StopReason::Unsteady) => format!(
            "Found on {size}. The program does not answer the same way twice, so this may not fail every time."
        ),
        None => format!("Shrinking stopped early at {size}."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sandbox::limits::MEGABYTE;
    use crate::sandbox::usage::Usage;

    #[test]
    fn only_what_is_over_the_limit_of_the_judge_is_warned_of() {
        let site = Site::all().find(|site| site.name == "boj-1799").unwrap();
        for (seconds, megabytes, broken) in [(9, 127, ""), (11, 127, "10 s"), (9, 129, "128 MB")] {
            let most =
                Usage { cpu_time: Duration::from_secs(seconds), peak_bytes: megabytes * MEGABYTE };
            let records = Records { most, ..Records::default() };
            assert_eq!(broken_limits(&records, site, Allowance::NONE).concat(), broken);
        }
    }
}
