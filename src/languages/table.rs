//! The languages. Each is one row here.

use std::path::Path;

use super::allowance::Allowance;
use super::platform;
use super::tool::Tool;

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub tool: Tool,
    /// These are Baekjoon's.
    pub allowance: Allowance,
}

const CPP_EXTENSIONS: &[&str] = &["cpp", "cc", "cxx", "c++", "C"];

/// Of two languages with the same extension, the first is the default.
pub static LANGUAGES: [Language; 8] = [
    Language { name: "c", extensions: &["c"], tool: Tool::C, allowance: Allowance::NONE },
    Language {
        name: "c++",
        extensions: CPP_EXTENSIONS,
        tool: Tool::Cpp { standard: "gnu++17" },
        allowance: Allowance::NONE,
    },
    Language {
        name: "c++20",
        extensions: CPP_EXTENSIONS,
        tool: Tool::Cpp { standard: "gnu++20" },
        allowance: Allowance::NONE,
    },
    Language {
        name: "java",
        extensions: &["java"],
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
        extensions: &["py"],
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
        extensions: &["py"],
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
        extensions: &["js", "cjs", "mjs"],
        tool: Tool::Node,
        allowance: Allowance {
            time_factor: 3,
            more_seconds: 2,
            memory_factor: 2,
            more_megabytes: 0,
        },
    },
    Language { name: "rust", extensions: &["rs"], tool: Tool::Rust, allowance: Allowance::NONE },
];

impl Language {
    pub fn of_file(path: &Path) -> Option<&'static Self> {
        // Capitals matter only where they tell two languages apart, as in `.c` and `.C`.
        let extension = path.extension()?.to_str()?;
        let exact = LANGUAGES.iter().find(|language| language.extensions.contains(&extension));
        exact.or_else(|| LANGUAGES.iter().find(|language| language.extension_of(path).is_some()))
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
        let extension = path.extension().unwrap_or_default();
        self.extension_of(path).is_some()
            || self
                .tool
                .other_extensions()
                .iter()
                .any(|other| extension.eq_ignore_ascii_case(other))
    }

    /// Which of this language's extensions a file has.
    pub fn extension_of(&self, path: &Path) -> Option<&'static str> {
        let extension = path.extension()?;
        // `.c` is never C++, although `.C` is.
        let fits = |known: &&str| extension == *known || extension.to_ascii_lowercase() == *known;
        self.extensions.iter().copied().find(fits)
    }
}
