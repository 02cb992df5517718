//! The steps of `bishops explain`. `record` keeps what the plain engine does on one board, and
//! `text` and `page` tell that in two ways.
//!
//! It may use `check/` and what that uses.

pub mod page;
pub mod record;
pub mod text;
