//! Finds a largest matching of a graph of lines, and the vertex cover that proves it.
//!
//! | board | initial matching |
//! | --- | --- |
//! | without walls | [`shortest_first`], which begins with the moves of `karp_sipser` |
//! | with few walls | the same, on the copy that [`few_lines`] makes |
//! | with many walls, or a sample of the cells | [`push_relabel`] |
//!
//! [`hopcroft_karp`] finishes after each of them, and [`konig`] gives the cover.

pub mod few_lines;
pub mod hopcroft_karp;
mod karp_sipser;
pub mod konig;
mod pairs;
pub mod push_relabel;
pub mod shortest_first;
#[cfg(test)]
mod tests;

pub use pairs::Pairs;
