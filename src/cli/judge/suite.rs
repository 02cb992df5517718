//! Reads the cases of `--suite`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use walkdir::{DirEntry, WalkDir};

use crate::cases::{Case, StoredInput};
use crate::cli::input::{self, Input};
use crate::escape::{escaped, lossless};
use crate::formats::read::strict::{self, Demand};
use crate::formats::read::text::words;
use crate::grader::marker::Marker;
use crate::submissions::names::{is_hidden, natural_order};
use crate::{Rules, solve};

/// A Kattis package keeps these beside its cases, to test its validators.
const NOT_CASES: [&str; 3] = ["invalid_input", "invalid_inputs", "invalid_output"];

/// Every `NAME.in` below a folder, or one such file. All are checked first, so that a fault of the
/// jury blames no program.
pub fn stored(root: &Path, rules: &Rules) -> anyhow::Result<Vec<Case>> {
    let is_shown = |entry: &DirEntry| {
        let name = entry.file_name();
        entry.depth() == 0 || !(is_hidden(name) || NOT_CASES.iter().any(|other| name == *other))
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(root).follow_links(true).into_iter().filter_entry(is_shown) {
        let path =
            entry.map_err(|error| anyhow!(escaped(format!("{:#}", anyhow!(error)))))?.into_path();
        if path.extension() == Some("in".as_ref()) && !path.is_dir() {
            files.push(path);
        }
    }
    ensure!(!files.is_empty(), "{} has no file NAME.in", input::name(root));
    files.sort_by_cached_key(|path| natural_order(&case_name(root, path)));
    // A package may link one case into several groups.
    let mut seen = HashSet::new();
    files.retain(|path| seen.insert(path.canonicalize().unwrap_or(path.clone())));
    files.into_iter().map(|path| read_case(case_name(root, &path), path, rules)).collect()
}

/// The path below the suite's folder, without its extension.
fn case_name(root: &Path, path: &Path) -> String {
    let folder = if path == root { path.parent().unwrap_or(root) } else { root };
    let below = path.strip_prefix(folder).unwrap_or(path);
    lossless(below.with_extension(""))
}

fn read_case(name: String, path: PathBuf, rules: &Rules) -> anyhow::Result<Case> {
    let shown = input::name(&path);
    let text = without_extra_space(&input::text(&path)?);
    let boards: Vec<_> = Input::open(&path, rules, drop)?.collect::<Result<_, _>>()?;
    strict::validate(text.as_bytes(), rules, Demand::LayoutOnly).with_context(|| {
        let layout = rules.layout_in_words();
        format!("the jury's input {shown} is not in the layout that programs read ({layout})")
    })?;

    let mut answers = ["out", "ans"].map(|extension| path.with_extension(extension)).to_vec();
    answers.retain(|answer| answer.exists());
    ensure!(!answers.is_empty(), "{shown} has no answer beside it, as NAME.out or NAME.ans");
    for answer in answers {
        let mut marker = Marker::for_jury(input::open(&answer)?, rules.piece());
        for board in &boards {
            marker.add(&solve(board, rules.piece()));
        }
        marker.finish_for_jury(&format!("answer {}", input::name(&answer)))?;
    }
    let mut case = Case::of_boards(name, boards);
    case.stored = Some(StoredInput { path, text });
    Ok(case)
}

/// The text with the blank space that judges write: one space between words, and LF after lines.
fn without_extra_space(text: &str) -> String {
    let lines = text.split(['\r', '\n']).map(|line| words(line).collect::<Vec<_>>().join(" "));
    lines.filter(|line| !line.is_empty()).map(|line| line + "\n").collect()
}
