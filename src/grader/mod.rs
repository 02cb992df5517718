//! From a program and cases to verdicts, a score, a counterexample and a hint.

pub mod built_in;
pub mod faulty_line;
pub mod hint;
pub mod hunt;
pub mod marker;
pub mod outcome;
pub mod plan;
pub mod results;
pub mod smaller;
pub mod subtask;
pub mod trial;
pub mod verdict;
