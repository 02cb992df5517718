//! What a line could be, judged alone: a row, a size, a title or a code fence.

use super::error::has_control;
use super::lines::TextLine;
use crate::problem::{Rules, is_separator};

/// Anything longer is not passed over as a title.
const MAX_TITLE: usize = 1000;

/// A whole number. One too large for a `usize` is too large for a board all the same.
pub fn number(field: &str) -> Option<usize> {
    let digits = field.bytes().all(|byte| byte.is_ascii_digit());
    digits.then(|| field.parse().unwrap_or(usize::MAX))
}

impl TextLine {
    /// Everything but the separators.
    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|&character| !is_separator(character))
    }

    /// The number of cells, were this a row.
    pub fn width(&self) -> usize {
        self.symbols().count()
    }

    pub fn is_spaced(&self) -> bool {
        self.fields().nth(1).is_some()
    }

    pub fn is_all_cells(&self, rules: &Rules) -> bool {
        self.symbols().all(|symbol| rules.cell(symbol).is_some())
    }

    /// Whether it holds only cells, either all separated or none.
    pub fn is_row(&self, rules: &Rules) -> bool {
        self.is_all_cells(rules) && (!self.is_spaced() || self.fields().count() == self.width())
    }

    /// A field of this line as a side. `0010` among cells is four of them, not ten.
    pub fn side(&self, field: &str, rules: &Rules) -> Option<usize> {
        let is_padded = field.len() > 1 && field.starts_with('0');
        number(field).filter(|_| !(is_padded && self.is_all_cells(rules)))
    }

    /// The rows and columns of a line `N` or `ROWS COLUMNS`.
    pub fn size(&self, rules: &Rules) -> Option<[usize; 2]> {
        let mut sides = self.fields().map(|(_, field)| self.side(field, rules));
        let rows = sides.next()??;
        let columns = sides.next().unwrap_or(Some(rows))?;
        sides.next().is_none().then_some([rows, columns])
    }

    pub fn is_fence(&self, rules: &Rules) -> bool {
        let text = self.text.trim_start_matches(is_separator);
        let marked = text.starts_with("```") || text.starts_with("~~~");
        // A fence may name a language, but a row beside the mark must not vanish with it.
        let label = text.trim_start_matches(['`', '~']).trim_start();
        let labelled =
            label.starts_with(|first: char| first.is_alphabetic() && rules.cell(first).is_none());
        marked && !self.is_all_cells(rules) && (labelled || label.chars().all(is_separator))
    }

    /// Whether this is words, and so cannot be a mistyped row.
    pub fn is_title(&self, rules: &Rules) -> bool {
        let is_cell = |character| rules.cell(character).is_some();
        // A legacy encoding's letters arrive as U+FFFD.
        let is_letter = |character: char| character.is_alphabetic() || character == '\u{FFFD}';
        let is_word = |run: &str| {
            let is_typo = |letter| is_cell(letter) || "OoIilXx".contains(letter);
            run.chars().nth(1).is_some() && !run.chars().all(is_typo)
        };
        if self.text.len() > MAX_TITLE
            || has_control(&self.text)
            || !self.text.split(|character| !is_letter(character)).any(is_word)
        {
            return false;
        }
        if self.is_spaced() {
            let cells = self.fields().filter(|(_, field)| field.chars().all(is_cell));
            2 * cells.count() <= self.fields().count()
        } else {
            2 * self.symbols().filter(|&symbol| is_cell(symbol)).count() < self.width()
        }
    }
}
