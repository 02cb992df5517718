//! The commands that build and run a source file. It is built in a folder that has a copy of it.

use std::collections::BTreeSet;
use std::env::consts::EXE_EXTENSION;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{java, node, platform, python};
use crate::sandbox::limits::{Limits, MEGABYTE};

/// The limits of a compiler, and of the tiny program that proves it.
pub const TOOL_LIMITS: Limits = Limits {
    cpu_time: Duration::from_secs(30),
    asleep: Duration::from_secs(30),
    memory_bytes: 2048 * MEGABYTE,
    stack_bytes: 128 * MEGABYTE,
    reserved_bytes: 8192 * MEGABYTE,
    output_bytes: 256 * MEGABYTE,
};

/// The name of the file that a compiler builds. No file of a student begins with a dot.
const EXECUTABLE: &str = ".main";

/// Baekjoon's GCC 10 only warns of old C, such as a call with no `#include`. GCC 14 and clang refuse
/// it, unless they get these flags.
const OLD_C_FOR_GCC: &[&str] = &["-fpermissive"];
const OLD_C_FOR_CLANG: &[&str] = &[
    "-Wno-error=implicit-int",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=incompatible-function-pointer-types",
    "-Wno-error=return-type",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    C,
    Cpp { standard: &'static str },
    Java,
    Python { interpreter: &'static str },
    Node,
    Rust,
}

/// The names of a program's files.
pub struct FileNames<'a> {
    pub main: &'a str,
    pub others: Vec<&'a str>,
    /// Those of the others that are compiled too.
    pub linked: &'a [String],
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

    /// The program that its compiler starts from the PATH.
    pub fn linker(self) -> Option<&'static str> {
        (self == Self::Rust).then_some("cc")
    }

    /// The arguments with which its `program` says where it is installed. C and C++ have no shims.
    pub fn where_arguments(self, program: &OsStr) -> Option<Vec<OsString>> {
        Some(match self {
            Self::C | Self::Cpp { .. } => return None,
            Self::Java if program == "java" => words(&["-XshowSettings:properties", "-version"]),
            Self::Java => words(&["-J-XshowSettings:properties", "-J-version"]),
            Self::Python { .. } => {
                words(&["-c", "import sys; print(sys.executable); print(sys.base_prefix)"])
            }
            Self::Node => words(&["--print", "process.execPath"]),
            Self::Rust => words(&["--print", "sysroot"]),
        })
    }

    /// The real program, if the `answer` to those arguments names it.
    pub fn executable_in(self, answer: &str) -> Option<PathBuf> {
        let is_named = matches!(self, Self::Python { .. } | Self::Node);
        answer.lines().next().filter(|_| is_named).map(PathBuf::from)
    }

    /// The folder above its `bin` and `lib`, if the `answer` names it.
    pub fn home_in(self, answer: &str) -> Option<&Path> {
        let mut lines = answer.lines();
        let home = match self {
            Self::Java => java::home_in(answer),
            Self::Python { .. } => lines.nth(1),
            Self::Rust => lines.next(),
            Self::C | Self::Cpp { .. } | Self::Node => None,
        };
        home.map(Path::new).filter(|home| home.is_absolute())
    }

    /// What the user must install.
    pub fn package(self) -> &'static str {
        match self {
            Self::C | Self::Cpp { .. } => "GCC or clang",
            Self::Java => "a JDK",
            Self::Python { interpreter } => interpreter,
            Self::Node => "Node.js",
            Self::Rust => "Rust (with rustup, run `rustup default stable`)",
        }
    }

    /// The compiler's version, if the `answer` has that too. Each start of Java is slow.
    pub fn version_in(self, answer: &str) -> Option<String> {
        if self == Self::Java { java::version_in(answer) } else { None }
    }

    /// A program that prints `word`. It needs the language's standard library.
    pub fn tiny_program(self, word: &str) -> String {
        match self {
            // This is old C on purpose, so that it builds only with the flags that allow that.
            Self::C => format!("int old() {{ return; }} main() {{ puts({word:?}); }}"),
            Self::Cpp { .. } => format!(
                "#include <cstdio>\nint *volatile kept = new int;\nint main() {{ std::puts({word:?}); }}"
            ),
            Self::Java => format!(
                "class Main {{ public static void main(String[] a) {{ System.out.println({word:?}); }} }}"
            ),
            Self::Python { .. } => format!("print(f{word:?})"),
            Self::Node => format!("console.log({word:?})"),
            Self::Rust => format!("fn main() {{ println!({word:?}) }}"),
        }
    }

    /// Sets of further flags. We begin with the first, and the self-test may choose another.
    pub fn flags_to_try(self) -> &'static [&'static [&'static str]] {
        match self {
            Self::C => &[&[], OLD_C_FOR_GCC, OLD_C_FOR_CLANG],
            Self::Rust => platform::RUST_STACK_FLAGS,
            _ => &[&[]],
        }
    }

    /// Whether the compiler refuses this `source` unless it is plain UTF-8, even in its comments.
    pub fn needs_utf_8(self, source: &[u8]) -> bool {
        match self {
            Self::Java | Self::Rust => true,
            Self::Python { .. } => !python::names_other_encoding(source),
            Self::C | Self::Cpp { .. } | Self::Node => false,
        }
    }

    /// The name of our copy of a file that is alone, without its extension.
    pub fn file_stem(self) -> &'static str {
        if self == Self::Java { java::USUAL_CLASS } else { "main" }
    }

    pub fn prepare_folder(self, folder: &Path) -> io::Result<()> {
        if self == Self::Node { node::prepare_folder(folder) } else { Ok(()) }
    }

    /// The name that the `main` file must have instead, if the compiler's `messages` ask for one.
    pub fn demanded_file_name(self, main: &str, messages: &str) -> Option<String> {
        if self == Self::Java { java::demanded_file_name(main, messages) } else { None }
    }

    /// What to run after `source` has been built: that file, or for Java a class.
    /// If there is nothing to run, the error is a sentence for the student.
    pub fn entry(self, folder: &Path, source: &str) -> Result<String, &'static str> {
        if self == Self::Java { java::main_class(folder, source) } else { Ok(source.to_owned()) }
    }

    /// About how many threads its runtime starts for itself. Each reserves a whole stack.
    pub fn own_threads(self) -> u64 {
        match self {
            Self::Java => 12,
            Self::Node => 8,
            _ => 0,
        }
    }

    pub fn has_sanitizers(self) -> bool {
        matches!(self, Self::C | Self::Cpp { .. })
    }

    /// Whether its compiler must be given all the files. The others find them from the main one.
    pub fn links_files(self) -> bool {
        matches!(self, Self::C | Self::Cpp { .. } | Self::Java)
    }

    /// The extensions of files that a program may use, although they are none of its language's.
    pub fn other_extensions(self) -> &'static [&'static str] {
        match self {
            Self::C => &["h", "inc"],
            Self::Cpp { .. } => &["h", "hh", "hpp", "hxx", "inc", "inl", "ipp", "tpp", "c"],
            Self::Node => &["json"],
            _ => &[],
        }
    }

    pub fn build_arguments(self, files: &FileNames) -> Vec<OsString> {
        let executable = Path::new(EXECUTABLE).with_extension(EXE_EXTENSION).display().to_string();
        let mut arguments = match self {
            Self::C => gnu_arguments("gnu99", &files.others, &executable),
            Self::Cpp { standard } => gnu_arguments(standard, &files.others, &executable),
            Self::Java => words(&java::BUILD_FLAGS),
            // With `-I`, no file of the student's takes the place of Python's own.
            Self::Python { .. } => words(&["-I", "-m", "py_compile"]),
            Self::Node => words(&["--check"]),
            Self::Rust => words(&["-O", "--edition=2021", "--crate-name=main", "-o", &executable]),
        };
        arguments.push(as_argument(files.main));
        arguments.extend(files.linked.iter().map(|name| as_argument(name)));
        if matches!(self, Self::C | Self::Cpp { .. }) {
            arguments.push("-lm".into());
        }
        arguments
    }

    /// The words after the runtime that run what was built in `folder`, within this many `megabytes`.
    pub fn run_arguments(self, folder: &Path, entry: &str, megabytes: u64) -> Vec<OsString> {
        match self {
            Self::Java => java::run_arguments(folder, entry, megabytes),
            Self::Python { .. } => vec![folder.join(entry).into()],
            Self::Node => node::run_arguments(folder, entry, megabytes),
            Self::C | Self::Cpp { .. } | Self::Rust => {
                vec![folder.join(EXECUTABLE).with_extension(EXE_EXTENSION).into()]
            }
        }
    }

    /// Whether its programs get their stack from the linker, whatever the system's limit is.
    pub fn is_linked_with_stack(self) -> bool {
        platform::STACK_FLAG.is_some() && self.runtime().is_none()
    }

    /// Whether a failed program says that its stack is full, where we could give it only a short one.
    pub fn has_lacked_stack(self, stderr: &str) -> bool {
        self == Self::Node && node::has_lacked_stack(stderr)
    }

    /// Whether a failed program says that it has reached the limit which we have put on its heap.
    pub fn is_heap_full(self, stderr: &str) -> bool {
        match self {
            Self::Java => stderr.contains(java::HEAP_IS_FULL),
            Self::Node => stderr.contains(node::HEAP_IS_FULL),
            _ => false,
        }
    }
}

fn gnu_arguments(standard: &str, others: &[&str], executable: &str) -> Vec<OsString> {
    let mut arguments = words(&["-O2", &format!("-std={standard}"), "-DONLINE_JUDGE", "-DBOJ"]);
    // The two warnings that are turned off would fill the report of nearly every student.
    arguments.extend(words(&["-Wall", "-Wno-sign-compare", "-Wno-unused-result"]));
    arguments.extend(platform::STACK_FLAG.map(OsString::from));
    // A project may keep its headers in a folder such as `include`.
    let folders: BTreeSet<_> = others.iter().filter_map(|name| Path::new(name).parent()).collect();
    for folder in folders {
        arguments.extend(["-idirafter".into(), Path::new(".").join(folder).into()]);
    }
    arguments.extend(words(&["-o", executable]));
    arguments
}

/// A compiler would take `-a.c` for a flag, and `@a.c` for a file of flags.
fn as_argument(name: &str) -> OsString {
    if name.starts_with(['-', '@']) { format!("./{name}").into() } else { name.into() }
}

fn words(words: &[&str]) -> Vec<OsString> {
    words.iter().map(OsString::from).collect()
}
