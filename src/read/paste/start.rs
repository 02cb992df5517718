//! Finds where each board starts, and accounts for all that stands between two boards: notes,
//! fences, pasted answers and the judge's own numbers.

use std::io::Read;

use super::forms::{self, Form, Opening};
use super::lex::{Enclosure, Label, Phrase, Phrases, Role, words};
use super::notes::{self, Look};
use super::table::Frame;
use super::{answers, batch, list};
use crate::problem::{Batch, Layout, Rules};
use crate::read::error::{Cause, ReadError};

/// The start of a board.
pub struct Start {
    pub first: Phrase,
    pub form: Form,
    /// The words right above it.
    pub notes: Vec<Phrase>,
    /// Whether a fence or an answer stands between it and the board above.
    is_fenced_off: bool,
}

impl Start {
    /// Whether words such as `Case 2` stand on a line above it.
    pub fn has_heading(&self) -> bool {
        let is_above = |note: &Phrase| note.line.number != self.first.line.number;
        self.notes.iter().any(|note| is_above(note) && words::is_heading(note.text()))
    }

    /// Whether both are announced as boards, by a heading or a label.
    pub fn is_headed_like(&self, other: &Self) -> bool {
        let is_headed =
            |start: &Self| start.notes.iter().any(|note| words::is_heading(note.text()));
        is_headed(self) && is_headed(other)
    }

    /// Whether it could be only the next row of a board that looks like this.
    pub fn could_continue(&self, look: Option<Look>) -> bool {
        let has_same_width = look.is_some_and(|look| look.size.columns == self.first.width());
        (self.form == Form::Rows || (matches!(self.form, Form::OneLine(..)) && self.first.is_row()))
            && has_same_width
            && !self.is_fenced_off
    }
}

#[derive(Clone, Copy)]
pub enum Above {
    Nothing,
    /// `look` is there if the board has no size.
    Board {
        columns: usize,
        look: Option<Look>,
    },
}

pub struct Starts<R> {
    pub phrases: Phrases<R>,
    pub rules: Rules,
    /// The answers that were found below the last boards.
    pub answers: Vec<usize>,
    boards: usize,
    /// How many of those have no pasted answer yet.
    unanswered: usize,
    /// An answer above the first board means that answers belong to the boards below them.
    ignores_answers: bool,
    /// The number of boards, if a count or a closing 0 has told it.
    announced: Option<usize>,
}

/// What has been passed since the last board.
struct Between {
    notes: Vec<Phrase>,
    /// The width of that board, while nothing has set it apart.
    touches: Option<usize>,
    /// Its look, while words could still be its rows.
    look: Option<Look>,
    is_fenced_off: bool,
    has_answer: bool,
    /// The first words that should have a board below them.
    title: Option<Phrase>,
}

impl<R: Read> Starts<R> {
    pub fn new(phrases: Phrases<R>, rules: &Rules) -> Self {
        let rules = rules.clone();
        Self {
            phrases,
            rules,
            answers: Vec::new(),
            boards: 0,
            unanswered: 0,
            ignores_answers: false,
            announced: None,
        }
    }

    /// Whether the layout promises more, so that a pause is not the end.
    pub fn is_board_owed(&self) -> bool {
        match self.announced {
            Some(count) => self.boards < count,
            None => self.rules.batch() == Batch::UntilZero && !self.phrases.reader.has_ended(),
        }
    }

    /// The start of the next board. `None` at the end of the input, or if a typing person pauses
    /// below a board.
    pub fn find(&mut self, above: Above) -> Result<Option<Start>, ReadError> {
        let (touches, look) = match above {
            Above::Nothing => (None, None),
            Above::Board { columns, look } => (Some(columns), look),
        };
        let mut between = Between {
            notes: Vec::new(),
            touches,
            look,
            is_fenced_off: false,
            has_answer: false,
            title: None,
        };
        loop {
            let may_pause =
                matches!(above, Above::Board { .. }) || self.announced == Some(self.boards);
            if may_pause && between.title.is_none() && self.phrases.is_paused()? {
                return Ok(None);
            }
            let Some(phrase) = self.phrases.next()? else {
                return self.check_end(above, between).map(|()| None);
            };
            match phrase.role {
                Role::Fence => between.fence_off(),
                Role::Answer if self.unanswered > 0 && !self.ignores_answers => {
                    self.answers = answers::read(&mut self.phrases, &phrase, self.unanswered)?;
                    self.unanswered = 0;
                    between.fence_off();
                    // More numbers are not a new board's rows.
                    (between.touches, between.has_answer, between.title) = (Some(0), true, None);
                }
                Role::Data => {
                    if let Some(start) = self.start_at(phrase, &mut between)? {
                        self.boards += 1;
                        self.unanswered += 1;
                        return Ok(Some(start));
                    }
                }
                _ => self.pass_over(phrase, &mut between)?,
            }
        }
    }

    fn pass_over(&mut self, mut note: Phrase, between: &mut Between) -> Result<(), ReadError> {
        if note.role == Role::Answer {
            self.ignores_answers |= self.boards == 0;
            let is_beside = |next: &Phrase| {
                next.is_data() && next.line.number == note.line.number && !next.is_spaced()
            };
            if let Some(number) = self.phrases.next_if(is_beside)? {
                note.span.end = number.span.end;
            }
        }
        if let Some(look) = between.look {
            notes::check(&note, look, &self.rules)?;
        }
        // Comments, the end of some code and an answer's explanation may be the last thing.
        let is_in_code =
            between.is_fenced_off && note.role == Role::Label && note.span.start > note.margin + 1;
        let may_be_last = note.role == Role::Comment || is_in_code || between.has_answer;
        if !may_be_last && between.title.is_none() {
            between.title = Some(note.clone());
        }
        between.touches = None;
        between.notes.truncate(notes::MOST_KEPT);
        between.notes.push(note);
        Ok(())
    }

