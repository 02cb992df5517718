//! `bishops explain`: shows how the plain engine solves one small board.

use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, anyhow, ensure};

use super::flags::{RuleFlags, TypedFlags};
use super::input::{self, Input};
use super::messages::{colours_of_stdout, note};
use super::offer::Offer;
use super::status::Status;
use crate::check::cursor::{Cursor, Reading, Spelling};
use crate::check::numbers::Numbers;
use crate::formats::problem::TooLarge;
use crate::formats::render::picture::LARGEST_DRAWN;
use crate::grader::marker::Judgement;
use crate::grader::verdict::Verdict;
use crate::lesson::record::Lesson;
use crate::lesson::{page, text};
use crate::solver::{PLAIN_CELLS, solve};
use crate::{Board, Rejection, Rules, Solution, Square};

/// Show how Hopcroft-Karp solves one small board, one augmenting path at a time
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bishops explain board.txt
  bishops explain --format html board.txt > lesson.html
  bishops explain --from pieces.txt board.txt")]
pub struct Args {
    /// A file with one board; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    file: PathBuf,
    /// Start from your own pieces: a file with `row column` for each, and perhaps their count first
    #[arg(long, value_name = "PLACEMENT")]
    from: Option<PathBuf>,
    /// What to print
    #[arg(long, default_value = "text")]
    format: LessonFormat,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LessonFormat {
    /// Words and boards
    Text,
    /// One web page that needs no network
    Html,
}

pub fn run(args: &Args, typed: &TypedFlags) -> anyhow::Result<Status> {
    let rules = args.rules.rules()?.up_to(usize::MAX, PLAIN_CELLS);
    let both_are_stdin =
        input::is_stdin(&args.file) && args.from.as_deref().is_some_and(input::is_stdin);
    ensure!(!both_are_stdin, "only one of the board and --from can be standard input");

    let board =
        read_one_board(args, &rules).map_err(|error| with_limit_of_lessons(error, args, typed))?;

    let mut own = None;
    if let Some(path) = &args.from {
        let text = input::text(path)?;
        match read_placement(text.as_bytes(), &solve(&board, rules.piece())) {
            Ok(placement) => own = Some(placement),
            Err(rejection) => {
                let Judgement { verdict, sentence, .. } = rejection.into();
                note(format_args!("error: {}: {sentence}", input::name(path)));
                if text.trim().parse::<usize>().is_ok() {
                    note(
                        "help: --from needs `row column` for each piece; if you have only a count, leave it out",
                    );
                }
                let is_unreadable = verdict == Verdict::Unreadable;
                return Ok(if is_unreadable { Status::BadInput } else { Status::Wrong });
            }
        }
    }

    let lesson = Lesson::new(&board, rules.piece(), own.as_deref());
    let mut out = BufWriter::new(io::stdout().lock());
    match args.format {
        LessonFormat::Text => text::write(&mut out, &lesson, colours_of_stdout())?,
        LessonFormat::Html => page::write(&mut out, &lesson)?,
    }
    out.flush()?;
    Ok(Status::Done)
}

/// Says why a board is too large, if that is the error.
fn with_limit_of_lessons(error: anyhow::Error, args: &Args, typed: &TypedFlags) -> anyhow::Error {
    let Some(&TooLarge(size)) = error.downcast_ref() else { return error };
    let mut offer = Offer::new("solve").typed(typed.rules_and(&[]));
    offer = if size.longest_side() <= LARGEST_DRAWN {
        offer.switch("--show")
    } else {
        offer.flag("--format", "json")
    };
    let help = if input::is_stdin(&args.file) {
        format!("for its answer and its proof, give the same input to `{offer}`")
    } else {
        format!("for its answer and its proof, run `{}`", offer.file(&args.file))
    };
    anyhow!("{error} to explain: the limit is {PLAIN_CELLS} cells\nhelp: {help}")
}

fn read_one_board(args: &Args, rules: &Rules) -> anyhow::Result<Board> {
    let mut boards = Input::open(&args.file, rules, input::tell(""))?;
    let name = input::name(&args.file);
    let board = boards.next().with_context(|| format!("{name} has no board"))??;
    ensure!(
        boards.next().transpose()?.is_none(),
        "{name} has several boards, and explain takes one"
    );
    Ok(board)
}

/// Reads a legal placement of any size, and sorts it.
fn read_placement(file: impl Read, solution: &Solution) -> Result<Vec<Square>, Rejection> {
    let mut numbers = Numbers::new(file);
    let mut cursor = Cursor::new(Reading::Placements, Spelling::Any);
    let words = (0..=2 * PLAIN_CELLS).take_while(|&position| numbers.get(position).is_ok()).count();
    // A count makes the number of words odd. A number alone on the first line is a count anyway.
    let has_no_count = words % 2 == 0 && numbers.words_on_line_of(0) > 1 && numbers.ends_at(words);
    let answer = if has_no_count {
        cursor.read_pairs(&mut numbers, words as i64 / 2, solution)?
    } else {
        cursor.read(&mut numbers, solution)?
    };
    let placement = answer.placement(solution)?;
    cursor.finish(&mut numbers)?;
    Ok(placement)
}
