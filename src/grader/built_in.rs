//! The names by which the command's users know the cases.

use anyhow::Result;

use super::subtask::{self, Subtask};
use crate::cases::case::Case;
use crate::cases::suite::suite;
use crate::escape::escaped;
use crate::formats::problem::Rules;

/// The cases of `judge` and `gen --suite`: those of the `subtasks`, or with none the whole suite.
pub fn built_in(
    rules: &Rules,
    largest: usize,
    subtasks: &[Subtask],
    seed: u64,
) -> Result<Vec<Case>> {
    if subtasks.is_empty() {
        return Ok(numbered(suite(rules, largest, seed)?));
    }
    let mut cases = Vec::new();
    for folder in subtask::folders(rules, subtasks, seed)? {
        for mut case in numbered(folder.cases) {
            case.name = format!("{}/{}", subtask::name(folder.subtask, subtasks), case.name);
            cases.push(case);
        }
    }
    Ok(cases)
}

/// Puts its number before the name of each case.
fn numbered(mut suite: Vec<Case>) -> Vec<Case> {
    for (number, case) in (1..).zip(&mut suite) {
        case.name = format!("{number:02}-{}", case.name);
    }
    suite
}

/// Keeps only the case with this `name`, if one is given.
pub fn only_named(mut cases: Vec<Case>, name: Option<&str>) -> Result<Vec<Case>> {
    let first = cases.first().map(Case::name).unwrap_or_default();
    cases.retain(|case| name.is_none_or(|name| name == case.name()));
    anyhow::ensure!(
        !cases.is_empty(),
        "no case has that name; the first is called {}",
        escaped(first)
    );
    Ok(cases)
}
