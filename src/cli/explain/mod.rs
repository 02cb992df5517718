//! `bishops explain`.

mod lesson;
mod page;
mod steps;
mod text;

use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};

use super::flags::RuleFlags;
use super::input::{self, Input};
use super::marking::{Failure, Verdict};
use super::report::{self, Status, board_format, note};
use crate::check::cursor::{Cursor, Reading};
use crate::check::numbers::Numbers;
use crate::solve::PLAIN_CELLS;
use crate::{Board, Format, Rejection, Rules, Solution, Square, solve};
use lesson::Lesson;

/// Show, path by path, how the answer for one small board is found
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bishops explain board.txt
  bishops explain --format html board.txt > lesson.html
  ./my-solution < board.txt | bishops explain --from - board.txt")]
pub struct Args {
    /// A file with one board; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    file: PathBuf,
    /// Start from your own pieces: a file with `row column` for each, and perhaps their count first
    #[arg(long, value_name = "PLACEMENT")]
    from: Option<PathBuf>,
    /// What to print
    #[arg(long, default_value = "text")]
    format: FormatName,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormatName {
    /// Words and boards
    Text,
    /// One web page that needs no network
    Html,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let rules = args.rules.rules()?.up_to(usize::MAX, PLAIN_CELLS);
    let both_are_stdin =
        input::is_stdin(&args.file) && args.from.as_deref().is_some_and(input::is_stdin);
    ensure!(!both_are_stdin, "only one of the board and --from can be standard input");

    let board = read_one_board(args, &rules).map_err(|error| {
        let help = "help: `bishops solve --show` draws its answer and its proof";
        report::on_size(error, &format!("to explain: the limit is {PLAIN_CELLS} cells\n{help}"))
    })?;

    let mut own = None;
    if let Some(path) = &args.from {
        match read_placement(input::open(path)?, &solve(&board, rules.piece())) {
            Ok(placement) => own = Some(placement),
            Err(rejection) => {
                let Failure { verdict, sentence, .. } = rejection.into();
                note(format_args!("error: {}: {sentence}", input::name(path)));
                let is_unreadable = verdict == Verdict::Unreadable;
                return Ok(if is_unreadable { Status::BadInput } else { Status::Wrong });
            }
        }
    }

    let lesson = Lesson::new(&board, rules.piece(), own.as_deref());
    let mut out = BufWriter::new(io::stdout().lock());
    match args.format {
        FormatName::Text => {
            text::write(&mut out, &lesson, board_format() == Format::ColouredBoard)?
        }
        FormatName::Html => page::write(&mut out, &lesson)?,
    }
    out.flush()?;
    Ok(Status::Done)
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
    let (mut numbers, mut cursor) = (Numbers::new(file), Cursor::new(Reading::Placements));
    // With a count, the number of words is odd. But a lone first number is one, whatever follows.
    let words = (0..=2 * PLAIN_CELLS).take_while(|&word| numbers.get(word).is_ok()).count();
    let is_bare = words % 2 == 0 && numbers.on_line(0) > 1 && numbers.ends_at(words);
    let answer = match is_bare {
        true => cursor.read_pieces(&mut numbers, words as i64 / 2, solution),
        false => cursor.read(&mut numbers, solution),
    };
    let placement = answer?.placement(solution)?;
    cursor.finish(&mut numbers).map(|()| placement)
}
