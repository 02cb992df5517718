//! The parts of a tool's installation that the sandbox must leave open.
//!
//! An installation is the folder above a `bin`. That may be the user's home, or `~/.local`, so we
//! name its parts one by one, and the rest of it stays closed.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::environment::{FOLDERS_OF_COMPILERS, FOLDERS_OF_LIBRARIES};

/// The last two are the settings of OpenSSL, which Node reads under conda and under Homebrew.
const FOR_PROGRAMS: [&str; 6] =
    ["lib", "lib64", "pyvenv.cfg", "conf", "ssl/openssl.cnf", "etc/openssl@3/openssl.cnf"];

const FOR_COMPILERS: [&str; 4] = ["bin", "libexec", "include", "Cellar"];

#[derive(Clone, Default)]
pub struct Needs {
    /// What a running program may read. The compiler may read it too.
    pub of_program: Vec<PathBuf>,
    /// What only the compiler may read and run.
    pub of_compiler: Vec<PathBuf>,
}

impl Needs {
    /// The folders of headers and libraries that the user's variables name.
    pub fn named_by_variables() -> Self {
        Self {
            of_program: folders_in(FOLDERS_OF_LIBRARIES),
            of_compiler: folders_in(FOLDERS_OF_COMPILERS),
        }
    }

    /// Adds a tool on the PATH that the compiler is, or starts.
    pub fn add_tool(&mut self, name: &OsStr) {
        self.of_compiler.extend(which::which(name));
        for prefix in installations_of(name) {
            self.add_installation(&prefix);
        }
    }

    /// Adds only the libraries beside a link or a shim on the PATH. conda and Homebrew keep some there.
    pub fn add_libraries_beside(&mut self, name: &OsStr) {
        for prefix in installations_of(name) {
            self.add_libraries(&prefix);
        }
    }

    pub fn add_installation(&mut self, prefix: &Path) {
        self.add_libraries(prefix);
        self.of_compiler.extend(FOR_COMPILERS.map(|part| prefix.join(part)));
        self.of_compiler.extend(folders_of_targets(prefix));
    }

    fn add_libraries(&mut self, prefix: &Path) {
        self.of_program.extend(FOR_PROGRAMS.map(|part| prefix.join(part)));
        // Homebrew has a folder for each version of each package.
        let packages =
            entries(&prefix.join("Cellar")).into_iter().flat_map(|package| entries(&package));
        for folder in packages.chain(folders_of_targets(prefix)) {
            self.of_program.push(folder.join("lib"));
        }
        // PyPy keeps its library beside its executable.
        self.of_program.extend(
            entries(&prefix.join("bin"))
                .into_iter()
                .filter(|file| file.extension() == Some("so".as_ref())),
        );
    }

    /// Whatever names it, the user's whole home is no tool.
    pub fn drop_home(&mut self) {
        let home = env::home_dir().and_then(|home| home.canonicalize().ok());
        let holds_home = |path: PathBuf| home.as_ref().is_some_and(|home| home.starts_with(path));
        for paths in [&mut self.of_program, &mut self.of_compiler] {
            paths.retain(|path| path.canonicalize().is_ok_and(|path| !holds_home(path)));
        }
    }
}

/// The installations that a file on the PATH belongs to: where it lies, and where it leads.
fn installations_of(name: &OsStr) -> Vec<PathBuf> {
    let Ok(file) = which::which(name) else { return Vec::new() };
    let mut prefixes = Vec::new();
    for file in [file.canonicalize().ok(), Some(file)].into_iter().flatten() {
        let bin = file.parent().filter(|folder| folder.ends_with("bin"));
        prefixes.extend(bin.and_then(Path::parent).map(Path::to_owned));
    }
    prefixes.dedup();
    prefixes
}

/// GCC keeps headers in a folder that is named for its target, such as `x86_64-conda-linux-gnu`.
fn folders_of_targets(prefix: &Path) -> Vec<PathBuf> {
    let is_target = |folder: &PathBuf| {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with(env::consts::ARCH) && name.contains("-linux-")
    };
    entries(prefix).into_iter().filter(is_target).collect()
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

fn folders_in(variables: &str) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for value in variables.split(' ').filter_map(env::var_os) {
        folders.extend(env::split_paths(&value).filter(|folder| folder.is_absolute()));
    }
    folders
}
