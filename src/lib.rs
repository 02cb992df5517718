//! The most bishops, or rooks, that fit on a board with no two attacking.
//!
//! Each open cell is an edge between the two lines through it, and the answer is that bipartite
//! graph's maximum matching. It comes with a proof: as many lines, covering every open cell.
//!
//! ```
//! use bishops::{Boards, Piece, Rules, solve, verify};
//!
//! let text = "3
//!             1 0 1
//!             1 1 0
//!             1 0 1";
//! let board = Boards::new(text.as_bytes(), &Rules::default()).next().unwrap()?;
//! let solution = solve(&board, Piece::Bishop);
//! assert_eq!(solution.count(), 3);
//!
//! let (placement, cover) = (solution.placement(), solution.cover());
//! assert!(verify(&board, Piece::Bishop, 3, &placement, &cover).passed());
//! # Ok::<(), bishops::ReadError>(())
//! ```

mod backtrack;
mod bits;
mod board;
mod cell;
mod certificate;
mod generate;
mod graph;
mod judge;
mod kernel;
mod matching;
mod read;
mod render;
mod rules;
mod shrink;
mod solve;
mod threads;
mod verify;
mod write;

pub use board::{Board, SizeError};
pub use cell::{Cell, Line, Piece, Square};
pub use generate::{Recipe, RecipeError};
pub use judge::{Judge, Rejection};
pub use read::{Boards, ReadError};
pub use render::Format;
pub use rules::{Rules, SymbolError};
pub use shrink::shrink;
pub use solve::{Solution, solve};
pub use verify::{Verification, verify};
