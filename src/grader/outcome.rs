//! How one run of a program went.

use super::marker::Judgement;
use super::verdict::Verdict;
use crate::sandbox::process::Exit;
use crate::sandbox::usage::Usage;

#[derive(Clone)]
pub struct Outcome {
    pub judgement: Judgement,
    pub exit: Exit,
    pub usage: Usage,
    /// This is kept only if the run has failed.
    pub printed: Printed,
}

#[derive(Clone, Default)]
pub struct Printed {
    /// The first lines of stdout, ready to show.
    pub stdout: Vec<String>,
    /// The start and the end of stderr.
    pub stderr: String,
    /// The number of words on stdout.
    pub words: usize,
    /// Those words, if they are one count for each board.
    pub counts: Option<Vec<usize>>,
    pub extra_numbers: Option<ExtraNumbers>,
}

/// What it means that an output has only numbers, but more than the counts that were asked for.
#[derive(Clone, Copy)]
pub enum ExtraNumbers {
    /// They are a right answer with its pieces.
    Pieces,
    Unknown,
}

impl Outcome {
    pub fn verdict(&self) -> Verdict {
        self.judgement.verdict
    }

    pub fn has_failed(&self) -> bool {
        self.verdict() != Verdict::Accepted
    }
}
