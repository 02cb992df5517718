//! How each language is built and run, and what it is allowed beyond a problem's limits.

mod allowance;
mod java;
mod node;
mod python;
mod table;
mod tool;

pub use allowance::Allowance;
pub use table::{LANGUAGES, Language};
pub use tool::{FileNames, Tool};
