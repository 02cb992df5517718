//! Tells words from rows on a *loose* line: one that has more than values, labels and brackets.

use super::lexer::Lexer;
use super::phrase::{LONGEST_TITLE, Role};
use super::token::{Kind, Token, is_letter};
use super::words;
use crate::formats::read::error::has_control;

/// The role of a line that has more than values and labels. What is not clearly words is data,
/// and so will be an error unless it is a table's header or index.
pub fn role(lexer: &Lexer, line: &str, tokens: &[Token], is_commented: bool) -> Role {
    if line.len() > LONGEST_TITLE || has_control(line) {
        return Role::Data;
    }
    let has_cells = tokens.iter().any(|token| token.kind == Kind::Cells);
    let is_underline = tokens.len() > 2 && tokens.iter().all(|token| token.kind == Kind::Colon);
    let is_words = has_word(lexer, line) && !is_mostly_cells(lexer, line, tokens);
    // `# a b c` is more likely a table's header than a comment.
    let is_header = tokens.len() > 1 && tokens.iter().all(|token| token.kind == Kind::Word);
    // `#..#` is more likely a row of undeclared symbols.
    let could_be_comment = line.contains(char::is_alphanumeric)
        || line.chars().all(|character| "#/*-=%<>! \t".contains(character));
    let has_date = line.split([' ', ':']).any(words::is_date);
    let is_plain_comment = could_be_comment && !has_cells && !is_header;
    let is_comment = is_commented && (is_words || has_date || is_plain_comment);
    if is_comment || is_underline {
        Role::Comment
    } else if is_words {
        Role::Title
    } else {
        Role::Data
    }
}

/// Whether `text` has two letters in a row that cannot be mistyped cells.
fn has_word(lexer: &Lexer, text: &str) -> bool {
    let is_typo = |letter| lexer.is_symbol(letter) || "OoIilXx".contains(letter);
    let is_word = |run: &str| run.chars().nth(1).is_some() && !run.chars().all(is_typo);
    text.split(|character| !is_letter(character)).any(is_word)
}

fn is_mostly_cells(lexer: &Lexer, line: &str, tokens: &[Token]) -> bool {
    if let [only] = tokens {
        let text = only.text(line);
        let cells = text.chars().filter(|&character| lexer.is_symbol(character)).count();
        2 * cells >= text.chars().count()
    } else {
        2 * tokens.iter().filter(|token| token.kind == Kind::Cells).count() > tokens.len()
    }
}

/// The position of the comment that follows a row or a size.
///
/// `#` may be an undeclared wall, so a comment needs a word. And it must not hide a whole row.
pub fn comment_after_data(lexer: &Lexer, line: &str, tokens: &[Token]) -> Option<usize> {
    let ends_line = |kind| tokens.last().is_some_and(|last| last.kind == kind);
    let begins_comment = |position: &usize| match tokens[*position].kind {
        Kind::Comment => true,
        Kind::BlockStart => ends_line(Kind::BlockEnd),
        // `1 0 1 (top row)`
        Kind::Open => tokens[*position - 1].is_value() && ends_line(Kind::Close),
        _ => false,
    };
    let position = (1..tokens.len()).find(begins_comment)?;
    let data = &tokens[..position];
    let mark = tokens[position];
    let comment = &tokens[position + 1..];
    let follows_data =
        data.iter().any(|token| token.is_value() || matches!(token.kind, Kind::Open | Kind::Close));
    let is_words = has_word(lexer, &line[mark.end as usize..]);
    let is_row_number = mark.text(line) == "//" && comment.len() <= 1;

    let cells_in = |run: &[Token]| -> usize {
        let cells = run.iter().filter(|token| token.kind == Kind::Cells);
        cells.map(|token| token.text(line).chars().count()).sum()
    };
    let runs = comment.split(|token| token.kind == Kind::Word);
    let longest_run = runs.map(cells_in).max().unwrap_or(0);
    let is_size = data.iter().any(|token| token.kind == Kind::Number);
    let hides_row = !is_size && longest_run >= cells_in(data).max(2);
    (follows_data && (is_words || is_row_number) && !hides_row).then_some(position)
}

/// Whether this is a table's `|---|---|` or `+---+---+`.
pub fn is_table_rule(lexer: &Lexer, line: &str) -> bool {
    let is_drawing = |character| "|+-=: ".contains(character) && !lexer.is_symbol(character);
    let joints = ["|-", "|:-", "| --", "| :-", "--|", "-- |", "+-", "+="];
    line.chars().all(is_drawing) && joints.iter().any(|joint| line.contains(joint))
}
