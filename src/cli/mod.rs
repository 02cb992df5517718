//! The command line: a file or a folder for each subcommand, and what they share.
//!
//! It turns flags into calls, and results into text. It may use every other folder.

mod build;
mod case_files;
mod check;
mod command_help;
mod explain;
mod flags;
mod generate;
mod input;
mod judge;
mod memory;
mod messages;
mod offer;
mod platform;
mod progress;
mod protocol;
mod report;
mod solve;
mod status;
mod stress;
mod validate;

use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};
use flags::TypedFlags;
pub use memory::Allocator;
use protocol::Protocol;
use status::Status;

use crate::grader::verdict::Verdict;

/// The most bishops, or rooks, that fit on a board with no two attacking, by maximum bipartite matching
#[derive(Parser)]
#[command(name = "bishops", version, after_help = EXAMPLES, after_long_help = problems() + EXAMPLES)]
enum Command {
    Solve(solve::Args),
    Explain(explain::Args),
    Check(check::Args),
    Gen(generate::Args),
    Judge(judge::Args),
    Stress(stress::Args),
    Validate(validate::Args),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(bishops completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

const EXAMPLES: &str = "\
Examples:
  bishops solve board.txt            print the answer
  bishops explain board.txt          show how it is found
  bishops judge main.cpp             give a program its verdict
  bishops stress main.cpp            find a small board that breaks a program";

/// The table that `--problem` chooses from.
fn problems() -> String {
    let rows = crate::Rules::problems().map(|(name, words)| format!("  {name:12} {words}\n"));
    format!("Problems, for --problem (the first is the default):\n{}\n", rows.collect::<String>())
}

/// Runs the `bishops` command. This is for `main.rs` only, and is not part of the library.
pub fn run() -> ExitCode {
    ExitCode::from(run_subcommand() as u8)
}

fn run_subcommand() -> Status {
    let mut definition = Command::command();
    let matches = match definition.try_get_matches_from_mut(std::env::args_os()) {
        Ok(matches) => matches,
        Err(error) => return usage_error(&error),
    };
    let command = match Command::from_arg_matches(&matches) {
        Ok(command) => command,
        Err(error) => return usage_error(&error),
    };
    let typed = || TypedFlags::of(&definition, &matches);
    // To a judge, 2 would blame the contestant.
    let is_checker = matches!(command, Command::Check(_));
    memory::exit_when_full(if is_checker { Status::Internal } else { Status::BadInput });
    std::panic::set_hook(Box::new(|panic| {
        messages::note(format_args!("error: this is a fault in bishops: {panic}"));
        std::process::exit(Status::Internal as i32);
    }));
    let result = match command {
        Command::Solve(args) => solve::run(&args),
        Command::Explain(args) => explain::run(&args, &typed()),
        Command::Check(args) => Ok(check::run(&args)),
        Command::Gen(args) => generate::run(&args),
        Command::Judge(args) => judge::run(&args, &typed()),
        Command::Stress(args) => stress::run(&args, &typed()),
        Command::Validate(args) => Ok(validate::run(&args)),
        Command::Completions { shell } => completions(shell),
    };
    result.unwrap_or_else(|error| messages::error(&error))
}

/// Prints an error of clap's, or the help that the user has asked for.
fn usage_error(error: &clap::Error) -> Status {
    if !error.use_stderr() {
        let _ = error.print();
        return Status::Done;
    }
    let matches = parse_leniently();
    if protocol_flag(&matches).is_some_and(|judge| judge == "testlib") {
        return protocol::give(Some(Protocol::Testlib), Verdict::JuryFault, &error.to_string());
    }
    // If this fails, there is nobody left to tell.
    let _ = error.print();
    // To a judge, 2 would blame the contestant.
    if matches.subcommand_name() == Some("check") { Status::Internal } else { Status::BadInput }
}

/// What clap can still make out of a wrong command line, if any value is allowed.
fn parse_leniently() -> clap::ArgMatches {
    let allow_any_value = |flag: clap::Arg| {
        if flag.get_action().takes_values() {
            flag.value_parser(clap::value_parser!(OsString))
        } else {
            flag
        }
    };
    let lenient =
        Command::command().mut_subcommands(|subcommand| subcommand.mut_args(allow_any_value));
    lenient.ignore_errors(true).try_get_matches().unwrap_or_default()
}

/// The value of `--as`.
fn protocol_flag(matches: &clap::ArgMatches) -> Option<&OsStr> {
    let (_, flags) = matches.subcommand()?;
    flags.try_get_raw("protocol").ok().flatten()?.next()
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<Status> {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Command::command(), "bishops", &mut script);
    std::io::stdout().write_all(&script)?;
    Ok(Status::Done)
}
