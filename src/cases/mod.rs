//! Chooses the inputs that a program is tried on. Between them they reach every limit of its judge.
//!
//! The library offers the sets of single boards in `recipes`. The command adds whole inputs to
//! them: `suite` has those of `judge` and `gen --suite`, and `stress` those of `stress`.
//!
//! A seed's cases are a promise to users. Each case takes the next random numbers of its set, so
//! the order in which cases are *made* must not change.

#[cfg(feature = "cli")]
mod case;
#[cfg(feature = "cli")]
mod groups;
mod maker;
mod recipes;
#[cfg(feature = "cli")]
mod searched;
#[cfg(feature = "cli")]
mod stress;
#[cfg(feature = "cli")]
mod suite;
#[cfg(feature = "cli")]
mod test_input;
#[cfg(all(test, feature = "cli"))]
mod tests;

#[cfg(feature = "cli")]
pub use {
    case::{Case, StoredInput},
    stress::stress_cases,
    suite::{built_in, numbered, only_named, searched_cases, suite},
    test_input::TestInput,
};
