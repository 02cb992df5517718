//! Checks that no program could read what it must not know.

use std::env;
use std::path::PathBuf;

use anyhow::Result;

use super::args::Args;
use crate::grader::plan::Plan;
use crate::languages::table::Language;

/// `class` has the folders and files of all the students. It is empty for one program.
pub fn ensure_hidden(
    args: &Args,
    plan: &Plan,
    class: &[PathBuf],
    languages: &[&'static Language],
) -> Result<()> {
    let mut secrets = class.to_vec();
    if !class.is_empty() {
        // This has copies of the programs.
        secrets.push(env::temp_dir());
    }
    secrets.extend([&args.suite, &args.reports, &args.output].into_iter().flatten().cloned());
    // A suite may be made of links to other places.
    for stored in plan.cases.iter().flat_map(|case| &case.stored) {
        let files = ["in", "out", "ans"].map(|extension| stored.path.with_extension(extension));
        secrets.extend(files);
    }
    plan.builder.ensure_hidden(&secrets, languages)
}
