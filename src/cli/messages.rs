//! Notes and errors for the person who runs the command. They go to stderr.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use super::command_help::probably_meant;
use super::offer::{Offer, path_word};
use super::status::Status;
use crate::formats::render::Colours;
use crate::sandbox::process::CannotStart;
use crate::sandbox::signals::Interrupted;
use crate::submissions::students::OneProject;
use crate::{RecipeError, SymbolError};

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic when that is closed.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Reports an error and returns its status. A closed pipe and Ctrl-C need no message.
pub fn error(error: &anyhow::Error) -> Status {
    if is_closed_pipe(error) {
        return Status::Done;
    }
    if error.is::<Interrupted>() {
        return Status::Interrupted;
    }
    note(format_args!("error: {error:#}"));
    let meant = error.downcast_ref().and_then(|CannotStart { words, .. }| probably_meant(words));
    let meant = meant.or(error.downcast_ref().map(|OneProject(folder)| offer_of_project(folder)));
    if let Some(help) = meant.as_deref().or(help_with_flags(error)) {
        note(format_args!("help: {help}"));
    }
    Status::BadInput
}

pub fn offer_of_project(folder: &Path) -> String {
    let offer = Offer::new("judge").flag("--project", path_word(folder));
    format!("`{offer}` builds its files together; if each entry is a student, add --lms none")
}

/// What to do about an error of the library, which knows nothing of the flags.
fn help_with_flags(error: &anyhow::Error) -> Option<&'static str> {
    if error.downcast_ref() == Some(&RecipeError::NothingClosed) {
        return Some("name one with --hole or --wall");
    }
    match error.downcast_ref()? {
        SymbolError::TwoRoles(..) => Some("name it in one flag only"),
        SymbolError::NothingOpen => Some("name one with --open"),
        _ => None,
    }
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    is_io(error, io::ErrorKind::BrokenPipe)
}

pub fn is_io(error: &anyhow::Error, kind: io::ErrorKind) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == kind)
}

/// Colours are on if stdout is a terminal that wants them.
pub fn colours_of_stdout() -> Colours {
    match anstream::AutoStream::auto(io::stdout()).current_choice() {
        anstream::ColorChoice::AlwaysAnsi => Colours::On,
        _ => Colours::Off,
    }
}
