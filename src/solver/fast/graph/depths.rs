//! Where a right line stands in a search. Lists and walled graphs keep this for each line.

/// A layer, or one of two marks. It has 16 bits, so that an array of them fits the cache.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Depth(u16);

impl Depth {
    /// The breadth-first search has not come to this line.
    pub const UNREACHED: Self = Self(u16::MAX);
    /// The depth-first search must not go to this line.
    pub const TAKEN: Self = Self(u16::MAX - 1);
    const DEEPEST: u16 = u16::MAX - 2;

    /// The layers below the deepest all count as that one. The bound on the time needs only the
    /// first √V layers to be exact, and on every board √V is less than that.
    pub fn of_layer(layer: u32) -> Self {
        Self(layer.min(Self::DEEPEST.into()) as u16)
    }
}
