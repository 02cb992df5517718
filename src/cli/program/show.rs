//! The report of a failure.

use std::io::{self, Write};

use crate::cli::marking::{Failure, Verdict};
use crate::cli::report::board_format;
use crate::escape::clipped;
use crate::render::{Draw, Picture, text};
use crate::{Board, Format, Rules, solve};

/// A larger board is only saved, and a longer proof is left out.
const LARGEST_SHOWN: usize = 12;
const LONGEST_PROOF: usize = 20;
const MOST_INPUT_LINES: usize = 14;
const WIDEST_INPUT: usize = 70;
/// The most sizes and answers that are listed.
const LISTED: usize = 8;
/// The lines of a program's output and of its stderr that are shown, and the characters of each.
pub const LINES: usize = 5;
const WIDTH: usize = 160;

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
    let input = first_lines(&String::from_utf8_lossy(text), MOST_INPUT_LINES);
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

/// The start of a text, ready to show.
pub fn first_lines(text: &str, count: usize) -> Vec<String> {
    let more = text.lines().nth(count).map(|_| "…");
    text.lines().take(count).chain(more).map(shown).collect()
}

/// The end of stderr. Some languages name an error far above that, so its line is shown too.
pub fn telling_lines(stderr: &str) -> Vec<String> {
    let lines: Vec<_> = stderr.trim().lines().collect();
    let (above, last) = lines.split_at(lines.len().saturating_sub(LINES));
    let signs = ["Error:", "Error [", "Exception", "panicked"];
    let error = above.iter().find(|line| signs.iter().any(|sign| line.contains(sign)));
    error.into_iter().flat_map(|&line| [line, "…"]).chain(last.iter().copied()).map(shown).collect()
}

fn shown(line: &str) -> String {
    clipped(&line.replace('\t', "    "), WIDTH)
}

/// A failure that came before any input.
pub fn compile_error(out: &mut dyn Write, failure: &Failure) -> io::Result<()> {
    writeln!(out, "{}", failure.sentence)?;
    labelled(out, "compiler:", &failure.stderr)
}
