//! One answer as it is written, and what is wrong with it.

use super::rejection::Rejection;
use crate::board::{Square, counted};
use crate::proof::certificate;
use crate::solver::Solution;

pub struct Answer {
    pub count: i64,
    /// The `row column` pairs, counted from 1. They may be off the board.
    pub pairs: Vec<(i64, i64)>,
    /// Whether it has pairs, with the count and each pair on a line of its own.
    pub has_line_for_each_pair: bool,
}

impl Answer {
    /// Checks that the pieces are legal, if there are any, and that the count is the largest.
    pub fn check(&self, solution: &Solution) -> Result<(), Rejection> {
        self.placement(solution)?;
        let count = self.count;
        let best = solution.count() as i64;
        let most = counted(solution.count(), solution.piece);
        if count > best {
            Err(Rejection::Wrong(format!("the count is {count}, but at most {most} can fit")))
        } else if count < best {
            let more = best - count;
            Err(Rejection::Wrong(format!(
                "the count is {count}, but {more} more would fit ({most})"
            )))
        } else {
            Ok(())
        }
    }

    /// Its pieces, if they are legal but too few.
    pub fn too_few(&self, solution: &Solution) -> Option<Vec<Square>> {
        let lists_every_piece = self.pairs.len() as i64 == self.count;
        if lists_every_piece && self.pairs.len() < solution.count() {
            self.placement(solution).ok()
        } else {
            None
        }
    }

    /// The listed pieces in reading order, if they are legal.
    pub fn placement(&self, solution: &Solution) -> Result<Vec<Square>, Rejection> {
        if self.count < 0 {
            return Err(Rejection::Wrong(format!("the count is {}, which is below 0", self.count)));
        }
        let piece = solution.piece;
        let mut placement = Vec::new();
        for &(row, column) in &self.pairs {
            let Some(square) = square_at(row, column) else {
                return Err(Rejection::Wrong(format!(
                    "the {piece} at ({row},{column}) is off the board; rows and columns count from 1"
                )));
            };
            placement.push(square);
        }
        if let Err(flaw) = certificate::check_placement(solution.board, piece, &placement) {
            return Err(Rejection::Wrong(flaw.to_string()));
        }
        placement.sort_unstable();
        Ok(placement)
    }
}

/// `None` unless both numbers are 1 or more.
fn square_at(row: i64, column: i64) -> Option<Square> {
    Square::from_one_based(row.try_into().ok()?, column.try_into().ok()?)
}
