//! Makes a whole input small: it drops boards, and shrinks those that are left.

use crate::cases::shrink::{halvings, shrink};
use crate::{Board, Rules};

/// `fails` is asked about every step. If it returns `None`, the shrinking stops.
pub fn shrink_input(
    mut boards: Vec<Board>,
    rules: &Rules,
    mut fails: impl FnMut(&[Board]) -> Option<bool>,
) {
    loop {
        let before = boards.clone();
        let is_stopped = drop_boards(&mut boards, &mut fails).is_none()
            || shrink_each(&mut boards, rules, &mut fails).is_none();
        // A smaller board may let another shrink further, or make it needless.
        let is_worth_another_round = boards != before && before.len() > 1;
        if is_stopped || !is_worth_another_round {
            return;
        }
    }
}

/// Drops ever shorter runs of boards. Returns `None` if it was stopped.
fn drop_boards(
    boards: &mut Vec<Board>,
    fails: &mut impl FnMut(&[Board]) -> Option<bool>,
) -> Option<()> {
    for length in halvings(boards.len() / 2) {
        let mut start = 0;
        while start + length <= boards.len() && length < boards.len() {
            let rest = [&boards[..start], &boards[start + length..]].concat();
            if fails(&rest)? {
                *boards = rest;
            } else {
                start += length;
            }
        }
    }
    Some(())
}

/// Shrinks each board while the others stay. Returns `None` if it was stopped.
fn shrink_each(
    boards: &mut [Board],
    rules: &Rules,
    fails: &mut impl FnMut(&[Board]) -> Option<bool>,
) -> Option<()> {
    for index in 0..boards.len() {
        let mut changed = boards.to_vec();
        let mut is_stopped = false;
        boards[index] = shrink(boards[index].clone(), rules, |board| {
            changed[index] = board.clone();
            let result = fails(&changed);
            is_stopped = result.is_none();
            result
        });
        if is_stopped {
            return None;
        }
    }
    Some(())
}
