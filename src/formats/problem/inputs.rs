//! Which inputs a program may get.

use super::rules::Rules;
use super::table::Site;

#[derive(Clone)]
pub struct Inputs {
    /// The judge's problem that the rules began as.
    pub site: &'static Site,
    pub rules: Rules,
    /// The largest side.
    pub largest: usize,
}

impl Inputs {
    /// Whether the site's judge could give these inputs. Only then are its limits really its own.
    pub fn are_the_judges(&self) -> bool {
        self.has_rules_of_site() && self.largest <= self.rules.largest_side()
    }

    pub fn has_rules_of_site(&self) -> bool {
        Rules::problem(self.site.name).as_ref() == Some(&self.rules)
    }
}
