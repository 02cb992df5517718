//! Two checks of an answer, neither of which uses the solver.

use std::fmt;

use super::{backtrack, certificate};
use crate::board::{Board, Line, Piece, Square, counted};

/// Checks the claim that exactly `count` pieces fit, by its certificate and by backtracking.
///
/// The certificate is checked at every size. The backtracker finishes every board up to 16×16,
/// and gives up on a larger one after a fixed number of steps.
pub fn verify(
    board: &Board,
    piece: Piece,
    count: usize,
    placement: &[Square],
    cover: &[Line],
) -> Verification {
    Verification {
        piece,
        count,
        certificate: certificate::check(board, piece, count, placement, cover),
        backtracker: backtrack::most_pieces(board, piece),
    }
}

/// What [`verify`] found. It is displayed as two lines, one for each check.
#[derive(Clone, Debug)]
#[must_use]
pub struct Verification {
    piece: Piece,
    count: usize,
    certificate: Result<(), certificate::Flaw>,
    backtracker: Option<usize>,
}

impl Verification {
    /// Whether the certificate is valid and the backtracker, if it finished, agrees.
    pub fn passed(&self) -> bool {
        self.certificate.is_ok() && self.backtracker.is_none_or(|found| found == self.count)
    }
}

impl fmt::Display for Verification {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let count = self.count;
        match self.certificate {
            Ok(()) => writeln!(
                f,
                "certificate: valid (a legal placement of {}, and a cover of {})",
                counted(count, self.piece),
                counted(count, self.piece.line_name()),
            ),
            Err(flaw) => writeln!(f, "certificate: INVALID for the answer {count}: {flaw}"),
        }?;
        match self.backtracker {
            Some(found) if found == count => write!(f, "backtracker: agrees ({found})"),
            Some(found) => write!(f, "backtracker: DISAGREES: it finds {found}, not {count}"),
            None => write!(
                f,
                "backtracker: stopped at its budget of steps; only the certificate was checked"
            ),
        }
    }
}
