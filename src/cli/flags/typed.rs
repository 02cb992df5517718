//! Remembers the flags as the user typed them, for the commands that we offer.

use clap::parser::ValueSource;

use super::rules::RULES_HEADING;

pub struct TypedFlags(Vec<TypedFlag>);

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
            flags
                .extend(subcommand.get_arguments().filter_map(|flag| TypedFlag::of(flag, matches)));
        }
        Self(flags)
    }

    /// The flags that give the same rules to another subcommand, and those with these `names`.
    pub fn rules_and(&self, names: &[&str]) -> Vec<&TypedFlag> {
        self.0.iter().filter(|flag| flag.is_rule || names.contains(&flag.name.as_str())).collect()
    }

    pub fn all_but(&self, names: &[&str]) -> Vec<&TypedFlag> {
        self.0.iter().filter(|flag| !names.contains(&flag.name.as_str())).collect()
    }
}

impl TypedFlag {
    /// `None` unless the user has typed this `flag`.
    fn of(flag: &clap::Arg, matches: &clap::ArgMatches) -> Option<Self> {
        let id = flag.get_id().as_str();
        let name = format!("--{}", flag.get_long()?);
        let mut values = matches.try_get_raw(id).ok().flatten()?;
        if matches.value_source(id) != Some(ValueSource::CommandLine) {
            return None;
        }
        let value = if flag.get_action().takes_values() { values.next() } else { None };
        let value = value.map(|value| value.to_string_lossy().into_owned());
        Some(Self { name, value, is_rule: flag.get_help_heading() == Some(RULES_HEADING) })
    }
}
