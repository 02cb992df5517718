//! The cases that a program is judged on: ours, or those of a folder.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use crate::cli::cases::test_input::{Order, TestInput};
use crate::cli::cases::{Case, JUDGE_SEED, suite};
use crate::cli::input::{self, Input};
use crate::cli::marking::{Asked, Marking};
use crate::cli::program::command;
use crate::escape::escaped;
use crate::{Rules, solve};

/// Where the user is told to write the built-in cases.
const FOLDER: &str = "cases";

pub struct JudgeCase {
    pub name: String,
    origin: Origin,
}

enum Origin {
    BuiltIn(Case),
    File(PathBuf),
}

impl JudgeCase {
    /// The bytes that the program gets, and the boards in them.
    pub fn load(&self, rules: &Rules) -> anyhow::Result<(Vec<u8>, TestInput)> {
        match &self.origin {
            Origin::BuiltIn(case) => {
                let input = case.input()?;
                Ok((input.text(rules)?, input))
            }
            Origin::File(path) => {
                let boards = Input::open(path, rules, drop)?.collect::<Result<_, _>>()?;
                Ok((fs::read(path)?, TestInput { boards, order: Order::ByRow }))
            }
        }
    }

    /// Its file, and the command that writes that if it is not there yet.
    pub fn file(&self, rule_flags: &[String]) -> (String, Option<String>) {
        match &self.origin {
            Origin::File(path) => (command::path_word(path), None),
            Origin::BuiltIn(_) => {
                let flags =
                    ["--seed", &JUDGE_SEED.to_string(), "--suite", FOLDER].map(String::from);
                let write =
                    format!("bishops gen {}", command::line(&[rule_flags, &flags].concat()));
                (format!("{FOLDER}/{}.in", self.name), Some(write))
            }
        }
    }
}

pub fn built_in(rules: &Rules) -> anyhow::Result<Vec<JudgeCase>> {
    let named = |(index, case): (usize, Case)| JudgeCase {
        name: case.numbered_name(index),
        origin: Origin::BuiltIn(case),
    };
    Ok(suite(rules, rules.largest_side(), JUDGE_SEED)?.into_iter().enumerate().map(named).collect())
}

/// Every `NAME.in` of a folder. All stored answers are checked first, so that a fault of the jury
/// blames no program.
pub fn in_folder(folder: &Path, rules: &Rules) -> anyhow::Result<Vec<JudgeCase>> {
    let shown = escaped(folder.display());
    let mut cases = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("cannot open {shown}"))? {
        let path = entry?.path();
        if let Some(name) = path.file_stem().filter(|_| path.extension() == Some("in".as_ref())) {
            cases.push(JudgeCase {
                name: name.to_string_lossy().into_owned(),
                origin: Origin::File(path),
            });
        }
    }
    ensure!(!cases.is_empty(), "{shown} has no file NAME.in");
    // `2` comes before `10`.
    cases.sort_by_cached_key(|case| (case.name.parse::<u64>().ok(), case.name.clone()));
    for case in &cases {
        if let Origin::File(path) = &case.origin {
            check_answers(path, rules)?;
        }
    }
    Ok(cases)
}

fn check_answers(path: &Path, rules: &Rules) -> anyhow::Result<()> {
    let name = input::name(path);
    let mut stored = Vec::new();
    for answer in ["out", "ans"].map(|ending| path.with_extension(ending)) {
        if answer.exists() {
            stored.push((Marking::new(input::open(&answer)?, Asked::Either), input::name(&answer)));
        }
    }
    ensure!(!stored.is_empty(), "{name} has no answer beside it, as NAME.out or NAME.ans");
    for board in Input::open(path, rules, input::tell(&format!("{name}: ")))? {
        let board = board?;
        let solution = solve(&board, rules.piece());
        for (marking, _) in &mut stored {
            marking.add(&solution);
        }
    }
    stored
        .into_iter()
        .try_for_each(|(marking, name)| marking.finish_for_jury(&format!("answer {name}")))
}
