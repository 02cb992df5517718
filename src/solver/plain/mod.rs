//! The whole idea, as it is taught. Every board of up to 1,024 cells is solved here.
//!
//! 1. [`graph`]: each open cell is an edge between its two lines.
//! 2. [`hopcroft_karp`]: pieces that do not attack are a matching. Find the largest.
//! 3. [`konig`]: as many lines cover every open cell, so no more pieces fit.

pub mod graph;
pub mod hopcroft_karp;
pub mod konig;
#[cfg(test)]
mod tests;
