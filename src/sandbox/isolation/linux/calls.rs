//! The system calls that a sandboxed program may not make.

use std::collections::BTreeMap;
use std::env;

use anyhow::Result;
use libc::*;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// `io_uring` could open a socket too.
const NETWORK: &[c_long] = &[SYS_socket, SYS_io_uring_setup];

/// What processes share outside the files: keys, memory, messages and semaphores.
const SHARED: &[c_long] = &[
    SYS_keyctl,
    SYS_add_key,
    SYS_request_key,
    SYS_shmget,
    SYS_shmat,
    SYS_shmctl,
    SYS_msgget,
    SYS_semget,
];

/// Landlock guards what is in a file, but not its mode, its owner, its times or its attributes.
const MODES: &[c_long] = &[
    SYS_fchmod,
    SYS_fchmodat,
    FCHMODAT2,
    SYS_fchown,
    SYS_fchownat,
    SYS_utimensat,
    SYS_setxattr,
    SYS_lsetxattr,
    SYS_fsetxattr,
    SETXATTRAT,
    SYS_removexattr,
    SYS_lremovexattr,
    SYS_fremovexattr,
    REMOVEXATTRAT,
];
/// x86-64 still has older forms of those calls.
#[cfg(target_arch = "x86_64")]
const OLD_MODES: &[c_long] =
    &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
#[cfg(not(target_arch = "x86_64"))]
const OLD_MODES: &[c_long] = &[];

/// `libc` does not name all of these for every target. They have the same number on every processor.
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;

/// A refused call fails, and does not end the program: Java tries `socket` whenever it starts.
pub fn filter(may_change_modes: bool) -> Result<BpfProgram> {
    let mut always = [NETWORK, SHARED].concat();
    if !may_change_modes {
        always.extend([MODES, OLD_MODES].concat());
    }
    let mut refused: BTreeMap<_, _> = always.into_iter().map(|call| (call, Vec::new())).collect();

    // A low limit would end another process as surely as a signal. Process 0 is the caller itself.
    let is_another = SeccompCondition::new(0, SeccompCmpArgLen::Dword, SeccompCmpOp::Ne, 0)?;
    refused.insert(SYS_prlimit64, vec![SeccompRule::new(vec![is_another])?]);

    let fail = SeccompAction::Errno(EPERM as u32);
    let filter =
        SeccompFilter::new(refused, SeccompAction::Allow, fail, env::consts::ARCH.try_into()?)?;
    Ok(filter.try_into()?)
}
