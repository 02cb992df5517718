//! The judges' problems: which piece, which symbols, which layout, which limits.

mod rules;
pub mod table;

pub use rules::{Rules, SymbolError, TooLarge, is_blank, is_separator};
pub use table::{Batch, Layout, List, Shape};
