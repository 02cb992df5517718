//! Finds the words that only name what follows: `Input:`, `N =`, `np.array(`, `Output`.

use super::token::{Kind, Label, Token};
use super::words::{self, ANSWER, COLUMNS, FILLER, NUMBERING, ROWS};

/// A label has at most this many tokens, so a long line is searched in linear time.
const LONGEST: usize = 24;

/// Some tokens that become one.
struct Joined {
    length: usize,
    kind: Kind,
}

/// Joins the tokens of each label into one. `depth` lists are open where the line begins.
///
/// Returns `None` if the line is *loose*: something on it is neither label, value nor decoration.
pub fn join(line: &str, tokens: &[Token], mut depth: usize) -> Option<Vec<Token>> {
    let mut joined: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut at = 0;
    let mut has_label = false;
    while let Some(&token) = tokens.get(at) {
        let rest = &tokens[at..tokens.len().min(at + LONGEST)];
        let Joined { length, kind } =
            if matches!(token.kind, Kind::Word | Kind::Times) && !is_times(&joined, rest) {
                let label = label(line, rest, depth > 0)?;
                // In `1 0 note: 1` the first cells may belong to the sentence.
                let follows_bare_value =
                    !has_label && depth == 0 && joined.iter().any(|token| token.is_value());
                if follows_bare_value && label.kind != Kind::Answer {
                    return None;
                }
                has_label = true;
                label
            } else {
                match token.kind {
                    Kind::Open => depth += 1,
                    Kind::Close => depth = depth.checked_sub(1)?,
                    Kind::Other | Kind::Colon | Kind::Comment | Kind::Margin => return None,
                    _ => {}
                }
                Joined { length: 1, kind: token.kind }
            };
        joined.push(Token { start: token.start, end: rest[length - 1].end, kind });
        at += length;
    }
    Some(joined)
}

/// Whether `rest` begins with the `x` of `5 x 5`.
fn is_times(before: &[Token], rest: &[Token]) -> bool {
    let is_between_values =
        before.last().zip(rest.get(1)).is_some_and(|(a, b)| a.is_value() && b.is_value());
    rest[0].kind == Kind::Times && is_between_values
}

/// The label that `tokens` begin with.
fn label(line: &str, tokens: &[Token], is_in_list: bool) -> Option<Joined> {
    if words::is_value(tokens[0].text(line)) {
        return None;
    }
    if let Some(length) = answer_label(line, tokens) {
        return Some(Joined { length, kind: Kind::Answer });
    }
    if let Some(colon) = colon_after_name(tokens) {
        let last_word = tokens[..colon].iter().rfind(|token| token.kind != Kind::Quote)?.text(line);
        let label = if words::is_in(ROWS, last_word) || words::is_in(COLUMNS, last_word) {
            Label::Size
        } else if words::is_in(NUMBERING, last_word) {
            Label::Numbering
        } else {
            Label::Plain
        };
        // In code a label may name a word, as `dtype=int8` does.
        let is_wordy = |token: &&Token| matches!(token.kind, Kind::Word | Kind::Quote);
        let after = &tokens[colon + 1..];
        let words = after.iter().take_while(is_wordy).count();
        let names_word =
            is_in_list && after.get(words).is_some_and(|next| next.kind == Kind::Close);
        let length = if names_word { colon + 1 + words } else { colon + 1 };
        return Some(Joined { length, kind: Kind::Label(label) });
    }
    // A function or a type before its list: `array([`, `new int[]`, `vec![`.
    let words = tokens.iter().take_while(|token| token.kind == Kind::Word).count();
    let last = tokens[..words].last()?;
    let bracket = tokens.get(words)?;
    let is_call = bracket.kind == Kind::Open && last.end == bracket.start;
    is_call.then_some(Joined { length: words, kind: Kind::Word })
}

/// The position of the colon that ends a name. Brackets in a name are closed: `int a[4][4] =`.
fn colon_after_name(tokens: &[Token]) -> Option<usize> {
    let mut depth: usize = 0;
    for (position, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::Colon if depth == 0 => return Some(position),
            Kind::Open => depth += 1,
            Kind::Close => depth = depth.checked_sub(1)?,
            _ => {}
        }
    }
    None
}

/// The length of a label such as `Output:`, `Sample Output 2:` or `예제 출력`.
fn answer_label(line: &str, tokens: &[Token]) -> Option<usize> {
    let is_known = |token: &&Token| {
        let word = token.text(line);
        let may_stand_here = [ANSWER, FILLER].iter().any(|list| words::is_in(list, word));
        token.kind == Kind::Word && (may_stand_here || words::is_heading(word))
    };
    let known = tokens.iter().take_while(is_known).count();
    if !tokens[..known].iter().any(|token| words::is_in(ANSWER, token.text(line))) {
        return None;
    }
    // After the words there may be a number of the sample, `#1`, more words, a colon and `**`.
    let is_filling =
        |token: &Token| matches!(token.kind, Kind::Quote | Kind::Margin | Kind::Comment);
    let rest = &tokens[known..];
    let tail =
        rest.iter().take_while(|token| token.is_value() || is_filling(token) || is_known(token));
    let tail = &rest[..tail.count()];
    let has_colon = rest.get(tail.len()).is_some_and(|token| token.kind == Kind::Colon);
    let is_numbered = tokens[..known].iter().any(|token| words::has(NUMBERING, token.text(line)));
    let length = if has_colon {
        known + tail.len() + 1
    } else if is_numbered {
        known + tail.iter().position(|token| token.is_value()).map_or(0, |number| number + 1)
    } else {
        known
    };
    let trailing = tokens[length..].iter().take_while(|token| is_filling(token) || is_known(token));
    Some(length + trailing.count())
}
