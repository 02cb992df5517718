//! The rules for Landlock: which files a process may use. All others are closed to it.

use std::ffi::OsStr;
use std::fs::File;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use anyhow::Result;
use elf::ElfStream;
use elf::endian::NativeEndian;
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::fs::{Mode, OFlags};

use crate::sandbox::isolation::rights::Rights;

/// This is Linux 6.2. Before it, a program could empty a file that it may not write.
pub const OLDEST: ABI = ABI::V3;

/// This is Linux 6.12.
pub const GUARDING_SIGNALS: ABI = ABI::V6;

/// A path that does not exist gets no rule. `/dev/stdin` and `/dev/stdout` open the `streams` again.
pub fn rules(rights: &Rights, own_folder: &Path, streams: [&File; 2]) -> Result<RulesetCreated> {
    let read = AccessFs::ReadFile | AccessFs::ReadDir;
    let read_and_run = AccessFs::ReadFile | AccessFs::Execute;
    let read_and_write = AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate;
    let make_and_remove =
        AccessFs::MakeReg | AccessFs::MakeDir | AccessFs::RemoveFile | AccessFs::RemoveDir;
    let in_own_folder = read | read_and_write | make_and_remove | AccessFs::Refer;

    let mut rules = nothing_allowed()?
        .add_rules(path_beneath_rules(["/dev/null"], read_and_write))?
        .add_rules(path_beneath_rules([own_folder], in_own_folder))?;
    for stream in streams {
        rules = rules.add_rule(PathBeneath::new(stream, read_and_write))?;
    }
    let Some(programs) = &rights.executable else {
        return Ok(rules.add_rules(path_beneath_rules(&rights.readable, read | read_and_run))?);
    };
    let loaders = programs.iter().filter_map(|program| loader_of(program));
    Ok(rules
        .add_rules(path_beneath_rules(&rights.readable, read))?
        .add_rules(path_beneath_rules(programs, read_and_run))?
        .add_rules(path_beneath_rules(loaders, read_and_run))?)
}

/// Lets the calling process read its own folder of `/proc`. It does not allocate.
pub fn with_own_process(rules: RulesetCreated) -> Result<RulesetCreated, RulesetError> {
    match rustix::fs::open(c"/proc/self", OFlags::PATH | OFlags::CLOEXEC, Mode::empty()) {
        Ok(folder) => {
            rules.add_rule(PathBeneath::new(folder, AccessFs::ReadFile | AccessFs::ReadDir))
        }
        // Some machines have no `/proc`.
        Err(_) => Ok(rules),
    }
}

fn nothing_allowed() -> Result<RulesetCreated, RulesetError> {
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(OLDEST))?
        // On an older kernel, the filter of `calls` guards the signals.
        .set_compatibility(CompatLevel::BestEffort)
        .scope(Scope::Signal)?
        .create()
}

/// The dynamic loader that a program names. Linux runs it to start that program.
fn loader_of(program: &Path) -> Option<PathBuf> {
    let file = File::open(program).ok()?;
    let headers = ElfStream::<NativeEndian, _>::open_stream(&file).ok()?;
    let segment =
        headers.segments().iter().find(|segment| segment.p_type == elf::abi::PT_INTERP)?;
    let mut name = vec![0; segment.p_filesz.min(libc::PATH_MAX as u64) as usize];
    file.read_exact_at(&mut name, segment.p_offset).ok()?;
    let loader = Path::new(OsStr::from_bytes(name.strip_suffix(b"\0")?));
    // A student's source can put any name here, and must not get to read that file.
    let is_loader = loader.file_name()?.as_bytes().starts_with(b"ld") && !loader.is_dir();
    is_loader.then(|| loader.to_owned())
}
