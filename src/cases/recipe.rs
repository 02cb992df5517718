//! The library's way to the inputs that the command generates.

use std::io::{self, Write};

use super::case::Case;
use super::generate::family::FAMILIES;
use super::generate::{BoardSpec, RecipeError};
use super::{singles, suite};
use crate::board::{Board, SizeError};
use crate::formats::problem::Rules;

/// All that decides a generated input, on every machine and in every release.
#[derive(Clone, Debug)]
pub struct Recipe {
    rules: Rules,
    case: Case,
}

impl Recipe {
    /// The name of every family, with a line of description.
    pub fn families() -> impl Iterator<Item = (&'static str, &'static str)> {
        FAMILIES.into_iter().map(|family| (family.name, family.purpose))
    }

    /// One board of `[rows, columns]` from the named family.
    ///
    /// `density` is the chance that a cell which the family may open is open.
    ///
    /// # Errors
    /// If `rules` or the limits allow no such board.
    pub fn new(
        rules: &Rules,
        family: &str,
        size: [usize; 2],
        density: Option<f64>,
        seed: u64,
    ) -> Result<Self, RecipeError> {
        BoardSpec::new(rules, family, size, density, seed).map(Self::of_one)
    }

    /// The cases of `bishops gen --suite`, with sides up to `largest`. A later release may add
    /// cases at the end. Where the rules allow it, some have several [`boards`](Self::boards).
    ///
    /// # Errors
    /// If `rules` or the limits allow no board of that side.
    pub fn suite(rules: &Rules, largest: usize, seed: u64) -> Result<Vec<Self>, RecipeError> {
        let cases = suite::suite(rules, largest, seed)?;
        Ok(cases.into_iter().map(|case| Self { rules: rules.clone(), case }).collect())
    }

    /// Endless single boards with sides up to `largest`: small and extreme ones, then a mix.
    /// A seed gives the same boards in every release. `bishops stress` adds others between them.
    ///
    /// # Errors
    /// If `rules` or the limits allow no board of that side.
    pub fn stress_cases(
        rules: &Rules,
        largest: usize,
        seed: u64,
    ) -> Result<impl Iterator<Item = Self> + use<>, RecipeError> {
        Ok(singles::endless(rules, largest, seed)?.map(Self::of_one))
    }

    fn of_one(spec: BoardSpec) -> Self {
        Self { rules: spec.rules.clone(), case: Case::of(spec) }
    }

    /// Its kind and its size, fit for a file name: `unique-10x10`, or `3-boards`.
    pub fn name(&self) -> String {
        self.case.name()
    }

    /// Builds its first board. Only a case of a [`suite`](Self::suite) may have more.
    ///
    /// # Errors
    /// If it does not fit in memory.
    pub fn board(&self) -> Result<Board, SizeError> {
        Ok(self.boards()?.swap_remove(0))
    }

    /// Builds all its boards. There is one at least.
    ///
    /// # Errors
    /// If they do not fit in memory.
    pub fn boards(&self) -> Result<Vec<Board>, SizeError> {
        Ok(self.case.input()?.boards)
    }

    /// Writes the whole input in the layout of its rules. One board of a family is written as
    /// [`Board::write`] would, without storing it.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        match self.case.only_spec() {
            Some(spec) => spec.write(out, 1),
            None => self.case.input().map_err(io::Error::other)?.write(out, &self.rules),
        }
    }
}
