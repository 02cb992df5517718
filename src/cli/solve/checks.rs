//! The two checks that `solve` reports on stderr: pasted answers, and `--verify`.

use crate::Verification;
use crate::cli::messages::note;
use crate::cli::status::Status;

/// Says whether the answers that were `pasted` below the last boards agree with ours.
/// `counts` has our answer for every board so far. Each line begins with `prefix`.
pub fn compare_pasted(counts: &[usize], pasted: &[usize], prefix: &str) -> Status {
    let mut status = Status::Done;
    let first = counts.len().saturating_sub(pasted.len());
    for (index, &pasted) in (first..counts.len()).zip(pasted) {
        let count = counts[index];
        let board =
            if counts.len() > 1 { format!(" for board {}", index + 1) } else { String::new() };
        if count == pasted {
            note(format_args!("{prefix}pasted answer{board}: agrees ({count})"));
        } else {
            note(format_args!(
                "{prefix}pasted answer{board}: DIFFERS: it is {pasted}, but the most that fit is {count}"
            ));
            status = Status::Wrong;
        }
    }
    status
}

pub fn report_verification(verification: &Verification) -> Status {
    note(verification);
    if verification.passed() { Status::Done } else { Status::Internal }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::samples::drawn;
    use crate::{Piece, solve, verify};

    #[test]
    fn a_failed_check_is_status_3_which_outranks_bad_input() {
        let board = drawn("11 11");
        assert_eq!(report_verification(&solve(&board, Piece::Bishop).verify()), Status::Done);
        let failed = report_verification(&verify(&board, Piece::Bishop, 0, &[], &[]));
        assert_eq!(failed.max(Status::BadInput) as u8, 3);
    }
}
