//! Three ways to store the graph of lines. Hopcroft-Karp sees each through the traits of `storage`.
//!
//! | storage | for | an edge takes |
//! | --- | --- | --- |
//! | [`Matrix`] | boards without walls, which have few lines and many cells | one bit |
//! | [`Walled`] | boards with walls, which have nearly as many lines as cells | nothing |
//! | [`Lists`] | graphs with very few edges | one number |
//!
//! A [`Sample`] is two sets of lists, one for each half.

mod depths;
mod lists;
mod matrix;
mod sample;
mod storage;
mod table;
mod walled;

pub use lists::Lists;
pub use matrix::{LineSet, Matrix};
pub use sample::Sample;
pub use storage::{ALL_TRACKS, Graph, Layers, LineNumber, NO_LINE, TwoWay};
pub use table::{Crossing, LineTable};
pub use walled::Walled;
