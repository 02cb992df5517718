//! The tests that need the crate's private parts. `lib.rs` includes them.

#[path = "../suite/boards.rs"]
#[allow(dead_code)] // `tests/suite` uses the rest.
pub mod boards;
mod engines;
mod hunt;
#[path = "../suite/oracle.rs"]
#[allow(dead_code)] // Likewise.
mod oracle;
mod validate;
