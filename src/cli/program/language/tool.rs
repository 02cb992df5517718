//! The commands that build and run a source file. They run in a folder that has a copy of it.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::Path;

use super::java;
use crate::cli::platform;

/// The name of the file that a compiler builds.
const EXECUTABLE: &str = "main";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    C,
    Cpp { standard: &'static str },
    Java,
    Python { interpreter: &'static str },
    Node,
    Rust,
}

impl Tool {
    /// The program that builds a file. Python and JavaScript are built only to find syntax errors.
    pub fn compiler(self) -> &'static str {
        match self {
            Self::C => "gcc",
            Self::Cpp { .. } => "g++",
            Self::Java => "javac",
            Self::Python { interpreter } => interpreter,
            Self::Node => "node",
            Self::Rust => "rustc",
        }
    }

    /// The environment variable with which the user may choose another compiler.
    pub fn variable(self) -> Option<&'static str> {
        match self {
            Self::C => Some("CC"),
            Self::Cpp { .. } => Some("CXX"),
            _ => None,
        }
    }

    /// The program that runs what was built, unless that is an executable file.
    pub fn runtime(self) -> Option<&'static str> {
        match self {
            Self::Java => Some("java"),
            Self::Python { .. } | Self::Node => Some(self.compiler()),
            Self::C | Self::Cpp { .. } | Self::Rust => None,
        }
    }

    /// The compiler's arguments for the file `source`.
    pub fn build_arguments(self, source: &str) -> Vec<OsString> {
        let executable = Path::new(EXECUTABLE).with_extension(EXE_EXTENSION).display().to_string();
        match self {
            Self::C => gnu_arguments("gnu99", source, &executable),
            Self::Cpp { standard } => gnu_arguments(standard, source, &executable),
            Self::Java => words(&["-encoding", "UTF-8", "-d", ".", source]),
            Self::Python { .. } => words(&["-m", "py_compile", source]),
            Self::Node => words(&["--check", source]),
            Self::Rust => words(&["-O", "--edition=2021", "-o", &executable, source]),
        }
    }

    /// The command that runs what was built in `folder`, within this many `megabytes`.
    /// `entry` is the source file, or for Java the class.
    pub fn run_command(self, folder: &Path, entry: &str, megabytes: u64) -> Vec<OsString> {
        match self {
            Self::Java => {
                java::run_command(entry, megabytes).into_iter().map(OsString::from).collect()
            }
            Self::Python { interpreter } => words(&[interpreter, entry]),
            Self::Node => words(&["node", "--stack-size=65536", entry]),
            Self::C | Self::Cpp { .. } | Self::Rust => {
                vec![folder.join(EXECUTABLE).with_extension(EXE_EXTENSION).into()]
            }
        }
    }

    /// Whether a failed program says that it has reached the limit which we have put on its heap.
    pub fn is_heap_full(self, stderr: &str) -> bool {
        self == Self::Java && stderr.contains(java::HEAP_IS_FULL)
    }
}

fn gnu_arguments(standard: &str, source: &str, executable: &str) -> Vec<OsString> {
    let mut arguments = words(&["-O2", &format!("-std={standard}"), "-DONLINE_JUDGE", "-DBOJ"]);
    arguments.extend(platform::STACK_FLAG.map(OsString::from));
    arguments.extend(words(&["-o", executable, source, "-lm"]));
    arguments
}

fn words(words: &[&str]) -> Vec<OsString> {
    words.iter().map(OsString::from).collect()
}
