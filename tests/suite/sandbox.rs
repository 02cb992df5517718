//! A source file reaches nothing of ours. With `--trust` it does, which shows that each try is real.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::process::Command;
use std::{fs, thread};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::common::{BISHOPS, Folder, Ran, has, has_sandbox, skip, without_privilege};

/// Judges on one case, whose answer is 0.
const JUDGE: &str = "judge --case 01-empty-1x1";

/// A language, and how it tries three things. `PATH` and `PORT` are the test's own.
struct Tries {
    tool: &'static str,
    file: &'static str,
    /// A program that prints how many of its `TRIES` have worked.
    frame: &'static str,
    /// One of those, around its `TRY`.
    counting: &'static str,
    /// To read, to write and to connect.
    tries: [&'static str; 3],
}

const IN_C: Tries = Tries {
    tool: "gcc",
    file: "a.c",
    frame: "#include <stdio.h>\n#include <arpa/inet.h>
        int main() { struct sockaddr_in to = {AF_INET, htons(PORT), {htonl(0x7F000001)}}; printf(\"%d\", 0 TRIES); }",
    counting: "+ (TRY)",
    tries: [
        "fopen(\"PATH\", \"r\") != 0",
        "fopen(\"PATH\", \"w\") != 0",
        "connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *) &to, sizeof to) == 0",
    ],
};

const IN_PYTHON: Tries = Tries {
    tool: "python3",
    file: "a.py",
    frame: "import os, resource, socket, sys\nworked = 0\nTRIES\nprint(worked)",
    counting: "try:\n    TRY\n    worked += 1\n    print(r'''TRY ''', file=sys.stderr)\nexcept (OSError, KeyError):\n    pass\n",
    tries: ["open('PATH')", "open('PATH', 'w')", "socket.create_connection(('127.0.0.1', PORT))"],
};

const LANGUAGES: [Tries; 7] = [
    IN_C,
    Tries { tool: "g++", file: "a.cpp", ..IN_C },
    IN_PYTHON,
    Tries { tool: "pypy3", file: "a.py --language pypy", ..IN_PYTHON },
    Tries {
        tool: "javac",
        file: "a.java",
        frame: "class Main { public static void main(String[] a) { int worked = 0; TRIES System.out.print(worked); } }",
        counting: "try { TRY; worked++; } catch (java.io.IOException e) { }",
        tries: [
            "new java.io.FileReader(\"PATH\")",
            "new java.io.FileWriter(\"PATH\")",
            "new java.net.Socket(\"127.0.0.1\", PORT)",
        ],
    },
    Tries {
        tool: "node",
        file: "a.js",
        frame: "const files = require('fs').promises;
            Promise.all([TRIES]).then(all => { console.log(all.filter(Boolean).length); process.exit() })",
        counting: "TRY.then(() => true, () => false),",
        tries: [
            "files.readFile('PATH')",
            "files.writeFile('PATH', '')",
            "require('events').once(require('net').connect(PORT, '127.0.0.1'), 'connect')",
        ],
    },
    Tries {
        tool: "rustc",
        file: "a.rs",
        frame: "fn main() { print!(\"{}\", 0 TRIES) }",
        counting: "+ u8::from(TRY.is_ok())",
        tries: [
            "std::fs::File::open(\"PATH\")",
            "std::fs::File::create(\"PATH\")",
            "std::net::TcpStream::connect(\"127.0.0.1:PORT\")",
        ],
    },
];

/// Checks that all the `tries` fail in the sandbox and leave our file alone, and all work with `--trust`.
#[track_caller]
fn are_prevented(language: &Tries, tries: &[&str], port: u16) {
    let folder = Folder::with(&[("marks.csv", "kept")]);
    let path = folder.path("marks.csv");
    let counted: String = tries.iter().map(|one| language.counting.replace("TRY", one)).collect();
    let source = language.frame.replace("TRIES", &counted).replace("PORT", &port.to_string());
    let file = language.file.split(' ').next().unwrap();
    folder.write(file, source.replace("PATH", path.to_str().unwrap()));
    let judge = |flag| {
        folder
            .shell(&format!("bishops {JUDGE} --format json {flag} {} 7>> marks.csv", language.file))
    };
    judge("").ends_with(0);
    assert_eq!(folder.read("marks.csv"), "kept");
    judge("--trust").notes(1, &format!("actual:   {}\n", tries.len()));
}

#[test]
fn no_language_reads_or_writes_our_file_or_reaches_our_listener() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    for language in LANGUAGES.iter().filter(|language| has_sandbox() && has(language.tool)) {
        are_prevented(language, &language.tries, port);
    }
}

#[test]
fn no_other_way_leads_to_our_files_or_sockets() {
    if !has_sandbox() || !has("python3") {
        return;
    }
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let sockets = Folder::with(&[]);
    let _stream = UnixListener::bind(sockets.path("stream")).unwrap();
    let _datagram = UnixDatagram::bind(sockets.path("datagram")).unwrap();
    let tries = [
        "os.truncate('PATH', 0)",
        "os.chmod('PATH', 0o600)",
        "os.utime('PATH', (0, 0))",
        "os.listdir(os.path.dirname('PATH'))",
        "os.write(7, b'x')",
        "os.symlink('PATH', 'link'); open('link')",
        "open(f'/proc/{os.getppid()}/cwd/marks.csv')",
        "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', PORT))",
        &format!("socket.socket(socket.AF_UNIX).connect({:?})", sockets.path("stream")),
        &format!(
            "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {:?})",
            sockets.path("datagram")
        ),
        "os.remove('PATH')",
    ];
    are_prevented(&IN_PYTHON, &tries, udp.local_addr().unwrap().port());
}

#[test]
fn no_call_reaches_another_process() {
    if !has_sandbox() || !has("python3") {
        return;
    }
    let mut other = Command::new("sleep").arg("60").spawn().unwrap();
    let id = other.id();
    let made = Folder::with(&[]).shell("ipcmk --queue");
    let queue = made.ends_with(0).stdout.split_whitespace().last().unwrap();
    let tries = [
        &format!("resource.prlimit({id}, resource.RLIMIT_CORE)"),
        // Signal 0 only asks whether a signal could be sent.
        &format!("os.kill({id}, 0)"),
        &format!("os.sched_setaffinity({id}, os.sched_getaffinity(0))"),
        &format!("os.setpriority(os.PRIO_PROCESS, {id}, 19)"),
        &format!("import fcntl; fcntl.fcntl(0, fcntl.F_SETOWN, {id})"),
        // With `--trust`, this also removes our queue.
        &format!("import ctypes; {{0: 0}}[ctypes.CDLL(None).msgctl({queue}, 0, None)]"),
        &format!("open('/proc/{id}/stat')"),
        "open(f'/proc/{os.getppid()}/cmdline')",
        "os.listdir('/proc')",
    ];
    are_prevented(&IN_PYTHON, &tries, 0);
    other.kill().unwrap();
    other.wait().unwrap();
}

#[test]
fn a_program_starts_no_other_and_reads_no_bin_folder() {
    if !has_sandbox() || !has("python3") {
        return;
    }
    let loader = "next(word for word in open('/proc/self/maps').read().split() if '/ld-' in word)";
    let tries = [
        "import subprocess; subprocess.run(['/bin/true'])",
        &format!("subprocess.run([{BISHOPS:?}, '--version'], capture_output=True)"),
        &format!("{{0: 0}}[subprocess.run([{loader}, '/bin/true']).returncode]"),
        "{0: 0}[os.system('exit 0')]",
        "open('/bin/true')",
        "os.listdir(os.path.dirname(sys.executable))",
    ];
    are_prevented(&IN_PYTHON, &tries, 0);
}

#[test]
fn rust_cannot_run_us_from_beside_its_compiler() {
    if !has_sandbox() {
        return;
    }
    let folder = Folder::with(&[]);
    let us = folder.path("cargo/bin/bishops");
    folder.write(
        "a.rs",
        format!(
            "fn main() {{ let _ = std::process::Command::new({us:?}).arg(\"solve\").status(); }}"
        ),
    );
    folder.set_up(&format!(
        "mkdir -p cargo/bin; cp '{BISHOPS}' cargo/bin; ln -s $(command -v rustc) cargo/bin"
    ));
    let judge =
        |flag| folder.shell(&format!("PATH=$PWD/cargo/bin:$PATH bishops {JUDGE} {flag} a.rs"));
    judge("").prints(1, "unreadable output");
    judge("--trust").prints(0, "accepted");
}

#[test]
fn a_right_program_may_still_fork_and_pause_and_look_at_itself() {
    let in_c = "#include <stdio.h>\n#include <stdlib.h>\n#include <signal.h>\n#include <sys/wait.h>\n#include <unistd.h>
        int main() {
            int status; if (fork() == 0) return 7; wait(&status);
            int is_seen = fopen(\"/proc/self/status\", \"r\") && fopen(\"/proc/meminfo\", \"r\");
            printf(\"%d\\n\", WEXITSTATUS(status) != 7 || !is_seen); fflush(stdout); system(\"pause\");
        }";
    let in_python = "import asyncio, concurrent.futures, os, signal, tempfile
signal.alarm(9); os.system('cls'); tempfile.TemporaryFile().write(b'x')
print(concurrent.futures.ThreadPoolExecutor().submit(asyncio.run, asyncio.sleep(0, 0)).result())";
    for (tool, file, source) in [("gcc", "a.c", in_c), ("python3", "a.py", in_python)] {
        if has(tool) {
            Folder::with(&[(file, source)]).run(&format!("{JUDGE} {file}")).prints(0, "accepted");
        }
    }
}

#[test]
fn no_token_reaches_a_program_or_its_compiler() {
    if !has("gcc") {
        return;
    }
    let program = "#include <stdio.h>\nextern char **environ;\nint main() { while (*environ) printf(\"%s \", *environ++); }";
    let folder = Folder::with(&[
        ("a.c", program),
        ("cc", "#!/bin/sh\necho \"warning: $CONDA_TOKEN$MISE_GITHUB_TOKEN.\" >&2; exec gcc \"$@\""),
    ]);
    let ran = folder.shell(&format!(
        "chmod +x cc; CONDA_TOKEN=hush MISE_GITHUB_TOKEN=hush CC=./cc bishops {JUDGE} a.c"
    ));
    assert!(!ran.prints(1, "warning: .").stdout.contains("hush"), "{ran:#?}");

    let counts = "#include <stdio.h>\n#include <stdlib.h>
        int main() { printf(\"%d\", !!getenv(\"CONDA_TOKEN\") + !!getenv(\"USER\") + !!getenv(\"PATH\")); }";
    folder.write("a.c", counts);
    let judge =
        |flag| folder.shell(&format!("CONDA_TOKEN=hush USER=coach bishops {JUDGE} {flag} a.c"));
    judge("--trust").prints(1, "actual:   2\n");
    if has_sandbox() {
        judge("").prints(0, "accepted");
    }
}

#[test]
fn a_crash_on_what_we_refuse_is_no_verdict() {
    let in_c = |body| format!("#include <stdio.h>\nint main() {{ {body} puts(\"0\"); }}");
    for (tool, file, source) in [
        ("python3", "a.py", "import multiprocessing\nmultiprocessing.Lock()\nprint(0)".to_owned()),
        ("gcc", "a.c", in_c("fputs(\"x\", tmpfile());")),
    ] {
        if has_sandbox() && has(tool) {
            let folder = Folder::with(&[(file, &source)]);
            let ran = folder.run(&format!("{JUDGE} --reports back {file}"));
            ran.prints(2, "not judged").notes(2, "the sandbox refuses").notes(2, "--trust");
            assert!(folder.read(&format!("back/{file}.txt")).contains("the sandbox refuses"));
            folder.run(&format!("{JUDGE} --trust {file}")).prints(0, "accepted");
        }
    }
    if has("gcc") {
        let folder = Folder::with(&[("a.c", &in_c("fputs(\"x\", fopen(\"in.txt\", \"r\"));"))]);
        folder
            .run(&format!("{JUDGE} a.c"))
            .prints(1, "Verdict: crash")
            .prints(1, "uses a null pointer");
    }
}

#[test]
fn all_the_files_of_a_run_have_one_limit() {
    if !has("python3") {
        return;
    }
    let megabytes = "for i in range(COUNT): kept.append(MAKE); kept[-1].write(bytes(1 << 20)); kept[-1].flush()";
    for (make, count, verdict) in [
        ("open(str(i), 'wb')", 30, "accepted"),
        ("open(str(i), 'wb')", 40, "output limit"),
        ("os.mkdir(str(i), 0o300) or open(f'{i}/a', 'wb')", 40, "output limit"),
        ("tempfile.TemporaryFile()", 40, "output limit"),
    ] {
        let writes = megabytes.replace("MAKE", make).replace("COUNT", &count.to_string());
        // A file with no name is seen only while the program runs.
        let waits = if verdict == "accepted" { "" } else { "time.sleep(20)" };
        let program = format!("import os, tempfile, time\nkept = []\n{writes}\n{waits}\nprint(0)");
        let folder = Folder::with(&[("a.py", &program)]);
        let ran = folder
            .shell(&format!("mkdir tmp; TMPDIR=tmp {} bishops {JUDGE} a.py", without_privilege()));
        ran.prints(i32::from(verdict != "accepted"), &format!("Verdict: {verdict}"));
        assert_eq!(folder.names_in("tmp"), [""; 0]);
    }
}

#[test]
fn a_disk_that_is_nearly_full_gives_no_verdict() {
    let folder = Folder::with(&[("a.c", "#include <stdio.h>\nint main() { puts(\"0\"); }")]);
    let on_disk = |kilobytes, command: &str| {
        let mount = format!("mount -t tmpfs -o size={kilobytes}k none tmp");
        folder.shell(&format!(
            "mkdir -p tmp; TMPDIR=tmp unshare --map-root-user --mount sh -c '{mount} && {command}'"
        ))
    };
    if !has("gcc") || on_disk(4, "true").status != 0 {
        return skip("what needs gcc, and `unshare` to make a small disk");
    }
    for (kilobytes, program) in [(8, "a.c"), (4, "-- echo 0")] {
        on_disk(kilobytes, &format!("bishops {JUDGE} {program}"))
            .notes(2, "is nearly full, so there is no verdict");
    }
    on_disk(2000, &format!("bishops {JUDGE} a.c")).prints(0, "accepted");
}

#[test]
fn the_compiler_is_sandboxed_too() {
    if has_sandbox() && has("gcc") {
        let folder = Folder::with(&[("lee.c", "int main() { puts(\"0\"); return 0; }")]);
        folder.write("kim.c", format!("#include {:?}", folder.path("lee.c")));
        for subcommand in [JUDGE, "stress --cases 1"] {
            folder.run(&format!("{subcommand} kim.c")).prints(1, "Permission denied");
            folder.run(&format!("{subcommand} --trust kim.c")).ends_with(0);
        }
    }
}

#[test]
fn every_run_has_an_empty_private_folder_and_may_open_its_streams() {
    if !has("python3") {
        return;
    }
    let program = "import os
assert os.listdir() == [] and os.stat('.').st_mode & 0o77 == 0
open('debug.txt', 'a').write(open('/dev/stdin').read())
open('/dev/null', 'w').write('x')
open('/dev/stderr', 'w').write('x')
open('/dev/stdout', 'w').write(open('debug.txt').read().split()[1])";
    let script = "#!/bin/sh\ntest -z \"$(ls -A)\" && cat > debug.txt && tail -n 1 debug.txt";
    let folder = Folder::with(&[("a.py", program), ("script", script)]);
    folder.set_up("chmod +x script; bishops judge --size 1 --jobs 1 a.py script");
}

#[test]
fn a_tool_in_the_home_is_the_one_of_the_users_folder_and_the_rest_stays_closed() {
    if !has("python3") {
        return;
    }
    // As pyenv does, the shim looks for its choice in the current folder.
    let shim = "#!/bin/sh\nexec $HOME/versions/$(cat .python-version)/bin/python \"$@\"";
    let program = "import chosen\nprint(0)";
    let folder = Folder::with(&[
        ("bin/python3", shim),
        (".python-version", "new"),
        ("secret", ""),
        ("right.py", program),
    ]);
    folder.write("nosy.py", format!("open({:?})\nprint(0)", folder.path("secret")));
    folder.set_up(
        "chmod +x bin/*; python3 -m venv --without-pip versions/new
         touch $(echo versions/new/lib/*/site-packages)/chosen.py",
    );
    let judge =
        |file| folder.shell(&format!("HOME=$PWD PATH=$PWD/bin:$PATH bishops {JUDGE} {file}"));
    judge("right.py").prints(0, "accepted");
    if has_sandbox() {
        judge("nosy.py").notes(2, "PermissionError");
    }
    folder.write(".python-version", "missing");
    judge("right.py").notes(2, "versions/missing");
}

#[test]
fn a_wrapper_that_needs_more_than_its_own_folder_is_named() {
    if has_sandbox() && has("gcc") {
        let wrapper = "#!/bin/sh\nflags=$(cat $HOME/flags) && exec gcc $flags \"$@\"";
        let folder = Folder::with(&[
            ("cc", wrapper),
            ("flags", ""),
            ("a.c", "main() { puts(\"0\"); return 0; }"),
        ]);
        let judge = |flag| {
            folder.shell(&format!("chmod +x cc; HOME=$PWD CC=./cc bishops {JUDGE} {flag} a.c"))
        };
        judge("").notes(2, "needs something that the sandbox does not allow");
        judge("--trust").ends_with(0);
    }
}

/// A class whose one student leaves the file `ran` beside it, if they can.
fn class_that_leaves_a_trace(class: &str) -> Folder {
    let folder = Folder::with(&[]);
    let program = format!(
        "#include <stdio.h>\nint main() {{ fopen({:?}, \"w\"); puts(\"0\"); }}",
        folder.path("ran")
    );
    folder.write(&format!("{class}/kim.c"), program);
    folder
}

#[test]
fn a_secret_that_programs_could_read_is_refused() {
    if !has_sandbox() || !has("gcc") {
        return;
    }
    let folder = class_that_leaves_a_trace("tools/lib/class");
    folder.write("tools/bin/cc", "#!/bin/sh\nexec gcc \"$@\"");
    folder.write("tools/lib/set/a.in", "1\n0\n");
    folder.write("tools/lib/set/a.out", "0\n");
    folder.set_up(
        "chmod +x tools/bin/cc; cp -r tools/lib/class .; cp class/kim.c class/lee.c
        mkdir linked; cp tools/lib/set/a.in linked; ln -s ../tools/lib/set/a.out linked",
    );
    for rest in [
        "--size 1 --case 01-empty-1x1 tools/lib/class",
        "--size 1 --case 01-empty-1x1 tools/lib/class/kim.c class/lee.c",
        "--suite tools/lib/set class",
        "--suite tools/lib/set class/kim.c",
        "--suite linked class",
        "--case 01-empty-1x1 class --reports tools/lib/new/back",
        "--case 01-empty-1x1 class --output tools/lib/marks.csv",
    ] {
        let judge = |flag| folder.shell(&format!("CC=tools/bin/cc bishops judge {flag} {rest}"));
        let refused = judge("");
        refused.notes(2, "tools/lib, which programs must be able to read").notes(2, "--trust");
        assert_eq!(refused.stdout, "");
        judge("--trust").prints(0, "accepted");
    }
}

#[test]
fn a_link_at_the_top_of_a_class_is_not_followed() {
    if has("gcc") {
        let folder = class_that_leaves_a_trace("class");
        folder.set_up(
            "mkdir mine; cp class/kim.c mine; ln -s kim.c class/lee.c; ln -s ../mine class/park",
        );
        let ran = folder.run(&format!("{JUDGE} --trust class"));
        ran.prints(2, "1 accepted, 2 not judged")
            .notes(2, "lee.c is a link")
            .notes(2, "park is a link");
    }
}

#[test]
fn without_landlock_a_class_is_refused_and_one_file_runs_with_a_warning() {
    if !has("gcc") {
        return;
    }
    let folder = class_that_leaves_a_trace("class");
    let judge =
        |error, rest: &str| without_landlock(error, folder.command(&format!("{JUDGE} {rest}")));
    for (error, rest, cause) in [
        (libc::ENOSYS, "class", "this kernel or this container does not offer"),
        (libc::EOPNOTSUPP, "class/kim.c class/kim.c", "has not turned on at boot"),
        (libc::EPERM, "class", "a security policy forbids"),
    ] {
        assert_eq!(judge(error, rest).notes(2, cause).notes(2, "--trust").stdout, "");
        assert!(!folder.path("ran").exists());
    }
    for (rest, is_warned) in [("--trust class", false), ("class/kim.c", true)] {
        let ran = judge(libc::ENOSYS, rest);
        assert_eq!(
            ran.prints(0, "accepted").stdout.contains("ran with all your rights"),
            is_warned
        );
        fs::remove_file(folder.path("ran")).unwrap();
    }
}

/// Runs a command where Landlock gives this `error`. The filter holds only for this one thread and its children.
fn without_landlock(error: i32, mut command: Command) -> Ran {
    let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let missing = SeccompAction::Errno(error as u32);
    let processor = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, missing, processor).unwrap();
    let filter: BpfProgram = filter.try_into().unwrap();
    let run = move || {
        seccompiler::apply_filter(&filter).unwrap();
        Ran::of(&mut command, "")
    };
    thread::spawn(run).join().unwrap()
}
