//! The matrix itself.

use super::layers::MatrixLayers;
use super::line_set::LineSet;
use super::row::{BitRow, Rows};
use crate::board::ByHalf;
use crate::solver::fast::graph::storage::{Graph, Layers, LineNumber};

/// A bit is set where a left line crosses a right line at an open cell.
pub struct Matrix {
    rows: Rows,
    rights: usize,
    /// One bit for each right line that has an edge.
    crossed: Vec<u64>,
}

impl Matrix {
    /// A matrix with no rows yet. It has room for this many lines, and about this many `cells`.
    pub fn with_capacity(counts: ByHalf<usize>, cells: usize) -> Self {
        Self {
            rows: Rows::with_capacity(counts.left, counts.right, cells),
            rights: counts.right,
            crossed: vec![0; counts.right.div_ceil(64)],
        }
    }

    /// Adds the next left line. Its row has `skipped` empty words, and then these `words`.
    #[inline(always)]
    pub fn push_row(&mut self, skipped: usize, words: &[u64]) {
        let end = words.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1);
        let start = words[..end].iter().take_while(|&&word| word == 0).count();
        let trimmed = &words[start..end];
        for (crossed, word) in self.crossed.iter_mut().skip(skipped + start).zip(trimmed) {
            *crossed |= word;
        }
        self.rows.push(skipped + start, trimmed);
    }

    pub fn row(&self, left: LineNumber) -> BitRow<'_> {
        self.rows.get(left)
    }

    /// The number of open cells on a left line.
    pub fn degree(&self, left: LineNumber) -> u32 {
        self.rows.degree(left)
    }

    /// All the left lines.
    pub fn lefts(&self) -> impl Iterator<Item = LineNumber> {
        0..self.rows.count() as LineNumber
    }

    /// The number of edges.
    pub fn edges(&self) -> usize {
        self.lefts().map(|left| self.degree(left) as usize).sum()
    }

    /// The right lines that have an edge.
    pub fn crossed(&self) -> LineSet {
        LineSet::of_words(self.crossed.clone())
    }
}

impl Graph for Matrix {
    fn line_counts(&self) -> ByHalf<usize> {
        ByHalf { left: self.rows.count(), right: self.rights }
    }

    fn neighbours(&self, left: LineNumber) -> impl Iterator<Item = LineNumber> {
        self.row(left).neighbours()
    }

    fn is_mostly_holes(&self) -> bool {
        self.edges() <= self.rows.stored_words()
    }

    fn layers(&self) -> impl Layers {
        MatrixLayers::new(&self.rows, self.crossed(), self.rights)
    }
}
