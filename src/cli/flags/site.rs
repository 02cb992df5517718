//! Reads the name of a problem. Students know it by its number, so for `2570` we suggest `boj-2570`.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue};

use crate::formats::problem::table::Site;

#[derive(Clone)]
pub struct SiteParser;

impl TypedValueParser for SiteParser {
    type Value = &'static Site;

    fn parse_ref(
        &self,
        command: &clap::Command,
        flag: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let names = PossibleValuesParser::new(Site::all().map(|site| site.name));
        let sites =
            names.try_map(|name| Site::all().find(|site| site.name == name).ok_or("no such name"));
        sites.parse_ref(command, flag, value).map_err(|mut error| {
            if let Some(site) = with_same_number(&value.to_string_lossy()) {
                error.insert(
                    ContextKind::SuggestedValue,
                    ContextValue::String(site.name.to_owned()),
                );
            }
            error
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        Some(Box::new(Site::all().map(|site| PossibleValue::new(site.name))))
    }
}

fn with_same_number(typed: &str) -> Option<&'static Site> {
    let digits = |name: &str| name.replace(|character: char| !character.is_ascii_digit(), "");
    Site::all().find(|site| digits(site.name) == digits(typed))
}
