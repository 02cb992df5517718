//! Groups the tokens of each line into phrases, and follows the lists of code from line to line.
//!
//! | line | its phrases |
//! | --- | --- |
//! | `1 0 1 // row 2` | the data `1 0 1`; the comment at its end is dropped |
//! | `N = 3, M = 4` | a label, and the data `3, M = 4`, which is one size |
//! | `a = [1, 0, 0, 1]` | a label, and data in its `Own` brackets: a row, or a whole board |
//! | `[[1, 0], [0, 1]]` | two pieces of data that are each a `Row`, and a fence that ends the board |
//! | `["10", "01"]` | the same, because a string of several cells in a list is a row |
//! | `[[1, 0,` above `1], [0, 1, 1]]` | two rows again: the first is *wrapped*, and is joined |
//!
//! A line of only values, labels, brackets and quotes goes to `split_labelled`, which may find
//! several phrases in it. Any other line is one phrase, and goes to `take_loose`.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use super::lexer::Lexer;
use super::phrase::{Enclosure, Gap, Phrase, Role};
use super::token::{Kind, Label, Token};
use super::{labels, loose, words};
use crate::formats::problem::Rules;
use crate::formats::read::error::{Cause, ReadError};
use crate::formats::read::text::{TextLine, is_number};

/// A row that is wrapped over lines is joined up to this many bytes, which is past any real row.
const LONGEST_WRAPPED: usize = 4 << 20;

/// Far more than any paste has.
const DEEPEST_LIST: usize = 100;
const DEPTH_LIMIT: &str = "this list is too deep: the limit is 100 brackets inside each other";

pub struct Splitter {
    lexer: Lexer,
    /// The lists that are open, outermost first.
    lists: Vec<OpenList>,
    /// Where the outermost one began.
    first_bracket: Option<Bracket>,
    /// The data that is being collected. Only a wrapped row lasts from one line to the next.
    data: Option<Phrase>,
    /// The empty lines since the last phrase.
    gap: Gap,
    /// Whether the current line has only digits, cells and blank space.
    is_plain: bool,
}

struct Bracket {
    line: Arc<TextLine>,
    offset: usize,
}

/// A list whose closing bracket has not come yet.
#[derive(Default)]
struct OpenList {
    /// Whether it began with `(`.
    is_round: bool,
    /// Whether it is an item of the list around it.
    is_item: bool,
    has_label: bool,
    /// The phrases directly in it, and whether some list in it was a row.
    phrases: usize,
    has_rows: bool,
}

/// One line on its way into phrases.
struct CurrentLine<'a> {
    line: Arc<TextLine>,
    /// The length of the comment marks at its start.
    margin: usize,
    /// The end of the last label or bracket, and that label.
    start: usize,
    label: Option<Label>,
    /// How many of the open lists began on earlier lines.
    older_lists: usize,
    out: &'a mut VecDeque<Phrase>,
}

impl Splitter {
    pub fn new(rules: &Rules) -> Self {
        Self {
            lexer: Lexer::new(rules),
            lists: Vec::new(),
            first_bracket: None,
            data: None,
            gap: Gap::None,
            is_plain: false,
        }
    }

    pub fn is_in_list(&self) -> bool {
        !self.lists.is_empty()
    }

    /// Checks, at the end of the input, that every list is closed.
    pub fn finish(&self) -> Result<(), ReadError> {
        match &self.first_bracket {
            Some(Bracket { line, offset }) if self.is_in_list() => {
                Err(line.error(*offset, Cause::Unclosed))
            }
            _ => Ok(()),
        }
    }

    /// Where a long line that holds a list may be cut: after an item and its comma, from `from` on.
    /// Such a line has no limit.
    pub fn cut(&self, line: &[u8], from: usize) -> Option<usize> {
        let ends_item = |pair: &[u8]| b"]})\"'".contains(&pair[0]) && pair[1] == b',';
        let end = from + line[from - 1..].windows(2).position(ends_item)? + 1;
        let is_list =
            self.is_in_list() || line[..end].iter().take(1 << 16).any(|byte| b"[{".contains(byte));
        let are_marks_cells = "[{,".contains(|mark| self.lexer.is_symbol(mark));
        (is_list && !are_marks_cells).then_some(end)
    }

