//! What a hunt came to, in a sentence or three.

use std::io::{self, Write};
use std::time::Duration;

use super::hunt::{Ending, Settings};
use super::runner::Records;
use crate::Rules;
use crate::board::counted;
use crate::cli::cases::test_input::TestInput;
use crate::cli::program::language::Language;
use crate::cli::program::{megabytes, show};
use crate::problem::table::Site;

/// Reports a run of this many different `inputs` with no failure.
pub fn of_success(
    out: &mut dyn Write,
    &Settings { cases, largest, seed, .. }: &Settings,
    inputs: usize,
    records: &Records,
) -> io::Result<()> {
    writeln!(
        out,
        "No failure in {cases} cases with sides up to {largest}, extremes first (seed {seed})."
    )?;
    let (time, case) = &records.slowest;
    let (seconds, peak) = (time.as_secs_f64(), megabytes(records.peak_bytes));
    let inputs = counted(inputs, "different input");
    writeln!(
        out,
        "Of {inputs}, the slowest was case {case}: {seconds:.2} s. The peak memory was {peak:.1} MB."
    )
}

/// Warns of what is over the limits of the `judge`, with the allowance of the language.
pub fn of_limits(
    out: &mut dyn Write,
    records: &Records,
    judge: &Site,
    language: &Language,
) -> io::Result<()> {
    let seconds = judge.seconds.map(|stated| language.time(Duration::from_secs(stated)).as_secs());
    let most = judge.megabytes.map(|stated| language.megabytes(stated));
    let (time, peak) = (records.slowest.0.as_secs_f64(), megabytes(records.peak_bytes));
    for (used, limit, unit) in [(time, seconds, "s"), (peak, most, "MB")] {
        if let Some(limit) = limit.filter(|&limit| used > limit as f64) {
            writeln!(out, "That is over the judge's limit of {limit} {unit}.")?;
        }
    }
    Ok(())
}

/// One sentence on how small the find is. `None` is a hunt that was stopped.
pub fn of_find(input: &TestInput, rules: &Rules, ending: Option<Ending>) -> String {
    let boards = &input.boards[..];
    let size = match boards {
        [board] => board.size().to_string(),
        _ => format!(
            "{} ({})",
            counted(boards.len(), "board"),
            show::listed(boards, |board| board.size().to_string())
        ),
    };
    let is_at_limit = boards.iter().any(|board| !rules.admits_with_closed(board, 1));
    let or_limit = if is_at_limit { ", or breaks the judge's limits" } else { "" };
    match ending {
        Some(Ending::Shrunk) if input.open_cells() == 0 => {
            format!("Shrunk to {size}, with no open cell.")
        }
        Some(Ending::Shrunk) => {
            format!("Shrunk to {size}; closing any one open cell ends this failure{or_limit}.")
        }
        Some(Ending::TimeOut) => format!(
            "Too slow on {size}. A time-out is not shrunk, and we found no other failure on smaller boards."
        ),
        Some(Ending::OutOfTime) => {
            format!("Shrinking ran out of time at {size}; a longer --shrink-time may get further.")
        }
        Some(Ending::Unsteady) => format!(
            "Found on {size}. The program does not answer the same way twice, so this may not fail every time."
        ),
        None => format!("Shrinking stopped early at {size}."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::program::MEGABYTE;
    use crate::cli::program::language::AS_IT_IS;
    use crate::cli::stress::runner::Named;

    #[test]
    fn only_what_is_over_the_limit_of_the_judge_is_warned_of() {
        for (seconds, megabytes, warned) in
            [(9, 127, [false, false]), (11, 127, [true, false]), (9, 129, [false, true])]
        {
            let slowest = (Duration::from_secs(seconds), Named::default());
            let records = Records { slowest, peak_bytes: megabytes * MEGABYTE, has_pieces: false };
            let mut text = Vec::new();
            let judge = Site::all().find(|site| site.name == "boj-1799").unwrap();
            of_limits(&mut text, &records, judge, &AS_IT_IS).unwrap();
            let text = String::from_utf8(text).unwrap();
            assert_eq!(
                ["limit of 10 s", "limit of 128 MB"].map(|words| text.contains(words)),
                warned
            );
        }
    }
}
