//! Two checks of an answer. They see the board and neither engine, so a wrong mapping from cells
//! to lines cannot pass.
//!
//! It may use only `board/`.

mod backtrack;
pub mod certificate;
mod choices;
#[cfg(test)]
mod tests;
mod verify;
mod whole_tracks;

pub use verify::{CertificateError, Verification, verify, verify_certificate};
