//! Writes the parts of a failure's report that `judge` and `stress` share.

use std::fmt::Display;
use std::io::{self, Write};

use super::compiler::CompileError;
use super::failure::Failure;
use super::hint;
use super::ready::{Program, Source};
use crate::board::counted;
use crate::cli::marking::{Mistake, Verdict};
use crate::escape::first_lines;
use crate::render::{Colours, Draw, Picture, text};
use crate::{Board, Rules, solve};

/// A board with a longer side is not drawn.
pub const LARGEST_DRAWN: usize = 12;
/// A proof with more lines is left out.
const LONGEST_PROOF: usize = 20;
/// An input with more lines, or with a longer line, is not shown.
const MOST_INPUT_LINES: usize = 14;
const WIDEST_INPUT: usize = 70;
/// The most sizes and answers that are listed.
const MOST_LISTED: usize = 8;
const COMPILER_LINES: usize = 10;

/// Whether a report can show all of an input. `text` is the input of these `boards`.
pub fn is_small(text: &[u8], boards: &[Board]) -> bool {
    let can_be_drawn = |board: &Board| board.size().longest_side() <= LARGEST_DRAWN;
    boards.iter().all(can_be_drawn) && lines_to_show(text).is_some()
}

fn lines_to_show(text: &[u8]) -> Option<Vec<String>> {
    let lines = first_lines(&String::from_utf8_lossy(text), MOST_INPUT_LINES);
    let is_short =
        lines.len() <= MOST_INPUT_LINES && lines.iter().all(|line| line.len() <= WIDEST_INPUT);
    is_short.then_some(lines)
}

/// The board that `explain` would help with: a small one that has got a wrong answer.
pub fn board_to_explain<'a>(failure: &Failure, boards: &'a [Board]) -> Option<&'a Board> {
    let index = board_to_draw(failure, boards)?;
    (failure.verdict() == Verdict::WrongAnswer).then(|| &boards[index])
}

/// The index of the board that a wrong answer or a crash is on, if we know that and it is small.
pub fn board_to_draw(failure: &Failure, boards: &[Board]) -> Option<usize> {
    let index = match failure.verdict() {
        Verdict::WrongAnswer => failure.mistake()?.board_index?,
        Verdict::Crash if boards.len() == 1 => 0,
        _ => return None,
    };
    (boards[index].size().longest_side() <= LARGEST_DRAWN).then_some(index)
}

/// Draws the board that a program fails on, if it is small.
pub fn picture(
    out: &mut dyn Write,
    failure: &Failure,
    boards: &[Board],
    rules: &Rules,
    colours: Colours,
) -> io::Result<()> {
    let Some(index) = board_to_draw(failure, boards) else { return Ok(()) };
    let board = &boards[index];
    let too_few = failure.mistake().and_then(|mistake| mistake.too_few.as_ref());
    let mut picture = if let Some(too_few) = too_few {
        writeln!(out, "Your program's pieces:")?;
        Picture::with_pieces(board, rules.piece(), too_few.placement.clone())
    } else {
        writeln!(out, "A right answer (these are our pieces, not your program's):")?;
        let solution = solve(board, rules.piece());
        let draw = if solution.count() <= LONGEST_PROOF { Draw::Proof } else { Draw::Pieces };
        Picture::of(&solution, draw, None)?
    };
    if boards.len() > 1 {
        picture.heading = Some(format!("board {}", index + 1));
    }
    text::write(out, &picture, colours)?;
    writeln!(out)
}

/// Shows what the program got, if that is short, and what it did. `text` is the input of these `boards`.
pub fn failure(
    out: &mut dyn Write,
    failure: &Failure,
    text: &[u8],
    boards: &[Board],
    rules: &Rules,
) -> io::Result<()> {
    writeln!(out, "{}", failure.sentence)?;
    if let Some(advice) = failure.mistake().and_then(Mistake::advice) {
        writeln!(out, "{advice}")?;
    }
    labelled(out, "input:", lines_to_show(text).unwrap_or_default())?;
    labelled(
        out,
        "expected:",
        [listed(boards, |board| solve(board, rules.piece()).count().to_string())],
    )?;
    if failure.printed.stdout.is_empty() {
        labelled(out, "actual:", ["(nothing)"])?;
    }
    labelled(out, "actual:", &failure.printed.stdout)?;
    labelled(out, "stderr:", &failure.printed.stderr)
}

pub fn compile_error(out: &mut dyn Write, source: &Source, error: &CompileError) -> io::Result<()> {
    writeln!(out, "{}", error.sentence)?;
    let messages = hint::compiler::without_first_warnings(&error.messages);
    labelled(out, "compiler:", first_lines(&messages, COMPILER_LINES))?;
    labelled(out, "hint:", hint::compiler::for_visual_studio(&error.messages))?;
    writeln!(out, "{}", built_with(source))
}

/// A warning often names the bug.
pub fn warnings(out: &mut dyn Write, program: &Program) -> io::Result<()> {
    labelled(out, "warnings:", program.source.iter().flat_map(|source| &source.warnings))
}

pub fn built_with(source: &Source) -> String {
    format!("The compiler for {} was {}.", source.language.name, source.built_with)
}

/// "3×3", or "2 boards (3×3, 1×1)".
pub fn sizes(boards: &[Board]) -> String {
    let sizes = listed(boards, |board| board.size().to_string());
    if boards.len() == 1 { sizes } else { format!("{} ({sizes})", counted(boards.len(), "board")) }
}

/// One `item` for each of the first few boards, with commas between them.
fn listed(boards: &[Board], item: impl Fn(&Board) -> String) -> String {
    let mut items: Vec<_> = boards.iter().take(MOST_LISTED).map(item).collect();
    if boards.len() > MOST_LISTED {
        items.push("…".to_owned());
    }
    items.join(", ")
}

/// Writes some lines, with a label beside the first. With no lines, it writes nothing.
pub fn labelled(
    out: &mut dyn Write,
    label: &str,
    lines: impl IntoIterator<Item = impl Display>,
) -> io::Result<()> {
    for (index, line) in lines.into_iter().enumerate() {
        let label = if index == 0 { label } else { "" };
        writeln!(out, "{label:9} {line}")?;
    }
    Ok(())
}
