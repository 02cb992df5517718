//! Boards made to break programs.
//!
//! The board that a recipe gives is a promise to users: change nothing here that alters it.

mod cases;
mod family;
mod planted;
mod random;
mod recipe;
mod sets;

pub use cases::{Case, stress_cases, suite};
pub use recipe::{Recipe, RecipeError};
