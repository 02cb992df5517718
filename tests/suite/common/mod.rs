//! Ways to call the library and to run the command.

use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
#[cfg(unix)]
use std::sync::LazyLock;

use bishops::{Board, Boards, Format, Piece, ReadError, Rules, Square};

pub use crate::boards::*;

pub const BISHOPS: &str = env!("CARGO_BIN_EXE_bishops");

pub fn read(text: impl AsRef<[u8]>, rules: &Rules) -> Result<Vec<Board>, ReadError> {
    Boards::new(text.as_ref(), rules).collect()
}

pub fn text_of(write: impl FnOnce(&mut dyn Write) -> std::io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

pub fn rendered(board: &Board, piece: Piece, format: Format, file: Option<&str>) -> String {
    text_of(|out| bishops::solve(board, piece).write(out, format, file))
}

pub fn project_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

#[cfg(unix)]
pub static SOLVER: LazyLock<String> = LazyLock::new(|| compiled("solver"));
#[cfg(unix)]
pub static SIBLINGS: LazyLock<String> = LazyLock::new(|| compiled("siblings"));

/// The path of a program from `tests/programs`, compiled.
#[cfg(unix)]
fn compiled(name: &str) -> String {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let scratch = tempfile::tempdir_in(folder).unwrap();
    let (built, program) = (scratch.path().join(name), folder.join(name));
    let source = project_file(&format!("tests/programs/{name}.rs"));
    let mut rustc = Command::new("rustc");
    assert!(
        rustc
            .args(["-O", "--edition=2024", "-o"])
            .arg(&built)
            .arg(source)
            .status()
            .unwrap()
            .success()
    );
    // Renaming is safe while another test process runs the old file.
    std::fs::rename(built, &program).unwrap();
    program.to_str().unwrap().to_owned()
}

/// Whether a compiler or an interpreter is installed. `.ci/run` has them all. Elsewhere the tests
/// pass without them, and say so.
#[cfg(unix)]
pub fn has(tool: &str) -> bool {
    let is_there = Command::new(tool).arg("--version").output().is_ok_and(|it| it.status.success());
    assert!(is_there || std::env::var_os("CI").is_none(), "{tool} is not installed");
    if !is_there {
        skip(&format!("what needs {tool}, which is not installed"));
    }
    is_there
}

/// The test harness would hide `eprintln!`.
#[cfg(unix)]
pub fn skip(what: &str) {
    let _ = writeln!(std::io::stderr(), "skipped {what}");
}

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command, stdin: &str) -> Self {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(stdin.as_bytes()).unwrap();
        file.rewind().unwrap();
        // The planted crashes would spend most of their time on backtraces.
        command.env_remove("RUST_BACKTRACE");
        let output = command.stdin(file).env_remove("CLICOLOR_FORCE").output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().unwrap(), stdout, stderr }
    }

    /// The rest of the line of stdout that has this label.
    #[cfg(unix)]
    #[track_caller]
    pub fn after(&self, label: &str) -> &str {
        let line = self.stdout.lines().find_map(|line| line.strip_prefix(label));
        line.unwrap_or_else(|| panic!("no {label} in {self:#?}"))
    }

    /// Checks the exit status, and that the text is somewhere in the output.
    #[track_caller]
    pub fn says(&self, status: i32, text: &str) -> &Self {
        assert_eq!(self.status, status, "{self:#?}");
        assert!(
            self.stdout.contains(text) || self.stderr.contains(text),
            "no {text:?} in {self:#?}"
        );
        self
    }
}

/// A scratch folder to run the command in.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| std::fs::write(folder.path(name), text).unwrap());
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// `bishops` with arguments that are split as a shell would.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(BISHOPS);
        command.args(shlex::split(arguments).unwrap()).current_dir(&self.0);
        command
    }

    /// Runs a line in a shell that finds `bishops`.
    #[cfg(unix)]
    pub fn shell(&self, line: &str) -> Ran {
        let binaries = Path::new(BISHOPS).parent().unwrap().display();
        let path = format!("{binaries}:{}", std::env::var("PATH").unwrap());
        Ran::of(Command::new("sh").args(["-c", line]).current_dir(&self.0).env("PATH", path), "")
    }

    pub fn run(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.command(arguments), "")
    }
}

pub fn run(arguments: &str, stdin: &str) -> Ran {
    Ran::of(&mut Folder::with(&[]).command(arguments), stdin)
}

/// A placement as a contestant prints it.
pub fn listed(placement: &[Square]) -> String {
    let lines =
        placement.iter().map(|square| format!("{} {}\n", square.row + 1, square.column + 1));
    format!("{}\n{}", placement.len(), lines.collect::<String>())
}
