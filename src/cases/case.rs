//! A *case* is one whole input with a name. Its boards are built only when they are needed.

use std::path::PathBuf;

use super::generate::BoardSpec;
use super::test_input::{Order, TestInput};
use crate::board::{Board, Size, SizeError};
use crate::formats::problem::Rules;

#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    boards: Content,
    pub(super) order: Order,
    /// The indices of the subtasks that hold it. Without subtasks, all cases are in the one whole.
    pub subtasks: Vec<usize>,
    /// Only a case from a user's suite has this.
    pub stored: Option<StoredInput>,
}

#[derive(Clone, Debug)]
enum Content {
    Built(Vec<Board>),
    Specs(Vec<BoardSpec>),
}

#[derive(Clone, Debug)]
pub struct StoredInput {
    pub path: PathBuf,
    /// The text as a program gets it.
    pub text: String,
}

impl Case {
    pub fn of_boards(name: String, boards: Vec<Board>) -> Self {
        Self::new(name, Content::Built(boards))
    }

    pub fn of(spec: BoardSpec) -> Self {
        Self::new(spec.name(), Content::Specs(vec![spec]))
    }

    pub(super) fn of_several(specs: Vec<BoardSpec>) -> Self {
        Self::new(format!("{}-boards", specs.len()), Content::Specs(specs))
    }

    /// A case with a name such as `searched-10x10`.
    pub(super) fn of_square(kind: &str, board: Board) -> Self {
        Self::of_boards(format!("{kind}-{0}x{0}", board.rows()), vec![board])
    }

    fn new(name: String, boards: Content) -> Self {
        Self { name, boards, order: Order::ByRow, subtasks: vec![0], stored: None }
    }

    pub(super) fn in_order(mut self, order: Order) -> Self {
        self.order = order;
        self
    }

    /// This case once in each order that the rules can list cells in.
    pub fn in_each_order(self, rules: &Rules) -> Vec<Self> {
        let orders = [Order::ByRow].iter().chain(Order::others(rules));
        orders.map(|&order| self.clone().in_order(order)).collect()
    }

    /// It is fit for a file name: `unique-10x10` or `3-boards`.
    pub fn name(&self) -> String {
        self.name.clone() + self.order.suffix()
    }

    /// Its spec, if that alone makes the whole input.
    pub(super) fn only_spec(&self) -> Option<&BoardSpec> {
        match &self.boards {
            Content::Specs(all) if all.len() == 1 && self.order == Order::ByRow => all.first(),
            _ => None,
        }
    }

    /// The size of its board, if it has only one.
    pub(super) fn only_size(&self) -> Option<Size> {
        match &self.boards {
            Content::Built(all) if all.len() == 1 => Some(all[0].size()),
            Content::Specs(all) if all.len() == 1 => Some(all[0].size),
            _ => None,
        }
    }

    pub fn input(&self) -> Result<TestInput, SizeError> {
        let boards = match &self.boards {
            Content::Built(boards) => boards.clone(),
            Content::Specs(specs) => {
                specs.iter().map(BoardSpec::board).collect::<Result<_, _>>()?
            }
        };
        let stored_text = self.stored.as_ref().map(|stored| stored.text.clone());
        Ok(TestInput { boards, order: self.order, stored_text })
    }
}
