//! Two checks of an answer, neither of which uses the solver.

use std::fmt;

use super::{backtrack, certificate};
use crate::board::{Board, Line, Piece, Square, counted};

/// Checks the claim that exactly `count` pieces fit, by its certificate and by backtracking.
///
/// The certificate is checked at every size. The backtracker finishes every board up to 16×16,
/// and may give up on a larger one. That can take seconds, and [`verify_certificate`] leaves it out.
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
        certificate: verify_certificate(board, piece, count, placement, cover),
        backtracker: backtrack::most_pieces(board, piece),
    }
}

/// Checks the proof that exactly `count` pieces fit: the placement is legal, the cover holds every
/// open cell, and each has `count` items. This takes about as long as looking at each cell.
///
/// # Errors
/// If any of that is not so.
pub fn verify_certificate(
    board: &Board,
    piece: Piece,
    count: usize,
    placement: &[Square],
    cover: &[Line],
) -> Result<(), CertificateError> {
    certificate::check(board, piece, count, placement, cover).map_err(CertificateError)
}

/// What is wrong with a placement or a cover. It is displayed as one sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct CertificateError(certificate::Flaw);

/// What [`verify`] found. It is displayed as two lines, one for each check.
#[derive(Clone, Debug)]
#[must_use]
pub struct Verification {
    piece: Piece,
    count: usize,
    certificate: Result<(), CertificateError>,
    backtracker: Result<usize, backtrack::GaveUp>,
}

impl Verification {
    /// Whether the certificate is valid and the backtracker, if it finished, agrees.
    pub fn passed(&self) -> bool {
        self.certificate.is_ok() && self.backtracker().is_none_or(|found| found == self.count)
    }

    /// The result of checking the placement and the cover.
    ///
    /// # Errors
    /// If they prove nothing.
    pub fn certificate(&self) -> Result<(), CertificateError> {
        self.certificate
    }

    /// The most pieces that the backtracker found, or `None` if it gave up.
    pub fn backtracker(&self) -> Option<usize> {
        self.backtracker.ok()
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
            Ok(found) if found == count => write!(f, "backtracker: agrees ({found})"),
            Ok(found) => write!(f, "backtracker: DISAGREES: it finds {found}, not {count}"),
            Err(backtrack::GaveUp::BoardTooLarge) => write!(
                f,
                "backtracker: not run on a board this large; only the certificate was checked"
            ),
            Err(backtrack::GaveUp::BudgetSpent) => write!(
                f,
                "backtracker: stopped at its budget of steps; only the certificate was checked"
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// No board gives this state, unless one of the two checks has a fault.
    #[test]
    fn a_valid_certificate_does_not_outvote_the_backtracker() {
        let checks = |backtracker| Verification {
            piece: Piece::Bishop,
            count: 7,
            certificate: Ok(()),
            backtracker,
        };
        assert_eq!(
            [Ok(7), Err(backtrack::GaveUp::BudgetSpent), Ok(6), Ok(8)]
                .map(|found| checks(found).passed()),
            [true, true, false, false]
        );
    }
}
