//! Chooses the inputs that a program is tried on. Between them they reach every limit of its judge.
//!
//! ```text
//! a seed ─► a Sampler draws BoardSpecs ─► a Case names some ─► its TestInput has their boards
//! ```
//!
//! A spec and a case are cheap, because they hold no cell. The library calls a case a [`Recipe`].
//!
//! `suite` has the cases of `judge` and `gen --suite`, and `stress` those of `stress`. Both begin
//! with `singles`, and add `groups` and `searched` boards. `generate/` makes one board, and `shrink`
//! makes one smaller.
//!
//! A seed's cases are a promise to users. Each case takes the next random numbers of its set, so
//! the order in which cases are *made* must not change.
//!
//! It may use `formats/` and what that uses.

pub mod case;
pub mod generate;
mod groups;
mod recipe;
pub mod sampler;
mod searched;
pub mod shrink;
mod singles;
mod stress;
pub mod suite;
pub mod test_input;
#[cfg(test)]
mod tests;

pub use case::{Case, StoredInput};
pub use recipe::Recipe;
pub use stress::stress_cases;
pub use suite::{JUDGE_SEED, searched_cases};
pub use test_input::{TestInput, fingerprint};
