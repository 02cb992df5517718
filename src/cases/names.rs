//! The names by which the command's users know the cases.

use super::case::Case;
use super::suite::{JUDGE_SEED, suite};
use crate::escape::escaped;
use crate::problem::Rules;

/// The built-in cases of `judge`, or only the one with this `name`.
pub fn built_in(rules: &Rules, largest: usize, name: Option<&str>) -> anyhow::Result<Vec<Case>> {
    only_named(numbered(suite(rules, largest, JUDGE_SEED)?), name)
}

/// Puts its number before the name of each case.
pub fn numbered(mut suite: Vec<Case>) -> Vec<Case> {
    for (number, case) in (1..).zip(&mut suite) {
        case.name = format!("{number:02}-{}", case.name);
    }
    suite
}

/// Keeps only the case with this `name`, if one is given.
pub fn only_named(mut cases: Vec<Case>, name: Option<&str>) -> anyhow::Result<Vec<Case>> {
    let first = cases.first().map(Case::name).unwrap_or_default();
    cases.retain(|case| name.is_none_or(|name| name == case.name()));
    anyhow::ensure!(
        !cases.is_empty(),
        "no case has that name; the first is called {}",
        escaped(first)
    );
    Ok(cases)
}
