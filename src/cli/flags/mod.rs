//! Flags that several subcommands share.

mod inputs;
mod program;
mod rules;
mod site;
mod typed;
mod values;

pub use inputs::InputFlags;
pub use program::ProgramArgs;
pub use rules::RuleFlags;
pub use typed::{TypedFlag, TypedFlags};
pub use values::{Named, fresh_seed, one_of, parse_seconds};
