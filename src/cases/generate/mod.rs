//! Makes one board from a family, a size and a seed. `cases/` chooses which boards a program gets.
//!
//! The board that a spec gives is a promise to users: change nothing here that alters it.

mod bridge;
pub mod family;
mod ladder;
mod planted;
pub mod random;
mod shapes;
mod spec;

pub use spec::{BoardSpec, RecipeError};
