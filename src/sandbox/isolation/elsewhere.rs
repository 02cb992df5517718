//! The systems on which we have no sandbox.

use std::fs::File;
use std::path::Path;
use std::process::Command;

use super::rights::Rights;

pub fn why_not() -> Option<&'static str> {
    Some("we have one only for Linux, on x86-64 and ARM64")
}

pub fn isolate(_: &mut Command, _: &Rights, _: &Path, _: [&File; 2]) -> anyhow::Result<()> {
    anyhow::bail!("this system has no sandbox")
}
