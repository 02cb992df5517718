//! A value for each line, that can be looked up at every cell: at a hole too.
//!
//! A walk along a line meets open cells and holes in no order, so a branch on each cell would be
//! slow. Instead the table has one more value after those of the lines, and every hole leads to it.
//! The caller chooses a value that never wins, such as "taken". Only this file knows the trick.

use std::hint::select_unpredictable;
use std::ops::{Index, IndexMut};

/// What a line meets in one of its cells: a line of the other half, or a hole.
#[derive(Clone, Copy)]
pub struct Crossing(u32);

impl Crossing {
    #[inline(always)]
    pub fn of_line(line: u32) -> Self {
        Self(line)
    }

    /// The same, unless the cell `is_hole`. The other half has `line_count` lines.
    #[inline(always)]
    pub fn of_cell(line: u32, is_hole: bool, line_count: usize) -> Self {
        Self(select_unpredictable(is_hole, line_count as u32, line))
    }

    /// The line's number, for a caller who has seen by its value that this is no hole.
    #[inline(always)]
    pub fn number(self) -> u32 {
        self.0
    }

    /// The line's number, or `None` for a hole.
    #[inline(always)]
    pub fn line(self, line_count: usize) -> Option<u32> {
        ((self.0 as usize) < line_count).then_some(self.0)
    }
}

/// It is indexed by a [`Crossing`]. To index it by a line's number, take its [`lines`](Self::lines).
pub struct LineTable<T>(Vec<T>);

impl<T> LineTable<T> {
    /// A table of `value(line)` for each of `line_count` lines.
    pub fn from_fn(line_count: usize, value: impl FnMut(usize) -> T, at_holes: T) -> Self {
        Self((0..line_count).map(value).chain([at_holes]).collect())
    }

    /// The values of the lines.
    #[inline(always)]
    pub fn lines(&self) -> &[T] {
        &self.0[..self.0.len() - 1]
    }

    #[inline(always)]
    pub fn lines_mut(&mut self) -> &mut [T] {
        let line_count = self.0.len() - 1;
        &mut self.0[..line_count]
    }
}

impl<T> Index<Crossing> for LineTable<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, crossing: Crossing) -> &T {
        &self.0[crossing.0 as usize]
    }
}

impl<T> IndexMut<Crossing> for LineTable<T> {
    #[inline(always)]
    fn index_mut(&mut self, crossing: Crossing) -> &mut T {
        &mut self.0[crossing.0 as usize]
    }
}
