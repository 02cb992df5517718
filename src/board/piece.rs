//! The pieces.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::direction::Direction;
use super::half::Half;

/// The kind of piece to place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
#[serde(rename_all = "kebab-case")]
pub enum Piece {
    /// Attacks along both diagonals.
    #[default]
    Bishop,
    /// Attacks along its row and its column.
    Rook,
}

impl Piece {
    /// The direction of the lines in one half of the graph.
    pub(crate) fn direction(self, half: Half) -> Direction {
        match (self, half) {
            (Self::Bishop, Half::Left) => Direction::AntiDiagonal,
            (Self::Bishop, Half::Right) => Direction::MainDiagonal,
            (Self::Rook, Half::Left) => Direction::Row,
            (Self::Rook, Half::Right) => Direction::Column,
        }
    }

    /// What people call its lines.
    pub(crate) fn line_name(self) -> &'static str {
        match self {
            Self::Bishop => "diagonal",
            Self::Rook => "line",
        }
    }

    /// The groups of squares that never attack each other: a bishop keeps to its colour.
    pub(crate) fn colours(self) -> &'static [Colour] {
        match self {
            Self::Bishop => &[Colour::Light, Colour::Dark],
            Self::Rook => &[Colour::Both],
        }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Bishop => "bishop",
            Self::Rook => "rook",
        })
    }
}

/// Reads `bishop` or `rook`, as a piece is displayed.
impl FromStr for Piece {
    type Err = ParsePieceError;

    fn from_str(name: &str) -> Result<Self, ParsePieceError> {
        match name {
            "bishop" => Ok(Self::Bishop),
            "rook" => Ok(Self::Rook),
            _ => Err(ParsePieceError),
        }
    }
}

/// A text is not the name of a [`Piece`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected `bishop` or `rook`")]
#[non_exhaustive]
pub struct ParsePieceError;

/// The squares that a piece can reach. The top left square is light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Light,
    Dark,
    Both,
}

impl Colour {
    /// The first left track that has this colour.
    pub fn first_track(self) -> usize {
        usize::from(self == Self::Dark)
    }

    /// The distance from one track of this colour to the next.
    pub fn track_step(self) -> usize {
        if self == Self::Both { 1 } else { 2 }
    }
}