    /// Appends the phrases of a line to `out`.
    pub fn split(
        &mut self,
        mut line: TextLine,
        out: &mut VecDeque<Phrase>,
    ) -> Result<(), ReadError> {
        self.is_plain = self.lexer.is_plain(&line.text);
        self.lexer.normalise(&mut line.text);
        let line = Arc::new(line);
        let text = &*line.text;
        let tokens = self.lexer.tokens(text);
        let is_mark = |token: &&Token| matches!(token.kind, Kind::Comment | Kind::Margin);
        let (marks, body) = tokens.split_at(tokens.iter().take_while(is_mark).count());
        let margin = marks.last().map_or(0, |mark| mark.end as usize);
        if let Some(gap) = self.as_gap(&text[margin..], marks, body) {
            self.gap = self.gap.max(gap);
            return Ok(());
        }

        let older_lists = self.lists.len();
        let mut current = CurrentLine {
            line: Arc::clone(&line),
            margin,
            start: margin,
            label: None,
            older_lists,
            out,
        };
        let comment = loose::comment_after_data(&self.lexer, text, body);
        let code = &body[..comment.unwrap_or(body.len())];
        // Inside a list, `# row 2:` is only a comment.
        let ends_with_colon = code.last().is_some_and(|last| last.kind == Kind::Colon);
        let is_remark = code.is_empty() || (self.is_in_list() && margin > 0 && ends_with_colon);
        // In `#..` the mark is one of several unknown symbols.
        let mark_is_symbol = body
            .first()
            .is_some_and(|next| next.kind == Kind::Other && next.start as usize == margin);
        if !is_remark && let Some(joined) = labels::join(text, code, self.lists.len()) {
            self.split_labelled(&mut current, &joined)?;
        } else if mark_is_symbol {
            current.margin = 0;
            self.take_loose(&mut current, &tokens, &tokens);
        } else {
            self.take_loose(&mut current, body, code);
        }
        Ok(())
    }

    /// What a line is, if it says nothing. `text` and `body` are what follows its comment `marks`.
    fn as_gap(&self, text: &str, marks: &[Token], body: &[Token]) -> Option<Gap> {
        let is_empty = marks.len() <= 1 && body.iter().all(|token| token.kind == Kind::Quote);
        if loose::is_table_rule(&self.lexer, text) {
            Some(Gap::Rule)
        } else if is_empty && text.contains([',', ';', '|']) {
            Some(Gap::EmptyCells)
        } else if is_empty && text.contains('\t') {
            Some(Gap::Tabs)
        } else {
            is_empty.then_some(Gap::Blank)
        }
    }

