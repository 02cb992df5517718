//! The judges' problems: which piece, which symbols, which layout, which limits.

mod inputs;
mod layout;
mod limits;
mod rules;
pub mod table;

pub use inputs::Inputs;
pub use layout::{Batch, Layout, Shape};
pub use rules::{Rules, SymbolError, TooLarge, is_blank, is_separator};
