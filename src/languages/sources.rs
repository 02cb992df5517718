//! The source files of one program.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::table::Language;
use super::tool::Tool;
use crate::cli::input;
use crate::cli::offer::path_word;
use crate::decode::whole_text;

/// A program as it lies on the disk.
#[derive(Clone)]
pub struct Sources {
    pub language: &'static Language,
    /// The file that starts it.
    pub main: SourceFile,
    /// Those that it may include, import or be linked with.
    pub others: Vec<SourceFile>,
    /// The names of the files to compile beside `main`. Each list is tried in turn, until one builds.
    pub lists_to_try: Vec<Vec<String>>,
    /// The arguments that give it to another subcommand. It has none if no command can name it.
    pub arguments: Vec<String>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SourceFile {
    pub path: PathBuf,
    /// What the student has called it, with `/` after each folder.
    pub name: String,
}

/// A program as a compiler gets it.
#[derive(Clone)]
pub struct Project {
    pub main: Text,
    pub others: Vec<Text>,
    /// The names of the others that are compiled too.
    pub linked: Vec<String>,
    /// Whether it is built to find its faults, and not for a verdict.
    pub has_sanitizers: bool,
}

#[derive(Clone)]
pub struct Text {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Sources {
    /// A file that is a whole program.
    pub fn of_file(path: &Path, language: &'static Language) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self {
            language,
            main: SourceFile { path: path.to_owned(), name },
            others: Vec::new(),
            lists_to_try: vec![Vec::new()],
            arguments: vec![path_word(path)],
        }
    }

    pub fn read(&self) -> Result<Project> {
        let tool = self.language.tool;
        let main = read(&self.main, tool)?;
        if self.others.is_empty() {
            let ending = self.language.ending_of(Path::new(&main.name));
            return Ok(Project::of_one(
                main.bytes,
                tool,
                ending.unwrap_or(self.language.endings[0]),
            ));
        }
        let others = self.others.iter().map(|file| read(file, tool)).collect::<Result<_>>()?;
        Ok(Project { main, others, linked: Vec::new(), has_sanitizers: false })
    }
}

impl Project {
    /// A file that is alone gets our name, as at a judge. Under its own, `random.py` would import itself.
    pub fn of_one(bytes: Vec<u8>, tool: Tool, ending: &str) -> Self {
        let name = format!("{}.{ending}", tool.file_stem());
        Self {
            main: Text { name, bytes },
            others: Vec::new(),
            linked: Vec::new(),
            has_sanitizers: false,
        }
    }

    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.others.iter().chain([&self.main])
    }
}

/// The file's own bytes, unless the compiler would refuse them for their encoding.
///
/// A student pastes the text into a judge's page, so how their editor saved it must not matter.
fn read(file: &SourceFile, tool: Tool) -> Result<Text> {
    let mut bytes =
        fs::read(&file.path).with_context(|| format!("cannot read {}", input::name(&file.path)))?;
    let is_utf_16 = bytes.starts_with(b"\xFF\xFE") || bytes.starts_with(b"\xFE\xFF");
    if is_utf_16 || tool.needs_utf_8(&bytes) {
        bytes = whole_text(&bytes[..])?.into_bytes();
    }
    Ok(Text { name: file.name.clone(), bytes })
}
