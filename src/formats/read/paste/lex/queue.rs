//! The phrases of an input, with room to look ahead.

use std::collections::VecDeque;
use std::io::Read;

use super::phrase::{Phrase, Role};
use super::split::Splitter;
use crate::formats::problem::Rules;
use crate::formats::read::error::{Cause, ReadError};
use crate::formats::read::source::{OnPause, Source};
use crate::formats::read::text::TextLine;

/// A decision looks at no more phrases than this.
pub const MOST_AHEAD: usize = 1000;
/// This much may be read between two rows. A row with one cell a line has 50,000 lines at most.
const MOST_IDLE_LINES: usize = 200_000;
const MOST_IDLE_BYTES: usize = 64 << 20;
const IDLE_LIMIT: &str =
    "no board goes on here: the limit is 200,000 lines or 64 MiB without a row";

/// The phrases that are not used yet. It is kept from one board to the next.
pub struct Queue {
    splitter: Splitter,
    ahead: VecDeque<Phrase>,
    /// The lines that have given remarks and nothing else.
    skipped_lines: Vec<u64>,
    last_data_line: u64,
    /// Whether all the data that was taken since this was set to true is plain.
    pub is_all_plain: bool,
    /// How much has been read since the last data was taken.
    idle_lines: usize,
    idle_bytes: usize,
}

/// The queue, with the source that fills it.
pub struct Phrases<'a, R> {
    pub queue: &'a mut Queue,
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

impl Queue {
    pub fn new(rules: &Rules, first: Option<TextLine>) -> Result<Self, ReadError> {
        let mut splitter = Splitter::new(rules);
        let mut ahead = VecDeque::new();
        if let Some(line) = first {
            splitter.split(line, &mut ahead)?;
        }
        Ok(Self {
            splitter,
            ahead,
            skipped_lines: Vec::new(),
            last_data_line: 0,
            is_all_plain: true,
            idle_lines: 0,
            idle_bytes: 0,
        })
    }
}

impl<R: Read> Phrases<'_, R> {
    /// Reads lines until `decide` has enough phrases to answer. None of them is taken.
    pub fn look<T>(
        &mut self,
        on_pause: OnPause,
        decide: impl Fn(Ahead) -> Result<T, NeedMore>,
    ) -> Result<T, ReadError> {
        let mut is_all = false;
        loop {
            let phrases = self.queue.ahead.make_contiguous();
            if let Ok(decision) = decide(Ahead { phrases, is_all }) {
                return Ok(decision);
            }
            is_all = !self.read_more_phrases(on_pause)?;
        }
    }

    pub fn peek(&mut self) -> Result<Option<&Phrase>, ReadError> {
        if self.queue.ahead.is_empty() {
            self.read_more_phrases(OnPause::Wait)?;
        }
        Ok(self.queue.ahead.front())
    }

    /// Takes the next phrase. A remark counts as skipped.
    pub fn next(&mut self) -> Result<Option<Phrase>, ReadError> {
        self.peek()?;
        let queue = &mut *self.queue;
        let Some(phrase) =
            queue.ahead.front().filter(|next| matches!(next.role, Role::Data | Role::Answer))
        else {
            return self.skip();
        };
        queue.last_data_line = phrase.line.number;
        // In `Input: 5` the label was skipped, but its line was not.
        queue.skipped_lines.pop_if(|line| *line == phrase.line.number);
        queue.is_all_plain &= phrase.is_plain;
        queue.idle_lines = 0;
        queue.idle_bytes = 0;
        Ok(queue.ahead.pop_front())
    }

    pub fn next_if(
        &mut self,
        wanted: impl Fn(&Phrase) -> bool,
    ) -> Result<Option<Phrase>, ReadError> {
        if self.peek()?.is_some_and(wanted) { self.next() } else { Ok(None) }
    }

    /// Takes the next phrase, which will be part of no board.
    pub fn skip(&mut self) -> Result<Option<Phrase>, ReadError> {
        let Some(line) = self.peek()?.map(|phrase| phrase.line.number) else { return Ok(None) };
        let queue = &mut *self.queue;
        if line != queue.last_data_line && queue.skipped_lines.last() != Some(&line) {
            queue.skipped_lines.push(line);
        }
        Ok(queue.ahead.pop_front())
    }

    /// The lines that were skipped since this was last asked.
    pub fn take_skipped_lines(&mut self) -> Vec<u64> {
        std::mem::take(&mut self.queue.skipped_lines)
    }

    /// Puts some parts of the next phrase in its place.
    pub fn replace_next(&mut self, parts: Vec<Phrase>) -> Result<(), ReadError> {
        self.next()?;
        for part in parts.into_iter().rev() {
            self.queue.ahead.push_front(part);
        }
        Ok(())
    }

    /// Whether the next line may be taken from the source directly, without losing anything.
    pub fn is_between_lines(&self) -> bool {
        self.queue.ahead.is_empty() && !self.queue.splitter.is_in_list()
    }

    /// Reads lines up to one that has a phrase. Returns false if none comes.
    fn read_more_phrases(&mut self, on_pause: OnPause) -> Result<bool, ReadError> {
        let before = self.queue.ahead.len();
        while self.queue.ahead.len() == before {
            // An open bracket promises more.
            let on_pause = if self.queue.splitter.is_in_list() { OnPause::Wait } else { on_pause };
            if self.source.stops_here(on_pause)? || !self.read_line()? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Returns false at the end of the input.
    fn read_line(&mut self) -> Result<bool, ReadError> {
        let Queue { splitter, ahead, idle_lines, idle_bytes, .. } = self.queue;
        let Some(line) = self.source.lines.next_piece(|line, from| splitter.cut(line, from))?
        else {
            splitter.finish()?;
            return Ok(false);
        };
        *idle_lines += 1;
        *idle_bytes += line.text.len();
        if *idle_lines > MOST_IDLE_LINES || *idle_bytes > MOST_IDLE_BYTES {
            return Err(line.error(0, Cause::Limit(IDLE_LIMIT)));
        }
        splitter.split(line, ahead)?;
        Ok(true)
    }
}
