//! One input for a program: its boards, and the order in which their cells are listed.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};

use crate::formats::write::{Arrange, write_boards};
use crate::{Board, Rules, Square};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TestInput {
    pub boards: Vec<Board>,
    pub order: Order,
    /// The text that the program gets in place of ours, as for a case from a user's suite.
    pub stored_text: Option<String>,
}

/// No judge promises an order. Each of these is a rule, so it still holds for a smaller board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Order {
    ByRow,
    ByColumn,
    Backwards,
    Shuffled,
}

impl Order {
    /// The orders other than ours, where the rules list cells.
    pub fn others(rules: &Rules) -> &'static [Self] {
        if rules.list().is_some() {
            &[Self::ByColumn, Self::Backwards, Self::Shuffled]
        } else {
            &[]
        }
    }

    /// What it adds to the name of a case.
    pub fn suffix(self) -> &'static str {
        match self {
            Self::ByRow => "",
            Self::ByColumn => "-by-column",
            Self::Backwards => "-backwards",
            Self::Shuffled => "-shuffled",
        }
    }

    fn arrange(self) -> Arrange {
        match self {
            Self::ByRow => None,
            Self::ByColumn => Some(|squares| squares.sort_by_key(|square| square.column)),
            Self::Backwards => Some(<[Square]>::reverse),
            Self::Shuffled => Some(|squares| squares.sort_by_key(scrambled)),
        }
    }
}

/// A number that looks random, but depends only on the square.
fn scrambled(square: &Square) -> u64 {
    /// An odd number with no pattern in its bits: 2^64 over the golden ratio.
    const SCRAMBLE: u64 = 0x9E37_79B9_7F4A_7C15;
    // The factor is above the longest side, so each square has a number of its own.
    let number = 50_021 * square.row as u64 + square.column as u64 + 1;
    (number * number).wrapping_mul(SCRAMBLE)
}

/// A number by which we recognise an input or its text, without keeping it.
pub fn fingerprint(input: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    input.hash(&mut hasher);
    hasher.finish()
}

impl TestInput {
    pub fn new(boards: Vec<Board>, order: Order) -> Self {
        Self { boards, order, stored_text: None }
    }

    pub fn of_one(board: &Board) -> Self {
        Self::new(vec![board.clone()], Order::ByRow)
    }

    pub fn write(&self, out: &mut dyn Write, rules: &Rules) -> io::Result<()> {
        match &self.stored_text {
            Some(text) => out.write_all(text.as_bytes()),
            None => write_boards(out, rules, &self.boards, self.order.arrange()),
        }
    }

    pub fn text(&self, rules: &Rules) -> io::Result<Vec<u8>> {
        let mut text = Vec::new();
        self.write(&mut text, rules)?;
        Ok(text)
    }

    pub fn longest_side(&self) -> usize {
        self.boards.iter().map(|board| board.size().longest_side()).max().unwrap_or(1)
    }

    pub fn open_cells(&self) -> usize {
        self.boards.iter().map(|board| board.open_squares().count()).sum()
    }
}
