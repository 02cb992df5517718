//! The words of the problem, and the board itself.

pub mod bits;
mod cell;
mod grid;

pub use cell::{Cell, Direction, Line, Piece, Square, counted};
pub use grid::{Board, Row, SizeError, check_size};
