//! The report of a failure. It fits a screen.

use std::io::{self, Write};

use super::hunt::Ending;
use super::runner::{Find, Symptom};
use super::trial::Detail;
use crate::board::counted;
use crate::cli::report::board_format;
use crate::render::{Draw, Picture, text};
use crate::{Board, Format, Rules, solve};

/// A larger board is only saved, and a longer proof is left out.
const LARGEST_DRAWN: usize = 12;
const LONGEST_PROOF: usize = 20;
/// The most sizes and answers that are listed.
const LISTED: usize = 8;

/// One sentence on how small the find is. `None` is a hunt that was stopped.
pub fn summary(boards: &[Board], rules: &Rules, ending: Option<Ending>) -> String {
    let size = match boards {
        [board] => board.size().to_string(),
        _ => format!(
            "{} ({})",
            counted(boards.len(), "board"),
            listed(boards, |board| board.size().to_string())
        ),
    };
    let is_at_limit = boards.iter().any(|board| !rules.admits_with_closed(board, 1));
    let or_limit = if is_at_limit { ", or breaks the judge's limits" } else { "" };
    match ending {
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

/// Shows the board at fault, and what the program did.
pub fn failure(out: &mut dyn Write, find: &Find<Detail>, rules: &Rules) -> io::Result<()> {
    let Find { boards, symptom, detail } = find;
    // Which board a program crashed on cannot be known.
    let at_fault = detail.board.or((boards.len() == 1).then_some(0));
    if let Some(index) =
        at_fault.filter(|&index| boards[index].size().longest_side() <= LARGEST_DRAWN)
    {
        let solution = solve(&boards[index], rules.piece());
        let draw = match symptom {
            Symptom::WrongAnswer if solution.count() <= LONGEST_PROOF => Draw::Proof,
            Symptom::WrongAnswer => Draw::Pieces,
            _ => Draw::Board,
        };
        let heading = (boards.len() > 1).then(|| format!("board {}", index + 1));
        let picture = match &detail.placement {
            Some(placement) => {
                writeln!(out, "Your program's pieces:")?;
                Picture {
                    heading,
                    ..Picture::with_pieces(&boards[index], rules.piece(), placement.clone())
                }
            }
            None => Picture::of(&solution, draw, heading.as_deref())?,
        };
        text::write(out, &picture, board_format() == Format::ColouredBoard)?;
        writeln!(out)?;
    }
    writeln!(out, "{}", detail.sentence)?;
    if let Some(hint) = &detail.hint {
        writeln!(out, "{hint}")?;
    }
    writeln!(
        out,
        "expected: {}",
        listed(boards, |board| solve(board, rules.piece()).count().to_string())
    )?;
    if detail.stdout.is_empty() {
        writeln!(out, "actual:   (nothing)")?;
    }
    labelled(out, "actual:", &detail.stdout)?;
    labelled(out, "stderr:", &detail.stderr)
}

fn listed(boards: &[Board], item: impl Fn(&Board) -> String) -> String {
    let more = (boards.len() > LISTED).then(|| "…".to_owned());
    boards.iter().take(LISTED).map(item).chain(more).collect::<Vec<_>>().join(", ")
}

fn labelled(out: &mut dyn Write, label: &str, lines: &[String]) -> io::Result<()> {
    for (index, line) in lines.iter().enumerate() {
        writeln!(out, "{:9} {line}", if index == 0 { label } else { "" })?;
    }
    Ok(())
}
