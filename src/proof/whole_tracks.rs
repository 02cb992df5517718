//! A shortcut for checking a cover: a cell on a wholly covered track needs no further look.
//!
//! Without walls that is every cell of a valid cover, so we rule them out 64 at a time. Along a row,
//! the cells lie on tracks that follow each other. So the row's bits line up with the tracks' bits:
//!
//! ```text
//! track              2 3 4 5      the cells of one row
//! wholly covered     1 0 1 1
//! open               1 1 0 1
//! still in doubt     0 1 0 0      open, and not wholly covered
//! ```

use crate::board::{Board, ByHalf, Direction, Half, Piece, Square, bits};

/// The tracks that one line of a cover holds from edge to edge.
pub struct WholeTracks<'a> {
    board: &'a Board,
    piece: Piece,
    /// One bit for each track.
    is_whole: ByHalf<Vec<u64>>,
}

impl<'a> WholeTracks<'a> {
    pub fn none(board: &'a Board, piece: Piece) -> Self {
        let tracks = board.rows() + board.columns();
        Self { board, piece, is_whole: ByHalf::from_fn(|_| vec![0; tracks.div_ceil(64)]) }
    }

    pub fn add(&mut self, half: Half, track: usize) {
        bits::set(&mut self.is_whole[half], track);
    }

    /// The open squares of a row that lie on none of these tracks.
    pub fn squares_in_doubt(&self, row: usize) -> Vec<Square> {
        let mut in_doubt = self.board.open().row(row).to_vec();
        let mut covered = vec![0; in_doubt.len()];
        for half in Half::BOTH {
            let direction = self.piece.direction(half);
            let first_track = direction.track(Square { row, column: 0 }, self.board.size());
            if direction == Direction::Row {
                // All the cells lie on this one track.
                let is_whole = bits::get(&self.is_whole[half], first_track);
                covered.fill(if is_whole { u64::MAX } else { 0 });
            } else {
                bits::copy_from(&self.is_whole[half], first_track as isize, &mut covered);
            }
            for (in_doubt, covered) in in_doubt.iter_mut().zip(&covered) {
                *in_doubt &= !covered;
            }
        }
        bits::all_ones(&in_doubt).map(|column| Square { row, column }).collect()
    }
}
