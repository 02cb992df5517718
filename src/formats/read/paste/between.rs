//! Takes all that stands between two boards: remarks, fences, pasted answers, and the judge's count
//! or closing 0.

use std::io::Read;

use super::build::answers;
use super::decide::{self, Context, Form, Look, Opening, remarks};
use super::lex::{MOST_AHEAD, Phrase, Phrases, Role};
use crate::formats::read::error::{Cause, ReadError};
use crate::formats::read::source::OnPause;

/// What we know of the board above.
#[derive(Clone, Copy)]
pub struct Above {
    pub columns: usize,
    /// Only a board with no size has this.
    pub look: Option<Look>,
}

/// What we know of the pasted answers of the whole input.
#[derive(Default)]
pub struct Answers {
    /// How many boards have their pasted answer.
    given: usize,
    /// An answer above the first board means that answers belong to the boards below them.
    /// We skip such answers.
    are_skipped: bool,
}

/// What has been found since the last board.
#[derive(Default)]
pub struct Between {
    pub next: Option<Opening>,
    pub answers: Vec<usize>,
    /// The remarks since the last fence.
    remarks: Vec<Phrase>,
    /// The width of the board above, while nothing has set it apart from what follows.
    touches: Option<usize>,
    /// Its look, while a remark could still be one of its rows.
    look: Option<Look>,
    is_fenced_off: bool,
    /// The first remark that makes sense only with a board below it.
    title: Option<Phrase>,
}

/// Reads up to the next board, or to the end of the input, or to a typing person's pause.
pub fn find(
    phrases: &mut Phrases<impl Read>,
    above: Option<Above>,
    answers: &mut Answers,
) -> Result<Between, ReadError> {
    let mut between = Between {
        touches: above.map(|above| above.columns),
        look: above.and_then(|above| above.look),
        ..Between::default()
    };
    while between.next.is_none() {
        let is_board_wanted = above.is_none() && !phrases.source.is_complete();
        let on_pause = OnPause::stop_if(!is_board_wanted && between.title.is_none());
        let Some(phrase) = phrases.look(on_pause, |ahead| Ok(ahead.get(0)?.cloned()))? else {
            between.check_no_text_is_left(phrases.source.boards)?;
            // Below a board this check is left for later, so that the whole board is given first.
            if above.is_none() {
                phrases.source.check_end()?;
            }
            break;
        };
        between.take(phrases, phrase, answers)?;
    }
    Ok(between)
}

impl Between {
    /// Deals with the next `phrase`.
    fn take(
        &mut self,
        phrases: &mut Phrases<impl Read>,
        phrase: Phrase,
        answers: &mut Answers,
    ) -> Result<(), ReadError> {
        let boards = phrases.source.boards;
        match phrase.role {
            Role::Data => self.take_data(phrases, phrase)?,
            Role::Fence => {
                phrases.next()?;
                self.fence_off();
            }
            Role::Answer if answers.given < boards && !answers.are_skipped => {
                self.answers = answers::read(phrases, boards - answers.given)?;
                answers.given = boards;
                self.fence_off();
                self.title = None;
                // No row is this narrow, so more numbers here cannot be a new board's rows.
                self.touches = Some(0);
            }
            Role::Answer => {
                answers.are_skipped |= boards == 0;
                self.skip_remark(phrases, phrase)?;
            }
            Role::Title | Role::Label | Role::Comment => self.skip_remark(phrases, phrase)?,
        }
        Ok(())
    }

    fn check_no_text_is_left(&self, boards: usize) -> Result<(), ReadError> {
        let remark_without_any_board = self.remarks.first().filter(|_| boards == 0);
        match self.title.as_ref().or(remark_without_any_board) {
            Some(text) => Err(text.error_at_start(Cause::OnlyText)),
            None => Ok(()),
        }
    }

    fn fence_off(&mut self) {
        self.remarks.clear();
        self.touches = None;
        self.look = None;
        self.is_fenced_off = true;
    }

    fn skip_remark(
        &mut self,
        phrases: &mut Phrases<impl Read>,
        mut remark: Phrase,
    ) -> Result<(), ReadError> {
        phrases.skip()?;
        // In `Output: 3` the number is skipped with its label.
        if remark.role == Role::Answer
            && phrases.peek()?.is_some_and(|next| next.is_beside(&remark))
            && let Some(value) = phrases.skip()?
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

    /// Finds out what the data `first` is. If it opens a board, it stays the next phrase.
    fn take_data(
        &mut self,
        phrases: &mut Phrases<impl Read>,
        first: Phrase,
    ) -> Result<(), ReadError> {
        if phrases.source.is_complete() {
            return Err(first.error_at_start(Cause::PastTheEnd));
        }
        let rules = &phrases.source.rules.clone();
        let boards = phrases.source.boards;
        let context = Context {
            rules,
            is_first_board: boards == 0,
            awaits_count: phrases.source.awaits_count(),
            touches: self.touches,
            remark: self.remarks.last(),
        };
        // A person who has typed a whole board on one line has nothing more to give.
        let on_pause = OnPause::stop_if(boards > 0 || decide::is_whole_board(&first, rules));
        match phrases.look(on_pause, |ahead| decide::form(&first, ahead, &context))? {
            Form::Refused(cause) => return Err(first.error_at_start(cause)),
            Form::Title => {
                phrases.skip()?;
            }
            Form::Collapsed(parts) => phrases.replace_next(parts)?,
            Form::Count(count) => self.announce(phrases, count)?,
            Form::Closing => self.announce(phrases, boards)?,
            Form::Board(body) => {
                phrases.source.boards += 1;
                let remarks = std::mem::take(&mut self.remarks);
                self.next =
                    Some(Opening { first, body, remarks, is_fenced_off: self.is_fenced_off });
            }
        }
        Ok(())
    }

    /// Takes the phrase which tells that the input has this many `boards`.
    fn announce(
        &mut self,
        phrases: &mut Phrases<impl Read>,
        boards: usize,
    ) -> Result<(), ReadError> {
        phrases.next()?;
        phrases.source.announced = Some(boards);
        self.title = None;
        self.fence_off();
        Ok(())
    }
}
