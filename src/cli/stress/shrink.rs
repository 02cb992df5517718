//! Makes a whole input small.

use crate::shrink::halvings;
use crate::{Board, Rules, shrink};

/// Shrinks an input of one board or several: it drops boards, and shrinks those that are left.
/// `fails` sees every step, and may stop it with `None`.
pub fn shrink_input(
    mut boards: Vec<Board>,
    rules: &Rules,
    mut fails: impl FnMut(&[Board]) -> Option<bool>,
) {
    loop {
        let before = boards.clone();
        for length in halvings(boards.len() / 2) {
            let mut start = 0;
            while start + length <= boards.len() && length < boards.len() {
                let rest = [&boards[..start], &boards[start + length..]].concat();
                match fails(&rest) {
                    Some(true) => boards = rest,
                    Some(false) => start += length,
                    None => return,
                }
            }
        }
        for index in 0..boards.len() {
            let mut trial = boards.clone();
            let mut is_stopped = false;
            boards[index] = shrink(boards[index].clone(), rules, |board| {
                trial[index] = board.clone();
                let result = fails(&trial);
                is_stopped = result.is_none();
                result
            });
            if is_stopped {
                return;
            }
        }
        // A smaller board may let another shrink further, or make it needless.
        if boards == before || before.len() == 1 {
            return;
        }
    }
}
