//! Boards made to break programs.
//!
//! The board that a recipe gives is a promise to users: change nothing here that alters it.

mod family;
mod planted;
mod random;
mod recipe;
mod sets;

pub use family::Family;
pub use recipe::{Recipe, RecipeError};
pub use sets::Maker;
