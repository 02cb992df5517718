//! The judges' problems: which piece, which symbols, which layout, which limits.

mod rules;

pub use rules::{Batch, Layout, Rules, Shape, SymbolError, is_separator};
