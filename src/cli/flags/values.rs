//! The values that flags take.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// A value, and the name by which the user chooses it.
#[derive(Clone, Copy)]
pub struct Named<T> {
    pub name: &'static str,
    pub value: T,
}

/// A parser that accepts the names in a table.
pub fn one_of<T: Copy + Send + Sync>(
    table: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = Named<T>> {
    let names = PossibleValuesParser::new(table.iter().map(|(name, _)| name));
    names.try_map(move |typed| {
        let row = table.iter().find(|(name, _)| *name == typed);
        row.map(|&(name, value)| Named { name, value }).ok_or("no such name")
    })
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}

/// A seed that is short enough to type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
