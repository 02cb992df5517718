//! How each language is built and run, and what it is allowed beyond a problem's limits.
//! Nothing outside this folder knows a language's name.

mod allowance;
pub mod java;
mod table;
mod tool;

pub use allowance::Allowance;
pub use table::{LANGUAGES, Language};
pub use tool::Tool;
