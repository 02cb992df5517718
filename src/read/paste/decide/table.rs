//! A table's header row and index column. An index is known by its counting: `0 1 2`, `A B C`.
//! So is a header, unless it is words that are set out as names.

use crate::read::paste::lex::{Ahead, Enclosure, Gap, Kind, NeedMore, Phrase, Token, words};

/// Enough rows for an index to pass every digit that a judge uses as a cell.
const ROWS_LOOKED_AT: usize = 5;

/// A header that is indented this much more than the rows leaves room for an index.
const CORNER_SPACES: usize = 2;

/// What stands around the cells of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    /// The line of the header.
    pub header: Option<u64>,
    /// Whether that is the next phrase, and not the words above.
    pub header_is_data: bool,
    /// Whether it is the words above, and they count.
    pub remark_counts: bool,
    pub has_index: bool,
    /// Whether one digit is all that tells it from a board with a typing error.
    pub rests_on_one_digit: bool,
}

impl Frame {
    /// Looks at the phrases that come next. `remark` is the one above them, if that is words.
    pub fn find(ahead: Ahead, remark: Option<&Phrase>) -> Result<Self, NeedMore> {
        let Some(first) = ahead.data(0)?.filter(|first| first.enclosure != Enclosure::Row) else {
            return Ok(Self::default());
        };
        for (header, rows_from) in [(Some(first), 1), (remark, 0)] {
            if let Some(header) = header.and_then(Header::of)
                && let Some(frame) = header.frame(ahead, rows_from)?
            {
                return Ok(frame);
            }
        }
        let index = Index::find(ahead, 0)?;
        let has_index = index.rows > 2 && index.non_cells > 0;
        Ok(Self {
            has_index,
            rests_on_one_digit: has_index && index.non_cells == 1,
            ..Self::default()
        })
    }

    /// Whether some of the data is not cells.
    pub fn is_table(self) -> bool {
        self.header_is_data || self.has_index
    }
}

struct Header<'a> {
    phrase: &'a Phrase,
    /// The names of the columns of cells.
    names: &'a [Token],
    /// Whether it leaves room for an index column.
    has_corner: bool,
    /// Whether the names count. Other words may be a title instead.
    counts: bool,
}

impl<'a> Header<'a> {
    fn of(phrase: &'a Phrase) -> Option<Self> {
        let counts = |tokens: &[Token]| {
            let names = tokens.iter().map(|&token| Count::of(phrase.text_of(token)));
            let mut pairs = names.clone().zip(names.clone().skip(1));
            tokens.len() > 1
                && names.clone().next().flatten().is_some_and(Count::is_first)
                && pairs.all(|(name, next)| Count::follows(name, next))
        };
        // pandas ends a header with `\` where the table goes on below.
        let all = match phrase.tokens.split_last()? {
            (&last, others) if phrase.text_of(last) == "\\" => others,
            _ => &phrase.tokens,
        };
        let (&corner, rest) = all.split_first()?;
        let names_index = words::is_in(words::INDEX, phrase.text_of(corner));
        // In `x 0 1` the word is more likely a wrong cell.
        let is_corner_word =
            corner.kind == Kind::Word && !words::is_value(phrase.text_of(corner)) && rest.len() > 2;
        let has_corner_word = !counts(all) && (names_index || (is_corner_word && counts(rest)));
        let names = if has_corner_word { rest } else { all };
        let has_corner = has_corner_word || has_empty_corner(phrase);

        let is_set_out =
            phrase.gaps().any(|gap| gap.contains([',', ';', '\t', '|']) || gap.chars().count() > 1);
        let is_words = !phrase.is_data() && (is_set_out || indent(phrase) >= CORNER_SPACES);
        // `1 2` is a size.
        let is_size = phrase.size().is_some_and(|size| size.rows > 0)
            && !has_corner
            && indent(phrase) < CORNER_SPACES;
        let counts = counts(names);
        let is_header =
            (counts && !is_size) || (is_words && (is_set_out || !words::is_heading(phrase.text())));
        is_header.then_some(Self { phrase, names, has_corner, counts })
    }

