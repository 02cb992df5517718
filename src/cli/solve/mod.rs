//! `bishops solve`: reads boards, and prints the answer for each.

mod checks;
mod printer;

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use printer::AnswerPrinter;

use super::flags::RuleFlags;
use super::input::{self, Input};
use super::status::Status;
use super::{messages, platform};
use crate::escape::lossless;
use crate::formats::problem::TooLarge;
use crate::formats::render::picture::LARGEST_DRAWN;
use crate::formats::render::{Colours, Draw, file_prefix};
use crate::solver::{PLAIN_CELLS, solve};
use crate::{Format, Rules};

/// After this many boards of one file, the answers for small boards are no longer written one by one.
const MANY_BOARDS: usize = 100;

const ONE_SVG: &str = "an SVG holds one board; give the boards one at a time, or use --format json";

/// Print the most pieces that fit on each board
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bishops solve board.txt
  bishops solve --show --verify < board.txt
  bishops solve --piece rook --open . --wall X --format svg rooks.txt > rooks.svg")]
pub struct Args {
    /// Files of boards; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// Check each answer by its certificate and by backtracking, on stderr
    #[arg(long)]
    verify: bool,
    /// What to print
    #[arg(long, default_value = "count")]
    format: AnswerFormat,
    /// The same as `--format board`
    #[arg(long, conflicts_with = "format")]
    show: bool,
    /// How much `board` and `svg` show [default: proof]
    #[arg(long, value_name = "WHAT")]
    draw: Option<DrawName>,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum AnswerFormat {
    /// The number of pieces
    Count,
    /// The board with its pieces, and the proof
    Board,
    /// The count, then `row column` for each piece
    Cells,
    /// One object a board, with the placement and the cover
    Json,
    /// A picture of one board
    Svg,
    /// The bipartite graph, for Graphviz
    Dot,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum DrawName {
    /// The board alone, with nothing of the answer
    Board,
    /// The board with its pieces
    Pieces,
    /// The pieces, and the lines that prove that no more fit
    Proof,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    #[cfg(target_os = "linux")]
    let _ = crate::threads::BEFORE_START.set(platform::unix::cores::leave_this_core);
    #[cfg(target_os = "linux")]
    platform::unix::huge_pages::allow_in_heap();
    let mut rules = args.rules.rules()?;
    let files = platform::expand_patterns(&args.files);
    let format = format(args);
    ensure!(format != Format::Svg || files.len() < 2, ONE_SVG);
    let is_picture = matches!(format, Format::Board | Format::ColouredBoard | Format::Svg);
    ensure!(
        args.draw.is_none() || is_picture,
        "--draw goes with --show, --format board or --format svg"
    );
    if is_picture || format == Format::Dot {
        rules = rules.up_to(LARGEST_DRAWN, usize::MAX);
    }

    let draw = match args.draw {
        Some(DrawName::Board) => Draw::Board,
        Some(DrawName::Pieces) => Draw::Pieces,
        Some(DrawName::Proof) | None => Draw::Proof,
    };
    let mut solver = Solver {
        rules: &rules,
        printer: AnswerPrinter::new(format, draw),
        verifies: args.verify,
        names_files: files.len() > 1,
        status: Status::Done,
    };
    for path in &files {
        let solved = solver.solve_file(path);
        let flushed = solver.printer.flush();
        match solved.and(flushed) {
            Ok(()) => {}
            Err(error) if messages::is_closed_pipe(&error) => break,
            // One bad file does not stop the others.
            Err(error) => solver.status.raise_to(messages::error(&with_limit_of_pictures(error))),
        }
    }
    Ok(solver.status)
}

fn format(args: &Args) -> Format {
    let name = if args.show { AnswerFormat::Board } else { args.format };
    match name {
        AnswerFormat::Count => Format::Count,
        AnswerFormat::Board if messages::colours_of_stdout() == Colours::On => {
            Format::ColouredBoard
        }
        AnswerFormat::Board => Format::Board,
        AnswerFormat::Cells => Format::Cells,
        AnswerFormat::Json => Format::Json,
        AnswerFormat::Svg => Format::Svg,
        AnswerFormat::Dot => Format::Dot,
    }
}

/// Says why a board is too large, if that is the error.
fn with_limit_of_pictures(error: anyhow::Error) -> anyhow::Error {
    if !error.is::<TooLarge>() {
        return error;
    }
    anyhow!(
        "{error} to draw (the limit is {LARGEST_DRAWN} a side); --format json works at any size"
    )
}

struct Solver<'a> {
    rules: &'a Rules,
    printer: AnswerPrinter,
    verifies: bool,
    names_files: bool,
    status: Status,
}

impl Solver<'_> {
    fn solve_file(&mut self, path: &Path) -> anyhow::Result<()> {
        let file = self.names_files.then(|| lossless(path));
        let prefix = file_prefix(file.as_deref());
        let mut boards = Input::open(path, self.rules, input::tell(&prefix))?;
        let mut counts = Vec::new();
        while let Some(board) = boards.next().transpose()? {
            let pasted = boards.pasted_answers().to_vec();
            if self.printer.format == Format::Svg && boards.next().transpose()?.is_some() {
                bail!("{}: {ONE_SVG}", input::name(path));
            }
            let solution = solve(&board, self.rules.piece());
            counts.push(solution.count());
            let printed = self.printer.print(&solution, file.as_deref());
            printed
                .with_context(|| format!("cannot print the answer for {}", input::name(path)))?;

            // Nobody waits for one of a file's many small boards, and a write for each would be slow.
            let is_one_of_many = boards.is_file()
                && counts.len() > MANY_BOARDS
                && board.size().area() <= PLAIN_CELLS;
            let has_checks = self.verifies || !pasted.is_empty();
            if !is_one_of_many || has_checks {
                self.printer.flush()?;
            }
            self.status.raise_to(checks::compare_pasted(&counts, &pasted, &prefix));
            if self.verifies {
                self.status.raise_to(checks::report_verification(&solution.verify()));
            }
        }
        Ok(())
    }
}
