//! Finds the tool that the user's shell would run.
//!
//! What the PATH has is often only a shim, of pyenv or rustup for example. It chooses the real tool
//! by the current folder and by files in the user's home, and a sandboxed program has neither. So
//! we ask the shim once, in the user's folder, and from then on run the real tool.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::diagnostics::first_line;
use super::environment;
use super::installation::Needs;
use super::tool::{TOOL_LIMITS, Tool};
use crate::sandbox::pool::Stop;
use crate::sandbox::process::{self, Launch};
use crate::sandbox::scratch;

pub struct Located {
    /// The command that starts the real tool.
    pub words: Vec<OsString>,
    /// What it has said when we asked where it is.
    pub answer: String,
}

/// Finds one of the programs of a `tool`. `words` would start it in the user's shell.
/// Its installation is added to `needs`.
pub fn locate(tool: Tool, mut words: Vec<OsString>, needs: &mut Needs) -> Result<Located> {
    let mut answer = String::new();
    if let Some(arguments) = tool.where_arguments(&words[0]) {
        answer = ask(&[&words[..], &arguments].concat())?;
        let home = tool.home_in(&answer);
        let in_home = |home: &Path| home.join("bin").join(&words[0]).with_extension(EXE_EXTENSION);
        let real = tool.executable_in(&answer).or(home.map(in_home));
        needs.add_libraries_beside(&words[0]);
        if let Some(home) = home {
            needs.add_installation(home);
        }
        if let Some(real) = real.filter(|real| real.is_file()) {
            words[0] = real.into();
        }
    }
    needs.add_tool(&words[0]);
    // `CC` may have further words, such as a script or a folder of headers.
    let paths = words[1..].iter().map(PathBuf::from);
    needs.of_compiler.extend(paths.filter(|path| path.is_absolute()));
    Ok(Located { words, answer })
}

/// All that a command prints in the user's folder. No student's code runs here.
fn ask(words: &[OsString]) -> Result<String> {
    let temporary = scratch::folder()?;
    let environment = Some(environment::of_shim(temporary.path()));
    let launch = Launch { environment, ..Launch::as_the_user(words) };
    let run = process::run(&launch, &[], &TOOL_LIMITS, &Stop::default())?;
    let answer = run.all_text();
    if !run.exit.is_success() {
        bail!("it does not run: {}", first_line(&answer));
    }
    Ok(answer)
}
