//! The variables with which a tool is found, a source file is built, and a program is run.
//!
//! A verdict must not depend on the caller's locale, or on variables such as `FORCE_COLOR` and
//! `JAVA_TOOL_OPTIONS`. And a variable may hold a secret. So each step starts from nothing, and
//! keeps only what it needs.

use std::env;
use std::ffi::OsString;
use std::path::{self, Path};

use crate::sandbox::process::Environment;

/// These list folders of libraries that are loaded when a program runs.
pub const FOLDERS_OF_LIBRARIES: &str = "LD_LIBRARY_PATH DYLD_LIBRARY_PATH";

/// These list folders of headers, libraries and programs for a compiler.
pub const FOLDERS_OF_COMPILERS: &str =
    "CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH COMPILER_PATH INCLUDE LIB";

/// These also say where a compiler and its parts are.
const FOR_COMPILERS: &str = "HOME USER JAVA_HOME SDKROOT DEVELOPER_DIR GCC_EXEC_PREFIX \
    CONDA_PREFIX CONDA_BUILD_SYSROOT NIX_CC NIX_CFLAGS_COMPILE NIX_LDFLAGS \
    SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT USERPROFILE APPDATA LOCALAPPDATA PROGRAMDATA \
    PROGRAMFILES PROGRAMFILES(X86)";

/// Variables that begin with these belong to the programs that install and choose compilers.
const PREFIXES_OF_SHIMS: &str =
    "RUSTUP_ CARGO_HOME PYENV_ CONDA_ NVM_ NODENV_ VOLTA_ JENV_ ASDF_ MISE_ NIX_ XDG_";

const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

/// Rust gives a new thread 2 MB of stack, whatever the system's limit is.
const RUST_THREAD_STACK: usize = 512 << 20;

/// A sanitizer then names each call by its file and its line alone.
const SHORT_FRAMES: &str = "stack_trace_format='at %s:%l'";

/// For a sandboxed program that runs in this temporary `folder`.
pub fn of_program(folder: &Path) -> Environment {
    let mut environment =
        users_variables(|name| name == "PYTHONHOME" || is_in(FOLDERS_OF_LIBRARIES, name));
    let mut set = |name: &str, value: OsString| environment.insert(name.into(), value);
    set("LC_ALL", LOCALE.into());
    set("PYTHONUTF8", "1".into());
    // PyPy would take half the size of the processor's cache, which may be over 100 MB.
    set("PYPY_GC_NURSERY", "4MB".into());
    set("RUST_MIN_STACK", RUST_THREAD_STACK.to_string().into());
    // Only a build with the sanitizers reads these. A leak is no fault at a judge.
    set("ASAN_OPTIONS", format!("detect_leaks=0:handle_abort=1:{SHORT_FRAMES}").into());
    set("UBSAN_OPTIONS", format!("print_stacktrace=1:{SHORT_FRAMES}").into());
    // Whatever it leaves behind is then removed with the folder.
    for name in ["TMPDIR", "TMP", "TEMP"] {
        set(name, folder.into());
    }
    environment
}

/// For a compiler, and for a program that has all the user's rights.
pub fn of_compiler(folder: &Path) -> Environment {
    let mut environment = of_program(folder);
    environment.extend(users_variables(|name| {
        is_in(FOR_COMPILERS, name) || is_in(FOLDERS_OF_COMPILERS, name)
    }));
    if let Some(path) = absolute_path_variable() {
        environment.insert("PATH".into(), path);
    }
    // Its cache lies in the user's home, which a sandboxed compiler cannot write.
    environment.insert("CCACHE_DISABLE".into(), "1".into());
    environment
}

/// For asking a shim which tool it chooses. No student's text is near, so these may hold secrets.
pub fn of_shim(folder: &Path) -> Environment {
    let mut environment = of_compiler(folder);
    environment.extend(users_variables(|name| {
        PREFIXES_OF_SHIMS.split(' ').any(|prefix| name.starts_with(prefix))
    }));
    environment
}

fn users_variables(is_kept: impl Fn(&str) -> bool) -> Environment {
    // Windows does not tell capitals from small letters.
    env::vars_os().filter(|(name, _)| is_kept(&name.to_string_lossy().to_uppercase())).collect()
}

fn is_in(names: &str, name: &str) -> bool {
    names.split(' ').any(|listed| listed == name)
}

/// `PATH`, with entries such as `tools` made to work from another folder.
fn absolute_path_variable() -> Option<OsString> {
    let folders = env::var_os("PATH")?;
    // An empty entry means the current folder.
    let absolute = env::split_paths(&folders)
        .filter_map(|folder| path::absolute(Path::new(".").join(folder)).ok());
    env::join_paths(absolute).ok()
}
