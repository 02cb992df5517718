//! From a program and cases to verdicts, a score, a counterexample and a hint.
//!
//! A `trial` runs a program on one input, and the `marker` judges what it prints. That gives three
//! things. A `Verdict` is what a judge would say. A `Judgement` is a verdict with its reasons. An
//! `Outcome` is a judgement with what the program used and printed.
//!
//! `results` does so for every case of a `plan`, and `submission` for every program of a student.
//! After a failure, `hunt` looks for a small
//! counterexample, and `faulty_line` and `hint` look for the cause.
//!
//! It may use every folder but `lesson/` and `cli/`.

pub mod built_in;
pub mod faulty_line;
pub mod hint;
pub mod hunt;
pub mod marker;
pub mod outcome;
pub mod plan;
pub mod results;
pub mod smaller;
pub mod submission;
pub mod subtask;
pub mod trial;
pub mod verdict;
