//! Helpers of the tests. There is no test in this folder.

mod boards;
mod command;
mod library;
pub mod oracle;
#[cfg(unix)]
mod programs;

pub use boards::*;
pub use command::*;
pub use library::*;
#[cfg(unix)]
pub use programs::*;
