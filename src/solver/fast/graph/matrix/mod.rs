//! The graph as a matrix of bits: a row for each left line, and a column for each right line.
//!
//! A search takes 64 edges in one step. To skip empty words quickly too, each row and each set of
//! lines has a *summary*: one bit for each word that is not empty. With words of 4 bits:
//!
//! ```text
//! words      0000 0110 0000 1000
//! summary    0    1    0    1
//! ```

mod graph;
mod layers;
mod line_set;
mod row;

pub use graph::Matrix;
pub use line_set::LineSet;
