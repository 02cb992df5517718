//! The systems on which we have no sandbox.

use std::process::Command;

use super::rights::Rights;

pub fn why_not() -> Option<&'static str> {
    Some("that works only on Linux, on x86-64 and ARM64")
}

pub fn isolate(_: &mut Command, _: &Rights) -> anyhow::Result<()> {
    anyhow::bail!("this system cannot confine a program")
}
