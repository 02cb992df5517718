//! The report of a failure.

use std::io::{self, Write};

use super::trial::shown;
use crate::cli::marking::{Failure, Verdict};
use crate::cli::report::board_format;
use crate::render::{Draw, Picture, text};
use crate::{Board, Format, Rules, solve};

/// A larger board is only saved, and a longer proof is left out.
const LARGEST_SHOWN: usize = 12;
const LONGEST_PROOF: usize = 20;
const MOST_INPUT_LINES: usize = 14;
const WIDEST_INPUT: usize = 70;
/// The most sizes and answers that are listed.
const LISTED: usize = 8;

/// Draws the board whose answer is wrong, if it is small.
pub fn picture(
    out: &mut dyn Write,
    failure: &Failure,
    boards: &[Board],
    rules: &Rules,
) -> io::Result<()> {
    let is_drawn = |&index: &usize| {
        failure.verdict == Verdict::WrongAnswer
            && boards[index].size().longest_side() <= LARGEST_SHOWN
    };
    let Some(index) = failure.board.filter(is_drawn) else { return Ok(()) };
    let (board, piece) = (&boards[index], rules.piece());
    let heading = (boards.len() > 1).then(|| format!("board {}", index + 1));
    let picture = match &failure.placement {
        Some(placement) => {
            writeln!(out, "Your program's pieces:")?;
            Picture { heading, ..Picture::with_pieces(board, piece, placement.clone()) }
        }
        None => {
            let solution = solve(board, piece);
            let draw = if solution.count() <= LONGEST_PROOF { Draw::Proof } else { Draw::Pieces };
            Picture::of(&solution, draw, heading.as_deref())?
        }
    };
    text::write(out, &picture, board_format() == Format::ColouredBoard)?;
    writeln!(out)
}

/// Shows what the program got, if that is short, and what it did.
pub fn failure(
    out: &mut dyn Write,
    failure: &Failure,
    text: &[u8],
    boards: &[Board],
    rules: &Rules,
) -> io::Result<()> {
    writeln!(out, "{}", failure.sentence)?;
    if let Some(advice) = &failure.advice {
        writeln!(out, "{advice}")?;
    }
    let input: Vec<_> =
        String::from_utf8_lossy(text).lines().take(MOST_INPUT_LINES + 1).map(shown).collect();
    if input.len() <= MOST_INPUT_LINES && input.iter().all(|line| line.len() <= WIDEST_INPUT) {
        labelled(out, "input:", &input)?;
    }
    let counts = listed(boards, |board| solve(board, rules.piece()).count().to_string());
    writeln!(out, "expected: {counts}")?;
    if failure.stdout.is_empty() {
        writeln!(out, "actual:   (nothing)")?;
    }
    labelled(out, "actual:", &failure.stdout)?;
    labelled(out, "stderr:", &failure.stderr)
}

pub fn listed(boards: &[Board], item: impl Fn(&Board) -> String) -> String {
    let more = (boards.len() > LISTED).then(|| "…".to_owned());
    boards.iter().take(LISTED).map(item).chain(more).collect::<Vec<_>>().join(", ")
}

pub fn labelled(out: &mut dyn Write, label: &str, lines: &[String]) -> io::Result<()> {
    for (index, line) in lines.iter().enumerate() {
        writeln!(out, "{:9} {line}", if index == 0 { label } else { "" })?;
    }
    Ok(())
}