    /// The board that starts at `first`, unless that turns out to be something else.
    fn start_at(
        &mut self,
        first: Phrase,
        between: &mut Between,
    ) -> Result<Option<Start>, ReadError> {
        if self.announced == Some(self.boards) {
            return Err(first.error_at_start(Cause::PastTheEnd));
        }
        if let Some(parts) = batch::uncollapse(&first, &self.rules) {
            parts.into_iter().rev().for_each(|part| self.phrases.put_back(part));
            return Ok(None);
        }
        let read = (self.boards > 0 || self.announced.is_some()).then_some(self.boards);
        if let Some(count) =
            batch::announcement(&first, &mut self.phrases, self.rules.batch(), read)?
        {
            self.announced = Some(count);
            between.fence_off();
            between.title = None;
            return Ok(None);
        }
        let form = match self.rules.layout() {
            Layout::Grid { .. } => self.decide(&first, between)?,
            Layout::List(_) if first.label == Some(Label::Numbering) && !first.is_spaced() => {
                Form::Title
            }
            Layout::List(_) => {
                if between.touches.is_some() || between.has_answer {
                    list::check_start(&mut self.phrases, &first)?;
                }
                Form::Rows
            }
        };
        if form == Form::Title {
            return Ok(None);
        }
        let notes = std::mem::take(&mut between.notes);
        Ok(Some(Start { first, form, notes, is_fenced_off: between.is_fenced_off }))
    }

    /// Gathers what the forms look at, and lets them decide.
    fn decide(&mut self, first: &Phrase, between: &Between) -> Result<Form, ReadError> {
        let next_at = self.position_of_next(first)?;
        let next = self.data_at(next_at)?;
        let mut next_has_size = false;
        if let Some(next) = next.as_ref().filter(|_| first.label.is_some()) {
            next_has_size = forms::is_whole_board(next, self.rules.shape());
            if let Some(size) = next.size().filter(|_| !next_has_size) {
                let row = self.data_at(next_at.map(|at| at + 1))?;
                next_has_size = row.is_some_and(|row| forms::fits_below(size, &row));
            }
        }
        let is_judge_s = first
            .size()
            .zip(next.as_ref())
            .is_some_and(|(size, next)| forms::fits_below(size, next));
        let could_be_table = next.is_some()
            && !is_judge_s
            && first.enclosure == Enclosure::None
            && between.touches.is_none();
        let mut is_table = false;
        if could_be_table {
            self.phrases.put_back(first.clone());
            is_table = Frame::find(&mut self.phrases, between.notes.last())?.is_table();
            self.phrases.next()?;
        }
        forms::decide(&Opening {
            first,
            next: next.as_ref(),
            next_has_size,
            is_table,
            touches: between.touches,
            is_first_board: self.boards == 0,
            shape: self.rules.shape(),
        })
    }

    /// How far ahead the phrase is that would be the second of the board that `first` starts.
    /// Words may stand between a size and its rows.
    fn position_of_next(&mut self, first: &Phrase) -> Result<Option<usize>, ReadError> {
        // A person who has typed a whole board on one line has nothing more to give.
        let is_whole_board = forms::is_whole_board(first, self.rules.shape());
        let may_pause = self.boards > 0 || is_whole_board;
        // `1 0` and `0 1` may be whole boards too.
        let is_size = first.size().is_some_and(|size| size.rows > 1 || !first.is_row());
        for position in 0..notes::MOST_KEPT {
            if may_pause && self.phrases.is_paused_after(position)? {
                break;
            }
            let Some(next) = self.phrases.peek(position)? else { break };
            let is_passed = is_size
                && next.role != Role::Answer
                && !(first.is_row() && next.role == Role::Fence);
            if next.is_data() {
                return Ok(Some(position));
            } else if !is_passed {
                break;
            }
        }
        Ok(None)
    }

    fn data_at(&mut self, position: Option<usize>) -> Result<Option<Phrase>, ReadError> {
        let Some(position) = position else { return Ok(None) };
        Ok(self.phrases.peek(position)?.filter(|phrase| phrase.is_data()).cloned())
    }

    /// Checks that the input may end here.
    fn check_end(&mut self, above: Above, between: Between) -> Result<(), ReadError> {
        let only_text =
            between.title.or(between.notes.into_iter().next().filter(|_| self.boards == 0));
        match (only_text, self.announced, above) {
            (Some(title), ..) => Err(title.error_at_start(Cause::OnlyText)),
            // The board above is whole. It is given first, and this is asked again.
            (None, _, Above::Board { .. }) => Ok(()),
            (None, Some(expected), _) if self.boards < expected => {
                let missing = Cause::Missing { of: "board", expected, found: self.boards };
                Err(self.phrases.reader.error_at_end(missing))
            }
            (None, None, _) if self.boards == 0 => Err(Cause::Empty.into()),
            _ => Ok(()),
        }
    }
}

impl Between {
    fn fence_off(&mut self) {
        self.notes.clear();
        (self.touches, self.look, self.is_fenced_off) = (None, None, true);
    }
}
