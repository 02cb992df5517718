//! An output as whole numbers with white space between them. Nothing else is skipped.

use std::io::Read;
use std::ops::Range;

use crate::escape::clipped;
use crate::formats::read::error::ReadErrorKind;
use crate::formats::read::text::{TextLine, TextLines};

/// The characters of a line that a message shows.
const SHOWN: usize = 36;

/// The numbers of an output. They are read only as far as they are asked for.
pub struct Numbers<R> {
    reader: TextLines<R>,
    values: Vec<i64>,
    /// The positions of the values that are written like `+7`, `07` or `-0`, in order.
    unusual: Vec<usize>,
    lines: Vec<OutputLine>,
    /// The start of each line, one after another.
    shown: String,
    /// What follows the last value, once that is known.
    end: Option<End>,
}

struct OutputLine {
    number: u64,
    /// The position of its first word, and how many it has.
    first: usize,
    words: usize,
    /// Its part of `Numbers::shown`.
    shown: Range<usize>,
}

/// Why there are no more numbers.
#[derive(Clone, PartialEq, Eq)]
pub enum End {
    OfOutput,
    NotANumber,
    Failed { cause: String, is_io: bool },
}

impl<R: Read> Numbers<R> {
    pub fn new(output: R) -> Self {
        Self {
            reader: TextLines::new(output),
            values: Vec::new(),
            unusual: Vec::new(),
            lines: Vec::new(),
            shown: String::new(),
            end: None,
        }
    }

    /// The number at a position, which counts from 0.
    pub fn get(&mut self, position: usize) -> Result<i64, End> {
        loop {
            match (self.values.get(position), &self.end) {
                (Some(&value), _) => return Ok(value),
                (None, Some(end)) => return Err(end.clone()),
                (None, None) => self.read_line(),
            }
        }
    }

    /// Why the output could not be read, if that is no fault of its text.
    pub fn io_error(&self) -> Option<&str> {
        match &self.end {
            Some(End::Failed { cause, is_io: true }) => Some(cause),
            _ => None,
        }
    }

    /// Whether the number at a position, which has been read, is written in the one usual way.
    pub fn is_usual(&self, position: usize) -> bool {
        self.unusual.binary_search(&position).is_err()
    }

    pub fn ends_at(&mut self, position: usize) -> bool {
        self.get(position) == Err(End::OfOutput) && position == self.values.len()
    }

    /// How many words share a line with the number at `position`, itself included. 0 if there is none.
    pub fn words_on_line_of(&mut self, position: usize) -> usize {
        let is_number = self.get(position).is_ok();
        self.line_at(position).filter(|_| is_number).map_or(0, |line| line.words)
    }

    /// A sentence that says what stands at `position` instead of what was `expected`.
    pub fn unexpected(&mut self, position: usize, expected: &str) -> String {
        match (self.get(position), self.line_at(position)) {
            (Err(End::Failed { cause, .. }), _) => cause,
            (Err(End::OfOutput), _) | (_, None) => {
                format!("expected {expected}, but the output ends")
            }
            (_, Some(line)) => format!(
                "line {} is `{}`; expected {expected}",
                line.number,
                &self.shown[line.shown.clone()]
            ),
        }
    }

    fn line_at(&self, position: usize) -> Option<&OutputLine> {
        self.lines[..self.lines.partition_point(|line| line.first <= position)].last()
    }

    fn read_line(&mut self) {
        // A flood on one line comes in pieces, and only those that are asked for are read.
        let cut = |line: &[u8], from: usize| {
            Some(from + line[from..].iter().position(u8::is_ascii_whitespace)?)
        };
        match self.reader.next_piece(cut) {
            Ok(Some(line)) => self.add(&line),
            Ok(None) => self.end = Some(End::OfOutput),
            Err(error) => {
                let is_io = error.kind() == ReadErrorKind::Io;
                self.end = Some(End::Failed { cause: error.cause().to_string(), is_io });
            }
        }
    }

    fn add(&mut self, line: &TextLine) {
        let first = self.values.len();
        let words = line.text.split_whitespace().count();
        if words > 0 {
            let start = self.shown.len();
            self.shown += &clipped(line.text.trim(), SHOWN);
            let shown = start..self.shown.len();
            self.lines.push(OutputLine { number: line.number, first, words, shown });
        }
        for word in line.text.split_whitespace() {
            let Ok(value) = word.parse() else {
                self.end = Some(End::NotANumber);
                return;
            };
            let has_leading_zero = word.trim_start_matches('-').starts_with('0') && word != "0";
            if has_leading_zero || word.starts_with('+') {
                self.unusual.push(self.values.len());
            }
            self.values.push(value);
        }
    }
}
