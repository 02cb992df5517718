//! Lists what a student has sent, without what tools have made.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use super::names::{is_hidden, natural_order};
use crate::escape::{escaped, lossless};
use crate::languages::sources::SourceFile;

/// Tools make files and folders of these names.
const MADE_BY_TOOLS: &str = "__pycache__ node_modules venv site-packages CMakeFiles target \
    module-info.java package-info.java";
/// A folder of any name that holds one of these is a tool's too.
const MARKERS_OF_TOOLS: [&str; 3] = ["pyvenv.cfg", "conda-meta", "CMakeCache.txt"];
/// Systems leave these in any folder, and nobody needs to hear of them.
const LITTER: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];

/// All that one student has sent.
#[derive(Default)]
pub struct Work {
    pub files: Vec<SentFile>,
    /// What the LMS has made of text that the student typed: a comment, or a receipt with one.
    pub typed: Vec<SourceFile>,
    /// The names of what we have passed over, because tools have made it.
    pub skipped: Vec<String>,
    /// Why we may not have seen everything. That is no fault of the student.
    pub obstacles: Vec<String>,
}

pub struct SentFile {
    pub file: SourceFile,
    /// Files of the same attempt belong together. A later attempt sorts later.
    pub attempt: String,
    /// The LMS's name for it, which the student's other files may use too.
    pub renamed: Option<String>,
}

pub fn is_litter(name: &OsStr) -> bool {
    is_hidden(name) || LITTER.iter().any(|litter| name == *litter)
}

pub fn is_made_by_tools(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    MADE_BY_TOOLS.split(' ').any(|made| name == made)
        || name.starts_with("cmake-build-")
        || (path.is_dir() && MARKERS_OF_TOOLS.iter().any(|marker| path.join(marker).exists()))
}

impl Work {
    /// Adds an entry of the class's folder. If it is one file, the student has called it `name`.
    pub fn add(&mut self, path: &Path, name: &str, attempt: &str) {
        if path.is_symlink() {
            self.add_link_out(&lossless(path.file_name().unwrap_or_default()));
        } else if path.is_dir() {
            self.add_folder(path, attempt);
        } else if path.is_file() {
            self.add_file(path, name.to_owned(), attempt);
        } else {
            self.obstacles.push(format!("{} is no file that can be read", escaped(name)));
        }
    }

    /// Adds an entry that the LMS has made of typed text.
    pub fn add_typed(&mut self, entry: &Path, name: &str) {
        let mut typed = Self::default();
        typed.add(entry, name, "");
        self.typed.extend(typed.files.into_iter().map(|sent| sent.file));
    }

    pub fn add_folder(&mut self, folder: &Path, attempt: &str) {
        let order = |entry: &DirEntry| natural_order(&lossless(entry.file_name()));
        let mut walk = WalkDir::new(folder).min_depth(1).sort_by_key(order).into_iter();
        while let Some(entry) = walk.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    self.obstacles.push(escaped(format!("{:#}", anyhow::Error::from(error))));
                    continue;
                }
            };
            let path = entry.path();
            let name = name_below(folder, path);
            let is_litter = is_litter(entry.file_name());
            if is_litter || is_made_by_tools(path) {
                if has_script_in_environment(path) {
                    let folder = escaped(&name);
                    self.obstacles
                        .push(format!("{folder} is Python's own, but a script lies in it"));
                }
                if !is_litter {
                    self.skipped.push(name);
                }
                if entry.file_type().is_dir() {
                    walk.skip_current_dir();
                }
            } else if entry.path_is_symlink() && !leads_into(path, folder) {
                self.add_link_out(&name);
            } else if path.is_file() {
                self.add_file(path, name, attempt);
            }
        }
    }

    /// A link may lead to a classmate's file, or to one of the coach's.
    fn add_link_out(&mut self, name: &str) {
        self.obstacles
            .push(format!("{} is a link out of the folder, so it is not followed", escaped(name)));
    }

    fn add_file(&mut self, path: &Path, name: String, attempt: &str) {
        let file = SourceFile { path: path.to_owned(), name };
        self.files.push(SentFile { file, attempt: attempt.to_owned(), renamed: None });
    }
}

/// PyCharm lets a beginner put their program into the virtual environment.
fn has_script_in_environment(folder: &Path) -> bool {
    let mut inside = fs::read_dir(folder).into_iter().flatten().flatten();
    let has_script = inside.any(|entry| entry.path().extension() == Some("py".as_ref()));
    has_script && folder.join("pyvenv.cfg").exists()
}

fn leads_into(link: &Path, folder: &Path) -> bool {
    let (Ok(target), Ok(folder)) = (link.canonicalize(), folder.canonicalize()) else {
        return false;
    };
    target.starts_with(folder)
}

fn name_below(folder: &Path, path: &Path) -> String {
    let below = path.strip_prefix(folder).unwrap_or(path);
    below.iter().map(lossless).collect::<Vec<_>>().join("/")
}
