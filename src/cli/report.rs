//! Exit statuses, and what is said to a person.

use std::fmt::Display;
use std::io::{self, Write};

use super::signals::Interrupted;
use crate::problem::TooLarge;
use crate::{Format, RecipeError, SymbolError};

/// The first four are in rising order of gravity. `check` gives them testlib's meanings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    /// The user's answer or program is wrong.
    Wrong = 1,
    /// Bad usage or unreadable input.
    BadInput = 2,
    /// Our own checks disagree, or the judge's own files are broken.
    Internal = 3,
    /// Kattis's two verdicts.
    Accepted = 42,
    Rejected = 43,
    /// As a shell reports Ctrl-C.
    Interrupted = 130,
    /// As a shell reports a closed pipe.
    CutShort = 141,
}

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic when that is closed.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Reports an error, unless it is only that the reader of stdout has gone.
pub fn error(error: &anyhow::Error) -> Status {
    if is_closed_pipe(error) {
        return Status::Done;
    }
    if error.is::<Interrupted>() {
        return Status::Interrupted;
    }
    let help = on_flags(error).map_or_else(String::new, |help| format!("\nhelp: {help}"));
    note(format_args!("error: {error:#}{help}"));
    Status::BadInput
}

/// What to do about an error of the library, in terms of the flags.
fn on_flags(error: &anyhow::Error) -> Option<&'static str> {
    match (error.downcast_ref(), error.downcast_ref()) {
        (Some(SymbolError::TwoRoles(..)), _) => Some("name it in one flag only"),
        (Some(SymbolError::NothingOpen), _) => Some("name one with --open"),
        (_, Some(RecipeError::NothingClosed)) => Some("name one with --hole or --wall"),
        _ => None,
    }
}

/// Says why a board is too large, if that is the error.
pub fn on_size(error: anyhow::Error, why: &str) -> anyhow::Error {
    match error.downcast_ref() {
        Some(too_large @ TooLarge(_)) => anyhow::anyhow!("{too_large} {why}"),
        None => error,
    }
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    is_io(error, io::ErrorKind::BrokenPipe)
}

pub fn is_io(error: &anyhow::Error, kind: io::ErrorKind) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == kind)
}

/// The board in colour, if stdout is a terminal that wants it.
pub fn board_format() -> Format {
    match anstream::AutoStream::auto(io::stdout()).current_choice() {
        anstream::ColorChoice::AlwaysAnsi => Format::ColouredBoard,
        _ => Format::Board,
    }
}
