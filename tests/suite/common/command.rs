//! Runs the command in a scratch folder, and checks what it says.

use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

pub const BISHOPS: &str = env!("CARGO_BIN_EXE_bishops");

pub fn project_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

pub fn project_text(name: &str) -> String {
    std::fs::read_to_string(project_file(name)).unwrap()
}

/// A run of a command. A test must look at it, so that no failure goes unnoticed.
#[derive(Debug, PartialEq)]
#[must_use]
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

    /// The same run, with the report that `--format json` has sent to stderr in place of stdout.
    /// In that format `judge` spends no time on shrinking.
    #[cfg(unix)]
    pub fn report(self) -> Self {
        Self { stdout: self.stderr, stderr: String::new(), ..self }
    }

    /// The rest of the line of stdout that has this label.
    #[cfg(unix)]
    #[track_caller]
    pub fn after(&self, label: &str) -> &str {
        let line = self.stdout.lines().find_map(|line| line.strip_prefix(label));
        line.unwrap_or_else(|| panic!("no {label} in {self:#?}"))
    }

    #[track_caller]
    pub fn ends_with(&self, status: i32) -> &Self {
        assert_eq!(self.status, status, "{self:#?}");
        self
    }

    /// Checks the exit status, and that stdout has the text.
    #[track_caller]
    pub fn prints(&self, status: i32, text: &str) -> &Self {
        assert!(self.stdout.contains(text), "no {text:?} on stdout in {self:#?}");
        self.ends_with(status)
    }

    /// Checks the exit status, and that stderr has the text.
    #[track_caller]
    pub fn notes(&self, status: i32, text: &str) -> &Self {
        assert!(self.stderr.contains(text), "no {text:?} on stderr in {self:#?}");
        self.ends_with(status)
    }
}

/// A scratch folder to run the command in.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            folder.write(name, text);
        }
        folder
    }

    /// Writes a file, and the folders above it.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }

    /// Runs some commands in a shell. Each of them must succeed.
    #[cfg(unix)]
    #[track_caller]
    pub fn set_up(&self, line: &str) {
        self.shell(&format!("set -e; {line}")).ends_with(0);
    }

    /// Compiles C++ into the executable `name`, for a test that judges it several times.
    #[cfg(unix)]
    pub fn compile(&self, name: &str, source: &str) {
        self.write(&format!(".{name}.cpp"), source);
        self.set_up(&format!("g++ -O2 -o {name} .{name}.cpp"));
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in the folder `below`, sorted.
    #[cfg(unix)]
    pub fn names_in(&self, below: &str) -> Vec<String> {
        let files = std::fs::read_dir(self.path(below)).unwrap();
        let mut names: Vec<_> =
            files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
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
