//! The system calls that a sandboxed process may make. None of them reaches another process.
//!
//! Any other call fails as if the kernel did not have it. Libraries expect that, and do without.
//! It must not end the program: Java tries `socket` whenever it starts.

use std::collections::BTreeMap;
use std::env;

use anyhow::Result;
use libc::*;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

#[rustfmt::skip]
const ALWAYS: &[c_long] = &[
    // These use files that are open.
    SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_preadv2,
    SYS_write, SYS_writev, SYS_pwrite64, SYS_pwritev, SYS_pwritev2,
    SYS_lseek, SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_fstat, SYS_fstatfs, SYS_getdents64,
    SYS_close, SYS_close_range, SYS_dup, SYS_dup3,
    // These take a path. Landlock decides which may be opened, changed or run.
    SYS_openat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_faccessat, SYS_faccessat2,
    SYS_readlinkat, SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_renameat2, SYS_truncate,
    SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_umask, SYS_execve,
    // These manage its memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    // These serve its own threads and children.
    SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_set_robust_list,
    SYS_set_tid_address, SYS_rseq, SYS_membarrier, SYS_sched_yield,
    // These let them wait for each other, and talk. Without `connect`, a socket has no other peer.
    SYS_pipe2, SYS_eventfd2, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_ppoll,
    SYS_pselect6, SYS_sendto, SYS_recvfrom, SYS_sendmsg, SYS_recvmsg, SYS_shutdown,
    SYS_getsockname, SYS_getsockopt,
    // These handle the signals that it gets.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_restart_syscall,
    // These tell the time, and wait.
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_getrusage,
    SYS_nanosleep, SYS_clock_nanosleep, SYS_getitimer, SYS_setitimer,
    SYS_timer_create, SYS_timer_settime, SYS_timer_gettime, SYS_timer_delete,
    // These tell about itself and the machine.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_getcpu, SYS_uname, SYS_sysinfo, SYS_getrandom,
    SYS_sched_get_priority_min, SYS_sched_get_priority_max,
];

/// x86-64 still has older forms of those calls.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLD_FORMS: &[c_long] = &[
    SYS_open, SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_mkdir, SYS_rmdir,
    SYS_unlink, SYS_rename, SYS_getdents, SYS_dup2, SYS_pipe, SYS_poll, SYS_select,
    SYS_epoll_create, SYS_epoll_wait, SYS_fork, SYS_vfork, SYS_pause, SYS_alarm, SYS_time,
    SYS_getpgrp, SYS_getrlimit, SYS_setrlimit, SYS_arch_prctl,
];
#[cfg(not(target_arch = "x86_64"))]
const OLD_FORMS: &[c_long] = &[];

/// A linker reserves room for its output, and makes it executable. Landlock does not guard modes.
const FOR_COMPILERS: &[c_long] = &[
    SYS_fallocate,
    SYS_fchmod,
    SYS_fchmodat,
    SYS_linkat,
    #[cfg(target_arch = "x86_64")]
    SYS_chmod,
];

/// The first argument of these is a process, where 0 is the caller.
const ON_ITSELF: [c_long; 4] =
    [SYS_prlimit64, SYS_sched_getaffinity, SYS_sched_setaffinity, SYS_getpgid];

/// Their first argument is the process that gets a signal.
const SENDING_SIGNALS: [c_long; 2] = [SYS_kill, SYS_tgkill];

/// In a filter, this stands for the id of the process, which is known only after the `fork`.
const OWN_ID: u32 = 0x7FFF_1799;

/// With these flags, a child would get namespaces, or become a child of ours.
const ESCAPING: c_int = CLONE_NEWNS
    | CLONE_NEWCGROUP
    | CLONE_NEWUTS
    | CLONE_NEWIPC
    | CLONE_NEWUSER
    | CLONE_NEWPID
    | CLONE_NEWNET
    | CLONE_PARENT;

/// If Landlock `guards_signals`, a program may signal its children. Otherwise only itself.
pub fn filter(is_compiler: bool, guards_signals: bool) -> Result<BpfProgram> {
    // A call with no rule is allowed with any arguments. Of several rules, one must hold.
    let mut allowed = BTreeMap::new();
    let for_compilers = if is_compiler { FOR_COMPILERS } else { &[] };
    for call in [ALWAYS, OLD_FORMS, for_compilers].concat() {
        allowed.insert(call, Vec::new());
    }
    for call in ON_ITSELF {
        allowed.insert(call, one_of(0, &[0])?);
    }
    for call in SENDING_SIGNALS {
        allowed
            .insert(call, if guards_signals { Vec::new() } else { one_of(0, &[OWN_ID as c_int])? });
    }
    allowed.insert(SYS_clone, vec![masked(0, ESCAPING, 0)?]);
    // A pair of datagram sockets could send to any socket that has a name. The type is 4 bits.
    allowed.insert(
        SYS_socketpair,
        vec![masked(1, 0xF, SOCK_STREAM)?, masked(1, 0xF, SOCK_SEQPACKET)?],
    );
    // `F_SETOWN` would send signals, and a lock could hold up another process.
    let on_own_file = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL];
    allowed.insert(SYS_fcntl, one_of(1, &on_own_file)?);
    let requests = [TCGETS, TCGETS2, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
    allowed.insert(SYS_ioctl, one_of(1, &requests.map(|request| request as c_int))?);
    allowed.insert(SYS_prctl, one_of(0, &[PR_SET_NAME, PR_GET_NAME, PR_SET_VMA])?);

    let fail = SeccompAction::Errno(ENOSYS as u32);
    let processor = env::consts::ARCH.try_into()?;
    Ok(SeccompFilter::new(allowed, fail, SeccompAction::Allow, processor)?.try_into()?)
}

/// Fits a filter to the process with this `id`. It does not allocate.
pub fn fill_in_own_id(filter: &mut BpfProgram, id: u32) {
    for instruction in filter {
        if instruction.k == OWN_ID {
            instruction.k = id;
        }
    }
}

/// The rules that an `argument`, counted from 0, has one of these `values`.
fn one_of(argument: u8, values: &[c_int]) -> Result<Vec<SeccompRule>> {
    values.iter().map(|&value| rule(argument, SeccompCmpOp::Eq, value)).collect()
}

/// The rule that the bits of `mask` in an `argument` are those of `value`.
fn masked(argument: u8, mask: c_int, value: c_int) -> Result<SeccompRule> {
    rule(argument, SeccompCmpOp::MaskedEq(u64::from(mask as u32)), value)
}

fn rule(argument: u8, comparison: SeccompCmpOp, value: c_int) -> Result<SeccompRule> {
    let value = u64::from(value as u32);
    let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value)?;
    Ok(SeccompRule::new(vec![condition])?)
}

#[cfg(test)]
mod tests {
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};

    /// No test from outside can see this on a new kernel.
    #[test]
    fn where_landlock_does_not_guard_signals_a_program_may_signal_only_itself() {
        let may_signal = |target: &str, guards_signals| {
            let mut filter = super::filter(false, guards_signals).unwrap();
            let enter = move || {
                super::fill_in_own_id(&mut filter, std::process::id());
                seccompiler::apply_filter(&filter).map_err(|_| std::io::Error::last_os_error())
            };
            let mut shell = Command::new("sh");
            // SAFETY: `enter` only makes system calls.
            unsafe { shell.pre_exec(enter) };
            let script = format!("kill -0 {target}");
            shell.args(["-c", &script]).stderr(Stdio::null()).status().unwrap().success()
        };
        assert!(may_signal("$$", false));
        assert!(!may_signal("$PPID", false));
        assert!(may_signal("$PPID", true));
    }
}
