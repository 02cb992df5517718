//! Limits hold whatever happens to `bishops`, and where there is no `/proc`.

use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::common::{BISHOPS, Folder, SOLVER, has, run, skip};

/// Judges on one case, whose answer is 0.
const JUDGE: &str = "judge --case 01-empty-1x1";
const HIDE_PROC: &str =
    "unshare --map-root-user --mount sh -c 'mount -t tmpfs none /proc && exec \"$@\"' sh";

fn can_hide_proc() -> bool {
    let can = Folder::with(&[]).shell(&format!("{HIDE_PROC} true")).status == 0;
    if !can {
        skip("what needs `unshare` to hide /proc");
    }
    can
}

/// The limit of a minute only keeps a fault from hanging the tests.
#[track_caller]
fn wait_until(what: &str, is_so: impl Fn() -> bool) {
    for _ in 0..6000 {
        if is_so() {
            return;
        }
        sleep(Duration::from_millis(10));
    }
    panic!("it never happened that {what}");
}

/// `T` for a stopped process, and `Z` for one that has ended.
fn state_of(id: &str) -> char {
    let stat = std::fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or(") Z".to_owned());
    stat.rsplit_once(") ").unwrap().1.chars().next().unwrap()
}

#[test]
fn a_program_and_its_child_stop_and_go_on_and_end_with_us() {
    let folder = Folder::with(&[]);
    let script = "sleep 90 & echo $$ $! > new; mv new ids; wait";
    let mut command = folder.command(&format!("{JUDGE} --time-limit 90 -- sh -c '{script}'"));
    let mut bishops = command.stdout(Stdio::null()).spawn().unwrap();
    wait_until("the program started", || folder.path("ids").exists());
    let ids = folder.read("ids");
    for (signal, state) in
        [(Signal::STOP, 'T'), (Signal::CONT, 'S'), (Signal::STOP, 'T'), (Signal::KILL, 'Z')]
    {
        kill_process(Pid::from_child(&bishops), signal).unwrap();
        wait_until(&format!("both were in state {state}"), || {
            ids.split_whitespace().all(|id| state_of(id) == state)
        });
    }
    bishops.wait().unwrap();
}

#[test]
fn the_stack_follows_the_limit_on_memory() {
    for (before, arguments, megabytes) in [
        ("", JUDGE.to_owned(), 512),
        ("", format!("{JUDGE} --memory-limit 400"), 800),
        ("", format!("{JUDGE} --memory-limit 9000"), 2048),
        ("", "stress --cases 1".to_owned(), 2048),
        ("ulimit -Ss 8192; ulimit -Hs 65536;", JUDGE.to_owned(), 64),
    ] {
        let ran =
            Folder::with(&[]).shell(&format!("{before} bishops {arguments} -- sh -c 'ulimit -s'"));
        ran.prints(1, &format!("actual:   {}\n", megabytes * 1024));
    }
}

/// The system's count of time can run ahead of the true one.
#[test]
fn the_system_holds_time_and_files_with_a_margin_and_its_signal_is_no_crash() {
    let judge = |script| run(&format!("{JUDGE} --time-limit 20 -- sh -c '{script}'"), "");
    judge("ulimit -t >&2").prints(1, "stderr:   31\n");
    judge("head -c 40000000 /dev/zero > file; wc -c < file >&2")
        .prints(1, &format!("{}\n", 33 << 20));
    judge("kill -PROF $$").prints(1, "time limit");
}

#[test]
fn a_huge_array_that_is_never_touched_passes() {
    if !has("gcc") {
        return;
    }
    let program = "#include <stdio.h>
        volatile char kept[1500 << 20];
        int main() { volatile char local[400 << 20]; local[7] = kept[7]; printf(\"%d\", local[7]); }";
    let folder = Folder::with(&[("a.c", program)]);
    folder.run(&format!("{JUDGE} a.c")).prints(0, "accepted");
    if can_hide_proc() {
        folder.set_up("gcc -O2 -fno-stack-clash-protection -o a a.c");
        folder.shell(&format!("{HIDE_PROC} bishops {JUDGE} -- ./a")).prints(0, "accepted");
    }
}

#[test]
fn without_proc_the_system_holds_the_memory() {
    if can_hide_proc() {
        let ran =
            Folder::with(&[]).shell(&format!("{HIDE_PROC} bishops {JUDGE} -- sh -c 'ulimit -d'"));
        ran.prints(1, &format!("actual:   {}\n", (128 + 2048) * 1024));
    }
}

#[test]
fn without_proc_the_verdicts_stay() {
    if !can_hide_proc() {
        return;
    }
    // How a time-out is worded depends on the load here, so only the verdicts are held.
    let judge = "judge --case 25-full-10x10 --memory-limit 50";
    let solver = |fault| format!("-- '{}' {fault}", *SOLVER);
    for (arguments, status, said) in [
        (format!("{judge} --time-limit 0.1 {}", solver("slow")), 1, "  time limit"),
        (format!("{judge} --time-limit 0.05 -- sleep 90"), 1, "it waited"),
        (format!("{judge} {}", solver("large")), 1, "too much memory"),
        (format!("{judge} {}", solver("none")), 0, "accepted"),
    ] {
        Folder::with(&[]).shell(&format!("{HIDE_PROC} bishops {arguments}")).prints(status, said);
    }
}

#[test]
fn a_program_that_is_slow_to_start_hangs_nobody() {
    // Each entry of this PATH leads through 40 long links to nothing. Trying them all takes a second.
    let folder = Folder::with(&[]);
    for link in 0..39 {
        let target = format!("{}{}", "./".repeat(2000), link + 1);
        std::os::unix::fs::symlink(target, folder.path(&link.to_string())).unwrap();
    }
    let path = "0:".repeat(400);
    let line = format!("PATH={path}$PATH; export PATH; exec '{BISHOPS}' {JUDGE} -- echo 0");
    let mut shell = Command::new("sh");
    shell.args(["-c", &line]).current_dir(folder.path("")).stdout(Stdio::null());
    let mut bishops = shell.spawn().unwrap();
    wait_until("it ended", || state_of(&bishops.id().to_string()) == 'Z');
    assert!(bishops.wait().unwrap().success());
}

/// After a `fork`, a lock that another thread held stays locked for ever. The allocator has one.
#[cfg(target_env = "gnu")]
#[test]
fn the_guard_allocates_nothing() {
    if !has("gcc") {
        return;
    }
    let spy = "#include <fcntl.h>\n#include <string.h>\n#include <sys/prctl.h>
        void *__libc_malloc(size_t);
        void *malloc(size_t bytes) {
            char name[16]; prctl(PR_GET_NAME, name);
            if (!strcmp(name, \"guard\") || !strcmp(name, \"bishops\")) creat(name, 0600);
            return __libc_malloc(bytes);
        }";
    let folder = Folder::with(&[("spy.c", spy)]);
    folder.set_up("gcc -shared -fPIC -o spy.so spy.c");
    folder.shell("LD_PRELOAD=./spy.so bishops judge --case 01-empty-1x1 -- sleep 0.1").ends_with(1);
    assert_eq!(folder.names_in(""), ["bishops", "spy.c", "spy.so"]);
}
