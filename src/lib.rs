//! The most bishops, or rooks, that fit on a board with no two attacking.
//!
//! Each open cell is an edge between the two lines through it, and the answer is that bipartite

mod backtrack;
mod bits;
mod board;
mod cell;
mod certificate;
mod graph;
mod kernel;
mod matching;
mod solve;
mod verify;

pub use board::{Board, SizeError};
pub use cell::{Cell, Line, Piece, Square};
pub use solve::{Solution, solve};
pub use verify::{Verification, verify};
