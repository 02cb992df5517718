//! The source files of one program.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::table::Language;
use super::tool::Tool;
use crate::decode::whole_text;
use crate::escape::shown_path;

#[derive(Clone)]
pub struct Sources {
    pub language: &'static Language,
    /// The file that starts the program.
    pub main: SourceFile,
    /// Those that it may include, import or be linked with.
    pub others: Vec<SourceFile>,
    /// The names of the files to compile beside `main`. Each list is tried in turn, until one builds.
    pub lists_to_try: Vec<Vec<String>>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SourceFile {
    pub path: PathBuf,
    /// What the student has called it, with `/` after each folder.
    pub name: String,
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
        }
    }

    pub fn files(&self) -> impl Iterator<Item = &SourceFile> {
        self.others.iter().chain([&self.main])
    }

    /// A compiler's or a program's `text`, with the student's name in place of that of our `copy`.
    pub fn with_sent_name(&self, text: &str, copy: &str) -> String {
        let mut result = String::new();
        for part in text.split_inclusive(copy) {
            // A library may have a file of that name, but then a folder stands before it.
            let is_ours = |before: &&str| {
                let word = before.rsplit([' ', '\n', '(', '"']).next().unwrap_or_default();
                ["", "./", "file://"].contains(&word)
            };
            match part.strip_suffix(copy).filter(is_ours) {
                Some(before) => result.extend([before, &self.main.name]),
                None => result += part,
            }
        }
        result
    }

    /// The name for our copy of the main file.
    ///
    /// A file that is alone gets our name, as at a judge. Under its own, `random.py` would import itself.
    pub fn name_for_main(&self) -> String {
        if !self.others.is_empty() {
            return self.main.name.clone();
        }
        let own_extension = self.language.extension_of(Path::new(&self.main.name));
        let extension = own_extension.unwrap_or(self.language.extensions[0]);
        format!("{}.{extension}", self.language.tool.file_stem())
    }

    /// Copies the files into a `folder`, where the main one is called `main_name`. Returns the copies.
    pub fn copy_into(&self, folder: &Path, main_name: &str) -> Result<Self> {
        let tool = self.language.tool;
        let mut copies = self.clone();
        copies.main.name = main_name.to_owned();
        for file in copies.others.iter_mut().chain([&mut copies.main]) {
            let bytes = read_for_compiler(&file.path, tool)?;
            file.path = folder.join(&file.name);
            fs::create_dir_all(file.path.parent().unwrap_or(folder))?;
            fs::write(&file.path, bytes)?;
        }
        Ok(copies)
    }
}

/// The file's own bytes, unless the compiler would refuse them for their encoding.
///
/// A student pastes the text into a judge's page, so how their editor saved it must not matter.
fn read_for_compiler(path: &Path, tool: Tool) -> Result<Vec<u8>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", shown_path(path)))?;
    let is_utf_16 = bytes.starts_with(b"\xFF\xFE") || bytes.starts_with(b"\xFE\xFF");
    if is_utf_16 || tool.needs_utf_8(&bytes) {
        return Ok(whole_text(&bytes[..])?.into_bytes());
    }
    Ok(bytes)
}
