//! The rules for Landlock: which files a program may use. All others are closed to it.

use anyhow::Result;
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use crate::sandbox::isolation::rights::{Rights, system};

/// This is Linux 6.2. Before it, a program could empty a file that it may not write.
const OLDEST: ABI = ABI::V3;

/// Fails if this system's Landlock is missing or too old.
pub fn nothing_allowed() -> Result<RulesetCreated, RulesetError> {
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(OLDEST))?
        // Signals are held from Linux 6.12.
        .set_compatibility(CompatLevel::BestEffort)
        .scope(Scope::Signal)?
        .create()
}

/// A path that does not exist gets no rule.
pub fn rules(rights: &Rights) -> Result<RulesetCreated> {
    let read = AccessFs::from_read(OLDEST);
    let read_and_write = AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate;
    let mut rules = nothing_allowed()?
        .add_rules(path_beneath_rules(system(), read))?
        .add_rules(path_beneath_rules(rights.readable, read))?
        .add_rules(path_beneath_rules(["/dev/null"], read_and_write))?
        .add_rules(path_beneath_rules([rights.own_folder], AccessFs::from_all(OLDEST)))?;
    for stream in rights.streams {
        rules = rules.add_rule(PathBeneath::new(stream, read_and_write))?;
    }
    Ok(rules)
}
