//! Three ways to store the graph of lines. Hopcroft-Karp sees each through the traits of `storage`.
//!
//! | storage | for | an edge takes |
//! | --- | --- | --- |
//! | [`Matrix`] | boards without walls, which have few lines and many cells | one bit |
//! | [`Walled`] | boards with walls, which have nearly as many lines as cells | nothing |
//! | [`Lists`] | graphs with very few edges | one number |

mod depths;
mod lists;
mod matrix;
mod storage;
pub mod walled;

pub use lists::Lists;
pub use matrix::{LineSet, Matrix};
pub use storage::{Graph, Layers, LineNumber, NO_LINE};
pub use walled::Walled;
