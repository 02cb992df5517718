//! Accounts for all that stands between two boards: remarks, fences, pasted answers and the judge's
//! own numbers.

use std::io::Read;

use super::build::answers;
pub use super::decide::Opening;
use super::decide::{self, Context, Form, Look, remarks};
use super::lex::{MOST_AHEAD, Phrase, Phrases, Role};
use crate::read::error::{Cause, ReadError};

/// The board above.
#[derive(Clone, Copy)]
pub struct Above {
    pub columns: usize,
    /// It is there if the board has no size.
    pub look: Option<Look>,
}

#[derive(Default)]
pub struct Answers {
    /// How many boards have their pasted answer.
    given: usize,
    /// An answer above the first board means that answers belong to the boards below them.
    are_ignored: bool,
}

/// What has been found since the last board.
#[derive(Default)]
pub struct Between {
    pub next: Option<Opening>,
    pub answers: Vec<usize>,
    remarks: Vec<Phrase>,
    /// The width of that board, while nothing has set it apart.
    touches: Option<usize>,
    /// Its look, while words could still be its rows.
    look: Option<Look>,
    is_fenced_off: bool,
    /// The first words that should have a board below them.
    title: Option<Phrase>,
}

/// Reads up to the next board, or to the end of the input, or to a typing person's pause.
pub fn find(
    phrases: &mut Phrases<impl Read>,
    above: Option<Above>,
    answers: &mut Answers,
) -> Result<Between, ReadError> {
    let (touches, look) = (above.map(|above| above.columns), above.and_then(|above| above.look));
    let mut between = Between { touches, look, ..Between::default() };
    while between.next.is_none() {
        let boards = phrases.source.boards;
        let may_pause =
            (above.is_some() || phrases.source.is_complete()) && between.title.is_none();
        let Some(phrase) = phrases.look(may_pause, |ahead| Ok(ahead.get(0)?.cloned()))? else {
            let first_remark = between.remarks.first().filter(|_| boards == 0);
            if let Some(title) = between.title.as_ref().or(first_remark) {
                return Err(title.error_at_start(Cause::OnlyText));
            } else if above.is_none() {
                // Below a board this is left for later, so that the whole board is given first.
                phrases.source.check_end()?;
            }
            break;
        };
        match phrase.role {
            Role::Data => between.open(phrases, phrase)?,
            Role::Fence => {
                phrases.next()?;
                between.fence_off();
            }
            Role::Answer if answers.given < boards && !answers.are_ignored => {
                between.answers = answers::read(phrases, boards - answers.given)?;
                answers.given = boards;
                between.fence_off();
                // More numbers are not a new board's rows.
                (between.touches, between.title) = (Some(0), None);
            }
            role => {
                answers.are_ignored |= role == Role::Answer && boards == 0;
                between.pass_over(phrases, phrase)?;
            }
        }
    }
    Ok(between)
}

impl Between {
    fn fence_off(&mut self) {
        self.remarks.clear();
        (self.touches, self.look, self.is_fenced_off) = (None, None, true);
    }

    fn pass_over(
        &mut self,
        phrases: &mut Phrases<impl Read>,
        mut remark: Phrase,
    ) -> Result<(), ReadError> {
        phrases.pass_over()?;
        if remark.role == Role::Answer
            && phrases.peek()?.is_some_and(|next| next.is_beside(&remark))
            && let Some(value) = phrases.pass_over()?
        {
            remark.span.end = value.span.end;
        }
        let rules = &phrases.source.rules;
        remarks::check_alone(&remark, self.remarks.last(), rules)?;
        if let Some(look) = self.look {
            remarks::check_beside(&remark, look, rules)?;
        }

        // Comments, the end of some code and an answer's explanation may be the last thing.
        let is_in_code = self.is_fenced_off
            && remark.role == Role::Label
            && remark.span.start > remark.margin + 1;
        let may_be_last = remark.role == Role::Comment || is_in_code || !self.answers.is_empty();
        if !may_be_last && self.title.is_none() {
            self.title = Some(remark.clone());
        }
        self.touches = None;
        self.remarks.truncate(MOST_AHEAD);
        self.remarks.push(remark);
        Ok(())
    }

    /// Decides what the data `first` is. It stays the next phrase if it opens a board.
    fn open(&mut self, phrases: &mut Phrases<impl Read>, first: Phrase) -> Result<(), ReadError> {
        let source = &phrases.source;
        if source.is_complete() {
            return Err(first.error_at_start(Cause::PastTheEnd));
        }
        let (rules, boards) = (&source.rules.clone(), source.boards);
        let context = Context {
            rules,
            is_first_board: boards == 0,
            awaits_count: source.awaits_count(),
            touches: self.touches,
            remark: self.remarks.last(),
        };
        // A person who has typed a whole board on one line has nothing more to give.
        let may_pause = boards > 0 || decide::is_whole_board(&first, rules);
        let count = match phrases.look(may_pause, |ahead| decide::form(&first, ahead, &context))? {
            Form::Refused(cause) => return Err(first.error_at_start(cause)),
            Form::Title => return phrases.pass_over().map(drop),
            Form::Collapsed(parts) => return phrases.replace_next(parts),
            Form::Count(count) => count,
            Form::Closing => boards,
            Form::Board(body) => {
                phrases.source.boards += 1;
                let (remarks, is_fenced_off) =
                    (std::mem::take(&mut self.remarks), self.is_fenced_off);
                self.next = Some(Opening { first, body, remarks, is_fenced_off });
                return Ok(());
            }
        };
        phrases.next()?;
        (phrases.source.announced, self.title) = (Some(count), None);
        self.fence_off();
        Ok(())
    }
}
