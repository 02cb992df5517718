//! The phrases of an input, with room to look ahead.

use std::collections::VecDeque;
use std::io::Read;

use super::phrase::{Phrase, Role};
use super::split::Splitter;
use crate::problem::Rules;
use crate::read::error::{Cause, ReadError};
use crate::read::lines::TextLine;
use crate::read::source::Source;

/// A decision looks at no more phrases than this.
pub const MOST_AHEAD: usize = 1000;
/// This much may be read between two rows. A row with one cell a line has 50,000 lines at most.
const MOST_IDLE_LINES: usize = 200_000;
const MOST_IDLE_BYTES: usize = 64 << 20;
const IDLE_LIMIT: &str =
    "no board goes on here: the limit is 200,000 lines or 64 MiB without a row";

/// What is kept from one board to the next.
pub struct Lexed {
    splitter: Splitter,
    ahead: VecDeque<Phrase>,
    /// The lines that have given words and nothing else, and the last that has given data.
    passed: Vec<u64>,
    last_data_line: u64,
    /// Whether all the data that was taken since this was set is plain.
    pub is_plain: bool,
    idle_lines: usize,
    idle_bytes: usize,
}

pub struct Phrases<'a, R> {
    pub lexed: &'a mut Lexed,
    pub source: &'a mut Source<R>,
}

/// The next phrases, as a decision sees them.
#[derive(Clone, Copy)]
pub struct Ahead<'a> {
    pub phrases: &'a [Phrase],
    /// Whether the input ends after them, or a typing person has paused.
    pub is_all: bool,
}

/// A decision's answer while it has too few phrases.
#[derive(Debug)]
pub struct NeedMore;

impl<'a> Ahead<'a> {
    pub fn get(self, position: usize) -> Result<Option<&'a Phrase>, NeedMore> {
        let phrase = self.phrases.get(position);
        if phrase.is_some() || self.is_all { Ok(phrase) } else { Err(NeedMore) }
    }

    /// The phrase at some position, if it is data.
    pub fn data(self, position: usize) -> Result<Option<&'a Phrase>, NeedMore> {
        Ok(self.get(position)?.filter(|phrase| phrase.is_data()))
    }
}

impl Lexed {
    pub fn new(rules: &Rules, first: Option<TextLine>) -> Result<Self, ReadError> {
        let (mut splitter, mut ahead) = (Splitter::new(rules), VecDeque::new());
        if let Some(line) = first {
            splitter.split(line, &mut ahead)?;
        }
        Ok(Self {
            splitter,
            ahead,
            passed: Vec::new(),
            last_data_line: 0,
            is_plain: true,
            idle_lines: 0,
            idle_bytes: 0,
        })
    }
}

impl<R: Read> Phrases<'_, R> {
    /// Reads lines until `decide` has enough. If a typing person `may_pause`, it does not wait.
    pub fn look<T>(
        &mut self,
        may_pause: bool,
        decide: impl Fn(Ahead) -> Result<T, NeedMore>,
    ) -> Result<T, ReadError> {
        let mut is_all = false;
        loop {
            let phrases = self.lexed.ahead.make_contiguous();
            if let Ok(decision) = decide(Ahead { phrases, is_all }) {
                return Ok(decision);
            }
            let seen = phrases.len();
            while self.lexed.ahead.len() == seen && !is_all {
                let may_pause = may_pause && !self.lexed.splitter.is_in_list();
                is_all = (may_pause && self.source.lines.is_paused()?) || !self.read_line()?;
            }
        }
    }

    pub fn peek(&mut self) -> Result<Option<&Phrase>, ReadError> {
        while self.lexed.ahead.is_empty() && self.read_line()? {}
        Ok(self.lexed.ahead.front())
    }

    /// Takes the next phrase. Words count as passed over.
    pub fn next(&mut self) -> Result<Option<Phrase>, ReadError> {
        if self.peek()?.is_none_or(|next| !matches!(next.role, Role::Data | Role::Answer)) {
            return self.pass_over();
        }
        let lexed = &mut self.lexed;
        let phrase = lexed.ahead.pop_front();
        lexed.last_data_line = phrase.as_ref().map_or(0, |phrase| phrase.line.number);
        lexed.is_plain &= phrase.as_ref().is_some_and(|phrase| phrase.is_plain);
        lexed.passed.pop_if(|line| *line == lexed.last_data_line);
        (lexed.idle_lines, lexed.idle_bytes) = (0, 0);
        Ok(phrase)
    }

    pub fn next_if(
        &mut self,
        wanted: impl Fn(&Phrase) -> bool,
    ) -> Result<Option<Phrase>, ReadError> {
        if self.peek()?.is_some_and(wanted) { self.next() } else { Ok(None) }
    }

    /// Takes the next phrase, which will be part of no board.
    pub fn pass_over(&mut self) -> Result<Option<Phrase>, ReadError> {
        let Some(line) = self.peek()?.map(|phrase| phrase.line.number) else { return Ok(None) };
        if line != self.lexed.last_data_line && self.lexed.passed.last() != Some(&line) {
            self.lexed.passed.push(line);
        }
        Ok(self.lexed.ahead.pop_front())
    }

    /// The lines that were passed over since this was last asked.
    pub fn take_passed(&mut self) -> Vec<u64> {
        std::mem::take(&mut self.lexed.passed)
    }

    /// Puts some parts of the next phrase in its place.
    pub fn replace_next(&mut self, parts: Vec<Phrase>) -> Result<(), ReadError> {
        self.next()?;
        for part in parts.into_iter().rev() {
            self.lexed.ahead.push_front(part);
        }
        Ok(())
    }

    /// Whether the next line may be taken from the source directly, without losing anything.
    pub fn is_between_lines(&self) -> bool {
        self.lexed.ahead.is_empty() && !self.lexed.splitter.is_in_list()
    }

    /// Returns false at the end of the input.
    fn read_line(&mut self) -> Result<bool, ReadError> {
        let Lexed { splitter, ahead, idle_lines, idle_bytes, .. } = self.lexed;
        let Some(line) = self.source.lines.next_piece(|line, from| splitter.cut(line, from))?
        else {
            return splitter.finish().map(|()| false);
        };
        *idle_lines += 1;
        *idle_bytes += line.text.len();
        if *idle_lines > MOST_IDLE_LINES || *idle_bytes > MOST_IDLE_BYTES {
            return Err(line.error(0, Cause::Limit(IDLE_LIMIT)));
        }
        splitter.split(line, ahead).map(|()| true)
    }
}
