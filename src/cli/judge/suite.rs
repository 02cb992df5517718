//! The cases of `--suite`.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use walkdir::{DirEntry, WalkDir};

use crate::cli::cases::Case;
use crate::cli::cases::test_input::TestInput;
use crate::cli::input::{self, Input};
use crate::cli::marking::{Asked, Marking};
use crate::read::strict::{self, Demand};
use crate::read::text::words;
use crate::{Rules, solve};

/// The bytes that the program gets, and the boards in them.
pub fn load(case: &Case, rules: &Rules) -> anyhow::Result<(Vec<u8>, TestInput)> {
    let input = case.input()?;
    let stored = case.stored.as_ref().map(|(_, text)| Ok(text.clone().into()));
    Ok((stored.unwrap_or_else(|| input.text(rules))?, input))
}

/// Every `NAME.in` below a folder, or one such file. All are checked first, so that a fault of the
/// jury blames no program.
pub fn stored(root: &Path, rules: &Rules) -> anyhow::Result<Vec<Case>> {
    let is_shown =
        |it: &DirEntry| it.depth() == 0 || !it.file_name().to_string_lossy().starts_with('.');
    let mut files = Vec::new();
    for entry in WalkDir::new(root).follow_links(true).into_iter().filter_entry(is_shown) {
        let path =
            entry.map_err(|error| anyhow!(input::name(error.to_string().as_ref())))?.into_path();
        if path.extension() == Some("in".as_ref()) && !path.is_dir() {
            let below = path.strip_prefix(root).ok().filter(|_| path != root);
            let name =
                below.or(path.file_name().map(Path::new)).unwrap_or(&path).with_extension("");
            files.push((name.to_string_lossy().into_owned(), path));
        }
    }
    ensure!(!files.is_empty(), "{} has no file NAME.in", input::name(root));
    files.sort_by_cached_key(|(name, _)| natural_order(name));
    files.into_iter().map(|(name, path)| read_case(name, path, rules)).collect()
}

/// Digits count as numbers, so `case2` comes before `case10`.
fn natural_order(name: &str) -> Vec<(Option<u64>, Vec<u8>)> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    runs.map(|run| (String::from_utf8_lossy(run).parse().ok(), run.to_vec())).collect()
}

fn read_case(name: String, path: PathBuf, rules: &Rules) -> anyhow::Result<Case> {
    let shown = input::name(&path);
    let boards: Vec<_> = Input::open(&path, rules, drop)?.collect::<Result<_, _>>()?;
    let text = without_extra_space(&input::text(&path)?);
    strict::validate(text.as_bytes(), rules, Demand::LayoutOnly).with_context(|| {
        let layout = rules.layout_in_words();
        format!("the jury's input {shown} is not in the layout that programs read ({layout})")
    })?;

    let mut answers = ["out", "ans"].map(|ending| path.with_extension(ending)).to_vec();
    answers.retain(|answer| answer.exists());
    ensure!(!answers.is_empty(), "{shown} has no answer beside it, as NAME.out or NAME.ans");
    for answer in answers {
        let mut marking = Marking::new(input::open(&answer)?, Asked::Either);
        for board in &boards {
            marking.add(&solve(board, rules.piece()));
        }
        marking.finish_for_jury(&format!("answer {}", input::name(&answer)))?;
    }
    let mut case = Case::of_boards(name, boards);
    case.stored = Some((path, text));
    Ok(case)
}

/// The text with the blank space that judges write: one space between words, and LF after lines.
fn without_extra_space(text: &str) -> String {
    let lines = text.split(['\r', '\n']).map(|line| words(line).collect::<Vec<_>>().join(" "));
    lines.filter(|line| !line.is_empty()).map(|line| line + "\n").collect()
}
