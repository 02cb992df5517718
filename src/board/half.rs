//! The two halves of the bipartite graph.

use std::ops::{Index, IndexMut};

/// Anti-diagonals and rows are *left* lines. Main diagonals and columns are *right* lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Half {
    Left,
    Right,
}

impl Half {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn other(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }
}

/// One value for each half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ByHalf<T> {
    pub left: T,
    pub right: T,
}

impl<T> ByHalf<T> {
    pub fn from_fn(mut value: impl FnMut(Half) -> T) -> Self {
        Self { left: value(Half::Left), right: value(Half::Right) }
    }
}

impl<T> Index<Half> for ByHalf<T> {
    type Output = T;

    fn index(&self, half: Half) -> &T {
        match half {
            Half::Left => &self.left,
            Half::Right => &self.right,
        }
    }
}

impl<T> IndexMut<Half> for ByHalf<T> {
    fn index_mut(&mut self, half: Half) -> &mut T {
        match half {
            Half::Left => &mut self.left,
            Half::Right => &mut self.right,
        }
    }
}
