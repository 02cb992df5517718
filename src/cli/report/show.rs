//! Writes the parts of a report.

use std::fmt::Display;
use std::io::{self, Write};

use crate::board::counted;
use crate::cases::TestInput;
use crate::escape::{escaped, first_lines, shown_line};
use crate::formats::problem::Inputs;
use crate::formats::render::{Colours, Draw, Picture, text};
use crate::grader::hunt::Counterexample;
use crate::grader::marker::Judgement;
use crate::grader::verdict::Verdict;
use crate::languages::builder::Builder;
use crate::languages::diagnostics;
use crate::languages::fault::description::Fault;
use crate::languages::program::{CompileError, Program};
use crate::languages::table::Language;
use crate::{Board, Rules, solve};

/// A board with a longer side is not drawn in a report.
const LARGEST_IN_REPORT: usize = 12;
/// A proof with more lines is left out.
const LONGEST_PROOF: usize = 20;
/// An input with more lines, or with a longer line, is not shown.
const MOST_INPUT_LINES: usize = 14;
const WIDEST_INPUT: usize = 70;
/// The most sizes and answers that are listed.
const MOST_LISTED: usize = 8;
const COMPILER_LINES: usize = 10;
const STDERR_LINES: usize = 5;

/// Whether a report can show all of an input.
pub fn is_small(input: &TestInput, rules: &Rules) -> io::Result<bool> {
    Ok(input.longest_side() <= LARGEST_IN_REPORT && lines_to_show(input, rules)?.is_some())
}

fn lines_to_show(input: &TestInput, rules: &Rules) -> io::Result<Option<Vec<String>>> {
    let lines = first_lines(&String::from_utf8_lossy(&input.text(rules)?), MOST_INPUT_LINES);
    let is_short =
        lines.len() <= MOST_INPUT_LINES && lines.iter().all(|line| line.len() <= WIDEST_INPUT);
    Ok(is_short.then_some(lines))
}

/// The board that `explain` would help with: a small one that has got a wrong answer.
pub fn board_to_explain(example: &Counterexample) -> Option<&Board> {
    let index = board_to_draw(example)?;
    (example.outcome.verdict() == Verdict::WrongAnswer).then(|| &example.input.boards[index])
}

/// The index of the board that a wrong answer or a crash is on, if we know that and it is small.
fn board_to_draw(Counterexample { input, outcome }: &Counterexample) -> Option<usize> {
    let index = match outcome.verdict() {
        Verdict::WrongAnswer => outcome.judgement.board_index?,
        Verdict::Crash if input.boards.len() == 1 => 0,
        _ => return None,
    };
    (input.boards[index].size().longest_side() <= LARGEST_IN_REPORT).then_some(index)
}

/// Draws the board that a program fails on, if it is small.
pub fn picture(
    out: &mut dyn Write,
    example: &Counterexample,
    rules: &Rules,
    colours: Colours,
) -> io::Result<()> {
    let Some(index) = board_to_draw(example) else { return Ok(()) };
    let board = &example.input.boards[index];
    let mut picture = if let Some(too_few) = &example.outcome.judgement.too_few {
        writeln!(out, "\nYour program's pieces:")?;
        Picture::with_pieces(board, rules.piece(), too_few.placement.clone())
    } else {
        writeln!(out, "\nA right answer (these are our pieces, not your program's):")?;
        let solution = solve(board, rules.piece());
        // Nobody doubts the answer after a crash, so that needs no proof.
        let needs_proof = example.outcome.verdict() == Verdict::WrongAnswer;
        let draw = if needs_proof && solution.count() <= LONGEST_PROOF {
            Draw::Proof
        } else {
            Draw::Pieces
        };
        Picture::of(&solution, draw, None)?
    };
    if example.input.boards.len() > 1 {
        picture.heading = Some(format!("board {}", index + 1));
    }
    text::write(out, &picture, colours)?;
    writeln!(out)
}

/// Shows what the program got, if that is short, and what it did.
pub fn failure(out: &mut dyn Write, example: &Counterexample, rules: &Rules) -> io::Result<()> {
    judgement(out, &example.outcome.judgement)?;
    input(out, &example.input, rules)?;
    answers(out, example, rules)
}

