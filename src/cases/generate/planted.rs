//! Boards with exactly one optimal placement.
//!
//! The planted pieces are ranked. A cell may open where the first line of one piece crosses the
//! second line of a later one. Then the last piece's first line has one open cell, so that piece
//! is forced, and so is each piece before it in turn. Every other open cell is a *trap*.

use std::cmp::Ordering;

use super::random::Random;
use crate::board::{ByHalf, Direction, Half, Piece, Size, Square};

/// What the planted pieces ask of a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Open,
    /// Open with the chance that the density gives.
    Optional,
    Closed,
}

/// For each track of each direction, the rank of the piece on its line.
pub struct Planting {
    piece: Piece,
    size: Size,
    ranks: ByHalf<Vec<Option<u64>>>,
    pieces: Vec<Square>,
}

impl Planting {
    pub fn empty(piece: Piece, size: Size) -> Self {
        Self {
            piece,
            size,
            ranks: ByHalf::from_fn(|_| vec![None; size.rows + size.columns]),
            pieces: Vec::new(),
        }
    }

    /// Plants pieces at random until no more fit, on a board without walls.
    pub fn random(piece: Piece, size: Size, random: &mut Random) -> Self {
        let mut planting = Self::empty(piece, size);
        let mut tracks: Vec<usize> = (0..size.rows + size.columns).collect();
        random.shuffle(&mut tracks);
        for (rank, track) in (0..).zip(tracks) {
            let mut squares: Vec<_> = piece.direction(Half::Left).squares(track, size).collect();
            squares.retain(|&square| planting.ranks_at(square).right.is_none());
            if !squares.is_empty() {
                let square = squares[random.below(squares.len())];
                planting.set_ranks(square, Some(rank));
                planting.pieces.push(square);
            }
        }
        planting
    }

    /// Looks for a planting of bishops in which, for one colour, each has a trap of that colour
    /// in its row and in its column. No whole row or column of it is then safe to fill.
    pub fn with_decoys(size: Size, random: &mut Random) -> Self {
        let mut best = Self::random(Piece::Bishop, size, random);
        let mut fewest = best.unguarded();
        // Small boards get more tries, because they are cheap.
        let tries = (100_000 / size.area()).min(1000);
        for _ in 0..tries {
            if fewest == 0 {
                break;
            }
            let planting = Self::random(Piece::Bishop, size, random);
            let unguarded = planting.unguarded();
            if unguarded < fewest {
                best = planting;
                fewest = unguarded;
            }
        }
        best
    }

    /// The number of pieces that lack such traps, on the colour that has fewer of those.
    fn unguarded(&self) -> usize {
        let colour = |square: Square| (square.row + square.column) % 2;
        let mut unguarded = [0, 0];
        for &piece in &self.pieces {
            let has_trap = |direction: Direction| {
                let mut squares = direction.squares(direction.track(piece, self.size), self.size);
                squares.any(|square| {
                    colour(square) == colour(piece) && self.need(square) == Need::Optional
                })
            };
            unguarded[colour(piece)] +=
                usize::from(!has_trap(Direction::Row) || !has_trap(Direction::Column));
        }
        unguarded[0].min(unguarded[1])
    }

    pub fn need(&self, square: Square) -> Need {
        match self.ranks_at(square) {
            ByHalf { left: Some(first), right: Some(second) } => match first.cmp(&second) {
                Ordering::Less => Need::Optional,
                Ordering::Equal => Need::Open,
                Ordering::Greater => Need::Closed,
            },
            _ => Need::Closed,
        }
    }

    /// Where closed cells are walls they end lines, so the pieces are planted as the cells are
    /// asked for, in reading order: only where both lines would be new. Tells if `square` is open.
    pub fn grow_among_walls(&mut self, square: Square, density: f64, random: &mut Random) -> bool {
        const CHANCE_OF_PIECE: f64 = 0.8;
        let are_lines_new = self.ranks_at(square) == ByHalf { left: None, right: None };
        let open = if are_lines_new && random.fraction() < CHANCE_OF_PIECE {
            // The rank's high half is random. Its low half is the square's number, which breaks ties.
            let number = (square.row * self.size.columns + square.column) as u64;
            self.set_ranks(square, Some(random.next() << 32 | number));
            true
        } else {
            self.need(square) == Need::Optional && random.fraction() < density
        };
        if !open {
            self.set_ranks(square, None);
        }
        open
    }

    fn ranks_at(&self, square: Square) -> ByHalf<Option<u64>> {
        ByHalf::from_fn(|half| {
            self.ranks[half][self.piece.direction(half).track(square, self.size)]
        })
    }

    fn set_ranks(&mut self, square: Square, rank: Option<u64>) {
        for half in Half::BOTH {
            self.ranks[half][self.piece.direction(half).track(square, self.size)] = rank;
        }
    }
}
