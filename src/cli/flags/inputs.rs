//! The flags that say which inputs a program may get.

use std::num::NonZeroUsize;

use super::rules::RuleFlags;
use crate::Rules;
use crate::escape::escaped;
use crate::formats::problem::table::Site;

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

/// What those flags come to.
pub struct Inputs {
    /// The problem that `--problem` names.
    pub site: &'static Site,
    pub rules: Rules,
    /// The largest side.
    pub largest: usize,
}

impl InputFlags {
    pub fn inputs(&self) -> anyhow::Result<Inputs> {
        let rules = self.rules.with_boards(self.boards)?;
        let largest = self.size.unwrap_or(rules.largest_side());
        Ok(Inputs { site: self.rules.problem, rules, largest })
    }
}

impl Inputs {
    /// Whether the site's judge could give these inputs. Only then are its limits really its own.
    pub fn are_the_judges(&self) -> bool {
        self.has_rules_of_site() && self.largest <= self.rules.largest_side()
    }

    fn has_rules_of_site(&self) -> bool {
        Rules::problem(self.site.name).as_ref() == Some(&self.rules)
    }

    /// A sentence that names the problem, for a student who has forgotten `--problem`.
    pub fn about_problem(&self) -> String {
        let name = self.site.name;
        let changed = if self.has_rules_of_site() { "" } else { ", changed by your flags" };
        let piece = self.rules.piece();
        let layout = escaped(self.rules.layout_in_words());
        format!("The problem is {name}{changed}: {piece}s; {layout}. --problem chooses another.")
    }
}
