//! Decides for a whole folder whether an LMS has named its entries.
//!
//! The names of Moodle and Blackboard are sure. But a person may name a file as Canvas does:
//! `boj_1799_20230001_kim.py` reads as a file of the student `boj`, whose id is 1799.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::files::Work;
use super::lms::{self, Label, Lms};
use super::names::name_of;
use super::{programs, unrun};
use crate::escape::escaped;

/// The label of each entry, by the `chosen` LMS or else by the look of all the names.
pub fn of(entries: &[PathBuf], chosen: Option<Lms>) -> Result<Vec<Option<Label>>> {
    let names: Vec<_> = entries.iter().map(|entry| name_of(entry)).collect();
    if let Some(lms) = chosen {
        return Ok(names.iter().map(|name| lms.read(name, &names)).collect());
    }
    let mut labels: Vec<_> = names.iter().map(|name| lms::read_by_any(name, &names)).collect();

    let mut students = BTreeMap::<String, Work>::new();
    let mut ids = HashSet::new();
    let mut count_of_entries = 0;
    for (entry, label) in entries.iter().zip(&labels) {
        if let Some(label @ Label { lms: Lms::Canvas, file, attempt, .. }) = label {
            let work = students.entry(label.key()).or_default();
            if let Some(name) = file {
                work.add(entry, name, attempt);
            }
            ids.insert(&label.id);
            count_of_entries += 1;
        }
    }
    let has_own_ids = ids.len() == students.len();
    if students.len() >= 2 && has_own_ids {
        return Ok(labels);
    }
    for work in students.values() {
        ensure_one_program(work)?;
    }
    if !has_own_ids && count_of_entries == students.len() {
        // Such ids are false, and no entry needs another.
        for label in &mut labels {
            label.take_if(|label| label.lms == Lms::Canvas);
        }
    }
    Ok(labels)
}

/// Fails if this `work` may be that of several students.
fn ensure_one_program(work: &Work) -> Result<()> {
    let programs = programs::find(work, None);
    let mut paths: Vec<_> = programs.iter().map(|program| &program.sources.main.path).collect();
    paths.extend(unrun::files(work, &programs).iter().map(|unrun| &unrun.file.path));
    let mut names: Vec<_> = paths.into_iter().map(|path| escaped(name_of(path))).collect();
    names.dedup();
    if let [one, other, ..] = &names[..] {
        bail!(
            "cannot tell whether {one} and {other} are one student's, so nothing was run\n\
             help: if Canvas has named them, add --lms canvas; if each is a student, add --lms none"
        );
    }
    Ok(())
}
