//! The most bishops, or rooks, that fit on a board with no two attacking.
//!
//! Each open cell is an edge between the two lines through it, and the answer is that bipartite
//! graph's maximum matching. It comes with a proof: as many lines, covering every open cell.
//!
//! ```
//! use bishops::{Board, Piece, solve};
//!
//! let board: Board = "1 0 1
//!                     1 1 0
//!                     1 0 1".parse()?;
//! let solution = solve(&board, Piece::Bishop);
//! assert_eq!(solution.count(), 3);
//! solution.verify_certificate()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A board can be built without text, too. A [`Square`] counts its row and its column from 0, but
//! is printed from 1, as the judges count.
//!
//! ```
//! use bishops::{Board, Cell, Piece, Square, solve};
//!
//! let cell = |Square { row, column }| if row == column { Cell::Wall } else { Cell::Open };
//! let board = Board::from_fn(3, 3, cell)?;
//! assert_eq!(solve(&board, Piece::Rook).count(), 4);
//! # Ok::<(), bishops::SizeError>(())
//! ```
//!
//! [`Board::edges`] gives the graph itself. [`Boards`] reads files and the judges' layouts.
//! To leave out the command and its crates, depend on this one with `default-features = false`.

// The command uses more of the library's folders than the library itself does.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod board;
mod cases;
mod check;
#[cfg(feature = "cli")]
mod cli;
mod decode;
mod escape;
mod formats;
#[cfg(feature = "cli")]
mod grader;
mod kernel;
#[cfg(feature = "cli")]
mod languages;
#[cfg(feature = "cli")]
mod lesson;
mod proof;
#[cfg(feature = "cli")]
mod sandbox;
mod solver;
#[cfg(feature = "cli")]
mod submissions;
mod threads;

pub use board::{Board, Cell, Direction, Edge, Line, ParsePieceError, Piece, SizeError, Square};
pub use cases::Recipe;
pub use cases::generate::RecipeError;
pub use cases::shrink::shrink;
pub use check::{Judge, Rejection};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::{Allocator as CommandAllocator, run as run_command};
pub use formats::problem::{Batch, Layout, Rules, Shape, SymbolError};
pub use formats::read::Boards;
pub use formats::read::error::{ReadError, ReadErrorKind};
pub use formats::render::Format;
pub use proof::{CertificateError, Verification, verify, verify_certificate};
pub use solver::{Solution, solve};

/// This makes `cargo test` run the README's example.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
