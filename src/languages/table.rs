//! The languages. Each is one row here.

use std::path::Path;

use super::allowance::Allowance;
use super::tool::Tool;
use crate::cli::platform;

pub struct Language {
    pub name: &'static str,
    pub endings: &'static [&'static str],
    pub tool: Tool,
    /// These are Baekjoon's.
    pub allowance: Allowance,
}

const CPP_ENDINGS: &[&str] = &["cpp", "cc", "cxx", "c++", "C"];

/// Of two languages with the same ending, the first is the default.
pub static LANGUAGES: [Language; 8] = [
    Language { name: "c", endings: &["c"], tool: Tool::C, allowance: Allowance::NONE },
    Language {
        name: "c++",
        endings: CPP_ENDINGS,
        tool: Tool::Cpp { standard: "gnu++17" },
        allowance: Allowance::NONE,
    },
    Language {
        name: "c++20",
        endings: CPP_ENDINGS,
        tool: Tool::Cpp { standard: "gnu++20" },
        allowance: Allowance::NONE,
    },
    Language {
        name: "java",
        endings: &["java"],
        tool: Tool::Java,
        allowance: Allowance {
            time_factor: 2,
            more_seconds: 1,
            memory_factor: 2,
            more_megabytes: 16,
        },
    },
    Language {
        name: "python",
        endings: &["py"],
        tool: Tool::Python { interpreter: platform::PYTHON },
        allowance: Allowance {
            time_factor: 3,
            more_seconds: 2,
            memory_factor: 2,
            more_megabytes: 32,
        },
    },
    Language {
        name: "pypy",
        endings: &["py"],
        tool: Tool::Python { interpreter: "pypy3" },
        allowance: Allowance {
            time_factor: 3,
            more_seconds: 2,
            memory_factor: 2,
            more_megabytes: 128,
        },
    },
    Language {
        name: "javascript",
        endings: &["js", "cjs", "mjs"],
        tool: Tool::Node,
        allowance: Allowance {
            time_factor: 3,
            more_seconds: 2,
            memory_factor: 2,
            more_megabytes: 0,
        },
    },
    Language { name: "rust", endings: &["rs"], tool: Tool::Rust, allowance: Allowance::NONE },
];

impl Language {
    pub fn of_file(path: &Path) -> Option<&'static Self> {
        // Capitals matter only where they tell two languages apart, as in `.c` and `.C`.
        let ending = path.extension()?.to_str()?;
        let exact = LANGUAGES.iter().find(|language| language.endings.contains(&ending));
        exact.or_else(|| LANGUAGES.iter().find(|language| language.ending_of(path).is_some()))
    }

    /// The language of a command such as `python3.11 main.py`, if its first word runs one.
    pub fn of_command(first_word: &Path) -> Option<&'static Self> {
        let without_version = |name: &str| name.trim_end_matches(char::is_numeric).to_lowercase();
        let name = without_version(first_word.file_stem()?.to_str()?);
        let is_run_by_it = |language: &&Self| {
            language.tool.runtime().is_some_and(|runtime| without_version(runtime) == name)
        };
        LANGUAGES.iter().find(is_run_by_it)
    }

    /// Whether a program may include, import or be linked with this file.
    pub fn may_use(&self, path: &Path) -> bool {
        let ending = path.extension().unwrap_or_default();
        self.ending_of(path).is_some()
            || self.tool.other_endings().iter().any(|other| ending.eq_ignore_ascii_case(other))
    }

    /// Which of this language's endings a file has.
    pub fn ending_of(&self, path: &Path) -> Option<&'static str> {
        let ending = path.extension()?;
        // `.c` is never C++, although `.C` is.
        let fits = |known: &&str| ending == *known || ending.to_ascii_lowercase() == *known;
        self.endings.iter().copied().find(fits)
    }
}
