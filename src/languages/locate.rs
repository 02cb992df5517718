//! Finds the tool that the user's shell would run, and the folders that it is installed in.
//!
//! What the PATH has is often only a shim, of pyenv or rustup for example. It chooses the real tool
//! by the current folder and by files in the user's home, and a sandboxed program has neither. So
//! we ask the shim once, in the user's folder, and from then on run the real tool.

use std::env::consts::EXE_EXTENSION;
use std::env::{self};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::diagnostics::first_line;
use super::environment;
use super::tool::{TOOL_LIMITS, Tool};
use crate::sandbox::pool::Stop;
use crate::sandbox::process::{self, Launch};
use crate::sandbox::scratch;

/// What belongs to a tool, in the folder above its `bin`. That folder may be the user's home, so
/// the rest of it stays closed.
const PARTS_OF_INSTALLATION: [&str; 9] = [
    "bin",
    "lib",
    "lib64",
    "libexec",
    "include",
    "pyvenv.cfg",
    "conf/security",
    "ssl/openssl.cnf",
    "Cellar",
];

pub struct Located {
    /// The command that starts the real tool.
    pub words: Vec<OsString>,
    /// The files and folders that it needs.
    pub readable: Vec<PathBuf>,
    /// What it has said when we asked where it is.
    pub answer: String,
}

/// Finds one of the programs of a `tool`. `words` would start it in the user's shell.
pub fn locate(tool: Tool, mut words: Vec<OsString>) -> Result<Located> {
    let mut readable = Vec::new();
    let mut answer = String::new();
    if let Some(arguments) = tool.where_arguments(&words[0]) {
        answer = ask(&[&words[..], &arguments].concat())?;
        let home = tool.home_in(&answer);
        let in_home = |home: &Path| home.join("bin").join(&words[0]).with_extension(EXE_EXTENSION);
        let real = tool.executable_in(&answer).or(home.map(in_home));
        // conda keeps a JDK in a folder of its own, but its libraries beside the link on the PATH.
        readable.extend(of_program(&words[0]));
        readable.extend(home.into_iter().flat_map(installation));
        if let Some(real) = real.filter(|real| real.is_file()) {
            words[0] = real.into();
        }
    }
    readable.extend(of_program(&words[0]));
    // `CC` may have further words, such as a script or a folder of headers.
    let paths = words[1..].iter().map(PathBuf::from);
    readable.extend(paths.filter(|path| path.is_absolute()));
    Ok(Located { words, readable, answer })
}

/// What a program on the PATH needs: its file, and the installation that the file belongs to.
pub fn of_program(name: &OsString) -> Vec<PathBuf> {
    let Ok(file) = which::which(name) else { return Vec::new() };
    let mut readable = vec![file.clone()];
    for file in [file.canonicalize().ok(), Some(file)].into_iter().flatten() {
        let bin = file.parent().filter(|folder| folder.ends_with("bin"));
        readable.extend(bin.and_then(Path::parent).into_iter().flat_map(installation));
    }
    readable
}

/// The folders of headers and libraries that the user's variables name.
pub fn named_by_variables() -> Vec<PathBuf> {
    let values = environment::FOLDERS_OF_TOOLS.split(' ').filter_map(env::var_os);
    let mut folders = Vec::new();
    for value in values {
        folders.extend(env::split_paths(&value).filter(|folder| folder.is_absolute()));
    }
    folders
}

fn installation(prefix: &Path) -> Vec<PathBuf> {
    let mut parts = PARTS_OF_INSTALLATION.map(|part| prefix.join(part)).to_vec();
    // GCC keeps headers in a folder that is named for its target, such as `x86_64-conda-linux-gnu`.
    for entry in prefix.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(env::consts::ARCH) && name.contains("-linux-") {
            parts.push(entry.path());
        }
    }
    parts
}

/// All that a command prints in the user's folder. No student's code runs here.
fn ask(words: &[OsString]) -> Result<String> {
    let temporary = scratch::folder()?;
    let environment = Some(environment::for_folder(temporary.path()));
    let launch = Launch { environment, ..Launch::as_the_user(words) };
    let run = process::run(&launch, &[], &TOOL_LIMITS, &Stop::default())?;
    let answer = run.all_text();
    if !run.exit.is_success() {
        bail!("it does not run: {}", first_line(&answer));
    }
    Ok(answer)
}
