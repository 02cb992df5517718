//! Remembers the flags as the user typed them, for the commands that we offer.

use std::ffi::OsStr;

use clap::parser::ValueSource;

use super::rules::RULES_HEADING;

pub struct TypedFlags(Vec<TypedFlag>);

#[derive(Clone)]
pub struct TypedFlag {
    /// With its dashes: `--problem`.
    pub name: String,
    pub value: Option<String>,
    is_rule: bool,
}

impl TypedFlags {
    pub fn of(definition: &clap::Command, matches: &clap::ArgMatches) -> Self {
        let mut flags = Vec::new();
        if let Some((name, matches)) = matches.subcommand()
            && let Some(subcommand) = definition.find_subcommand(name)
        {
            flags.extend(subcommand.get_arguments().flat_map(|flag| TypedFlag::of(flag, matches)));
        }
        // This one names the program, as a file does.
        flags.retain(|flag| flag.name != "--project");
        Self(flags)
    }

    /// The flags that give the same rules to another subcommand, and those with these `names`.
    pub fn rules_and(&self, names: &[&str]) -> Vec<&TypedFlag> {
        self.0.iter().filter(|flag| flag.is_rule || names.contains(&flag.name.as_str())).collect()
    }

    pub fn without(&self, names: &[&str]) -> Self {
        Self(self.all_but(names).into_iter().cloned().collect())
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|flag| flag.name == name)
    }

    pub fn all_but(&self, names: &[&str]) -> Vec<&TypedFlag> {
        self.0.iter().filter(|flag| !names.contains(&flag.name.as_str())).collect()
    }
}

impl TypedFlag {
    /// One for each time that the user has typed this `flag`.
    fn of(flag: &clap::Arg, matches: &clap::ArgMatches) -> Vec<Self> {
        let id = flag.get_id().as_str();
        let (Some(name), Ok(Some(values))) = (flag.get_long(), matches.try_get_raw(id)) else {
            return Vec::new();
        };
        if matches.value_source(id) != Some(ValueSource::CommandLine) {
            return Vec::new();
        }
        let typed = |value: &OsStr| Self {
            name: format!("--{name}"),
            value: flag.get_action().takes_values().then(|| value.to_string_lossy().into_owned()),
            is_rule: flag.get_help_heading() == Some(RULES_HEADING),
        };
        values.map(typed).collect()
    }
}
