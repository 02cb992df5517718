//! The flags that say which inputs a program may get.

use std::num::NonZeroUsize;

use super::rules::RuleFlags;
use crate::formats::problem::Inputs;

/// The rules, and how large their inputs may be.
#[derive(clap::Args)]
pub struct InputFlags {
    /// The largest side. Past the judge's, its limits on counts are lifted too [default: the judge's]
    #[arg(long, value_name = "N", overrides_with = "size")]
    size: Option<usize>,
    /// The most boards in one input [default: the judge's]
    #[arg(long, value_name = "N", overrides_with = "boards")]
    boards: Option<NonZeroUsize>,
    #[command(flatten)]
    rules: RuleFlags,
}

impl InputFlags {
    pub fn inputs(&self) -> anyhow::Result<Inputs> {
        let rules = self.rules.with_boards(self.boards)?;
        let largest = self.size.unwrap_or(rules.largest_side());
        Ok(Inputs { site: self.rules.problem, rules, largest })
    }
}
