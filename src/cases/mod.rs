//! Chooses the inputs that a program is tried on. Between them they reach every limit of its judge.
//!
//! `suite` has the cases of `judge` and `gen --suite`, and `stress` those of `stress`. Both begin
//! with `singles`, and add `groups` and `searched` boards. A [`Recipe`] is a case for the library.
//!
//! A seed's cases are a promise to users. Each case takes the next random numbers of its set, so
//! the order in which cases are *made* must not change.

pub mod case;
pub mod generate;
mod groups;
pub mod maker;
mod recipe;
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
