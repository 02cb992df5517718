//! The whole idea, as it is taught. Every board of up to 1,024 cells is solved here.
//!
//! 1. [`graph`]: each open cell is an edge between its two lines. That is a bipartite graph.
//! 2. [`hopcroft_karp`]: pieces that do not attack are a matching. Augmenting paths make it maximum.
//! 3. [`konig`]: as many lines are a vertex cover, so no more pieces fit.

pub mod graph;
pub mod hopcroft_karp;
pub mod konig;
#[cfg(test)]
mod tests;
