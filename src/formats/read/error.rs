//! What is wrong with an input, where, and what to do about it.

use std::{fmt, io};

use unicode_width::UnicodeWidthStr;

use crate::board::{Size, SizeError, counted};
use crate::escape::{clipped, escaped};
use crate::formats::problem::{Rules, TooLarge};

/// Why an input is not a board. It is displayed with the line at fault and the likely fix.
#[derive(Debug)]
pub struct ReadError {
    /// The box keeps every `Result` of the readers small.
    details: Box<Details>,
}

#[derive(Debug)]
struct Details {
    place: Option<Place>,
    cause: Cause,
    /// Another thing to try, beside the fix of the cause.
    help: Option<&'static str>,
}

/// The sort of fault that a [`ReadError`] reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The input could not be read. The error's `source` is the [`io::Error`].
    Io,
    /// The input holds nothing.
    Empty,
    /// The input ends too early.
    CutOff,
    /// The input could be read in two ways.
    Ambiguous,
    /// The board or a line is beyond a limit.
    Limit,
    /// The input is not written as a board.
    Malformed,
}

#[derive(Debug)]
struct Place {
    line: u64,
    column: usize,
    /// The text on either side of the fault, clipped and escaped.
    before: String,
    after: String,
}

/// What is wrong.
#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("{0}")]
    Io(io::Error),
    #[error("this is not a text file")]
    Binary,
    #[error("the line is too long: the limit is 16 MiB")]
    LongLine,
    #[error("{0}")]
    Limit(&'static str),
    #[error("the input is empty")]
    Empty,
    #[error("{0}")]
    Size(SizeError),
    #[error(transparent)]
    TooLarge(TooLarge),
    #[error("{found} is not a cell; expected {legend}")]
    Symbol { found: String, legend: String },
    #[error("row {row} has {}; expected {expected}", counted(*.found, "cell"))]
    Width { row: usize, found: usize, expected: usize },
    #[error("some cells of this row are separated and some are not")]
    Spacing,
    #[error("a cell is empty")]
    EmptyCell,
    #[error("expected {} but found {found}", counted(*.expected, .of))]
    Missing { of: &'static str, expected: usize, found: usize },
    #[error("a {size} board on one line has {found} cells; expected {}", size.area())]
    Flattened { size: Size, found: usize },
    #[error("this bracket is never closed")]
    Unclosed,
    #[error("the index column does not go on counting here")]
    Index,
    #[error("expected {} here, one for each board above", counted(*.expected, "answer"))]
    Answers { expected: usize },
    #[error("this follows the end of the board, and does not begin another")]
    Leftover,
    #[error("this follows the last board announced")]
    PastTheEnd,
    #[error("no board follows this text")]
    OnlyText,
    #[error("expected one board but found several")]
    Several,
    /// It holds the sentence of the guess.
    #[error("this is more than a bare board, and takes a guess (we would {0})")]
    Guessed(String),
    /// Each of these three holds the two ways to read the input. They differ in their fix.
    #[error("ambiguous: this could be {0}")]
    AmbiguousSize(&'static str),
    #[error("ambiguous: this could be {0}")]
    AmbiguousSymbols(&'static str),
    #[error("ambiguous: this could be {0}")]
    AmbiguousGaps(&'static str),
    /// A judge's strict rule is broken.
    #[error("{0}")]
    Rule(String),
    #[error("expected {0} here")]
    Number(String),
    #[error("this is off the board; expected a {axis} from 1 to {side}")]
    OffBoard { axis: &'static str, side: usize },
}

impl Cause {
    /// What the user can do about it.
    fn fix(&self) -> Option<&'static str> {
        Some(match self {
            Self::Io(_)
            | Self::Empty
            | Self::Rule(_)
            | Self::Several
            | Self::Limit(_)
            | Self::TooLarge(_)
            | Self::Size(SizeError::Walls | SizeError::Memory) => {
                return None;
            }
            Self::Guessed(_) => "leave only the board, or use `Boards` and show its `guess`",
            Self::Binary => "save the board as plain text, in UTF-8",
            Self::LongLine => "put each row on a line of its own",
            Self::Size(_) => "check the size line",
            Self::Symbol { .. } => "correct it, or declare it as a symbol",
            Self::Width { .. } | Self::Flattened { .. } => {
                "look for a lost or doubled cell, and check the size"
            }
            Self::Spacing => "put a separator between all the cells of a row, or between none",
            Self::EmptyCell => "fill in every cell; if the board is only indented, add a size line",
            Self::Missing { .. } => {
                "the input may be cut off; if it is whole, correct the number announced"
            }
            Self::Leftover => {
                "delete an extra line, put `Output:` before a pasted answer, or correct the size or count above"
            }
            Self::PastTheEnd => "delete it, or correct the count or the closing 0 above",
            Self::OnlyText => "delete it; if it is a row, declare its symbols",
            Self::AmbiguousSize(_) => {
                "put a line with its size, N or ROWS COLUMNS, above each board"
            }
            Self::AmbiguousSymbols(_) => {
                "delete what is not cells; in a row, correct the cells or declare their symbols"
            }
            Self::AmbiguousGaps(_) => {
                "write one row a line and one symbol a cell, with the same separator between all"
            }
            Self::Unclosed => "the input may be cut off; paste the whole list",
            Self::Index => "look for a lost or doubled row, or remove the index column",
            Self::Answers { .. } => {
                "write each answer as a plain number, or delete the answers and their label"
            }
            Self::Number(_) => "check that this is the file's layout",
            Self::OffBoard { .. } => "coordinates are `row column`, counted from 1",
        })
    }
}

impl ReadError {
    /// The line and the column at fault, counted from 1, if the error has a place.
    pub fn place(&self) -> Option<(u64, usize)> {
        self.details.place.as_ref().map(|place| (place.line, place.column))
    }

    /// The sort of fault, for programs that react to it.
    pub fn kind(&self) -> ReadErrorKind {
        match self.cause() {
            Cause::Io(_) => ReadErrorKind::Io,
            Cause::Empty => ReadErrorKind::Empty,
            Cause::Missing { .. } | Cause::Unclosed => ReadErrorKind::CutOff,
            Cause::AmbiguousSize(_)
            | Cause::AmbiguousSymbols(_)
            | Cause::AmbiguousGaps(_)
            | Cause::Guessed(_) => ReadErrorKind::Ambiguous,
            Cause::Size(_) | Cause::TooLarge(_) | Cause::LongLine | Cause::Limit(_) => {
                ReadErrorKind::Limit
            }
            _ => ReadErrorKind::Malformed,
        }
    }

    /// An error `offset` bytes into a line's `text`.
    pub(crate) fn at(line: u64, text: &str, offset: usize, cause: Cause) -> Self {
        let (before, after) = text.split_at(offset);
        let start = before.char_indices().nth_back(CLIP).map_or(0, |(at, _)| at);
        let place = Place {
            line,
            column: before.chars().count() + 1,
            before: format!("{}{}", if start > 0 { "…" } else { "" }, escaped(&before[start..])),
            after: clipped(after, CLIP),
        };
        let is_binary = text.contains('\0') || (text.contains('\u{FFFD}') && has_control(text));
        let cause = if is_binary { Cause::Binary } else { cause };
        Self { details: Box::new(Details { place: Some(place), cause, help: None }) }
    }

    /// The same error, in a line that has `columns` more before it.
    pub(crate) fn moved_right(mut self, columns: usize) -> Self {
        if let Some(place) = &mut self.details.place {
            place.column += columns;
        }
        self
    }

    pub(crate) fn with_help(mut self, help: &'static str) -> Self {
        self.details.help = Some(help);
        self
    }

    pub(crate) fn cause(&self) -> &Cause {
        &self.details.cause
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { details: Box::new(Details { place: None, cause, help: None }) }
    }
}

impl std::error::Error for ReadError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match self.cause() {
            Cause::Io(error) => Some(error),
            _ => None,
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Details { place, cause, help } = &*self.details;
        match place {
            Some(Place { line, before, after, .. }) if before.is_empty() && after.is_empty() => {
                write!(f, "line {line}, column 1: {cause}")?;
            }
            Some(Place { line, column, before, after }) => {
                writeln!(f, "line {line}, column {column}: {cause}")?;
                writeln!(f, "  | {before}{after}")?;
                write!(f, "  | {:indent$}^", "", indent = before.width())?;
            }
            None => write!(f, "{cause}")?,
        }
        for fix in [*help, cause.fix()].into_iter().flatten() {
            write!(f, "\nhelp: {fix}")?;
        }
        Ok(())
    }
}

/// Whether `text` has a character that nobody types into a line.
pub fn has_control(text: &str) -> bool {
    text.contains(|character: char| character.is_control() && character != '\t')
}

/// Characters shown on each side of a fault.
const CLIP: usize = 36;

/// Checks that a board of this size may be read.
pub fn check_size(size: Size, rules: &Rules) -> Result<(), Cause> {
    size.check_sides().map_err(Cause::Size)?;
    rules.check_usable(size).map_err(Cause::TooLarge)
}