pub fn judgement(out: &mut dyn Write, judgement: &Judgement) -> io::Result<()> {
    writeln!(out, "{}", judgement.sentence)?;
    judgement.advice().map_or(Ok(()), |advice| writeln!(out, "{advice}"))
}

/// Shows an input, if it is short.
pub fn input(out: &mut dyn Write, input: &TestInput, rules: &Rules) -> io::Result<()> {
    labelled(out, "input:", lines_to_show(input, rules)?.unwrap_or_default())
}

/// Shows the right answers, and what the program has printed.
pub fn answers(out: &mut dyn Write, example: &Counterexample, rules: &Rules) -> io::Result<()> {
    let Counterexample { input, outcome } = example;
    let answers = listed(&input.boards, |board| solve(board, rules.piece()).count().to_string());
    labelled(out, "expected:", [answers])?;
    if outcome.printed.stdout.is_empty() {
        labelled(out, "actual:", ["(nothing)"])?;
    }
    labelled(out, "actual:", &outcome.printed.stdout)?;
    labelled(out, "stderr:", telling_lines(&outcome.printed.stderr))
}

/// The end of stderr. Some languages name an error far above that, so its line is kept too.
fn telling_lines(stderr: &str) -> Vec<String> {
    const ERROR_WORDS: [&str; 4] = ["Error:", "Error [", "Exception", "panicked"];
    let lines: Vec<_> = stderr.trim().lines().collect();
    let (above, last) = lines.split_at(lines.len().saturating_sub(STDERR_LINES));
    let mut kept = Vec::new();
    if let Some(&error) =
        above.iter().find(|line| ERROR_WORDS.iter().any(|words| line.contains(words)))
    {
        kept.extend([error, "…"]);
    }
    kept.extend(last);
    kept.into_iter().map(shown_line).collect()
}

pub fn compile_error(out: &mut dyn Write, error: &CompileError) -> io::Result<()> {
    writeln!(out, "Verdict: {}", error.sentence)?;
    compiler_messages(out, error)
}

pub fn compiler_messages(out: &mut dyn Write, error: &CompileError) -> io::Result<()> {
    let messages = diagnostics::without_first_warnings(&error.messages);
    labelled(out, "compiler:", first_lines(&messages, COMPILER_LINES))?;
    labelled(out, "hint:", diagnostics::for_visual_studio(&error.messages))?;
    writeln!(out, "{}", built_with(error.language, &error.compiler_version))
}

/// A sentence about the faulty line of a `program`, and that line.
pub fn fault(out: &mut dyn Write, fault: &Fault, program: &Program) -> io::Result<()> {
    let Fault { place, description } = fault;
    let number = place.line;
    let has_several_files = program.build().is_some_and(|build| !build.sources.others.is_empty());
    let of_file = if has_several_files {
        format!(" of {}", escaped(&place.file.name))
    } else {
        String::new()
    };
    let sentence = shown_line(&format!("line {number}{of_file} {description}"));
    let code = shown_line(String::from_utf8_lossy(&place.code()).trim());
    labelled(out, "fault:", [sentence, format!("{number} | {code}")])
}

/// A warning often names the bug.
pub fn warnings(out: &mut dyn Write, program: &Program) -> io::Result<()> {
    labelled(out, "warnings:", program.build().into_iter().flat_map(|build| &build.warnings))
}

pub fn built_with(language: &Language, compiler_version: &str) -> String {
    format!("The compiler for {} was {compiler_version}.", language.name)
}

/// A warning for a source file, if this machine has no sandbox.
pub fn without_sandbox(builder: &Builder) -> Option<String> {
    Some(format!(
        "It ran with all your rights, because there is no sandbox here: {}.",
        builder.why_no_sandbox()?
    ))
}

/// A sentence that names the problem, for a student who has forgotten `--problem`.
pub fn about_problem(inputs: &Inputs) -> String {
    let changed = if inputs.has_rules_of_site() { "" } else { ", changed by your flags" };
    let rules = about_rules(&inputs.rules);
    format!("The problem is {}{changed}: {rules}. --problem chooses another.", inputs.site.name)
}

pub fn about_rules(rules: &Rules) -> String {
    format!("{}s; {}", rules.piece(), escaped(rules.layout_in_words()))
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
