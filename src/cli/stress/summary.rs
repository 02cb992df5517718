//! What a hunt came to, in a sentence or three.

use std::io::{self, Write};

use super::hunt::{Ending, Settings};
use super::runner::{Named, Records};
use crate::Rules;
use crate::board::counted;
use crate::cli::cases::test_input::TestInput;
use crate::cli::program::{megabytes, show};
use crate::problem::table::Site;

/// Reports a run of this many different `inputs` with no failure. `judge` is there if its limits hold.
pub fn of_success(
    out: &mut dyn Write,
    &Settings { cases, largest, seed, .. }: &Settings,
    inputs: usize,
    records: &Records,
    judge: Option<&Site>,
) -> io::Result<()> {
    writeln!(
        out,
        "No failure in {cases} cases with sides up to {largest}, extremes first (seed {seed})."
    )?;
    let (time, Named { number, name }) = &records.slowest;
    let (seconds, peak) = (time.as_secs_f64(), megabytes(records.peak_bytes));
    let inputs = counted(inputs, "different input");
    writeln!(
        out,
        "Of {inputs}, the slowest was case {number} ({name}): {seconds:.2} s. The peak memory was {peak:.1} MB."
    )?;
    let Some(judge) = judge else { return Ok(()) };
    for (used, limit, unit) in [(seconds, judge.seconds, "s"), (peak, judge.megabytes, "MB")] {
        if let Some(limit) = limit.filter(|&limit| used > limit as f64) {
            writeln!(
                out,
                "That is over the judge's limit of {limit} {unit}. Judges often allow Python and Java more."
            )?;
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
    use std::time::Duration;

    use super::*;
    use crate::cli::program::MEGABYTE;

    #[test]
    fn only_what_is_over_the_limit_of_the_judge_is_warned_of() {
        let (rules, time) = (&Rules::default(), Duration::ZERO);
        let settings = Settings {
            rules,
            largest: 10,
            seed: 1,
            cases: 1,
            jobs: 1,
            timeout: time,
            shrink_time: time,
        };
        for (seconds, megabytes, warned) in
            [(9, 127, [false, false]), (11, 127, [true, false]), (9, 129, [false, true])]
        {
            let slowest = (Duration::from_secs(seconds), Named::default());
            let records = Records { slowest, peak_bytes: megabytes * MEGABYTE, has_pieces: false };
            let mut text = Vec::new();
            of_success(&mut text, &settings, 1, &records, Site::named("boj-1799")).unwrap();
            let text = String::from_utf8(text).unwrap();
            assert_eq!(
                ["limit of 10 s", "limit of 128 MB"].map(|words| text.contains(words)),
                warned
            );
        }
    }
}
