//! The words of the problem, and the board itself.
//!
//! It may use only `kernel/`.

pub mod bits;
mod cell;
mod direction;
mod edge;
mod grid;
mod half;
mod piece;
#[cfg(test)]
pub mod samples;
mod size;

pub use cell::{Cell, Square, counted};
pub use direction::{Direction, Line};
pub use edge::Edge;
pub use grid::{Board, Row};
pub use half::{ByHalf, Half};
pub use piece::{Colour, ParsePieceError, Piece};
pub use size::{MAX_SIDE, Size, SizeError};
