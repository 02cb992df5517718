//! The words of the problem, and the board itself.

pub mod bits;
mod cell;
mod direction;
mod grid;
mod half;
mod piece;
#[cfg(test)]
pub mod samples;
mod size;

pub use cell::{Cell, Line, Square, counted};
pub use direction::Direction;
pub use grid::{Board, Row};
pub use half::{ByHalf, Half};
pub use piece::{Colour, Piece};
pub use size::{Size, SizeError};
