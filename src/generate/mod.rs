//! Boards made to break programs.
//!
//! The board that a recipe gives is a promise to users: change nothing here that alters it.

pub mod family;
mod ladder;
mod planted;
pub mod random;
mod recipe;
pub mod sets;

pub use recipe::{Recipe, RecipeError};
