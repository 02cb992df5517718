//! Makes one board from a family, a size and a seed. `cases/` chooses which boards a program gets.
//!
//! The board that a recipe gives is a promise to users: change nothing here that alters it.

pub mod family;
mod ladder;
mod planted;
pub mod random;
mod recipe;
mod shapes;

pub use recipe::{Recipe, RecipeError};
