//! The files with which Kattis scores the folders of subtasks as `judge` does.
//!
//! Kattis scores each folder alone, but our subtasks include the smaller ones. If they are nested, so that
//! each includes the one before, it is enough to stop at the first folder that fails. Otherwise a
//! folder also gets links to the cases that lie in the others.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::cases::Case;
use crate::escape::escaped;
use crate::grader::subtask::{self, Subtask};

pub struct ScoringFile {
    pub path: PathBuf,
    pub text: String,
}

fn are_nested(subtasks: &[Subtask]) -> bool {
    subtasks.windows(2).all(|pair| pair[1].includes(pair[0]))
}

/// The files for a suite in `folder`. If that is a package's `secret`, two lie beside it.
pub fn scoring_files(folder: &Path, subtasks: &[Subtask]) -> Vec<ScoringFile> {
    let file = |folder: &Path, text| ScoringFile { path: folder.join("testdata.yaml"), text };
    let total = subtask::full_score(subtasks);
    let on_reject = if are_nested(subtasks) { "break" } else { "continue" };
    let mut files = vec![file(
        folder,
        format!(
            "on_reject: {on_reject}\nrange: 0 {total}\ngrader_flags: first_error accept_if_any_accepted\n"
        ),
    )];
    for (index, &Subtask { points, side, is_full }) in subtasks.iter().enumerate() {
        let full = if is_full { " --full" } else { "" };
        let text = format!(
            "on_reject: break\naccept_score: {points}\nrange: 0 {points}\ngrader_flags: min\n\
             input_validator_flags: --size {side}{full}\n"
        );
        files.push(file(&folder.join(subtask::name(index, subtasks)), text));
    }
    if let Some(data) = data_above(folder) {
        files.push(file(
            &data,
            format!("on_reject: continue\nrange: 0 {total}\ngrader_flags: ignore_sample\n"),
        ));
        let text = "on_reject: continue\naccept_score: 0\nrange: 0 0\ngrader_flags: first_error\n";
        files.push(file(&data.join("sample"), text.to_owned()));
    }
    files
}

/// The folder above a package's `secret`. A path such as `.` has that name only when it is resolved.
fn data_above(folder: &Path) -> Option<PathBuf> {
    if folder.ends_with("secret") {
        return folder.parent().map(Path::to_owned);
    }
    folder.canonicalize().ok()?.ends_with("secret").then(|| folder.join(".."))
}

/// Links each case into the other subtasks that hold it, unless they are nested.
pub fn link_shared_cases(folder: &Path, subtasks: &[Subtask], cases: &[Case]) -> Result<()> {
    if are_nested(subtasks) {
        return Ok(());
    }
    for case in cases {
        let folders = case.subtasks.iter().map(|&index| subtask::name(index, subtasks));
        for other in folders.filter(|name| !Path::new(&case.name()).starts_with(name)) {
            for extension in ["in", "ans"] {
                let file = format!("{}.{extension}", case.name());
                let path = folder.join(&other).join(file.replace('/', "-"));
                link(&Path::new("..").join(file), &path)
                    .with_context(|| format!("cannot make the link {}", escaped(path.display())))?;
            }
        }
    }
    Ok(())
}

fn link(target: &Path, path: &Path) -> io::Result<()> {
    #[cfg(unix)]
    return std::os::unix::fs::symlink(target, path);
    #[cfg(windows)]
    return std::os::windows::fs::symlink_file(target, path);
}