    /// The frame, if this fits the rows that begin at some position.
    fn frame(&self, ahead: Ahead, rows_from: usize) -> Result<Option<Frame>, NeedMore> {
        let Some(row) = ahead.data(rows_from)? else { return Ok(None) };
        let has_corner = self.has_corner || indent(self.phrase) >= indent(row) + CORNER_SPACES;
        let index = Index::find(ahead, rows_from)?;
        // `0 1` could be a row, unless an empty corner or a rule shows it to be a header.
        let has_rule = row.above == Gap::Rule;
        let odd_names = self.names.iter().filter(|name| name.kind != Kind::Cells).count();
        let signs = odd_names + usize::from(has_rule || has_corner);
        let is_lined_up =
            [self.phrase, row].iter().all(|it| it.gaps().any(|gap| gap.starts_with("  ")));
        let has_index = match row.tokens.len().checked_sub(self.names.len()) {
            // A corner and an index, but no column for the last name: that column is empty.
            Some(0) if has_corner && index.non_cells > 0 => return Ok(None),
            Some(0) if odd_names > 0 || has_rule => index.rows > 2 && index.non_cells > 0,
            Some(1) if self.counts && index.rows > 0 && signs > 0 => true,
            Some(1) if index.rows > 1 && (has_corner || is_lined_up) => true,
            _ => return Ok(None),
        };
        Ok(Some(Frame {
            header: Some(self.phrase.line.number),
            header_is_data: rows_from > 0,
            remark_counts: rows_from == 0 && self.counts,
            has_index,
            rests_on_one_digit: signs == 1 && !has_index,
        }))
    }
}

/// Whether a phrase begins as `,A` or `| | A` do.
fn has_empty_corner(phrase: &Phrase) -> bool {
    let gap = phrase.gap(0);
    gap.contains([',', ';', '\t']) || gap.matches('|').count() > 1
}

fn indent(phrase: &Phrase) -> usize {
    phrase.gap(0).chars().take_while(|character| character.is_whitespace()).count()
}

/// How far the first tokens of some rows count up.
#[derive(Default)]
struct Index {
    /// 0 if the counting fails in the rows that were looked at.
    rows: usize,
    non_cells: usize,
}

impl Index {
    fn find(ahead: Ahead, from: usize) -> Result<Self, NeedMore> {
        let mut index = Self::default();
        let mut above: Option<&Phrase> = None;
        while index.rows < ROWS_LOOKED_AT {
            let Some(row) = ahead.data(from + index.rows)? else {
                break;
            };
            if above.is_some_and(|above| above.tokens.len() != row.tokens.len()) {
                break;
            } else if row.tokens.len() < 3 || !is_next_in_index(above, row) {
                return Ok(Self::default());
            }
            index.rows += 1;
            index.non_cells += usize::from(row.tokens[0].kind != Kind::Cells);
            above = Some(row);
        }
        Ok(index)
    }
}

/// Whether the first token of `row` goes on counting from that of the row above.
pub fn is_next_in_index(above: Option<&Phrase>, row: &Phrase) -> bool {
    fn count(row: &Phrase) -> Option<Count<'_>> {
        Count::of(row.text_of(row.tokens[0]))
    }
    match above {
        Some(above) => Count::follows(count(above), count(row)),
        None => count(row).is_some_and(Count::is_first),
    }
}

/// A name that counts: `V12` is the stem `V` and 12, and `AA` is the 27th of the letters.
#[derive(Clone, Copy)]
struct Count<'a> {
    stem: &'a str,
    value: usize,
}

impl<'a> Count<'a> {
    fn of(name: &'a str) -> Option<Self> {
        if let Some(first_digit) = name.find(|character: char| character.is_ascii_digit()) {
            let (stem, number) = name.split_at(first_digit);
            return Some(Self { stem, value: number.trim_end_matches([',', ']']).parse().ok()? });
        }
        let is_letters = name.len() <= 4 && name.bytes().all(|byte| byte.is_ascii_alphabetic());
        let place = |byte: u8| usize::from(byte.to_ascii_lowercase() - b'a') + 1;
        is_letters.then(|| Self {
            stem: "A",
            value: name.bytes().fold(0, |value, byte| 26 * value + place(byte)),
        })
    }

    fn is_first(self) -> bool {
        self.value <= 1
    }

    fn follows(one: Option<Self>, next: Option<Self>) -> bool {
        one.zip(next).is_some_and(|(one, next)| {
            one.stem == next.stem && one.value.checked_add(1) == Some(next.value)
        })
    }
}
