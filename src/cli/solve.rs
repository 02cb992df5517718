//! `bishops solve`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::{Format, Rules, Solution, Verification, solve};
use anyhow::{Context, bail, ensure};

use super::flags::RuleFlags;
use super::input::{self, Input};
use super::platform;
use super::report::{self, Status, board_format, note};
use crate::render::{Draw, file_prefix, picture::LARGEST_DRAWN};
use crate::solve::PLAIN_CELLS;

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
    format: FormatName,
    /// The same as `--format board`
    #[arg(long, conflicts_with = "format")]
    show: bool,
    /// How much `board` and `svg` show [default: proof]
    #[arg(long, value_name = "WHAT")]
    draw: Option<Draw>,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormatName {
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

pub fn run(args: &Args) -> anyhow::Result<Status> {
    #[cfg(target_os = "linux")]
    let _ = crate::threads::BEFORE_START.set(platform::unix::cores::leave_this_core);
    run_with(args, &mut BufWriter::new(io::stdout().lock()), |solution| solution.verify())
}

/// `verify` is a parameter, because only a test can make it fail.
fn run_with(args: &Args, out: &mut dyn Write, verify: Verify) -> anyhow::Result<Status> {
    let (rules, files) = (args.rules.rules()?, platform::expand_patterns(&args.files));
    let format = match if args.show { FormatName::Board } else { args.format } {
        FormatName::Count => Format::Count,
        FormatName::Board => board_format(),
        FormatName::Cells => Format::Cells,
        FormatName::Json => Format::Json,
        FormatName::Svg if files.len() > 1 => bail!(ONE_SVG),
        FormatName::Svg => Format::Svg,
        FormatName::Dot => Format::Dot,
    };
    let is_picture = matches!(format, Format::Board | Format::ColouredBoard | Format::Svg);
    ensure!(
        args.draw.is_none() || is_picture,
        "--draw goes with --show, --format board or --format svg"
    );
    let is_drawn = is_picture || format == Format::Dot;
    let rules = if is_drawn { rules.up_to(LARGEST_DRAWN, usize::MAX) } else { rules };
    let mut solver = Solver {
        args,
        rules: &rules,
        format,
        out,
        verify,
        names_files: files.len() > 1,
        has_written: false,
        status: Status::Done,
    };
    for path in &files {
        let solved = solver.solve_file(path);
        match solved.and(solver.flush()) {
            Ok(()) => {}
            Err(error) if report::is_closed_pipe(&error) => break,
            // One bad file does not hold up the others.
            Err(error) => {
                let why = format!(
                    "to draw (the limit is {LARGEST_DRAWN} a side); --format json works at any size"
                );
                let status = report::error(&report::on_size(error, &why));
                solver.status = solver.status.max(status);
            }
        }
    }
    Ok(solver.status)
}

const MANY_BOARDS: usize = 100;

const ONE_SVG: &str = "an SVG holds one board; give the boards one at a time, or use --format json";

type Verify = fn(&Solution) -> Verification;

struct Solver<'a> {
    args: &'a Args,
    rules: &'a Rules,
    format: Format,
    out: &'a mut dyn Write,
    verify: Verify,
    names_files: bool,
    has_written: bool,
    status: Status,
}

impl Solver<'_> {
    fn solve_file(&mut self, path: &Path) -> anyhow::Result<()> {
        let file = self.names_files.then(|| path.to_string_lossy());
        let prefix = file_prefix(file.as_deref());
        let mut boards = Input::open(path, self.rules, input::tell(&prefix))?;
        let mut counts = Vec::new();
        while let Some(board) = boards.next().transpose()? {
            let pasted = boards.pasted_answers().to_vec();
            if self.format == Format::Svg && boards.next().transpose()?.is_some() {
                bail!("{}: {ONE_SVG}", input::name(path));
            }
            if self.has_written && matches!(self.format, Format::Board | Format::ColouredBoard) {
                writeln!(self.out)?;
            }
            let (solution, draw) = (solve(&board, self.rules.piece()), self.args.draw);
            let written =
                solution.draw(self.out, self.format, draw.unwrap_or(Draw::Proof), file.as_deref());
            written
                .with_context(|| format!("cannot print the answer for {}", input::name(path)))?;
            // Nobody waits for one of a file's many small boards, and a write for each would be slow.
            let is_one_of_many =
                boards.is_file && counts.len() >= MANY_BOARDS && board.size().area() <= PLAIN_CELLS;
            if !is_one_of_many || self.args.verify || !pasted.is_empty() {
                self.flush()?;
            }
            self.has_written = true;
            counts.push(solution.count());
            self.compare(&counts, &pasted, &prefix);
            if self.args.verify {
                let checks = (self.verify)(&solution);
                note(&checks);
                if !checks.passed() {
                    self.status = Status::Internal;
                }
            }
        }
        Ok(())
    }

    fn flush(&mut self) -> anyhow::Result<()> {
        self.out.flush().context("cannot write to standard output")
    }

    /// Says whether the answers that were pasted below the last boards agree with our `counts`.
    fn compare(&mut self, counts: &[usize], pasted: &[usize], prefix: &str) {
        let first = counts.len().saturating_sub(pasted.len());
        for (index, (count, pasted)) in (first..).zip(counts[first..].iter().zip(pasted)) {
            let board =
                if counts.len() > 1 { format!(" for board {}", index + 1) } else { String::new() };
            if count == pasted {
                note(format_args!("{prefix}pasted answer{board}: agrees ({count})"));
            } else {
                note(format_args!(
                    "{prefix}pasted answer{board}: DIFFERS: it is {pasted}, but the most that fit is {count}"
                ));
                self.status = self.status.max(Status::Wrong);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::cli::Command;

    #[test]
    fn a_failed_check_is_exit_3_whatever_follows() {
        let words = ["bishops", "solve", "--verify", "data/board.txt", "missing"];
        let Command::Solve(args) = Command::parse_from(words) else { panic!("this is `solve`") };
        let status = |verify| run_with(&args, &mut io::sink(), verify).unwrap() as u8;
        assert_eq!(status(|solution| solution.verify()), 2);
        assert_eq!(
            status(|solution| crate::verify(solution.board, solution.piece, 0, &[], &[])),
            3
        );
    }
}
