//! The environment in which a source file is built and run.
//!
//! A verdict must not depend on the caller's locale, or on variables such as `FORCE_COLOR` and
//! `JAVA_TOOL_OPTIONS`. So we start from nothing, and keep only what helps to find the tools.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path};

use crate::sandbox::process::Environment;

/// These list folders of headers and libraries.
pub const FOLDERS_OF_TOOLS: &str = "CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH \
    COMPILER_PATH LD_LIBRARY_PATH DYLD_LIBRARY_PATH INCLUDE LIB";

/// These also say where a compiler is.
const KEPT: &str = "HOME USER JAVA_HOME PYTHONHOME CARGO_HOME SDKROOT DEVELOPER_DIR \
    GCC_EXEC_PREFIX \
    SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT USERPROFILE APPDATA LOCALAPPDATA PROGRAMDATA";

/// Variables that begin with these belong to the programs that install and choose compilers.
const KEPT_PREFIXES: &str =
    "RUSTUP_ PYENV_ CONDA_ NVM_ NODENV_ VOLTA_ JENV_ ASDF_ MISE_ NIX_ XDG_ PROGRAMFILES";

const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

/// Rust gives a new thread 2 MB of stack, whatever the system's limit is.
const RUST_THREAD_STACK: usize = 512 << 20;

/// A sanitizer then names each call by its file and its line alone.
const SHORT_FRAMES: &str = "stack_trace_format='at %s:%l'";

/// The environment for compilers and programs that run in this temporary `folder`.
pub fn for_folder(folder: &Path) -> Environment {
    let mut environment: Environment = env::vars_os().filter(|(name, _)| is_kept(name)).collect();
    let mut set = |name: &str, value: OsString| environment.insert(name.into(), value);
    if let Some(path) = absolute_path_variable() {
        set("PATH", path);
    }
    set("LC_ALL", LOCALE.into());
    set("PYTHONUTF8", "1".into());
    // Its cache lies in the user's home, which a sandboxed compiler cannot write.
    set("CCACHE_DISABLE", "1".into());
    // PyPy would take half the size of the processor's cache, which may be over 100 MB.
    set("PYPY_GC_NURSERY", "4MB".into());
    set("RUST_MIN_STACK", RUST_THREAD_STACK.to_string().into());
    // Only a build with the sanitizers reads these. A leak is no fault at a judge.
    set("ASAN_OPTIONS", format!("detect_leaks=0:handle_abort=1:{SHORT_FRAMES}").into());
    set("UBSAN_OPTIONS", format!("print_stacktrace=1:{SHORT_FRAMES}").into());
    // Whatever they leave behind is then removed with the folder.
    for name in ["TMPDIR", "TMP", "TEMP"] {
        set(name, folder.into());
    }
    environment
}

fn is_kept(name: &OsStr) -> bool {
    // Windows does not tell capitals from small letters.
    let name = name.to_string_lossy().to_uppercase();
    KEPT.split(' ').chain(FOLDERS_OF_TOOLS.split(' ')).any(|kept| name == kept)
        || KEPT_PREFIXES.split(' ').any(|prefix| name.starts_with(prefix))
}

/// `PATH`, with entries such as `tools` made to work from another folder.
fn absolute_path_variable() -> Option<OsString> {
    let folders = env::var_os("PATH")?;
    // An empty entry means the current folder.
    let absolute = env::split_paths(&folders)
        .filter_map(|folder| path::absolute(Path::new(".").join(folder)).ok());
    env::join_paths(absolute).ok()
}
