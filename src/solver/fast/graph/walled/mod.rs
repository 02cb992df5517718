//! The graph of a board with walls. It stores six bytes for a line, and nothing for an edge.
//!
//! Think of the turned board as a grid. One half's tracks are its rows, and the other half's are
//! its columns. Each half counts *positions* along its own tracks, so a cell at track 1 and
//! position 3 of one half is at track 3 and position 1 of the other:
//!
//! ```text
//! position   0 1 2 3        left lines       right lines
//! track 0    . . # .        0 0   1          0 1   4
//! track 1    . # . .        2   3 3          0   3 4
//! track 2    . . . #        4 4 4            0 2 3
//! ```
//!
//! Two questions give a line's neighbours. Its *span* tells where it lies: left line 3 has the
//! positions 2 and 3 of track 1. Then the other half's `lines` tell which of them lies on each of
//! those cells: right lines 3 and 4.

mod build;
mod graph;
mod lines;
mod tiles;

pub use graph::Walled;
