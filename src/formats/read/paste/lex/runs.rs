//! Keeps the tokens of a whole board on one line few.
//!
//! A token takes six times the memory of its cell and its space. So in a *run* of lone cells that is
//! far longer than any row, the middle becomes one token, with the separators inside it. Both ends
//! stay as they are, because a size or a closing 0 may stand there.

use super::token::{Kind, Token};
use crate::board::MAX_SIDE;

/// This many tokens stay at each end of a run.
const KEPT: usize = MAX_SIDE;
/// A run with this many tokens loses its middle third.
const LONGEST: usize = 3 * KEPT;

pub struct Run {
    /// How many of the latest tokens are in it.
    tokens: usize,
}

impl Run {
    /// `None` for a line that is too short to have such a run.
    pub fn on(line: &str) -> Option<Self> {
        (line.len() >= 2 * LONGEST).then_some(Self { tokens: 0 })
    }

    /// Looks at the last of the `tokens` of a `line`, which has just been added.
    pub fn follow(&mut self, tokens: &mut Vec<Token>, line: &str) {
        let [.., before, last] = tokens[..] else { return };
        let is_lone_cell = last.kind == Kind::Cells && last.text(line).chars().count() == 1;
        // Any other gap may hide an empty cell, and must stay to be checked.
        let gap = line[before.end as usize..last.start as usize].trim_matches(' ');
        let goes_on = is_lone_cell && matches!(gap, "" | "," | ";" | "|" | "\t");
        self.tokens = if goes_on { self.tokens + 1 } else { 0 };

        if self.tokens == LONGEST {
            let middle = tokens.len() - 2 * KEPT..tokens.len() - KEPT;
            tokens[middle.start - 1].end = tokens[middle.end - 1].end;
            tokens.drain(middle);
            self.tokens -= KEPT;
        }
    }
}