    /// Takes a line as one phrase. `code` is `body` without a comment at its end.
    fn take_loose<'t>(
        &mut self,
        current: &mut CurrentLine,
        mut body: &'t [Token],
        code: &'t [Token],
    ) {
        self.end_data(current, Enclosure::None);
        let length = current.line.text.len();
        let mut start = 0;
        if let [fence @ Token { kind: Kind::Fence, .. }, rest @ ..] = body {
            self.emit(current, Role::Fence, 0..fence.end as usize, Vec::new());
            // A fence may name a language, but a row beside it must not vanish with it.
            let after_fence = &current.line.text[fence.end as usize..];
            if !after_fence.contains(|character| self.lexer.is_symbol(character)) {
                return;
            }
            start = fence.end as usize;
            body = rest;
        }
        let is_block_mark = |token: &Token| matches!(token.kind, Kind::BlockStart | Kind::BlockEnd);
        let is_commented = current.margin > 0 || body.iter().any(is_block_mark);
        let role = loose::role(&self.lexer, &current.line.text, body, is_commented);
        if role == Role::Data {
            let has_fence = start > 0;
            body = if has_fence { body } else { code };
            start = start.max(current.margin);
        }
        let tokens: Vec<_> =
            body.iter().copied().filter(|token| token.kind != Kind::Quote).collect();
        // Data always has a token. Marks alone are a comment, however many they are.
        let role = if tokens.is_empty() { Role::Comment } else { role };
        self.emit(current, role, start..length, tokens);
    }

    /// Splits a line that has only values, labels, brackets and quotes.
    fn split_labelled(
        &mut self,
        current: &mut CurrentLine,
        tokens: &[Token],
    ) -> Result<(), ReadError> {
        let mut position = 0;
        while let Some(&token) = tokens.get(position) {
            position += 1;
            match token.kind {
                Kind::Cells | Kind::Number | Kind::Times => self.add_to_data(current, token),
                Kind::Quote if self.is_in_list() => {
                    position += self.take_string(current, &tokens[position..])
                }
                Kind::Quote => {}
                _ => self.take_mark(current, token),
            }
            self.check_depth()?;
        }
        let is_wrapped_row = self.lists.last().is_some_and(|list| list.is_item)
            && self.data.as_ref().is_some_and(|data| data.line.text.len() < LONGEST_WRAPPED);
        if !is_wrapped_row {
            self.end_data(current, self.without_own_brackets());
        }
        Ok(())
    }

    fn check_depth(&self) -> Result<(), ReadError> {
        match &self.first_bracket {
            Some(Bracket { line, offset }) if self.lists.len() > DEEPEST_LIST => {
                Err(line.error(*offset, Cause::Limit(DEPTH_LIMIT)))
            }
            _ => Ok(()),
        }
    }

    /// Takes a label, a bracket or a fence, any of which ends the data before it.
    fn take_mark(&mut self, current: &mut CurrentLine, token: Token) {
        let span = token.span();
        let is_second_side = current.label == Some(Label::Size)
            && self.data.is_some()
            && words::has(words::COLUMNS, token.text(&current.line.text));
        match token.kind {
            // `N = 3, M = 4` is one size.
            Kind::Label(Label::Size) if is_second_side => return,
            Kind::Close => self.close_list(current, token),
            _ => self.end_data(current, self.without_own_brackets()),
        }
        match token.kind {
            Kind::Open => self.open_list(current, token),
            // The name before an inner list, as in `vec![vec![`.
            Kind::Word if self.is_in_list() => {}
            Kind::Word => {
                self.take_label(current, token, Role::Label, current.label.unwrap_or(Label::Plain))
            }
            Kind::Label(label) => self.take_label(current, token, Role::Label, label),
            Kind::Answer => self.take_label(current, token, Role::Answer, Label::Plain),
            Kind::Fence => self.emit(current, Role::Fence, span.clone(), Vec::new()),
            Kind::BlockStart | Kind::BlockEnd => {
                self.emit(current, Role::Comment, span.start..span.start, Vec::new())
            }
            _ => {}
        }
        current.start = span.end;
    }

    fn take_label(&mut self, current: &mut CurrentLine, token: Token, role: Role, label: Label) {
        self.emit(current, role, token.span(), Vec::new());
        current.label = Some(label);
        if let Some(list) = self.lists.last_mut() {
            list.has_label = true;
        }
    }

    fn open_list(&mut self, current: &CurrentLine, bracket: Token) {
        let is_round = bracket.text(&current.line.text) == "(";
        // In `array([1, 0])` and `{"a": [1, 0]}` the inner list is the whole value, not a row of it.
        let holds_items = |outer: &OpenList| !outer.has_label && (is_round || !outer.is_round);
        let is_item = self.lists.last().is_some_and(holds_items);
        if !self.is_in_list() {
            self.first_bracket =
                Some(Bracket { line: Arc::clone(&current.line), offset: bracket.start as usize });
        }
        self.lists.push(OpenList { is_round, is_item, ..OpenList::default() });
    }

    fn close_list(&mut self, current: &mut CurrentLine, bracket: Token) {
        let enclosure = match self.lists.last() {
            Some(list) if list.is_item => Enclosure::Row,
            Some(list) if list.phrases == 0 && self.lists.len() > current.older_lists => {
                Enclosure::Own
            }
            _ => Enclosure::Shared,
        };
        self.end_data(current, enclosure);
        let Some(list) = self.lists.pop() else { return };
        current.older_lists = current.older_lists.min(self.lists.len());
        let was_whole_board = list.has_rows || list.phrases > 1;
        if was_whole_board {
            self.emit(current, Role::Fence, bracket.span(), Vec::new());
        } else if let Some(outer) = self.lists.last_mut() {
            outer.has_rows |= list.is_item && list.phrases == 1;
        }
    }

    /// In a list, a string of several cells is a row. Takes it if `rest` begins with one, and
    /// returns how many tokens that used.
    fn take_string(&mut self, current: &mut CurrentLine, rest: &[Token]) -> usize {
        let length = rest.iter().take_while(|token| token.is_value()).count();
        let is_closed = rest.get(length).is_some_and(|token| token.kind == Kind::Quote);
        let Some(first) = rest.first().filter(|_| is_closed && length > 0) else { return 0 };
        let is_row = length > 1 || first.text(&current.line.text).chars().nth(1).is_some();
        if is_row {
            self.end_data(current, Enclosure::Shared);
            current.start = first.start as usize;
        }
        for &token in &rest[..length] {
            self.add_to_data(current, token);
        }
        if is_row {
            self.end_data(current, Enclosure::Row);
        }
        length + 1
    }

    fn add_to_data(&mut self, current: &mut CurrentLine, mut token: Token) {
        // After `N =`, `10` is ten. Cells may still follow on the line.
        let is_size =
            current.label == Some(Label::Size) && self.data.is_none() && !self.is_in_list();
        if is_size && is_number(token.text(&current.line.text)) {
            token.kind = Kind::Number;
        }
        let mut data = self.data.take();
        let phrase = data
            .get_or_insert_with(|| self.phrase(current, Role::Data, current.start..current.start));
        let is_on_same_line = phrase.line.number == current.line.number
            && phrase.line.columns_before == current.line.columns_before;
        if !is_on_same_line {
            // A wrapped row: its later cells are copied to the end of its first line.
            let text = &mut Arc::make_mut(&mut phrase.line).text;
            let start = text.len() as u32 + 1;
            text.push(' ');
            text.push_str(token.text(&current.line.text));
            token = Token { start, end: text.len() as u32, kind: token.kind };
        }
        phrase.tokens.push(token);
        phrase.span.end = token.end as usize;
        self.data = data;
    }

    /// The enclosure of data that no bracket or quote closes.
    fn without_own_brackets(&self) -> Enclosure {
        if self.is_in_list() { Enclosure::Shared } else { Enclosure::None }
    }

    /// Makes a phrase of the data that has been collected, if there is any.
    fn end_data(&mut self, current: &mut CurrentLine, enclosure: Enclosure) {
        let Some(data) = self.data.take() else { return };
        if let Some(list) = self.lists.last_mut() {
            list.phrases += 1;
        }
        current.label = None;
        current.out.push_back(Phrase { enclosure, ..data });
    }

    fn emit(
        &mut self,
        current: &mut CurrentLine,
        role: Role,
        span: Range<usize>,
        tokens: Vec<Token>,
    ) {
        let phrase = Phrase { tokens, ..self.phrase(current, role, span) };
        current.out.push_back(phrase);
    }

    /// A phrase with no tokens yet. The empty lines above belong to it.
    fn phrase(&mut self, current: &CurrentLine, role: Role, span: Range<usize>) -> Phrase {
        Phrase {
            role,
            line: Arc::clone(&current.line),
            span,
            tokens: Vec::new(),
            margin: current.margin,
            label: current.label,
            enclosure: Enclosure::None,
            above: std::mem::replace(&mut self.gap, Gap::None),
            is_plain: self.is_plain,
            is_bar_a_cell: self.lexer.is_symbol('|'),
        }
    }
}
